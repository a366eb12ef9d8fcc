/** The d20 that is being rolled. */
export function Die({ face }: { face: number }) {
  return (
    <svg viewBox="-50 -50 100 100" className="die" aria-hidden="true">
      <path
        d="M0-47 41-23v46L0 47-41 23v-46z"
        fill={face === 20 ? "#c98a12" : "#7a1712"}
        stroke="#f0d9a8"
        strokeWidth="3"
        strokeLinejoin="round"
      />
      <path
        d="M0-30 28 19h-56zV-47M-41-23 0-30l41 7L28 19l13 4M28 19 0 47l-28-28-13 4m13-4-13-42"
        fill="#ffffff14"
        stroke="#f0d9a888"
        strokeWidth="1.5"
      />
      <text y="13" textAnchor="middle" fontSize="28" fontWeight="700" fill="#fff">
        {face}
      </text>
    </svg>
  );
}
