import { api, type Reply, type Schemas } from "../../kit/api.ts";
import { invalidate } from "../../kit/cache.ts";

export type Run = Reply<"get", "/api/dungeon/runs/{run_id}">;
export type Scene = Run["scene"];
export type Event = Schemas["DungeonEvent"];
export type Stats = Schemas["Stats"];
export type Item = Schemas["ItemView"];
export type Monster = Schemas["MonsterView"];
export type Choice = Schemas["Choice"];
export type PastRun = Schemas["PastRun"];
export type Replay = Reply<"get", "/api/dungeon/replays/{run_id}">;

export const HERO = -1;
export const DEPTHS = ["Easy", "Medium", "Hard", "The lair"];
export const STATS: (keyof Stats)[] = ["strength", "intelligence", "dexterity", "constitution"];

export function scoreOf({ xp, gold }: Scene): number {
  return xp + gold;
}

export function startRun(name: string, stats: Stats | null, daily: boolean): Promise<Run> {
  const method = stats ? "points" : "roll";
  return api.post("/api/dungeon/runs", { body: { name, method, stats, daily } });
}

export function fetchRun(run_id: string): Promise<Run> {
  const params = { path: { run_id }, query: { whole_log: true } };
  return api.get("/api/dungeon/runs/{run_id}", { params });
}

/** The reply has only the end of the log, so the whole of it is carried over from before. */
export async function sendMove(before: Run, move: string): Promise<Run> {
  const after = await api.post("/api/dungeon/runs/{run_id}/moves", {
    params: { path: { run_id: before.id } },
    body: { version: before.version, move },
    invalidates: false,
  });
  if (after.status !== "active") invalidate();
  return { ...after, log: [...before.log, ...before.events] };
}

export function fetchReplay(run_id: string): Promise<Replay> {
  return api.get("/api/dungeon/replays/{run_id}", { params: { path: { run_id } } });
}
