// @vitest-environment happy-dom
import { act, cleanup, renderHook } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { invalidations } from "../../kit/cache.ts";
import { useRealm } from "./realmStore.ts";

vi.mock("./sound.ts", () => ({ SOUNDS: new Proxy({}, { get: () => () => {} }) }));

const [CROWS, WOOL] = [{ id: "crows" }, { id: "wool" }];

/** A realm behind `fetch`, whose replies can be lost or held back. */
class Server {
  realm = {
    version: 1,
    now: "2026-01-01T00:00:00Z",
    land: { seed: 1 },
    resources: { coins: 30, peasants: 0 },
    skill_points: 10,
    actions: [],
    labours: [],
    news: [],
  };
  asked: string[] = [];
  offline = false;
  started: string[] = [];
  /** What happens to each of the next replies. */
  fates: ("lost" | Promise<void>)[] = [];
  #keys = new Set<string>();

  fetch = async (address: string, { body, headers }) => {
    if (this.offline) throw new TypeError("Failed to fetch");
    const route = address.split("/").at(-1);
    this.asked.push(route);
    if (route === "start") this.started.push(address.split("/").at(-2));
    const key = headers["Idempotency-Key"];
    const refusal = key && !this.#keys.has(key) && this.#move(route, JSON.parse(body ?? "{}"));
    this.#keys.add(key);
    const reply = Response.json(refusal || this.realm, { status: refusal ? 409 : 200 });
    if ((await this.fates.shift()) === "lost") throw new TypeError("Failed to fetch");
    return reply;
  };

  #move(route: string, body) {
    const { resources } = this.realm;
    if (route === "choice") return { code: "realm_gone", detail: "You no longer have that realm." };
    if (route === "reign") return { code: "reign_not_won", detail: "Win first." };
    if (route === "market") {
      if (resources.coins < 10) return { code: "cannot_afford", detail: "You are short." };
      resources.coins -= 10;
      resources.peasants++;
    }
    this.realm.skill_points -= body.fear ?? 0;
    this.realm.version++;
  }

  holdNextReply(): () => Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.fates.push(promise);
    return () => pass(0, resolve);
  }
}

let server: Server;
let tabs = 0;

const pass = (ms: number, first = () => {}) =>
  act(async () => {
    first();
    await vi.advanceTimersByTimeAsync(ms);
  });

/** Each has its own place in the cache, as a browser's tabs do. */
async function openTab(id = String(++tabs)) {
  const { result } = renderHook(() => useRealm(id));
  await pass(0);
  server.asked = [];
  return { store: result.current[1], shown: () => result.current[0].value.realm };
}

