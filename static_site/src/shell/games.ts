/** The arcade's games, for the screens that show things of any game. */
import { createContext, use } from "react";
import { type Cabinet, idOf } from "../kit/cabinet.ts";

export const Games = createContext<Cabinet[]>([]);
export const useGames = () => use(Games);

export function useGameNamed(): (id: string) => Cabinet | undefined {
  const games = use(Games);
  return (id) => games.find((game) => idOf(game) === id);
}

/** Every game's kinds of creation. */
export function useCreationKinds() {
  return use(Games).flatMap((game) =>
    Object.entries(game.creations ?? {}).map(([id, kind]) => ({ ...kind, id, game })),
  );
}
