/** The realm in the query cache, and the moves that change it. It asks only when something is due. */
import { useState } from "react";
import { ApiError, api, hasCode, isRetryable } from "../../kit/api.ts";
import { invalidate } from "../../kit/cache.ts";
import { ServerClock } from "../../kit/clock.ts";
import { type Loading, type Query, useQuery } from "../../kit/query.ts";
import { Store } from "../../kit/store.ts";
import type { Action, Building, Dilemma, Edict, Realm, Resource, Ware } from "./api.ts";
import { type Draft, keepDraft, recallDraft, total, without } from "./draft.ts";
import { MoveLine } from "./moveLine.ts";
import { SOUNDS } from "./sound.ts";
import { useWhenDue } from "./timing.ts";

/** The clock runs a little late, so that a price shown is never below the server's own. */
export interface Snapshot {
  realm: Realm;
  clock: ServerClock;
}

/** Where a move was asked for, which is where its failure is shown. */
export type Place =
  "map" | "list" | "queue" | "skills" | "labours" | "market" | "capital" | "court" | "victory";

export interface FailedMove {
  place: Place;
  actionId?: string;
  error: unknown;
}

type Cache = Pick<Query<Snapshot | null>, "set" | "reload">;

/** A move's reply is the new realm, so nothing need be fetched again. */
const MOVE = { invalidates: false };
const CHOSEN_ELSEWHERE = "The choice was made on another device or tab. This realm was kept.";
const BEGUN_ELSEWHERE = "This reign had already been begun on another device or tab.";

/** Versions count one player's moves, so key the component by `playerId` too. Null is no realm. */
export function useRealm(playerId: string | undefined): [Loading<Snapshot | null>, RealmStore] {
  const query = useQuery(["empires realm", playerId], (): Promise<Snapshot | null> => store.read());
  const [store] = useState(() => new RealmStore(query, playerId));
  const { realm, clock } = query.value ?? {};
  useWhenDue(realm?.changes_at, clock, query.reload);
  return [query, store];
}

export class RealmStore {
  draft = new Store<Draft>({});
  failed = new Store<FailedMove | null>(null);
  /** The moves that have been asked for and not answered, such as `start crows` or `buy scrolls`. */
  waiting = new Store<string[]>([]);
  #cache: Cache;
  #draftKey: string;
  #line = new MoveLine();
  #newest: Snapshot | null = null;
  #lastNews = 0;
  #versionHeardOf = 0;
  #underWay = 0;
  #refreshingTheRest = false;
  #choseHere = false;
  #training: Promise<boolean> | null = null;
  #buying: Promise<boolean> | null = null;

  constructor(cache: Cache, playerId: string | undefined) {
    this.#cache = cache;
    this.#draftKey = `arcade.empires.draft.${playerId}`;
    this.draft.subscribe(() => {
      if (this.#newest) keepDraft(this.#draftKey, this.draft.get(), this.#newest.realm);
    });
  }

  async read(): Promise<Snapshot | null> {
    if (this.#refreshingTheRest) return this.#newest;
    const heardOf = this.#versionHeardOf;
    this.#underWay++;
    try {
      return this.#take(await api.get("/api/empires/realm"));
    } catch (error) {
      if (hasCode(error, "no_realm", "sign_in_required")) return null;
      throw error;
    } finally {
      this.#underWay--;
      // Only for what was heard meanwhile, or a read that fails would be repeated without a pause.
      if (this.#versionHeardOf > heardOf) this.#catchUp();
    }
  }

  /** The socket says that the realm has changed. This tab's own request needs no second look. */
  hearOf(version?: number): void {
    if (version === undefined) this.#cache.reload();
    else this.#versionHeardOf = Math.max(this.#versionHeardOf, version);
    this.#catchUp();
  }

  /** Points that have been placed are spent first, so that they help this party too. */
  async start({ id }: Action, place: Place): Promise<void> {
    const at = { place, actionId: id };
    const params = { path: { action_id: id } };
    const send = () => api.post("/api/empires/actions/{action_id}/start", { params, ...MOVE });
    await this.#once(`start ${id}`, async () => {
      if (total(this.draft.get()) > 0 && !(await this.train(at))) return;
      if (await this.#move(at, send)) SOUNDS.march();
    });
  }

  async finishNow({ id, running }: Action, shownPrice: number, place: Place): Promise<void> {
    const send = () =>
      api.post("/api/empires/actions/{action_id}/speed-up", {
        params: { path: { action_id: id } },
        body: { attempt: running?.attempt, max_price: shownPrice },
        ...MOVE,
      });
    await this.#once(`finish ${id}`, async () => {
      if (await this.#move({ place, actionId: id }, send)) SOUNDS.pay();
    });
  }

  /** It may set out at once, so points that have been placed are spent first here too. */
  async enqueue({ id, running }: Action, retry: boolean, place: Place): Promise<void> {
    const at = { place, actionId: id };
    const [params, body] = [{ path: { action_id: id } }, { retry }];
    const send = () =>
      api.post("/api/empires/actions/{action_id}/queue", { params, body, ...MOVE });
    await this.#once(`queue ${id}`, async () => {
      if (!running && total(this.draft.get()) > 0 && !(await this.train(at))) return;
      if (await this.#move(at, send)) SOUNDS.march();
    });
  }

