/** The slashes, flames and sparks that are drawn over a figure as it moves. */
import type { Motion } from "./motions.ts";
import { disc, repeat } from "./pen.tsx";

const star = (x: number, y: number, size: number) =>
  `M${x} ${y - size}q0 ${size} ${size} ${size}q${-size} 0 ${-size} ${size}q0 ${-size} ${-size} ${-size}q${size} 0 ${size} ${-size}`;
const ring = (count: number, radius: number, piece: (x: number, y: number) => string) =>
  repeat(count, (index) => {
    const angle = (index / count) * 2 * Math.PI;
    return piece(Math.round(Math.cos(angle) * radius), Math.round(Math.sin(angle) * radius));
  });

const SLASH =
  "M44-44Q10 14-46 40 0 4 44-44M46-20Q22 22-22 44 16 14 46-20M22-46Q-6-2-46 18-12-8 22-46";
const FLAMES =
  "M-30 46C-52 24-36 8-38-10q10 6 12 18C-28-18-8-26-6-50 12-36 18-20 16-2q10-6 12-22C50 4 50 30 30 46q8-20-8-32 0 10-8 12Q12 6-2-6q0 20-12 28-4-4-4-10-16 16-12 34";
const SPARKS = star(-30, 10, 10) + star(26, -8, 13) + star(-6, -30, 9) + star(10, 28, 8);
const STARS = star(-28, -38, 9) + star(0, -46, 11) + star(28, -36, 9);
const BUBBLES = disc(-22, 10, 7) + disc(16, -8, 9) + disc(-4, -28, 5) + disc(24, 24, 5);
const BURST = ring(14, 26, (x, y) => `M${x} ${y}l${x} ${y}l${y / 8} ${-x / 8}z`);
const CIRCLE = `${disc(0, 0, 46) + disc(0, 0, 43)}${ring(8, 34, (x, y) => star(x, y, 6))}`;
const WARD =
  "M0-46q20 10 38 10C40 6 26 34 0 48-26 34-40 6-38-36q18 0 38-10M0-38q-16 8-31 9C-31 6-20 28 0 40 20 28 31 6 31-29q-15-1-31-9";
const SNORE = "M8-26h16v4L14-10h10v4H8v-4l10-12H8zM28-48h12v3l-7 9h7v3H28v-3l7-9h-7z";

/** The shape, its colour, and which of the animations in motions.css it takes. */
const FLOURISHES: Partial<Record<Motion, [string, string, "flash" | "rise" | "swell"]>> = {
  hurt: [SLASH, "#fff0e0", "flash"],
  burn: [FLAMES, "#ff9a2a", "rise"],
  mend: [SPARKS, "#a5f08a", "rise"],
  cheer: [SPARKS, "#ffe07a", "rise"],
  poison: [BUBBLES, "#9be04a", "rise"],
  steal: [BUBBLES, "#ffd25a", "rise"],
  idle: [SNORE, "#cfe0ff", "rise"],
  interrupt: [STARS, "#ffe07a", "swell"],
  cast: [CIRCLE, "#ffc98a", "swell"],
  summon: [CIRCLE, "#c49bff", "swell"],
  arrive: [BURST, "#c49bff", "swell"],
  ability: [BURST, "#ffe07a", "swell"],
  parry: [BURST, "#ffffff", "swell"],
  wind_up: [BURST, "#ff9a2a", "swell"],
  phase: [BURST, "#ff4a3a", "swell"],
  guard: [WARD, "#9fd4ff", "swell"],
  defend: [WARD, "#9fd4ff", "swell"],
  shield: [WARD, "#9fd4ff", "swell"],
  block: [WARD, "#ffffff", "flash"],
};

export function Flourish({ motion }: { motion?: Motion }) {
  const found = motion && FLOURISHES[motion];
  if (!found) return null;
  const [path, color, plays] = found;
  return (
    <svg
      viewBox="-50 -50 100 100"
      className="flourish"
      data-plays={plays}
      style={{ color }}
      aria-hidden="true"
    >
      <path d={path} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
