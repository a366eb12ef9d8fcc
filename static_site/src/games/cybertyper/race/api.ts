import { api, type Schemas } from "../../../kit/api.ts";
import { joinHeat } from "../../../kit/contests/links.ts";
import { type Choices, canPlay } from "../api.ts";
import { hasLevels } from "../modes.ts";
import type { LevelNumber } from "../rules/tuning.ts";

export type Race = Schemas["RaceView"];
export type Racer = Schemas["RacerView"];
export type RaceMode = Race["mode"];

/** What the next round plays. Overdrive uses only the level, and Sprint only the seconds. */
export interface Settings {
  mode: RaceMode;
  level: LevelNumber;
  seconds: 30 | 60;
  list?: string;
}

export const MOST_RACERS = 30;

const inRace = (race_id: string) => ({ params: { path: { race_id } } });

export function settingsOf({
  mode,
  level = 1,
  seconds = 30,
  list,
}: Omit<Choices, "name">): Settings {
  return { mode: hasLevels(mode) ? "overdrive" : "sprint", level, seconds, list };
}

export const openRace = (choices: Choices, host = false) =>
  api.post("/module_c/api/races", {
    body: { player_name: choices.name, ...settingsOf(choices), host, ...canPlay() },
  });
export const changeSettings = (id: string, body: Settings) =>
  api.post("/module_c/api/races/{race_id}/settings", { ...inRace(id), body });
export const removeRacer = (id: string, name: string) =>
  api.post("/module_c/api/races/{race_id}/remove", { ...inRace(id), body: { name } });
export const linkTo = ({ id, club }: Race) =>
  location.origin + (club ? joinHeat("cybertyper", club) : `/cybertyper/race/${id}`);
export const takeSeatInHeat = (club_id: string) =>
  api.post("/module_c/api/clubs/{club_id}/race/join", {
    params: { path: { club_id } },
    body: canPlay(),
    invalidates: false,
  });
export const fetchRace = (id: string) => api.get("/module_c/api/races/{race_id}", inRace(id));
export const joinRace = (id: string, player_name: string) =>
  api.post("/module_c/api/races/{race_id}/join", {
    ...inRace(id),
    body: { player_name, ...canPlay() },
  });
export const leaveRace = (id: string) =>
  api.post("/module_c/api/races/{race_id}/leave", inRace(id));
export const startRound = ({ id, round }: Race) =>
  api.post("/module_c/api/races/{race_id}/start", {
    ...inRace(id),
    body: { round: round + 1, ...canPlay() },
  });

/** The host of a heat starts all its club's heats, for as long as the club is called to them. */
export async function startAsHost(race: Race): Promise<void> {
  if (race.club) {
    const params = { path: { club_id: race.club } };
    const call = await api.get("/api/clubs/{club_id}/race", { params });
    if (call.race?.heats.some(({ room }) => room === race.id))
      return void (await api.post("/api/clubs/{club_id}/race/start", { params }));
  }
  await startRound(race);
}
