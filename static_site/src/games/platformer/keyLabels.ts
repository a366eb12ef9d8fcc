/** What is printed on the player's keys. Only Chromium tells; elsewhere each key press does. */
import { keep, recall } from "../../kit/storage.ts";
import { Store } from "../../kit/store.ts";

/** The character that each key types, by the key's place. */
export type Layout = Record<string, string>;
type Press = Pick<KeyboardEvent, "code" | "key" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">;
interface TellsLayout {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, character: string]>> };
}

const KEPT_AS = "platformer.layout";
const ARROWS: Layout = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const AZERTY: Layout = { KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", Semicolon: "m", KeyM: "," };
const AZERTY_LANGUAGES = /^(fr|fr-FR|fr-BE|nl-BE)$/i;

function recallLayout(): Layout {
  const kept = Object.entries(recall(KEPT_AS) ?? {});
  return Object.fromEntries(kept.filter(([, character]) => typeof character === "string"));
}

export const knownLayout = new Store(recallLayout());

/** Names keys for the player, such as "← or Q". */
export function labelOf(codes: string[], known: Layout, language: string): string {
  const layout = { ...ARROWS, ...(seemsAzerty(known, language) && AZERTY), ...known };
  const labels = codes.map((code) => {
    const character = layout[code];
    return character ? capital(character) : code.replace(/^(Key|Digit)|(Left|Right)$/, "");
  });
  return [...new Set(labels)].join(" or ");
}

/** One of its moved letters gives the rest away. Until one is pressed, the language is the clue. */
function seemsAzerty(known: Layout, language: string): boolean {
  const seen = Object.keys(AZERTY).filter((code) => code in known);
  if (seen.length === 0) return AZERTY_LANGUAGES.test(language);
  return seen.every((code) => known[code] === AZERTY[code]);
}

/** The capitals of ß and µ would name other keys. */
function capital(character: string): string {
  const upper = character.toUpperCase();
  return upper.toLowerCase() === character ? upper : character;
}

/** Gives what a key press shows of the layout, which may be nothing. */
export function shownBy({ code, key, shiftKey, altKey, ctrlKey, metaKey }: Press): Layout {
  const modified = altKey || ctrlKey || metaKey || (shiftKey && !/\p{Lu}/u.test(key));
  const printed = /^\S$/u.test(key) && code && !code.startsWith("Numpad");
  return printed && !modified ? { [code]: key.toLowerCase() } : {};
}

function learn(news: Layout): void {
  const known = knownLayout.get();
  if (Object.entries(news).every(([code, character]) => known[code] === character)) return;
  knownLayout.set({ ...known, ...news });
  keep(KEPT_AS, knownLayout.get());
}

/** Keeps `knownLayout` current until the returned function is called. */
export function followLayout(): () => void {
  function ask() {
    (navigator as TellsLayout).keyboard?.getLayoutMap?.().then(
      (layout) => learn(Object.fromEntries(layout)),
      () => {}, // A page in a frame may not ask.
    );
  }
  function pressed(event: KeyboardEvent) {
    // What is learned is stored, and a field may hold a password.
    if (!(event.target instanceof HTMLInputElement)) learn(shownBy(event));
  }
  const listening = new AbortController();
  ask();
  addEventListener("focus", ask, listening);
  addEventListener("keydown", pressed, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
