/** From the text in the field to the keys that the rules take, whatever keyboard wrote it. */
import { BACKSPACE, MAX_TYPED } from "./rules/tuning.ts";

const DOT_ABOVE = "\u0307";
/** Ways to type a letter that neither its capital nor lower-casing gives. */
const ALSO_TYPED_AS: Record<string, string[]> = {
  ß: ["ss"],
  σ: ["ς"],
  ς: ["σ"],
  i: ["İ"],
  // Lower-casing İ leaves this after the i, and no keyboard has it.
  [DOT_ABOVE]: [""],
};

/** The field's text in the form that words are stored in. */
export function plain(text: string): string {
  return clipped(tidy(text).toLowerCase().normalize("NFC"));
}

/**
 * The text, spelt as the falling word that it stands for: "STRAS" begins "straße". While it is
 * `unfinished`, a letter that more presses may yet put right is left out, so that it is no slip.
 */
export function spell(text: string, words: string[], unfinished?: { composing: boolean }): string {
  const lower = plain(text);
  if (words.includes(lower)) return lower;
  const matches = words.map((word) => match(word, tidy(text)));
  const whole = matches.find(({ due, rest }) => !due && !rest);
  if (whole) return whole.done;
  if (words.some((word) => word.startsWith(lower))) return lower;
  const [best] = matches.sort((a, b) => a.rest.length - b.rest.length);
  if (!best?.done) return lower;
  const forming = unfinished && matches.find((each) => isForming(each, best, unfinished.composing));
  return forming ? forming.done : clipped(best.done + plain(best.rest));
}

/**
 * The keys that turn one text into another. Reading the field, rather than key events, is what
 * makes phone keyboards, input methods and editing in the middle of a word all work.
 */
export function keysBetween(before: string, after: string): string[] {
  const [old, next] = [[...before], [...after]];
  let shared = 0;
  while (shared < old.length && old[shared] === next[shared]) shared++;
  return [...old.slice(shared).map(() => BACKSPACE), ...next.slice(shared)];
}

interface Match {
  /** The letters of the word that the text begins with. */
  done: string;
  /** The word's other letters. */
  due: string;
  /** The text's other letters. */
  rest: string;
}

function match(word: string, text: string): Match {
  let [done, rest] = ["", text];
  for (const letter of word) {
    const [first = ""] = rest;
    const lowersToIt = first.toLowerCase() === letter;
    const typed = lowersToIt ? first : waysToType(letter).find((way) => rest.startsWith(way));
    if (typed === undefined) break;
    done += letter;
    rest = rest.slice(typed.length);
  }
  return { done, due: word.slice(done.length), rest };
}

function waysToType(letter: string): string[] {
  const capital = letter.toUpperCase().normalize("NFC");
  const ways = [capital, ...(ALSO_TYPED_AS[letter] ?? [])];
  if (!/\p{Script=Greek}/u.test(letter)) return ways;
  // Greek capitals are written without accents, but with their diaeresis.
  const unaccented = capital.normalize("NFD").replace(/(?!\u0308)\p{M}/gu, "");
  return [...ways, unaccented.normalize("NFC")];
}

/** Whether the rest may be a dead key, a letter before its accent, or half of a syllable. */
function isForming({ due, rest }: Match, best: Match, composing: boolean): boolean {
  if (rest !== best.rest || !/^\P{ASCII}/u.test(due)) return false;
  return composing || bare(due).startsWith(bare(rest));
}

const bare = (text: string) => text.toUpperCase().normalize("NFD").replace(/\p{M}/gu, "");
const clipped = (text: string) => [...text].slice(0, MAX_TYPED).join("");

function tidy(text: string): string {
  const visible = text.replace(/[\p{Cc}\p{Cs}]/gu, "").replaceAll("’", "'");
  return visible.trim().normalize("NFC");
}
