import { firstLetter, lengthOf, type Siege } from "./state.ts";
import { DRAWS, PACE_A_PHRASE_LETTER, PHRASE_LEEWAY, PHRASE_LETTERS, TAUNTS } from "./tuning.ts";

const BANDS = 3;

export function tauntsFor(deck: string[]): string[] {
  const letters = new Set(` ${deck.join("")}`);
  return TAUNTS.filter((taunt) => [...taunt].every((letter) => letters.has(letter)));
}

export function drawWord(run: Siege, band: number): string {
  const size = run.deck.length;
  const width = Math.ceil(size / BANDS);
  const start = Math.floor(((size - width) * band) / (BANDS - 1));
  const taken = new Set(run.enemies.map(({ text }) => firstLetter(text)));
  let word = "";
  for (let attempt = 0; attempt < DRAWS; attempt++) {
    const at = attempt < DRAWS / 2 ? start + run.dice.below(width) : run.dice.below(size);
    word = run.deck[at] ?? "";
    if (!taken.has(firstLetter(word))) break;
  }
  return word;
}

export function drawPhrase(run: Siege, last: string): string {
  const [shortest, longest] = PHRASE_LETTERS;
  const letters = Math.max(
    shortest,
    Math.min(longest, Math.floor(run.pace / PACE_A_PHRASE_LETTER)),
  );
  const near = run.taunts.filter(
    (taunt) => Math.abs(taunt.length - letters) <= PHRASE_LEEWAY && taunt !== last,
  );
  if (near.length) return near[run.dice.below(near.length)] ?? "";
  let phrase = drawWord(run, 1);
  while (lengthOf(phrase) < letters - PHRASE_LEEWAY || !phrase.includes(" ")) {
    phrase += ` ${run.deck[run.dice.below(Math.ceil(run.deck.length / 2))]}`;
  }
  return phrase;
}
