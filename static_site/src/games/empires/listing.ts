/** The ways to sort and filter the adventures, and the player's remembered choice of them. */
import { keep, recall } from "../../kit/storage.ts";
import { type Action, affordable, type Realm, type Resources, SKILLS, type Skill } from "./api.ts";
import { canSetOut, orderFor } from "./readiness.ts";

const KEY = "empires-list";

type Way<Result> = [label: string, of: (action: Action, realm: Realm) => Result];

/** In rounds of labour, which is what makes peasants, coins and scrolls comparable. */
function worth(amounts: Resources, { labours }: Realm): number {
  return labours.reduce((sum, { id, yields }) => sum + amounts[id] / (yields[id] || 1), 0);
}

function points({ reward }: Action): number {
  return SKILLS.reduce((sum, skill) => sum + (reward.skills[skill] ?? 0), reward.skill_points);
}

function affordableAt(action: Action): number {
  if (affordable(action)) return 0;
  return action.covered_at ? Date.parse(action.covered_at) : Number.MAX_SAFE_INTEGER;
}

const bestWith = (skill: Skill) => (action: Action) => action.best_skill === skill;

/** The lowest comes first. */
export const SORTS = {
  usual: ["Usual order", () => 0],
  chance: ["Likeliest", ({ chance }) => -chance],
  time: ["Quickest", ({ time }) => time],
  cost: ["Cheapest", ({ cost }, realm) => worth(cost, realm)],
  reward: [
    "Richest",
    (each, realm) => -worth(each.reward.resources, realm) - worth(each.plunder, realm),
  ],
  points: ["Most points", (action) => -points(action)],
  soonest: ["Soonest paid", affordableAt],
} satisfies Record<string, Way<number>>;

export const FILTERS = {
  all: ["All", () => true],
  ready: ["Ready now", (action, realm) => canSetOut(realm, action)],
  ordered: ["Out or queued", (action, realm) => Boolean(action.running ?? orderFor(realm, action))],
  fear: ["Fear", bestWith("fear")],
  magic: ["Magic", bestWith("magic")],
  trading: ["Trading", bestWith("trading")],
  wisdom: ["Wisdom", bestWith("wisdom")],
} satisfies Record<string, Way<boolean>>;

export interface Listing {
  sort: keyof typeof SORTS;
  filter: keyof typeof FILTERS;
}

/** The ids of the unfinished adventures that pass the filter, in order. */
export function listed(realm: Realm, { sort, filter }: Listing): string[] {
  const [, rank]: Way<number> = SORTS[sort];
  const [, passes]: Way<boolean> = FILTERS[filter];
  return realm.actions
    .filter((action) => action.status !== "complete" && passes(action, realm))
    .sort((a, b) => rank(a, realm) - rank(b, realm))
    .map(({ id }) => id);
}

export function recallListing(): Listing {
  const { sort, filter } = Object(recall(KEY));
  return {
    sort: Object.hasOwn(SORTS, String(sort)) ? sort : "usual",
    filter: Object.hasOwn(FILTERS, String(filter)) ? filter : "all",
  };
}

export function keepListing(listing: Listing): void {
  keep(KEY, listing);
}
