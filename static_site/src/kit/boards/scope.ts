/** Whose scores the boards show: everyone's, or those of one of the player's clubs. */
import { createContext, use } from "react";
import { visit } from "../account.ts";
import type { Schemas } from "../api.ts";
import { useApi } from "../query.ts";
import { keep, recall } from "../storage.ts";
import { Store, useStore } from "../store.ts";

const SLOT = "boards.club";

const chosen = new Store(recall(SLOT));

/** Around a board that is to show this club, with no choice. */
export const OnlyClub = createContext<string | null>(null);

/** Null is everyone. It holds for every board, and for the next visit. */
export function chooseClub(id: string | null): void {
  chosen.set(id);
  keep(SLOT, id);
}

/** Gives the club to show, and the clubs to offer. */
export function useScope(): { club: string | null; clubs: Schemas["OwnClub"][] } {
  const [only, wanted, player] = [use(OnlyClub), useStore(chosen), useStore(visit)?.player];
  const clubs = useApi(player && !only ? "/api/clubs" : null).value?.clubs ?? [];
  return { club: only ?? clubs.find(({ id }) => id === wanted)?.id ?? null, clubs };
}
