/** How the hero and each monster move during an event. Each motion is animated in motions.css. */
import { type Event, HERO, type Monster } from "../api.ts";

export type Motion =
  | NonNullable<Event["act"]>
  | "arrive"
  | "burn"
  | "cast"
  | "cheer"
  | "dodge"
  | "enter"
  | "fall"
  | "hurt"
  | "mend"
  | "strike";

/** What is seen of whoever does it. */
function deedOf({ kind, act }: Event): Motion | undefined {
  if (act === "block") return "strike";
  if (act) return act;
  if (kind === "spell" || kind === "heal") return "cast";
  return kind === "hit" || kind === "critical" || kind === "miss" ? "strike" : undefined;
}

const SUFFERED_ACTS: Partial<Record<NonNullable<Event["act"]>, Motion>> = {
  smash: "hurt",
  steal: "dodge",
  summon: "arrive",
  parry: "interrupt",
};
const SUFFERED_KINDS: Partial<Record<Event["kind"], Motion>> = {
  hit: "hurt",
  critical: "hurt",
  harm: "hurt",
  loss: "hurt",
  miss: "dodge",
  spell: "burn",
  heal: "mend",
  slain: "fall",
  level: "cheer",
};
/** These name nobody, and can only be the hero's. */
const HEROS_KINDS: Partial<Record<Event["kind"], Motion>> = {
  room: "enter",
  spell: "cast",
  death: "fall",
  escape: "cheer",
};

/** The motion of the hero, or of the monster at that place. */
export function motionOf(event: Event | undefined, actor: number): Motion | undefined {
  if (!event) return undefined;
  const { kind, act, who, by } = event;
  if (who === actor) return act ? (SUFFERED_ACTS[act] ?? act) : SUFFERED_KINDS[kind];
  if (by === actor) return deedOf(event);
  if (actor !== HERO) return undefined;
  if (act === "perk" || act === "relic") return "cheer";
  return kind === "death" || typeof who !== "number" ? HEROS_KINDS[kind] : undefined;
}

export type Stance = "exposed" | "guarding" | "looming" | "dazed";

/** How a monster stands between events. It needs no animation, so it outlasts reduced motion. */
export function stanceOf({ exposed, intent }: Monster): Stance | undefined {
  if (intent?.kind === "smash") return "looming";
  if (intent?.kind === "guard") return "guarding";
  if (exposed) return "exposed";
  return intent?.kind === "idle" ? "dazed" : undefined;
}
