import { api, type Reply, type Schemas } from "../../kit/api.ts";
import { invalidate } from "../../kit/cache.ts";
import type { ContestAt } from "../../kit/contests/tries.ts";

export type Run = Reply<"get", "/api/dungeon/runs/{run_id}">;
export type Scene = Run["scene"];
export type Event = Schemas["DungeonEvent"];
export type Stats = Schemas["Stats"];
export type Item = Schemas["ItemView"];
export type Monster = Schemas["MonsterView"];
export type Choice = Schemas["Choice"];
export type PastRun = Schemas["PastRun"];
export type Tier = Schemas["TierView"];
export type Replay = Reply<"get", "/api/dungeon/replays/{run_id}">;

export const HERO = -1;
export const DEPTHS = ["Easy", "Medium", "Hard", "The lair"];
export const STATS: (keyof Stats)[] = ["strength", "intelligence", "dexterity", "constitution"];

export function scoreOf({ xp, gold }: Scene): number {
  return xp + gold;
}

export function startRun(
  name: string,
  stats: Stats | null,
  kind: { daily: boolean; tier: number },
): Promise<Run> {
  const method = stats ? "points" : "roll";
  return api.post("/api/dungeon/runs", { body: { name, method, stats, ...kind } });
}

export function startTry(name: string, at: ContestAt, key: string): Promise<Run> {
  const contest = { club_id: at.club_id, id: at.contest_id };
  const body = { name, method: "roll", contest } as const;
  return api.post("/api/dungeon/runs", { body, key, invalidates: false });
}

export function fetchRun(run_id: string): Promise<Run> {
  const params = { path: { run_id }, query: { whole_log: true } };
  return api.get("/api/dungeon/runs/{run_id}", { params });
}

/** The reply has only what changed. The rest, and the whole log, is carried over from before. */
export async function sendMove(before: Run, move: string): Promise<Run> {
  const { changes } = await api.post("/api/dungeon/runs/{run_id}/lean/moves", {
    params: { path: { run_id: before.id } },
    body: { version: before.version, move, by_index: true },
    invalidates: false,
  });
  const after = merged(before, changes) as Run;
  if (after.status !== "active") invalidate();
  return { ...after, log: [...before.log, ...before.events] };
}

/** A number in a list is the index of an entry in the list that it replaces. */
function merged(before: unknown, changes: unknown): unknown {
  if (Array.isArray(changes)) {
    return changes.map((each) => (typeof each === "number" ? (before as unknown[])[each] : each));
  }
  if (typeof changes !== "object" || changes === null) return changes;
  const fields: Record<string, unknown> = { ...(before as object) };
  for (const [name, value] of Object.entries(changes)) fields[name] = merged(fields[name], value);
  return fields;
}

export function fetchReplay(run_id: string): Promise<Replay> {
  return api.get("/api/dungeon/replays/{run_id}", { params: { path: { run_id } } });
}
