import { ApiError, get, post, type Schemas, send } from "../../kit/api.ts";

export type Realm = Schemas["RealmView"];
export type Alliance = Schemas["AllianceView"];
export type Action = Schemas["Action"];
export type Entry = Schemas["ChronicleEntry"];
export type Gain = Schemas["Gain"];
export type Resources = Schemas["Resources"];
export type Level = Realm["level"];
export type Resource = keyof Resources;
export type Skill = keyof Schemas["Skills"];

export const RESOURCES: Resource[] = ["peasants", "coins", "scrolls"];
export const SKILLS: Skill[] = ["fear", "magic", "trading", "wisdom"];

const ROOT = "/api/empires";

/** Null for someone who has no realm yet. */
export function fetchRealm(): Promise<Realm | null> {
  return get<Realm>(`${ROOT}/realm`).catch((error) => {
    if (error instanceof ApiError && ["no_realm", "sign_in_required"].includes(error.code)) {
      return null;
    }
    throw error;
  });
}

export function move(path: string, body?: unknown): Promise<Realm> {
  return post(`${ROOT}/${path}`, body);
}

export function fetchChronicle(before?: number): Promise<Schemas["Chronicle"]> {
  return get(`${ROOT}/chronicle`, before ? { before } : {});
}

export function fetchHouses(): Promise<Schemas["HouseStandings"]> {
  return get(`${ROOT}/houses`);
}

export async function askAlliance(
  method: string,
  path: string,
  body?: unknown,
): Promise<Alliance | null> {
  return (await send<Schemas["AllianceReply"]>(method, `${ROOT}/alliance${path}`, body)).alliance;
}
