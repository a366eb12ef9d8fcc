/** The page's copy of the realm: it sends moves, and asks again only when something is due. */

import { ApiError, messageOf } from "../../kit/api.ts";
import { ServerClock } from "../../kit/clock.ts";
import { Store } from "../../kit/store.ts";
import { type Action, fetchRealm, move, type Realm, type Resource, type Ware } from "./api.ts";
import { type Draft, total } from "./draft.ts";
import { SOUNDS } from "./sound.ts";
import { nextDue } from "./timing.ts";

const AFTER_DUE_MS = 120;
const AFTER_FAILURE_MS = 5000;

export class Court {
  realm: Store<Realm>;
  /** Why the last move was not made. */
  refusal = new Store<{ text: string } | null>(null);
  draft = new Store<Draft>({});
  #clock: ServerClock;
  #timer = 0;
  #attending = false;
  #underWay = new Set<string>();
  #training: Promise<boolean> | null = null;
  #buying = Promise.resolve();

  constructor(realm: Realm) {
    this.realm = new Store(realm);
    this.#clock = new ServerClock(realm.now);
    this.#take(realm);
  }

  /** The server's time, a little late, so that a price shown is never below the server's own. */
  now(): number {
    return this.#clock.now();
  }

  /** Keeps up with the server until the returned function is called. */
  attend(): () => void {
    const listening = new AbortController();
    const catchUp = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", catchUp, listening);
    for (const event of ["focus", "online"]) addEventListener(event, catchUp, listening);
    this.#attending = true;
    this.#awaitNext();
    return () => {
      this.#attending = false;
      listening.abort();
      clearTimeout(this.#timer);
    };
  }

  /** Points that have been placed are spent first, so that they help this party too. */
  async start({ id }: Action): Promise<void> {
    if (total(this.draft.get()) > 0 && !(await this.train())) return;
    if (await this.#send(`actions/${id}/start`)) SOUNDS.march();
  }

  async finishNow({ id, running }: Action, shownPrice: number): Promise<void> {
    const limits = { attempt: running?.attempt, max_price: shownPrice };
    if (await this.#send(`actions/${id}/speed-up`, limits)) SOUNDS.pay();
  }

  async labour(id: Resource): Promise<void> {
    if (await this.#send(`labours/${id}/start`)) SOUNDS.march();
  }

  /** Whoever asks while the points are on their way waits for the same answer. */
  train(): Promise<boolean> {
    this.#training ??= this.#send("skills", this.draft.get()).then((spent) => {
      this.#training = null;
      if (spent) SOUNDS.learn();
      // Another tab may have spent them.
      if (spent || total(this.draft.get()) > this.realm.get().skill_points) this.draft.set({});
      return spent;
    });
    return this.#training;
  }

  /** Each press buys one, however fast they come. */
  buy(ware: Ware): void {
    this.#buying = this.#buying.then(async () => {
      if (await this.#send("market", { [ware]: 1 })) SOUNDS.pay();
    });
  }

  async newReign(): Promise<void> {
    if (await this.#send("reign")) SOUNDS.fanfare();
  }

  /** If this is lost, the news is only told again. */
  markRead(through: number): void {
    move("news/read", { through }).catch(() => {});
  }

  refuse(text: string): void {
    this.refusal.set({ text });
    SOUNDS.refuse();
  }

  async #send(path: string, body?: unknown): Promise<boolean> {
    if (this.#underWay.has(path)) return false;
    this.#underWay.add(path);
    try {
      this.#take(await move(path, body));
      this.refusal.set(null);
      return true;
    } catch (error) {
      this.refuse(messageOf(error));
      if (error instanceof ApiError && !error.passing) await this.refresh();
      return false;
    } finally {
      this.#underWay.delete(path);
    }
  }

  async refresh(): Promise<void> {
    try {
      const realm = await fetchRealm();
      if (realm) this.#take(realm);
    } catch {
      this.#refreshIn(AFTER_FAILURE_MS);
    }
  }

  #take(realm: Realm): void {
    // Replies can overtake each other.
    if (realm.version >= this.realm.get().version) {
      this.#clock.sync(realm.now);
      this.realm.set(realm);
    }
    this.#awaitNext();
  }

  #awaitNext(): void {
    const due = nextDue(this.realm.get());
    clearTimeout(this.#timer);
    if (due) this.#refreshIn(Math.max(0, this.#clock.msUntil(due.endsAt)) + AFTER_DUE_MS);
  }

  #refreshIn(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#attending) this.#timer = window.setTimeout(() => this.refresh(), ms);
  }
}
