import { api } from "../api.ts";
import type { Champion } from "../cabinet.ts";

/** For a cabinet's `topThree`. */
export async function topThreeOf(board: string): Promise<Champion[]> {
  const { entries, watchable } = await api.get("/api/boards/{board_id}", {
    params: { path: { board_id: board }, query: { limit: 3 } },
  });
  return entries.map(({ name, score, run }) => ({
    id: name,
    name,
    score,
    run: watchable ? run : undefined,
  }));
}

export const MEDALS = ["text-gold", "text-ink", "text-bronze"];
