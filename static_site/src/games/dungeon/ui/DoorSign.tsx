import type { Schemas } from "../../../kit/api.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import { pathOf } from "../render/art.ts";
import marks from "./marks.icons";

type Door = Schemas["DoorView"];

const SIGNS: Record<Door["kind"], [path: string | undefined, tint: string]> = {
  monsters: [marks["crossed-swords"], "#ff9d85"],
  elite: [marks["death-skull"], "#ffc94d"],
  guardian: [pathOf("crowned-skull"), "#ff6a55"],
  trap: [pathOf("wolf-trap"), "#b8c4d6"],
  shrine: [pathOf("fountain"), "#8fdcea"],
  treasure: [pathOf("locked-chest"), "#ffd27a"],
  event: [marks.uncertainty, "#d5b3ff"],
};
export const DANGERS = ["Safe", "Low risk", "Risky", "Deadly"];

/** An archway with the sign of what lies behind it, and a skull for each step of danger. */
export function DoorSign({ door: { kind, danger } }: { door: Door }) {
  const [path, tint] = SIGNS[kind];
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