beforeEach(() => {
  vi.useFakeTimers();
  server = new Server();
  vi.stubGlobal("fetch", server.fetch);
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

test("a move whose reply is lost is retried, and made once", async () => {
  const { store, shown } = await openTab();
  server.fates = ["lost", "lost"];
  await pass(5000, () => store.buy("peasants"));
  expect(server.asked).toEqual(["market", "market", "market"]);
  expect([shown().resources.peasants, store.failed.get()]).toEqual([1, null]);
});

test("a move that is never answered says so, until the realm shows that it was made", async () => {
  const { store, shown } = await openTab();
  server.fates = ["lost", "lost", "lost", "lost"];
  const answerRead = server.holdNextReply();
  await pass(6000, () => store.buy("peasants"));
  expect(store.failed.get()).toMatchObject({ place: "market", error: { code: "offline" } });
  await answerRead();
  expect([shown().resources.peasants, store.failed.get()]).toEqual([1, null]);
});

test("a move's late reply does not undo a later move", async () => {
  const { store, shown } = await openTab();
  const answer = server.holdNextReply();
  await pass(0, () => store.start(CROWS, "map"));
  await pass(0, () => store.buy("peasants"));
  await answer();
  expect(shown()).toMatchObject({ version: 3, resources: { peasants: 1 } });
});

test("of a read and a move that cross, the newer is shown, whichever arrives last", async () => {
  const { store, shown } = await openTab();
  const answerOldRead = server.holdNextReply();
  await pass(0, () => store.hearOf());
  await pass(0, () => store.buy("peasants"));
  await answerOldRead();
  expect(shown().version).toBe(2);

  const [answerMove, answerNewRead] = [server.holdNextReply(), server.holdNextReply()];
  await pass(0, () => store.buy("peasants"));
  server.realm.version = 9;
  await pass(0, () => store.hearOf());
  await answerMove();
  await answerNewRead();
  expect(shown().version).toBe(9);
});

test("a tab reads what another did, but not its own move, which the socket also announces", async () => {
  const [one, other] = [await openTab(), await openTab()];
  await pass(0, () => other.store.draft.set({ fear: 5 }));
  const answer = server.holdNextReply();
  one.store.draft.set({ fear: 8 });
  await pass(0, () => one.store.train());
  await pass(0, () => [one, other].map(({ store }) => store.hearOf(2)));
  await answer();
  expect(server.asked).toEqual(["skills", "realm"]);
  expect([other.shown().skill_points, other.store.draft.get()]).toEqual([2, {}]);
});

test.each([
  ["the read brings it", 0, ["realm"]],
  ["it came after the read", 1, ["realm", "realm"]],
])("a change is heard of during a read: %s", async (_, later, asked) => {
  const { store, shown } = await openTab();
  const answer = server.holdNextReply();
  server.realm.version = 2;
  await pass(0, () => store.hearOf());
  server.realm.version += later;
  await pass(0, () => store.hearOf(server.realm.version));
  await answer();
  expect([server.asked, shown().version]).toEqual([asked, 2 + later]);
});

test("a stale tab that is refused catches up, and the failure goes with its cause", async () => {
  const [one, stale] = [await openTab(), await openTab()];
  await pass(0, () => [1, 2, 3, 4, 5, 6].map(() => one.store.buy("peasants")));
  expect(server.asked).toEqual(["market", "market", "market", "market", "realm"]);
  await pass(0, () => stale.store.buy("peasants"));
  expect(stale.shown().resources).toEqual({ coins: 0, peasants: 3 });
  await pass(0, () => stale.store.hearOf());
  expect(stale.store.failed.get().error.code).toBe("cannot_afford");
  server.realm.resources.coins = 50;
  await pass(0, () => stale.store.hearOf());
  expect(stale.store.failed.get()).toBeNull();
});

test("points placed while others are on their way are kept", async () => {
  const { store } = await openTab();
  const answer = server.holdNextReply();
  store.draft.set({ fear: 8 });
  await pass(0, () => store.train());
  store.draft.set({ fear: 8, magic: 2 });
  await answer();
  expect(store.draft.get()).toEqual({ magic: 2 });
});

test("it asks when a timer ends by the server's clock, and new renown refreshes the rest", async () => {
  server.realm.changes_at = "2026-01-01T00:00:30Z";
  await openTab();
  vi.setSystemTime(Date.now() + 8 * 3600_000);
  await pass(29_000);
  expect(server.asked).toEqual([]);

  const before = invalidations.get();
  Object.assign(server.realm, { changes_at: null, news: [{ number: 2, change: { renown: 15 } }] });
  await pass(2000);
  expect([server.asked, invalidations.get() - before]).toEqual([["realm"], 1]);
  server.asked = [];
  await pass(60_000);
  expect(server.asked).toEqual([]);
});

test("a change that is further off than a timer can count is not asked about", async () => {
  server.realm.changes_at = "2026-01-30T00:00:00Z";
  await openTab();
  await pass(60_000);
  expect(server.asked).toEqual([]);
});

test("offline, a purchase shows that it waits, and taps behind it buy nothing", async () => {
  const { store, shown } = await openTab();
  server.offline = true;
  await pass(100, () => [1, 2].map(() => store.buy("peasants")));
  for (let taps = 0; taps < 3; taps++) await pass(200, () => store.buy("peasants"));
  expect(store.waiting.get()).toContain("buy peasants");
  server.offline = false;
  await pass(5000);
  expect([shown().resources.peasants, store.waiting.get()]).toEqual([1, []]);
  await pass(0, () => [1, 2].map(() => store.buy("peasants")));
  expect(shown().resources.peasants).toBe(3);
});

test("taps on a network that hangs buy one", async () => {
  const { store, shown } = await openTab();
  const answer = server.holdNextReply();
  for (let taps = 0; taps < 3; taps++) await pass(1500, () => store.buy("peasants"));
  await answer();
  expect(shown().resources.peasants).toBe(1);
});

test.each([
  [0, ["crows", "wool"], undefined],
  [3500, [], "crows"],
])("parties sent offline leave in order or not at all: %i ms more", async (ms, started, failed) => {
  const { store } = await openTab();
  server.offline = true;
  await pass(2100, () => store.start(CROWS, "map"));
  await pass(ms, () => store.start(WOOL, "map"));
  server.offline = false;
  await pass(10_000);
  expect([server.started, store.failed.get()?.actionId]).toEqual([started, failed]);
  expect(store.waiting.get()).toEqual([]);
});

test("a choice of realm that was made elsewhere leads to the map, which says so", async () => {
  server.realm.set_aside = 1;
  const { store, shown } = await openTab();
  Object.assign(server.realm, { set_aside: 0, version: 2 });
  await pass(0, () => store.choose("gone", ["kept"]));
  expect(shown().set_aside).toBe(0);
  expect(store.failed.get().error.message).toContain("another device");
});

test("edicts that came too late for a reign begun elsewhere are refused on the map", async () => {
  Object.assign(server.realm, { won_at: server.realm.now });
  const { store } = await openTab();
  Object.assign(server.realm, { won_at: null, land: { seed: 2 }, version: 2 });
  await pass(0, () => store.newReign(["patience"]));
  const { place, error } = store.failed.get();
  expect([place, error.message]).toEqual(["map", expect.stringContaining("already been begun")]);
});

test.each([
  ["nothing has changed", {}, { fear: 3 }],
  ["points have been earned", { skill_points: 11 }, { fear: 3 }],
  ["points have been spent", { skill_points: 7 }, {}],
  ["a new reign has begun", { land: { seed: 2 } }, {}],
])("placed points after a reload, when %s", async (_, change, draft) => {
  (await openTab()).store.draft.set({ fear: 3 });
  cleanup();
  Object.assign(server.realm, change);
  const { store } = await openTab(String(tabs));
  await act(() => store.read());
  expect(store.draft.get()).toEqual(draft);
});
