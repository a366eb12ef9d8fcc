/** Classic, Overdrive and Practice. */
import { Dice } from "../../../kit/dice.ts";
import { rulesOf } from "../../../kit/versions.ts";
import type { Ticket } from "../api.ts";
import { advance } from "../rules/falling.ts";
import { press } from "../rules/keys.ts";
import { wpmTenths } from "../rules/meter.ts";
import { type Event, newRun, type Run, target } from "../rules/state.ts";
import { BACKSPACE, ENTER, LEVELS, type LevelNumber } from "../rules/tuning.ts";
import { VERSIONS } from "../rules/versions.ts";
import { shareRight } from "../summary.ts";
import type { Supply } from "../supply.ts";
import { cutAtSpaces, spell } from "../typing.ts";
import { BaseSession, type Cue } from "./base.ts";

export type Happening = Event | Cue;

export class FallingSession extends BaseSession<Run, Event> {
  readonly kind = "falling";
  readonly hitTicks: number[] = [];
  #supply: Supply;

  constructor(ticket: Ticket, supply: Supply) {
    const [level, overdrive] = [LEVELS[ticket.level as LevelNumber], ticket.mode === "overdrive"];
    super(ticket, newRun(level, overdrive, new Dice(ticket.seed), rulesOf(VERSIONS, ticket)));
    this.#supply = supply;
  }

  get score(): number {
    return this.run.scoreHalves / 2;
  }

  get hp(): number {
    return this.run.hp;
  }

  get wpm(): number {
    return wpmTenths(this.run.meter, this.run.tick) / 10;
  }

  /** The share of entries that hit a word. */
  get accuracy(): number | null {
    return shareRight(this.run.hits, this.run.wrongEntries);
  }

  get nextKey(): string | undefined {
    const { typed, falling } = this.run;
    const word = typed ? target(this.run) : falling[0];
    if (!word) return typed ? BACKSPACE : undefined;
    return [...word.text.slice(typed.length)][0] ?? ENTER;
  }

  protected advance(): Event[] | null {
    const supplied = this.#supply.covers(this.run);
    this.enter(supplied ? "playing" : "starved");
    return supplied ? advance(this.run, this.#supply.wordAt) : null;
  }

  protected pressInRules(key: string): Event[] {
    return press(this.run, key);
  }

  /** A space fires what is before it, unless a phrase on screen goes on with it. */
  protected read(text: string, composing: boolean): void {
    const ends = (entry: string, rest: string) => {
      const spelt = spell(entry, this.#words);
      if (this.#words.some((word) => word.startsWith(`${spelt} `))) return false;
      // A word that is right so far can still be finished, unless the next is begun.
      const half =
        !this.#words.includes(spelt) && this.#words.some((word) => word.startsWith(spelt));
      return !half || rest !== "";
    };
    this.entry = composing ? text : cutAtSpaces(text, ends, (entry) => this.#shoot(entry));
    this.type(spell(this.entry, this.#words, { composing }));
  }

  protected submit(): void {
    this.#shoot(this.entry.trim());
  }

  protected note(event: Event): void {
    if (event.kind === "land") this.missed.add(event.word.text);
    if (event.kind === "slip") this.tally(this.slips, [...event.word.text][event.amount] ?? "");
    if (event.kind !== "hit") return;
    this.hitTicks.push(this.run.tick);
    this.tally(this.letters, event.word.text);
  }

  get #words(): string[] {
    return this.run.falling.map(({ text }) => text);
  }

  #shoot(entry: string): void {
    this.type(spell(entry, this.#words));
    if (this.run.typed) this.press(ENTER);
  }
}
