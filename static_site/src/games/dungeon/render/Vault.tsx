/** A stone room in one-point perspective, lit by two torches. Each depth has its own stone. */
import { memo, useId } from "react";
import { Dice } from "../../../kit/dice.ts";

const STONES = [
  { hue: 28, richness: 16, flame: "#ffa640", growth: "#5f7a2c" },
  { hue: 165, richness: 14, flame: "#9dffb8", growth: "#2f8a6e" },
  { hue: 255, richness: 16, flame: "#9db8ff", growth: "#5a4a9a" },
  { hue: 8, richness: 26, flame: "#ff6a2b", growth: "#ff5a1f" },
] as const;
const [LEFT, RIGHT, FLOOR] = [150, 650, 270];
const COURSE = 30;
const TORCHES = [215, 585];

/** A point of the back wall, brought this many times nearer. */
const near = (x: number, y: number, times: number) =>
  `${400 + (x - 400) * times},${150 + (y - 150) * times}`;

interface Props {
  depth: number;
  /** Chooses the stains and cracks. */
  seed: string;
  daylight?: boolean;
}

export const Vault = memo(function Vault({ depth, seed, daylight }: Props) {
  const id = useId();
  const { hue, richness, flame, growth } = STONES[depth - 1] ?? STONES[0];
  const dice = new Dice(
    [...seed].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 7) % 1e9,
  );
  const stone = (light: number) =>
    `hsl(${hue + dice.below(14)} ${richness}% ${light + dice.below(7)}%)`;
  const blocks: [points: string, fill: string][] = [];
  const steps = [1, 1.12, 1.27, 1.45, 1.68, 1.97, 2.35, 2.9, 3.7];

  for (let row = 0, y = FLOOR; y > -150; row++, y -= COURSE) {
    for (let x = LEFT - (row % 2) * 31; x < RIGHT; x += 62.5) {
      const [from, to] = [Math.max(x, LEFT), Math.min(x + 62.5, RIGHT)];
      blocks.push([`${from},${y} ${to},${y} ${to},${y - COURSE} ${from},${y - COURSE}`, stone(27)]);
    }
    for (const x of [LEFT, RIGHT]) {
      for (let step = -(row % 2); step < 5; step += 2) {
        const [a = 1, b = 1] = [steps[Math.max(step, 0)], steps[step + 2]];
        blocks.push([
          [near(x, y, a), near(x, y, b), near(x, y - COURSE, b), near(x, y - COURSE, a)].join(" "),
          stone(18),
        ]);
      }
    }
  }
  for (const [row, a] of steps.slice(0, -1).entries()) {
    for (let x = LEFT - (row % 2) * 31; x < RIGHT; x += 62.5) {
      const [from, to, b] = [Math.max(x, LEFT), Math.min(x + 62.5, RIGHT), steps[row + 1] ?? a];
      blocks.push([
        [near(from, FLOOR, a), near(to, FLOOR, a), near(to, FLOOR, b), near(from, FLOOR, b)].join(
          " ",
        ),
        stone(21),
      ]);
    }
  }
  const crack = () =>
    `M${LEFT + dice.below(500)} ${dice.below(400)}${[1, 2, 3, 4].map(() => `l${dice.below(26) - 13} ${6 + dice.below(9)}`).join("")}`;
  const creeper = () => `M${LEFT + dice.below(500)} -150v${170 + dice.below(70)}`;

  return (
    <div className="absolute inset-0 overflow-hidden" aria-hidden="true">
      <svg
        viewBox="0 -30 800 500"
        preserveAspectRatio="xMidYMid slice"
        className="size-full will-change-transform"
        aria-hidden="true"
      >
        <defs>
          <radialGradient id={`${id}glow`}>
            <stop stopColor={flame} stopOpacity="0.6" />
            <stop offset="0.35" stopColor={flame} stopOpacity="0.2" />
            <stop offset="1" stopColor={flame} stopOpacity="0" />
          </radialGradient>
          <radialGradient id={`${id}dark`} r="0.62">
            <stop offset="0.3" stopOpacity="0" />
            <stop offset="1" stopOpacity="0.88" />
          </radialGradient>
        </defs>
        <g stroke="#0b0806" strokeWidth="2.5" strokeLinejoin="round">
          {blocks.map(([points, fill]) => (
            <polygon key={points} points={points} fill={fill} />
          ))}
          <path
            d={`M${LEFT} -150V${FLOOR}H${RIGHT}V-150`}
            fill="none"
            strokeWidth="16"
            opacity="0.35"
          />
          <path
            d={Array.from({ length: 12 }, crack).join("")}
            fill="none"
            strokeWidth="1.5"
            stroke={depth === 4 ? growth : undefined}
          />
          <path
            d={Array.from({ length: 16 }, creeper).join("")}
            stroke={depth === 4 ? "#1a0d0a" : growth}
            strokeWidth="7"
            strokeDasharray="5 7"
            strokeLinecap="round"
            opacity="0.6"
          />
          <path
            d="M332 270V140a68 68 0 0 1 136 0v130"
            fill={daylight ? "#ffeec2" : "#050303"}
            strokeWidth="32"
          />
          <path
            d="M332 270V140a68 68 0 0 1 136 0v130"
            fill="none"
            stroke={stone(35)}
            strokeWidth="26"
            strokeDasharray="29 3"
          />
          {[0, 1, 2, 3].map((stair) => (
            <path
              key={stair}
              d={`M${350 + stair * 5} ${264 - stair * 13}h${100 - stair * 10}`}
              stroke={stone(daylight ? 50 : 15 - stair * 4)}
              strokeWidth="10"
            />
          ))}
        </g>
        {daylight && <path d="M348 268h104l130 240H218z" fill="#ffeec2" opacity="0.14" />}
        <ellipse cx="400" cy="350" rx="340" ry="110" fill={`url(#${id}glow)`} opacity="0.45" />
        {TORCHES.map((x) => (
          <g key={x} transform={`translate(${x} 112)`}>
            <circle r="190" fill={`url(#${id}glow)`} />
            <path
              d="M-11 0h22l-5 12-3 38h-6l-3-38zM-12 26h24v6h-24z"
              fill="#1c120c"
              stroke="#000"
            />
            <path
              d="M0-46c4 14 15 20 13 34S6 1 0 1s-15-4-13-17c2 3 4 4 5 4-1-12 3-24 8-34z"
              fill={flame}
            />
            <path d="M0-24c3 8 8 11 6 18S-7 1-6-7c1-6 4-10 6-17z" fill="#fff6d0" />
          </g>
        ))}
        <rect x="-20" y="-150" width="840" height="760" fill={`url(#${id}dark)`} />
      </svg>
      <div className="absolute inset-0 animate-flicker bg-black opacity-0" />
    </div>
  );
});
