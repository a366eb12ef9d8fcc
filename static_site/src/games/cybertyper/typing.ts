/** From the text in the field to the keys that the rules take, whatever keyboard wrote it. */
import { BACKSPACE, MAX_TYPED, SPRINT_SPARE_LETTERS } from "./rules/tuning.ts";

const DOT_ABOVE = "\u0307";
/** Ways to type a letter that neither its capital nor lower-casing gives. */
const ALSO_TYPED_AS: Record<string, string[]> = {
  ß: ["ss"],
  σ: ["ς"],
  ς: ["σ"],
  i: ["İ"],
  // Phones curl quotes and join dashes as they are typed.
  "'": ["‘", "’"],
  '"': ["“", "”", "„"],
  "-": ["–", "—"],
  // Lower-casing İ leaves this after the i, and no keyboard has it.
  [DOT_ABOVE]: [""],
};

const RIGHT_TO_LEFT =
  /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** By its first letter, as `dir="auto"` decides it. A canvas cannot. */
export const directionOf = (text: string) => (RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr");

/** The field's text in the form that words are stored in. */
export function plain(text: string): string {
  return tidy(text).toLowerCase().normalize("NFC");
}

/**
 * Calls `take` with each entry that a space `ends`, in turn, and returns what is left. A space that
 * ends none stays in its entry.
 */
export function cutAtSpaces(
  text: string,
  ends: (entry: string, rest: string) => boolean,
  take: (entry: string) => void,
): string {
  const parts = text.trimStart().split(/\s+/);
  let entry = parts.shift() ?? "";
  for (const [index, part] of parts.entries()) {
    const ended = ends(entry, parts.slice(index).join(" "));
    if (ended) take(entry);
    entry = ended ? part : `${entry} ${part}`;
  }
  return entry;
}

/**
 * The letter that the text begins with, as one of these words would spell it, and how much of the
 * text it `used`. Null means that it is still being formed.
 */
export function nextLetter(text: string, words: string[], composing: boolean) {
  const [first = ""] = text.replace(/\s/gu, " ");
  const [accented = ""] = /^\P{M}\p{M}*/u.exec(text) ?? [];
  const forms = [
    [first, first],
    [accented.normalize("NFC"), accented],
    [text.slice(0, 2), text.slice(0, 2)],
  ];
  for (const [form = "", { length: used } = ""] of forms) {
    for (const [letter = ""] of words) {
      if (form.toLowerCase() === letter || waysToType(letter).includes(form))
        return { letter, used };
    }
  }
  const mayGrow = composing || text === first;
  const forming =
    mayGrow &&
    words.some((due) => isForming({ done: "", due, rest: text }, { rest: text }, composing));
  return forming ? null : { letter: plain(first) || first.replace(/\S/u, ""), used: first.length };
}

/**
 * The text, spelt as the falling word that it stands for: "STRAS" begins "straße". While it is
 * `unfinished`, a letter that more presses may yet put right is left out, so that it is no slip.
 */
export function spell(text: string, words: string[], unfinished?: { composing: boolean }): string {
  const spelt = spellLetters(text, words, unfinished);
  const goesOn = /\s$/.test(text) && words.some((word) => word.startsWith(`${spelt} `));
  return goesOn ? `${spelt} ` : spelt;
}

function spellLetters(text: string, words: string[], unfinished?: { composing: boolean }): string {
  const most = Math.max(MAX_TYPED, ...words.map(({ length }) => length + SPRINT_SPARE_LETTERS));
  const lower = clipped(plain(text), most);
  if (words.includes(lower)) return lower;
  const matches = words.map((word) => match(word, tidy(text)));
  const whole = matches.find(({ due, rest }) => !due && !rest);
  if (whole) return whole.done;
  if (words.some((word) => word.startsWith(lower))) return lower;
  const [best] = matches.sort((a, b) => a.rest.length - b.rest.length);
  if (!best) return lower;
  const forming = unfinished && matches.find((each) => isForming(each, best, unfinished.composing));
  if (forming) return forming.done;
  return clipped(best.done + best.rest.toLowerCase().normalize("NFC"), most);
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
function isForming({ due, rest }: Match, best: Pick<Match, "rest">, composing: boolean): boolean {
  if (rest !== best.rest || !/^\P{ASCII}/u.test(due)) return false;
  return composing || bare(due).startsWith(bare(rest));
}

const bare = (text: string) => text.toUpperCase().normalize("NFD").replace(/\p{M}/gu, "");
const clipped = (text: string, most: number) => [...text].slice(0, most).join("");

function tidy(text: string): string {
  const visible = text
    .replace(/[\p{Cc}\p{Cs}]/gu, "")
    .replace(/[‘’]/g, "'")
    .replaceAll("…", "...");
  return visible.trim().replace(/\s+/g, " ").normalize("NFC");
}
