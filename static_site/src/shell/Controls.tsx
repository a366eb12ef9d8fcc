/** What stands on a cabinet's deck. */
export function Joystick() {
  return (
    <svg viewBox="0 0 56 64" className="-mt-5 w-14" aria-hidden="true">
      <ellipse cx="28" cy="54" rx="20" ry="7" fill="#05030c" stroke="#4b3c85" />
      <g className="cabinet-stick">
        <path d="M28 54V22" stroke="#cfc8ea" strokeWidth="5" strokeLinecap="round" />
        <circle cx="28" cy="16" r="12" fill="var(--trim)" />
        <circle cx="24" cy="12" r="3.5" fill="#fff" opacity="0.7" />
      </g>
    </svg>
  );
}

export function Buttons() {
  return (
    <svg viewBox="0 0 60 44" className="w-14" aria-hidden="true">
      {[
        [15, 27, "var(--trim)"],
        [44, 15, "#ffd84d"],
      ].map(([x, y, color]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <ellipse cy="4" rx="14" ry="9" fill="#05030c" stroke="#4b3c85" />
          <ellipse rx="11" ry="7" fill={String(color)} />
          <ellipse cx="-3" cy="-2" rx="4" ry="2" fill="#fff" opacity="0.6" />
        </g>
      ))}
    </svg>
  );
}
