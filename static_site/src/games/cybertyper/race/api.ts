import { api, type Schemas } from "../../../kit/api.ts";
import { type Choices, canPlay } from "../api.ts";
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
  const falling = ["classic", "overdrive", "practice"].includes(mode);
  return { mode: falling ? "overdrive" : "sprint", level, seconds, list };
}

export const openRace = (choices: Choices, host = false) =>
  api.post("/module_c/api/races", {
    body: { player_name: choices.name, ...settingsOf(choices), host, ...canPlay() },
  });
export const changeSettings = (id: string, body: Settings) =>
  api.post("/module_c/api/races/{race_id}/settings", { ...inRace(id), body });
export const removeRacer = (id: string, name: string) =>
  api.post("/module_c/api/races/{race_id}/remove", { ...inRace(id), body: { name } });
export const linkTo = ({ id }: Race) => `${location.origin}/cybertyper/race/${id}`;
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
