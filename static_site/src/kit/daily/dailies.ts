import type { Schemas } from "../api.ts";
import { figure, plural } from "../format.ts";
import { type Loading, useApi } from "../query.ts";
import { recall } from "../storage.ts";

export type Dailies = Schemas["Dailies"];

/** The standings of a day's challenges; by default, today's. */
export function useDailies(day?: string): Loading<Dailies> {
  return useApi("/api/daily", { params: { query: { day } } });
}

export function dailyOf(dailies: Dailies, game: string): Schemas["DailyGame"] | undefined {
  return dailies.games.find((daily) => daily.game === game);
}

/** The page of a challenge: `/<game>/daily`, and then the name of any but the game's first. */
export function addressOf({ game: id, belongs_to: game }: Schemas["DailyGame"]): string {
  return `/${game}/daily${id === game ? "" : `/${id.slice(game.length + 1)}`}`;
}

/** The player's score and place in a day's challenge, if they have them. */
export function placeIn({ me }: Schemas["DailyGame"]): string | undefined {
  if (!me?.score || !me.rank || !me.of) return undefined;
  return `${plural(me.score, "point")}, #${figure(me.rank)} of ${figure(me.of)}`;
}

/** A line that gives away nothing of the day's words, stage or rooms, and the daily's address. */
export function resultToPaste(dailies: Dailies, game: string, title: string) {
  const daily = dailyOf(dailies, game);
  const result = (daily && placeIn(daily)) ?? "I have had my try";
  const url = location.origin + (daily ? addressOf(daily) : "");
  return { text: `${title} daily, ${dailies.day}: ${result}.`, url };
}

/** Where `withDailyKey` keeps a start's key. */
export const keySlot = (game: string) => `daily-start.${game}`;

export const startUnanswered = (game: string): boolean => recall(keySlot(game)) !== null;
