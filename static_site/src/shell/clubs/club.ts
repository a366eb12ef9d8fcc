/** What the club's screens share: its addresses, and the club that they are about. */
import type { Schemas } from "../../kit/api.ts";
import type { useCreationKinds } from "../games.ts";

export type Club = Schemas["ClubView"];
export type Member = Schemas["ClubMember"];

export const CLUBS = "/clubs";
export const CODE_LOGIN = "/clubs/login";
export const pageOf = (clubId: string, part?: string) =>
  [CLUBS, clubId, part].filter(Boolean).join("/");

export const inClub = ({ id }: { id: string }) => ({ params: { path: { club_id: id } } });

export type CreationKind = ReturnType<typeof useCreationKinds>[number];
