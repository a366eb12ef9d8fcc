/** Runs with no network, of the stages that were open to the player when there last was one. */
import { api } from "../../kit/api.ts";
import { newSeed, Stock } from "../../kit/stock.ts";
import type { StageId, StageInfo, Ticket } from "./api.ts";
import { VERSIONS } from "./rules/versions.ts";

export const OPEN_STAGES = new Stock("platformer.stages", {
  fetch: async () => (await api.get("/api/platformer/open-stages")).stages,
  shared: (stages) => stages.slice(0, 1),
});

/** Undefined unless the stage is kept, and this page has rules that can play it. */
export function offlineTicket(id: StageId, assist: boolean): Ticket | undefined {
  const stages = OPEN_STAGES.get() ?? [];
  const place = stages.findIndex(({ stage }) => stage.id === id);
  const kept = stages[place];
  const versions = kept?.rules_versions.filter((each) => each in VERSIONS);
  if (!kept || !versions?.length) return undefined;
  return {
    id: "",
    seed: newSeed(),
    rules_version: Math.max(...versions),
    assist,
    stage: kept.stage,
    day: null,
    next_stage: stages[place + 1]?.stage.id ?? null,
    trial: { medals: kept.medals },
    offline: true,
  };
}

/** The kept stages as the stage list would give them, with no scores, since none are kept. */
export function offlineListing(): StageInfo[] | undefined {
  return OPEN_STAGES.get()?.map(({ stage: { id, title, look, hint }, picture }) => ({
    ...{ id, title, look, hint, picture },
    ...{ locked: false, cleared: false, secret_found: false },
    ...{ best: null, best_run: null, trial: { best: null } },
  }));
}
