import { get, type Schemas } from "../api.ts";
import type { Champion } from "../cabinet.ts";

/** For a cabinet's `topThree`. */
export async function topThreeOf(board: string): Promise<Champion[]> {
  const { entries, watchable } = await get<Schemas["BoardPage"]>(`/api/boards/${board}`, {
    limit: 3,
  });
  return entries.map(({ name, score, run }) => ({
    id: name,
    name,
    score,
    run: watchable ? run : undefined,
  }));
}

export const MEDALS = ["text-gold", "text-ink", "text-bronze"];
