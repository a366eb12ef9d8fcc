import type { Ticket } from "../api.ts";
import * as rules from "../rules/sprint.ts";
import { BACKSPACE, ENTER, FULL_HP, TICKS_PER_SECOND } from "../rules/tuning.ts";
import { shareRight, standardWpm } from "../summary.ts";
import { cutAtSpaces, spell } from "../typing.ts";
import { BaseSession } from "./base.ts";

export class SprintSession extends BaseSession<rules.Sprint, rules.Event> {
  readonly kind = "sprint";
  readonly hp = FULL_HP;
  /** For each word so far, whether it was entered rightly. */
  readonly entered: boolean[] = [];
  readonly strokeTicks: number[] = [];
  readonly slipTicks: number[] = [];
  /** The characters that scored, as each second ended. */
  readonly bySecond: number[] = [];

  constructor(ticket: Ticket, deck: string[]) {
    super(ticket, rules.newSprint(deck, (ticket.seconds ?? 0) * TICKS_PER_SECOND));
    if (!ticket.race) [this.phase, this.countdownTicks] = ["playing", 0];
  }

  /** Outside a race, the clock waits for the first key. */
  get started(): boolean {
    return this.run.strokes > 0 || Boolean(this.ticket.race);
  }

  get score(): number {
    return rules.wpmTenths(this.run) / 10;
  }

  get wpm(): number {
    return rules.wpmSoFarTenths(this.run) / 10;
  }

  /** Counting every key, right or wrong. */
  get rawWpm(): number {
    return standardWpm(this.run.strokes, Math.max(this.run.tick, TICKS_PER_SECOND));
  }

  get accuracy(): number | null {
    const { strokes, wrongStrokes } = this.run;
    return shareRight(strokes - wrongStrokes, wrongStrokes);
  }

  get nextKey(): string {
    const [word, { typed }] = [rules.wordDue(this.run), this.run];
    return word.startsWith(typed) ? ([...word.slice(typed.length)][0] ?? " ") : BACKSPACE;
  }

  protected advance(): rules.Event[] | null {
    if (!this.started) return null;
    const events = rules.advance(this.run);
    if (this.run.tick % TICKS_PER_SECOND === 0) this.bySecond.push(rules.rightCharacters(this.run));
    return events;
  }

  protected pressInRules(key: string): rules.Event[] {
    return rules.press(this.run, key);
  }

  protected read(text: string, composing: boolean): void {
    const ends = (entry: string) => rules.spaceEnds(entry, rules.wordDue(this.run));
    this.entry = composing ? text : cutAtSpaces(text, ends, (entry) => this.#enterWord(entry));
    this.#spellOut(this.entry, { composing });
  }

  protected submit(): void {
    this.#enterWord(this.entry.trim());
  }

  protected note({ kind, text }: rules.Event): void {
    this.strokeTicks.push(this.run.tick);
    if (kind === "key") this.tally(this.letters, text);
    if (kind === "slip") this.tally(this.slips, text);
    if (kind === "hit" || kind === "wrong") this.entered.push(kind === "hit");
    if (kind === "key" || kind === "hit") return;
    this.slipTicks.push(this.run.tick);
    this.missed.add(kind === "wrong" ? text : rules.wordDue(this.run));
  }

  #enterWord(entry: string): void {
    this.#spellOut(entry);
    if (this.run.typed) this.press(ENTER);
  }

  /** An input method's own spaces, as between the syllables that it is forming, end no word. */
  #spellOut(entry: string, unfinished?: { composing: boolean }): void {
    const word = rules.wordDue(this.run);
    const parts = spell(entry, [word], unfinished).split(" ");
    this.type(parts.slice(0, word.split(" ").length).join(" "));
  }
}
