import { Glyph } from "../../../kit/ui/Glyph.tsx";
import type { Action, Skill } from "../api.ts";
import icons from "../render/adventures.icons";
import { Sign } from "./Amounts.tsx";

export function chiefSkill({ reasons }: Action): Skill {
  return reasons.reduce((best, next) => (next.weight > best.weight ? next : best)).skill;
}

/** Its own icon, or failing that, the sign of the skill that helps most. */
export function ActionIcon({ action, className }: { action: Action; className: string }) {
  return Object.hasOwn(icons, action.icon) ? (
    <Glyph path={icons[action.icon]} className={className} />
  ) : (
    <Sign of={chiefSkill(action)} className={`text-current! ${className}`} />
  );
}
