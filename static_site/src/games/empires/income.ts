/** Income is not news: the page adds it up from the view's streams, as the server would. */
import { RESOURCES, type Realm, type Resource, type Resources, type Stream } from "./api.ts";

/** Coins are exact to a tenth. */
export function eachResource(amount: (resource: Resource) => number): Resources {
  const exact = (resource: Resource) => Math.round(amount(resource) * 10) / 10;
  return { peasants: exact("peasants"), coins: exact("coins"), scrolls: exact("scrolls") };
}

function beatsBy({ next_at, every, until }: Stream, at: number): number {
  const end = until ? Math.min(at, Date.parse(until)) : at;
  return Math.max(0, Math.floor((end - Date.parse(next_at)) / (every * 1000)) + 1);
}

function later(moment: string, seconds: number): string {
  return new Date(Date.parse(moment) + seconds * 1000).toISOString();
}

/** When income last came, or 0. The realm brought forward stays the same until this changes. */
export function lastIncomeAt({ income }: Realm, now: number): number {
  const times = income.streams.map((stream) => {
    const beats = beatsBy(stream, now);
    return beats && Date.parse(stream.next_at) + (beats - 1) * stream.every * 1000;
  });
  return Math.max(0, ...times);
}

/**
 * The realm as it is at `now`, but for its own `now`, which stays the time that it was read.
 * It goes no further than `changes_at`, after which only the server knows what has been spent.
 */
export function broughtForward(realm: Realm, now: number): Realm {
  const at = realm.changes_at ? Math.min(now, Date.parse(realm.changes_at)) : now;
  const { income } = realm;
  if (!lastIncomeAt(realm, at)) return realm;

  const brought = eachResource((resource) =>
    income.streams.reduce((sum, each) => sum + each.yields[resource] * beatsBy(each, at), 0),
  );
  const plusIncome = (held: Resources) => eachResource((each) => held[each] + brought[each]);
  const lessMissing = <Priced extends { missing: Resources }>(priced: Priced): Priced => ({
    ...priced,
    missing: eachResource((each) => Math.max(0, priced.missing[each] - brought[each])),
  });
  const covered = <Awaited extends { covered_at: string | null }>(awaited: Awaited): Awaited =>
    awaited.covered_at && Date.parse(awaited.covered_at) <= at
      ? { ...awaited, covered_at: null }
      : awaited;
  const streams = income.streams
    .map((each) => ({ ...each, next_at: later(each.next_at, beatsBy(each, at) * each.every) }))
    .filter(({ next_at, until }) => !until || Date.parse(next_at) <= Date.parse(until));

  return {
    ...realm,
    resources: plusIncome(realm.resources),
    actions: realm.actions.map(lessMissing).map(covered),
    buildings: realm.buildings.map(lessMissing).map(covered),
    dilemmas: realm.dilemmas.map((each) => ({ ...each, answers: each.answers.map(lessMissing) })),
    labours: realm.labours.map((labour) => {
      const { repeats, ends_at, time, yields } = labour;
      if (!repeats || !ends_at) return labour;
      const rounds = beatsBy({ yields, next_at: ends_at, every: time, until: null }, at);
      return { ...labour, ends_at: later(ends_at, rounds * time) };
    }),
    income: {
      ...income,
      streams,
      gathered: plusIncome(income.gathered),
      per_minute: eachResource((resource) =>
        streams.reduce((sum, { yields, every }) => sum + (yields[resource] * 60) / every, 0),
      ),
    },
  };
}

export function storesAreFull({ income }: Realm, now: number): boolean {
  return income.stores_full_at !== null && Date.parse(income.stores_full_at) <= now;
}

export function isNothing(amounts: Resources): boolean {
  return RESOURCES.every((resource) => !amounts[resource]);
}
