/** The Houses' banners: a field colour, a metal, and a sigil drawn on a 40 by 56 pennant. */
const ARMS: Record<string, [field: string, metal: string, sigil: string]> = {
  emberwick: [
    "#a3261c",
    "#ffcf5c",
    "M21 9c1 7 9 10 9 19a10 10 0 0 1-20 0c0-4 2-7 4-9 0 3 1 4 3 5-1-6 0-11 4-15zm-1 17c-2 3-4 4-4 7a4 4 0 0 0 8 0c0-3-3-4-4-7z",
  ],
  tidewell: [
    "#0f5a8a",
    "#b6f0ff",
    "M7 28c5-2 5-16 16-16 5 0 8 3 8 7-3-3-9-2-9 3s6 7 11 6v3c-4 2-6-1-9 0s-5 1-8 0-5 2-9 0zm0 7c4 2 6-1 9 0s5 1 8 0 5 2 9 0v3c-4 2-6-1-9 0s-5 1-8 0-5 2-9 0z",
  ],
  ironroot: [
    "#26592e",
    "#d8e8b0",
    "M20 9a7 7 0 0 1 7 6 6 6 0 0 1-1 12h-4v5l7 5-1 2-6-3-2 6-2-6-6 3-1-2 7-5v-5h-4a6 6 0 0 1-1-12 7 7 0 0 1 7-6z",
  ],
  stormhold: ["#3c4460", "#ffe94d", "M20 9h9l-6 12h8L14 42l4-15h-8z"],
  owlmoor: [
    "#52307f",
    "#f1dfff",
    "M9 10l7 4h8l7-4v16c0 9-5 14-11 14S9 35 9 26zm6 7.5a3.8 3.8 0 1 0 .1 0zm10 0a3.8 3.8 0 1 0 .1 0zM15 20a1.4 1.4 0 1 0 .1 0zm10 0a1.4 1.4 0 1 0 .1 0zm-7.5 6 2.5 5 2.5-5z",
  ],
  foxglen: [
    "#b8520f",
    "#fff0d9",
    "M9 10l8 8h6l8-8v12l3 5-9 6-5 7-5-7-9-6 3-5zm3 14 5 5v-3zm16 0-5 2v3zm-10 10 2 3 2-3z",
  ],
  starfall: [
    "#1b2070",
    "#ffe9a3",
    "M20 8l2.5 11.5L29 15l-4 6.5L34 24l-9 2.5 4 6.5-6.5-4.5L20 42l-2.5-13.5L11 33l4-6.5L6 24l9-2.5-4-6.5 6.5 4.5z",
  ],
  frostpeak: [
    "#0e6b6b",
    "#f2ffff",
    "M18 11l7 14 3-4 7 15H5zm-4.5 13-4 9.5H30l-2-7-3 3.5-3-6-2 3-2.5-4-2 3.5zM29 10l1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
  ],
};

export function Banner({ house, className }: { house: string | null; className: string }) {
  const [field, metal, sigil] = ARMS[house ?? ""] ?? ["#2a2150", "#6f62a8", ""];
  return (
    <svg viewBox="0 0 40 56" className={`shrink-0 ${className}`} aria-hidden="true">
      <path d="M3 3h34v51l-17-8-17 8z" fill={field} stroke={metal} strokeWidth="1.2" />
      <path d="M20 3h17v51l-17-8z" opacity="0.14" />
      <path d="M1 3h38" stroke="#d9b45e" strokeWidth="2.5" strokeLinecap="round" />
      <path d={sigil} fill={metal} fillRule="evenodd" />
    </svg>
  );
}
