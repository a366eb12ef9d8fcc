import { Dice } from "../../../kit/dice.ts";
import { rulesOf } from "../../../kit/versions.ts";
import type { Ticket } from "../api.ts";
import { wpmTenths } from "../rules/meter.ts";
import { press } from "../rules/siege/keys.ts";
import { type Event, lengthOf, lowest, type Siege, target } from "../rules/siege/state.ts";
import { CHOICE_KEYS } from "../rules/siege/tuning.ts";
import { advance, newSiege } from "../rules/siege/waves.ts";
import { BACKSPACE, ENTER } from "../rules/tuning.ts";
import { VERSIONS } from "../rules/versions.ts";
import { shareRight } from "../summary.ts";
import { keysBetween, nextLetter } from "../typing.ts";
import { BaseSession } from "./base.ts";

export class SiegeSession extends BaseSession<Siege, Event> {
  readonly kind = "siege";
  /** By the time fought, which leaves out the choices. */
  readonly shotTicks: number[] = [];
  /** The start of the field's text, which has been fired already. */
  #fired = "";

  constructor(ticket: Ticket, deck: string[]) {
    const taunting = !ticket.list && !ticket.words;
    super(ticket, newSiege(deck, new Dice(ticket.seed), rulesOf(VERSIONS, ticket), { taunting }));
  }

  get score(): number {
    return this.run.score;
  }

  get hp(): number {
    return this.run.hp;
  }

  get wpm(): number {
    return wpmTenths(this.run.meter, this.run.tick) / 10;
  }

  get accuracy(): number | null {
    return shareRight(this.run.shots, this.run.slips);
  }

  get nextKey(): string | undefined {
    const enemy = target(this.run) ?? lowest(this.run.enemies.filter(({ warden }) => !warden));
    return [...(enemy?.text ?? "")][lengthOf(this.run.typed)];
  }

  choose(index: number): void {
    if (this.run.offer.length) this.press(CHOICE_KEYS.charAt(index));
  }

  protected advance(): Event[] {
    const locked = this.run.locked;
    const events = advance(this.run);
    if (locked && !this.run.locked) this.#fired = "";
    return events;
  }

  protected pressInRules(key: string): Event[] {
    return press(this.run, key);
  }

  /**
   * Each new letter fires at once. The field then holds only what the lock has taken, except while
   * a phone's keyboard or an input method is composing, which rewriting it would break.
   */
  protected read(text: string, composing: boolean): void {
    const keys = keysBetween(this.#fired, text);
    const erased = keys.filter((key) => key === BACKSPACE);
    for (const key of erased) this.press(key);
    let rest = keys.slice(erased.length).join("").replaceAll("…", "...");
    while (rest) {
      const next = nextLetter(rest, this.#lettersDue, composing);
      if (!next) break;
      for (const key of next.letter) this.press(key);
      rest = rest.slice(next.used);
    }
    this.#fired = composing ? text.slice(0, text.length - rest.length) : this.run.typed;
    this.entry = this.#fired + rest;
  }

  protected submit(): void {
    this.#fired = "";
    if (this.run.locked) this.press(ENTER);
  }

  protected note(event: Event): void {
    if (event.kind === "land" && event.enemy.kind !== "missile") this.missed.add(event.enemy.text);
    if (event.kind === "slip") this.tally(this.slips, event.text);
    if (event.kind !== "shot") return;
    this.shotTicks.push(this.run.fought);
    this.tally(this.letters, event.text);
  }

  /** What is left of each word that the next letter could go on with. */
  get #lettersDue(): string[] {
    const { enemies, typed } = this.run;
    return enemies.flatMap(({ kind, text }) => {
      if (text.startsWith(typed)) return text.slice(typed.length);
      return kind === "missile" ? text : [];
    });
  }
}
