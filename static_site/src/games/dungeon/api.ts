import { get, post, type Schemas } from "../../kit/api.ts";

export type Run = Schemas["RunView"];
export type Scene = Schemas["Scene"];
export type Event = Schemas["DungeonEvent"];
export type Stats = Schemas["Stats"];
export type Item = Schemas["ItemView"];
export type Monster = Schemas["MonsterView"];

export type Replay = Schemas["DungeonReplay"];

export const DAILY = "The same rooms for everyone, but your own dice.";
export const HERO = -1;
export const DEPTHS = ["Easy", "Medium", "Hard", "The lair"];
export const STATS: (keyof Stats)[] = ["strength", "intelligence", "dexterity", "constitution"];

export function scoreOf({ xp, gold }: Scene): number {
  return xp + gold;
}

const RUNS = "/api/dungeon/runs";

export function startRun(name: string, stats: Stats | null, daily: boolean): Promise<Run> {
  return post(RUNS, { name, method: stats ? "points" : "roll", stats, daily });
}

export function fetchRun(id: string): Promise<Run> {
  return get(`${RUNS}/${encodeURIComponent(id)}`);
}

export function sendMove({ id, version }: Run, move: string): Promise<Run> {
  return post(`${RUNS}/${id}/moves`, { version, move });
}

export function fetchReplay(id: string): Promise<Replay> {
  return get(`/api/dungeon/replays/${encodeURIComponent(id)}`);
}

export function fetchPastRuns(): Promise<Schemas["PastRuns"]> {
  return get(RUNS);
}

export function fetchPreview(stats: Stats): Promise<Schemas["Preview"]> {
  return get("/api/dungeon/preview", stats);
}
