/** Small pieces that several of the club's screens show. */
import "@fontsource/jetbrains-mono/latin-700.css";

/** For codes, whose letters must not be mistaken from the back of a room. */
export const CODE = "font-['JetBrains_Mono',monospace] font-bold";

/** A shield with the club's initials, in a colour that follows from its name. */
export function Crest({ name, className }: { name: string; className: string }) {
  const hue = [...name].reduce((sum, each) => (sum * 31 + (each.codePointAt(0) ?? 0)) % 360, 7);
  const initials = (name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? []).slice(0, 2).join("");
  const trim = `oklch(0.85 0.16 ${hue})`;
  return (
    <svg viewBox="0 0 48 54" className={`shrink-0 ${className}`} aria-hidden="true">
      <path
        d="M24 2 45 8v20c0 12-9 20-21 24C12 48 3 40 3 28V8z"
        fill={`oklch(0.36 0.14 ${hue})`}
        stroke={trim}
        strokeWidth="2.5"
        strokeLinejoin="round"
      />
      <path d="M24 2 45 8v20c0 12-9 20-21 24z" opacity="0.2" />
      <path d="m15 37 9 6 9-6" fill="none" stroke={trim} strokeWidth="2.5" />
      <text
        x="24"
        y="30"
        textAnchor="middle"
        className="fill-white font-display text-[15px] font-black"
      >
        {initials.toUpperCase()}
      </text>
    </svg>
  );
}

export function LeadersSee({ sentences }: { sentences: string[] }) {
  return (
    <ul
      aria-label="Who sees what"
      className="grid list-disc gap-2 pl-5 text-sm text-dim marker:text-pink"
    >
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
