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
export type Ware = keyof Realm["market"];

export const WARES: Ware[] = ["peasants", "scrolls"];
export const RESOURCES: Resource[] = ["peasants", "coins", "scrolls"];
export const SKILLS: Skill[] = ["fear", "magic", "trading", "wisdom"];

export function affordable({ missing }: Action): boolean {
  return RESOURCES.every((resource) => !missing[resource]);
}

/** The server's coordinates run from 0 to 1,000 across and down. */
export function onMap(coordinate: number): string {
  return `${coordinate / 10}%`;
}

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
