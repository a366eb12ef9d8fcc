/** One run in the browser: it feeds the rules, keeps the input log and knows when to pause. */
import { TICK_MS } from "../../../kit/loop.ts";
import { Store } from "../../../kit/store.ts";
import { type KeyLog, sendRun, type Ticket } from "../api.ts";
import { BACKSPACE, KEYS_PER_TICK, SPARE_KEYS } from "../rules/tuning.ts";
import { keysBetween } from "../typing.ts";

export type Phase = "countdown" | "playing" | "paused" | "starved" | "over";
/** What is heard besides the rules' events: a key that did nothing more, and the count-in. */
export type Cue = { kind: "key" | "count" };

const TICKS_PER_COUNT = 36;
const REFRESH_EVERY_TICKS = 6;

export const COUNTDOWN_MS = 3 * TICKS_PER_COUNT * TICK_MS;

interface AnyRun {
  tick: number;
  over: boolean;
  keys: number;
  typed: string;
}

export abstract class BaseSession<Run extends AnyRun, Event extends { kind: string }> {
  readonly ticket: Ticket;
  readonly run: Run;
  /** Changes whenever there is something new for the page to show. */
  readonly revision = new Store(0);
  /** How often each letter was typed rightly, and how often it was due and missed. */
  readonly letters: Record<string, number> = {};
  readonly slips: Record<string, number> = {};
  readonly missed = new Set<string>();
  phase: Phase = "countdown";
  /** What the field should hold, as the player wrote it. */
  entry = "";
  /** Set when the run is over, unless it was given up. */
  delivery: ReturnType<typeof sendRun> | null = null;
  /** A race ends the run here. */
  lastTick = Infinity;
  /** While it is set, the run stands still and cannot be paused. `begin` calls it and clears it. */
  onBegin: (() => void) | null = null;

  protected countdownTicks = 3 * TICKS_PER_COUNT;
  #listeners = new Set<(happening: Event | Cue) => void>();
  #keys = "";
  #gaps: number[] = [];
  #lastKeyTick = 0;
  #givenUp = false;

  constructor(ticket: Ticket, run: Run) {
    this.ticket = ticket;
    this.run = run;
  }

  abstract get score(): number;
  abstract get hp(): number;
  /** Five characters to a word. */
  abstract get wpm(): number;
  /** From 0 to 1, or null before there is anything to judge. */
  abstract get accuracy(): number | null;
  /** For the key guide. */
  abstract get nextKey(): string | undefined;

  /** Whether what has been typed has gone wrong. */
  get astray(): boolean {
    return this.nextKey === BACKSPACE;
  }

  /** Plays one tick of the rules, or gives null if they must wait. */
  protected abstract advance(): Event[] | null;
  protected abstract pressInRules(key: string): Event[];
  protected abstract read(text: string, composing: boolean): void;
  protected abstract submit(): void;
  protected abstract note(event: Event): void;

  get count(): number {
    return Math.ceil(this.countdownTicks / TICKS_PER_COUNT);
  }

  get log(): KeyLog {
    return { ticks: this.run.tick, keys: this.#keys, gaps: this.#gaps };
  }

  listen(listener: (happening: Event | Cue) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The player is ready. */
  begin(): void {
    const { onBegin } = this;
    if (!onBegin) return;
    this.onBegin = null;
    onBegin();
    this.#tell([]);
  }

  tick(): void {
    if (this.onBegin) return;
    if (this.phase === "countdown") {
      if (this.countdownTicks % TICKS_PER_COUNT === 0) this.#tell([], { kind: "count" });
      if (--this.countdownTicks === 0) this.enter("playing");
      return;
    }
    if (this.phase !== "playing" && this.phase !== "starved") return;
    const typed = this.run.typed;
    const events = this.advance();
    if (!events) return;
    if (typed && !this.run.typed) this.entry = ""; // its word is gone
    if (events.length || this.run.over || this.run.tick % REFRESH_EVERY_TICKS === 0)
      this.#tell(events);
    if (this.run.tick >= this.lastTick) this.end();
  }

  /** The field now holds this text, to which an input method may still be `composing` more. */
  write(text: string, composing = false): void {
    this.begin();
    if (this.phase === "playing") this.read(text, composing);
  }

  /** Enter has been pressed. */
  fire(): void {
    this.begin();
    if (this.phase !== "playing") return;
    this.submit();
    this.entry = "";
  }

  pause(): void {
    if (this.phase !== "over" && !this.onBegin) this.enter("paused");
  }

  resume(): void {
    if (this.phase === "paused") this.enter(this.countdownTicks ? "countdown" : "playing");
  }

  end(): void {
    this.enter("over");
  }

  /** The player is going elsewhere: a run with points ends, and is sent. */
  keepScore(): void {
    if (this.score > 0) this.end();
  }

  /** The player has started afresh, so a run that is still on is never sent. */
  giveUp(): void {
    this.#givenUp = true;
    this.end();
  }

  /** Presses the keys that bring what is typed to these letters. */
  protected type(letters: string): void {
    for (const key of keysBetween(this.run.typed, letters)) this.press(key);
  }

  protected press(key: string): void {
    if (this.phase !== "playing") return;
    // The server would refuse the log. The next edit or shot makes up for a dropped letter.
    if (this.run.keys >= SPARE_KEYS + KEYS_PER_TICK * this.run.tick) return;
    this.#keys += key;
    this.#gaps.push(this.run.tick - this.#lastKeyTick);
    this.#lastKeyTick = this.run.tick;
    const events = this.pressInRules(key);
    this.#tell(events, events.length ? undefined : { kind: "key" });
  }

  protected enter(phase: Phase): void {
    if (phase === this.phase) return;
    this.phase = phase;
    this.#tell([]);
  }

  protected tally(counts: Record<string, number>, letters: string): void {
    for (const letter of letters) counts[letter] = (counts[letter] ?? 0) + 1;
  }

  #tell(events: Event[], cue?: Cue): void {
    for (const event of events) this.note(event);
    for (const happening of cue ? [cue] : events) {
      for (const listener of this.#listeners) listener(happening);
    }
    if (this.run.over) this.phase = "over";
    if (this.phase === "over" && !this.#givenUp)
      this.delivery ??= sendRun(this.ticket, this.log, this.score);
    this.revision.set(this.revision.get() + 1);
  }
}
