/** Who stands where in a race, and the words for it. */
import { figure, percent, plural } from "../../../kit/format.ts";
import { FULL_HP } from "../rules/tuning.ts";
import type { Race, RaceMode, Racer } from "./api.ts";

const NO_PLACE = 99;
const MOST_NAMED = 3;
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (place: number) => `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;

/** One who is alone in a heat races the club's other heats. */
export const hasCompany = ({ racers, club }: Race) =>
  racers.filter(({ online, left }) => online && !left).length > (club ? 0 : 1);

/** Best first. Those with a verified place come before any who only reported a score. */
export function ranked(racers: Racer[]): Racer[] {
  return [...racers].sort(
    (a, b) => (a.place ?? NO_PLACE) - (b.place ?? NO_PLACE) || b.score - a.score,
  );
}

/** The place by the scores so far, which equal scores share. There is none without a score. */
export function placeSoFar({ score }: Racer, racers: Racer[]): number | null {
  return score > 0 ? racers.filter((other) => other.score > score).length + 1 : null;
}

/** The player, and then their rivals from the nearest outwards, each side's one ahead first. */
export function byNearness(inOrder: Racer[]): Racer[] {
  const own = inOrder.findIndex(({ me }) => me);
  const distance = (racer: Racer) => Math.abs(inOrder.indexOf(racer) - own + 0.25);
  return [...inOrder].sort((a, b) => distance(a) - distance(b));
}

/** Those who scored and came first, second and third. A tie leaves the next step empty. */
export function podiumOf(racers: Racer[]): Racer[][] {
  return [1, 2, 3].map((step) => racers.filter(({ place, score }) => place === step && score > 0));
}

export function stateOf(racer: Racer, mode: RaceMode, over: boolean): string {
  const { left, finished, racing, online, hp, late } = racer;
  if (finished) return "finished";
  if (left) return "left";
  if (late) return "too late";
  if (racer.disallowed) return "too fast to count";
  if (racing && over) return "did not finish";
  if (!online) return "offline";
  if (!racing) return "ready";
  return mode === "sprint" ? "typing" : `HP ${percent((hp ?? FULL_HP) / FULL_HP)}`;
}

/** A Sprint's score only reaches the WPM at its end, so until then this is the speed so far. */
export function scoreOf({ score, wpm, finished }: Racer, mode: RaceMode): string {
  return mode === "sprint" && !finished ? String(Math.round(wpm ?? 0)) : figure(score);
}

/** "Ann, Bo, and Cy", or "Ann, Bo, and 9 others". */
export function namesOf(racers: Racer[]): string {
  const names = racers.map(({ name }) => name);
  if (names.length > MOST_NAMED) {
    names.push(plural(names.splice(MOST_NAMED - 1).length, "other"));
  }
  return new Intl.ListFormat("en").format(names);
}
