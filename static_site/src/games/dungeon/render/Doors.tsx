// biome-ignore-all lint/a11y/noStaticElementInteractions: number keys make the same moves
/** The doors on offer, set in the back wall. Each shows its kind and its danger. */
import { useId } from "react";
import type { Scene } from "../api.ts";
import { doorArt } from "./art.ts";
import { architectureOf } from "./depths/index.ts";
import { at, each, FLOOR, Pen, range, repeat } from "./pen.tsx";
import { skull } from "./props.tsx";
import { Stage } from "./Vault.tsx";

type Door = NonNullable<Scene["doors"]>[number];

const MIDDLE = 445;
const APART = 122;
const COURSE = 25;

interface Props {
  doors: Door[];
  depth: number;
  seed: string;
  onPoint?(place: number): void;
}

/** The corner stones of the wall, long and short in turn. */
function quoins(x: number, inwards: 1 | -1): string {
  const stone = (row: number) =>
    `M${x} ${FLOOR - row * COURSE}h${inwards * (row % 2 ? 18 : 30)}v${-COURSE}H${x}z`;
  return repeat(FLOOR / COURSE, stone);
}

export function Doors({ doors, depth, seed, onPoint }: Props) {
  const id = useId();
  const pen = new Pen(architectureOf(depth), seed, id);
  const { doorway } = pen.look;
  const half = (doors.length * APART) / 2 + 26;
  const wall = `M${MIDDLE - half} ${FLOOR}V-9h${2 * half}V${FLOOR}z`;
  return (
    <Stage className="doors">
      <path d={wall} strokeWidth="26" opacity="0.3" />
      <clipPath id={`${id}wall`}>
        <path d={wall} />
      </clipPath>
      <g clipPath={`url(#${id}wall)`}>{pen.masonry(46, COURSE, 20)}</g>
      <path d={quoins(MIDDLE - half, 1) + quoins(MIDDLE + half, -1)} fill={pen.stone(33)} />
      {pen.wash(wall, "#000000cc")}
      {each(doors, ({ kind, danger }, place) => {
        const { path, tint: colour } = doorArt(kind);
        return (
          <g
            transform={at(MIDDLE + (place - (doors.length - 1) / 2) * APART, FLOOR)}
            className={onPoint && "door"}
            data-meaning={`door ${place} ${kind}`}
            onClick={() => onPoint?.(place)}
          >
            <g pointerEvents="none">{pen.wash("M-40 0h80l26 70H-66z", `${colour}77`)}</g>
            <path d={doorway} strokeWidth="22" />
            <path d={doorway} stroke={pen.stone(46)} strokeWidth="17" strokeDasharray="19 2.5" />
            <path
              d={`${doorway}z`}
              fill={`color-mix(in srgb, ${colour} 18%, #24140b)`}
              stroke={colour}
            />
            <path d="M-20 0v-118M0 0v-130M20 0v-118" opacity="0.6" />
            <path d="M-39-22h78v7h-78zM-39-92h78v7h-78z" fill="#2b2725" />
            <g pointerEvents="none">{pen.glow(0, -62, 74, colour)}</g>
            <circle cy="-64" r="31" fill="#140b08" stroke={colour} />
            <path d={path} transform={at(-23, -87, 0.09)} fill={colour} stroke="none" />
            {each(range(danger), (mark) => skull((mark - (danger - 1) / 2) * 22, -8, 0.82))}
          </g>
        );
      })}
    </Stage>
  );
}
