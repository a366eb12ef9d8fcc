/** What the buildings' drawings share. */
import type { ReactElement } from "react";

export const BASALT = "#4d4655";
export const BRICK = "#cf8a62";
export const LILAC = "#cdbfdd";
export const SAND = "#f0cf93";
export const LAMP = "#ffe27a";

/** Draws a thing on each side of the middle. */
export function pair(x: number, draw: (x: number) => ReactElement) {
  return (
    <>
      {draw(-x)}
      {draw(x)}
    </>
  );
}

/** The value for this level, of those for 1, 2 and 3. */
export function by(level: number, ...values: [number, number, number]): number {
  return values[level - 1] ?? values[2];
}
