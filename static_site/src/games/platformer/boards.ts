import type { StageId } from "./api.ts";

const STAGE_IDS: StageId[] = ["1-1", "1-2", "1-3", "2-1", "2-2", "2-3"];

export const stageAfter = (stage: StageId) => STAGE_IDS.at(STAGE_IDS.indexOf(stage) + 1);

export const boardOf = (stage: string) => `platformer-${stage}`;

export const BOARDS: Record<string, string> = {
  platformer: "All",
  ...Object.fromEntries(STAGE_IDS.map((id) => [boardOf(id), id])),
};

export const DAILY = "A surprise stage out of all six, timed alike for everyone.";
