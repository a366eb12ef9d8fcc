/** Runs with no network, on a sample of the arcade's words that is kept in the browser. */
import { api, hasCode } from "../../kit/api.ts";
import { Dice } from "../../kit/dice.ts";
import { newSeed, Stock } from "../../kit/stock.ts";
import { playable } from "../../kit/versions.ts";
import type { Choices, Ticket, WordEntry } from "./api.ts";
import { hasLevels } from "./modes.ts";
import { LEVELS } from "./rules/tuning.ts";
import { VERSIONS } from "./rules/versions.ts";

/** The most that one request draws. */
const WORDS_A_LEVEL = 200;

async function draw(level: number): Promise<WordEntry[]> {
  const query = { level, count: WORDS_A_LEVEL };
  try {
    return (await api.get("/module_c/api/words", { params: { query } })).words;
  } catch (error) {
    if (hasCode(error, "level_empty")) return [];
    throw error;
  }
}

export const WORDS = new Stock("cybertyper.words", {
  fetch: async () => (await Promise.all(Object.keys(LEVELS).map(Number).map(draw))).flat(),
  shared: (words) => words,
});

/** Undefined if no words are kept, or for any further choice, such as a daily or a word list. */
export function offlineTicket(choices: Choices): Ticket | undefined {
  const { name, mode, level, seconds = 30, words, ...further } = choices;
  const pool = Object.values(further).some(Boolean) ? [] : poolFor(choices);
  if (!pool.length) return undefined;
  const [seed, now] = [newSeed(), new Date().toISOString()];
  return {
    id: "",
    player_name: name,
    mode,
    level: (hasLevels(mode) && level) || 1,
    seconds: mode === "sprint" ? seconds : null,
    words,
    focus: "",
    seed,
    rules_version: Math.max(...playable(VERSIONS)),
    content_version: "",
    issued_at: now,
    expires_at: now,
    offline: shuffled(pool, new Dice(newSeed())),
  };
}

/** The same choice as the server's `words.py` makes. */
function poolFor({ mode, level, words }: Choices): WordEntry[] {
  if (words) return words.map((word) => ({ word, level: 1, points: word.length }));
  const kept = WORDS.get() ?? [];
  if (mode === "siege") return kept;
  const wanted = mode === "sprint" ? kept[0]?.level : level;
  return kept.filter((entry) => entry.level === wanted);
}

function shuffled<T>(items: T[], dice: Dice): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice.below(left.length), 1));
}

/** A stretch of the run's words, which start again when they run out. */
export function wordsFrom(words: WordEntry[], offset: number, count: number): WordEntry[] {
  return Array.from({ length: count }).flatMap(
    (_, at) => words[(offset + at) % words.length] ?? [],
  );
}