  async dequeue({ id }: Action, place: Place): Promise<void> {
    const params = { path: { action_id: id } };
    const send = () => api.delete("/api/empires/actions/{action_id}/queue", { params, ...MOVE });
    await this.#once(`queue ${id}`, async () => {
      if (await this.#move({ place, actionId: id }, send)) SOUNDS.labour();
    });
  }

  /** It repeats until stopped. `insteadOf` is the labour whose gang was shown as the one to move. */
  async labour(id: Resource, insteadOf?: Resource): Promise<void> {
    const [params, body] = [{ path: { labour_id: id } }, { repeat: true, instead_of: insteadOf }];
    const send = () =>
      api.post("/api/empires/labours/{labour_id}/start", { params, body, ...MOVE });
    await this.#once(`labour ${id}`, async () => {
      if (await this.#move({ place: "labours" }, send)) SOUNDS.march();
    });
  }

  async stopLabour(id: Resource): Promise<void> {
    const params = { path: { labour_id: id } };
    const send = () => api.post("/api/empires/labours/{labour_id}/stop", { params, ...MOVE });
    await this.#once(`labour ${id}`, async () => {
      if (await this.#move({ place: "labours" }, send)) SOUNDS.labour();
    });
  }

  async emptyStores(): Promise<void> {
    const send = () => api.post("/api/empires/stores/empty", MOVE);
    await this.#once("empty stores", async () => {
      if (await this.#move({ place: "map" }, send)) SOUNDS.pay();
    });
  }

  /** Whoever asks while the points are on their way waits for the same answer. */
  train(at: Omit<FailedMove, "error"> = { place: "skills" }): Promise<boolean> {
    const body = this.draft.get();
    const send = () => api.post("/api/empires/skills", { body, ...MOVE });
    this.#training ??= this.#marked("train", () => this.#move(at, send)).then((spent) => {
      this.#training = null;
      if (spent) {
        SOUNDS.learn();
        this.draft.set(without(this.draft.get(), body));
      }
      this.#dropUnaffordableDraft();
      return spent;
    });
    return this.#training;
  }

  /**
   * Each press buys one lot, however fast they come. Those behind one that fails are dropped, and so
   * are repeats while the network is failing, which come from seeing nothing happen.
   */
  async buy(ware: Ware, lot = 1): Promise<void> {
    const name = `buy ${ware}`;
    const repeat = this.waiting.get().includes(name);
    const { stalled, stalls } = this.#line;
    if (repeat && stalled) return;
    const send = () => api.post("/api/empires/market", { body: { [ware]: lot }, ...MOVE });
    const turn = (this.#buying ?? Promise.resolve(true)).then(async (going) => {
      if (!going || (repeat && stalls !== this.#line.stalls)) return going;
      const bought = await this.#move({ place: "market" }, send);
      if (bought) SOUNDS.pay();
      return bought;
    });
    this.#buying = turn;
    await this.#marked(name, () => turn);
    if (this.#buying === turn) this.#buying = null;
  }

  /** Buys the peasants and scrolls that an adventure was shown to be short of. */
  async buyRest({ id, missing: { peasants, scrolls } }: Action): Promise<void> {
    const send = () => api.post("/api/empires/market", { body: { peasants, scrolls }, ...MOVE });
    await this.#once(`buy for ${id}`, async () => {
      if (await this.#move({ place: "map", actionId: id }, send)) SOUNDS.pay();
    });
  }

  /** It names the level that was shown, so that a stale tab never pays for the one after. */
  async build({ id, level }: Building): Promise<void> {
    const [params, body] = [{ path: { building_id: id } }, { level: level + 1 }];
    const send = () =>
      api.post("/api/empires/buildings/{building_id}/build", { params, body, ...MOVE });
    await this.#once(`build ${id}`, async () => {
      if (await this.#move({ place: "capital" }, send)) SOUNDS.raise();
    });
  }

  async pullDown({ id }: Building): Promise<void> {
    const params = { path: { building_id: id } };
    const send = () => api.delete("/api/empires/buildings/{building_id}", { params, ...MOVE });
    await this.#once(`pull down ${id}`, async () => {
      if (await this.#move({ place: "capital" }, send)) SOUNDS.raze();
    });
  }

  async decide({ id }: Dilemma, answer: number): Promise<void> {
    const [params, body] = [{ path: { dilemma_id: id } }, { answer }];
    const send = () =>
      api.post("/api/empires/dilemmas/{dilemma_id}/answer", { params, body, ...MOVE });
    await this.#once(`decide ${id}`, async () => {
      if (await this.#move({ place: "court" }, send)) SOUNDS.learn();
    });
  }

  async newReign(edicts: Edict["id"][] = []): Promise<void> {
    const send = () => api.post("/api/empires/reign", { body: { edicts }, ...MOVE });
    await this.#once("reign", async () => {
      if (await this.#move({ place: "victory" }, send)) return void SOUNDS.fanfare();
      // The victory's dialog has gone with its reign, and the edicts chosen here are not in force.
      if (!this.#newest?.realm.won_at && hasCode(this.failed.get()?.error, "reign_not_won"))
        this.failed.set({
          place: "map",
          error: new ApiError(409, "reign_not_won", BEGUN_ELSEWHERE),
        });
    });
  }

  async choose(keep: string, giveUp: string[]): Promise<void> {
    const body = { keep, give_up: giveUp };
    this.#choseHere = true;
    try {
      this.#take(await api.post("/api/empires/realms/choice", { body }));
    } catch (error) {
      if (!hasCode(error, "realm_gone")) throw error;
      this.#choseHere = false;
      if ((await this.read())?.realm.set_aside) throw error;
    }
  }

  /** If this is lost, the news is only told again. */
  markRead(through: number): void {
    const send = () => api.post("/api/empires/news/read", { body: { through }, ...MOVE });
    void this.#tracked(send).catch(() => {});
  }

  async #once(name: string, work: () => Promise<void>): Promise<void> {
    if (!this.waiting.get().includes(name)) await this.#marked(name, work);
  }

  #marked<T>(name: string, work: () => Promise<T>): Promise<T> {
    this.waiting.set([...this.waiting.get(), name]);
    return work().finally(() => {
      const names = this.waiting.get();
      this.waiting.set(names.filter((_, index) => index !== names.indexOf(name)));
    });
  }

  async #move(at: Omit<FailedMove, "error">, send: () => Promise<Realm>): Promise<boolean> {
    this.failed.set(null);
    try {
      return (await this.#line.send(() => this.#tracked(send))) !== null;
    } catch (error) {
      // A refusal suggests that this tab is behind, and an unanswered move may have been made.
      if (isRetryable(error)) this.#cache.reload();
      else await this.read().then((found) => found ?? this.#cache.reload(), this.#cache.reload);
      this.failed.set({ ...at, error });
      SOUNDS.refuse();
      return false;
    }
  }

  async #tracked(send: () => Promise<Realm>): Promise<void> {
    this.#underWay++;
    try {
      this.#take(await send());
    } finally {
      this.#underWay--;
      this.#catchUp();
    }
  }

  #catchUp(): void {
    const behind = this.#versionHeardOf > (this.#newest?.realm.version ?? 0);
    if (behind && this.#underWay === 0) this.#cache.reload();
  }

  /** Replies can overtake each other, so their versions decide, and not the order that they come. */
  #take(realm: Realm): Snapshot {
    const before = this.#newest?.realm;
    if (this.#newest && before && realm.version < before.version) return this.#newest;
    this.#newest = { realm, clock: new ServerClock(realm.now) };
    this.#cache.set(this.#newest);

    if (!before && !total(this.draft.get())) this.draft.set(recallDraft(this.#draftKey, realm));
    if (before && before.land.seed !== realm.land.seed) {
      this.#lastNews = 0;
      this.draft.set({});
    }
    const news = realm.news.filter(({ number }) => number > this.#lastNews);
    this.#lastNews = news.at(-1)?.number ?? this.#lastNews;
    if (news.some(({ change }) => change.renown)) this.#refreshTheRest();
    if (news.length || stock(before) !== stock(realm)) this.failed.set(null);
    if (before?.set_aside && !realm.set_aside && !this.#choseHere)
      this.failed.set({ place: "map", error: new ApiError(409, "realm_gone", CHOSEN_ELSEWHERE) });
    this.#dropUnaffordableDraft();
    return this.#newest;
  }

  /** Renown shows on boards and to allies. The realm that brought it is not fetched again. */
  #refreshTheRest(): void {
    this.#refreshingTheRest = true;
    invalidate();
    this.#refreshingTheRest = false;
  }

  /** Another tab may have spent the points. */
  #dropUnaffordableDraft(): void {
    const points = this.#newest?.realm.skill_points ?? 0;
    if (!this.#training && total(this.draft.get()) > points) this.draft.set({});
  }
}

function stock(realm: Realm | undefined): string {
  return JSON.stringify([realm?.resources, realm?.skill_points]);
}
