import { meant } from "../../../kit/guard.ts";

/**
 * Whether a press on the stage or its map was for what lay there a moment ago: a dialog's button
 * that was pressed twice, or a try's Jump. The kit guards only clicks, and these act before one.
 */
export function isStray(surface: Element): boolean {
  return !meant(surface) || surface.closest("[data-settling=true]") !== null;
}
