import { BACKSPACE, MAX_TYPED } from "./rules/tuning.ts";

/** The field's text in the form that words are stored in. */
export function plain(text: string): string {
  const visible = text.replace(/[\p{Cc}\p{Cs}]/gu, "").replaceAll("’", "'");
  return [...visible.trim().toLowerCase().normalize("NFC")].slice(0, MAX_TYPED).join("");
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
