import { api, type Schemas } from "../../../kit/api.ts";
import { type Choices, canPlay } from "../api.ts";

export type Race = Schemas["RaceView"];
export type Racer = Schemas["RacerView"];

const inRace = (race_id: string) => ({ params: { path: { race_id } } });

export const openRace = ({ name, level = 1 }: Choices) =>
  api.post("/module_c/api/races", { body: { player_name: name, level, ...canPlay() } });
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
