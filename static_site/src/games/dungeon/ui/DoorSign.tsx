import type { Schemas } from "../../../kit/api.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import { doorArt } from "../render/art.ts";
import marks from "./marks.icons";

type Door = Schemas["DoorView"];

export const DANGERS = ["Safe", "Low risk", "Risky", "Deadly"];

/** An archway with the sign of what lies behind it, and a skull for each step of danger. */
export function DoorSign({ door: { kind, danger } }: { door: Door }) {
  const { path, tint } = doorArt(kind);
  return (
    <span className="door-sign" data-danger={danger}>
      <span className="door-arch" style={{ color: tint }}>
        <Glyph path={path} className="w-[68%]" />
      </span>
      <span className="door-danger">
        {[1, 2, 3].slice(0, danger).map((step) => (
          <Glyph key={step} path={marks["death-skull"]} className="size-[1em]" />
        ))}{" "}
        {DANGERS[danger]}
      </span>
    </span>
  );
}
