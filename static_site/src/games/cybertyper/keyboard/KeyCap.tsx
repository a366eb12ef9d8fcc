import type { ReactNode } from "react";
import type { Cap } from "./layout.ts";

/** A key's width and height in a drawing's own units. */
export const UNIT = 40;
const GAP = 4;

interface Props {
  cap: Cap;
  colour: string;
  /** How strongly the colour fills it, from 0 to 1. */
  glow: number;
  ink?: string;
  children?: ReactNode;
}

export function KeyCap({ cap, colour, glow, ink = "#f3efff", children }: Props) {
  const width = cap.width * UNIT - GAP;
  const home = cap.row === 2 && "FJ".includes(cap.label);
  return (
    <g transform={`translate(${cap.x * UNIT + GAP / 2} ${cap.row * UNIT + GAP / 2})`}>
      <rect
        width={width}
        height={UNIT - GAP}
        rx="7"
        fill={colour}
        fillOpacity={glow}
        stroke={colour}
        strokeOpacity={Math.min(1, 0.3 + 2 * glow)}
        strokeWidth="1.5"
      />
      <text
        x={width / 2}
        y={cap.width > 1 ? 23 : 25}
        textAnchor="middle"
        fontSize={cap.width > 1 ? 16 : 21}
        fontWeight="600"
        fill={ink}
      >
        {cap.label}
      </text>
      {home && <path d="M12 31h12" stroke={ink} strokeWidth="2" strokeLinecap="round" />}
      {children}
    </g>
  );
}
