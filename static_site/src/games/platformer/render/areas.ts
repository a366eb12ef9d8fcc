/** The stretch of a stage that the camera may show: the course, or one of its rooms. */

export interface Area {
  /** In pixels. */
  from: number;
  to: number;
  isRoom: boolean;
}

/** Gives the area that holds x, in pixels, given the columns at which the areas end. */
export function areaAt(walls: number[], x: number): Area {
  const index = Math.max(
    0,
    walls.findIndex((wall) => x < wall * 16),
  );
  const from = index ? ((walls[index - 1] ?? 0) + 1) * 16 : 0;
  return { from, to: (walls[index] ?? 0) * 16, isRoom: index > 0 };
}

/** Moves a view's left edge into the area. A room shows its walls, and a small one is centred. */
export function keptIn({ from, to, isRoom }: Area, left: number, width: number): number {
  const wall = isRoom ? 16 : 0;
  const [least, most] = [from - wall, to + wall - width];
  if (most < least) return isRoom ? Math.round((least + most) / 2) : least;
  return Math.min(most, Math.max(least, left));
}
