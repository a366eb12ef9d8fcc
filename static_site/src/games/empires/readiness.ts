/** What a realm can do now, and what stands in its way. */
import {
  type Action,
  affordable,
  type Edict,
  type Labour,
  type Order,
  type Realm,
  WARES,
} from "./api.ts";

export const MOST_PARTIES_UNDER_CAPTAINS = 4;

export function isUnder({ edicts }: Realm, edict: Edict["id"]): boolean {
  return edicts.some(({ id, in_force }) => id === edict && in_force);
}

export function hasCaptain(realm: Realm): boolean {
  const out = realm.actions.filter(({ running }) => running).length;
  return !isUnder(realm, "captains") || out < MOST_PARTIES_UNDER_CAPTAINS;
}

export function canSetOut(realm: Realm, action: Action): boolean {
  return action.status === "available" && affordable(action) && hasCaptain(realm);
}

export function hasBegun(realm: Realm): boolean {
  return realm.renown > 0 || realm.actions.some(({ attempts }) => attempts);
}

export function orderFor({ queue }: Realm, action: Action): Order | undefined {
  return queue.find(({ id }) => id === action.id);
}

/** What the market asks for all that an adventure lacks, or null if that would not pay for it. */
export function priceOfRest({ market, resources }: Realm, action: Action): number | null {
  const price = WARES.reduce((sum, ware) => sum + action.missing[ware] * market[ware], 0);
  const spare = Math.round((resources.coins - action.cost.coins) * 10) / 10;
  return price > 0 && price <= spare ? price : null;
}

/** The labour whose gang a new order takes, if none is free: one that is stopping, or the oldest. */
export function gangToMove({ labours, gangs, income }: Realm): Labour | undefined {
  const atWork = labours.filter(({ ends_at }) => ends_at);
  if (atWork.length < gangs) return undefined;
  const stopping = atWork.find(({ repeats }) => !repeats);
  return stopping ?? atWork.find(({ id }) => income.streams[0]?.yields[id]);
}

/** Dilemmas, unread outcomes and buildings that can be raised count one each; so do all the points. */
export function countReady({ dilemmas, news, skill_points, buildings, won_at }: Realm): number {
  if (won_at) return news.length;
  const raisable = buildings.filter((each) => each.known && !each.barred && affordable(each));
  return dilemmas.length + news.length + Math.min(1, skill_points) + raisable.length;
}
