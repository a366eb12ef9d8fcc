/** What the club's screens share: its addresses, and the club and games that they are about. */
import { createContext, use } from "react";
import type { Schemas } from "../../kit/api.ts";
import { type Cabinet, idOf } from "../../kit/cabinet.ts";

export type Club = Schemas["ClubView"];
export type Member = Schemas["ClubMember"];

export const CLUBS = "/clubs";
export const CODE_LOGIN = "/clubs/login";
export const pageOf = (clubId: string, part?: string) =>
  [CLUBS, clubId, part].filter(Boolean).join("/");

export const inClub = ({ id }: { id: string }) => ({ params: { path: { club_id: id } } });

export const Games = createContext<Cabinet[]>([]);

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

export type CreationKind = ReturnType<typeof useCreationKinds>[number];
