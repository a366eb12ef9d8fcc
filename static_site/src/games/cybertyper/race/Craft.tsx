import type { CSSProperties } from "react";

/** Each flies to the right, on a field of 64 by 28. */
const MODELS = [
  {
    hull: "M14 11l16-3 14 1 19 7-18 5H14z",
    fins: "M15 11L9 1h6l12 8zM18 20l-6 7h7l15-7z",
    canopy: "M32 9c4-4 11-3 16 2l-3 2H34z",
    stripe: "M15 16h30l14 .4-14 1.6H15z",
  },
  {
    hull: "M13 12c6-5 20-6 32-4 9 2 16 5 17 8-3 5-14 7-28 7-10 0-18-1-21-4z",
    fins: "M10 4h17l-3 3h-5l3 4h-5l-3-4h-4zM22 22h26l-4 4H18z",
    canopy: "M30 8c2-7 13-7 18 1-5 3-13 3-18-1z",
    stripe: "M14 15h9l3 3h30l-3 2H25l-3-3h-8z",
  },
  {
    hull: "M14 10h20l29 3-17 3 17 3-29 3H14l3-6z",
    fins: "M22 10l-9-8h9l13 8zM22 22l-9 5h10l12-5z",
    canopy: "M28 13h9l7 3-7 3h-9l-2-3z",
    stripe: "M18 12h5l-2 4 2 4h-5l2-4z",
  },
];
const HUES = [185, 310, 48, 135, 20, 265, 210, 345, 85];

function hashOf(name: string): number {
  return [...name].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 65_521, 7);
}

/** Sets `--paint` to a racer's colour, which like their craft follows from their name. */
export function paintOf(name: string): CSSProperties {
  return { "--paint": `hsl(${HUES[hashOf(name) % HUES.length]} 100% 66%)` } as CSSProperties;
}

export function Craft({ name, className = "" }: { name: string; className?: string }) {
  const model = MODELS[Math.floor(hashOf(name) / HUES.length) % MODELS.length];
  return (
    <svg viewBox="0 0 64 28" aria-hidden="true" className={className} style={paintOf(name)}>
      <path d="M15 12L0 16l15 4z" fill="#ff9d3d" />
      <path d="M15 14l-8 2 8 2z" fill="#fff6c9" />
      <path d={model?.fins} fill="color-mix(in srgb, var(--paint) 65%, #1a0a45)" />
      <path d={model?.hull} fill="var(--paint)" stroke="#ffffffb0" strokeWidth="0.8" />
      <path d={model?.stripe} fill="#14083a" opacity="0.75" />
      <path d={model?.canopy} fill="#0b0630" stroke="#d9fdff" strokeWidth="0.9" />
    </svg>
  );
}
