import { get, type Schemas } from "../api.ts";
import type { Champion } from "../cabinet.ts";

/** For a cabinet's `topThree`. */
export async function topThreeOf(board: string): Promise<Champion[]> {
  const { entries } = await get<Schemas["BoardPage"]>(`/api/boards/${board}`, { limit: 3 });
  return entries.map(({ name, score }) => ({ id: name, name, score }));
}

export const MEDALS = ["text-gold", "text-ink", "text-bronze"];
