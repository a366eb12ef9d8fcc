import type { Reply, Schemas } from "../../kit/api.ts";

export type Realm = Reply<"get", "/api/empires/realm">;
export type Alliance = Schemas["AllianceView"];
export type Ally = Schemas["Ally"];
export type Action = Schemas["Action"];
export type Building = Schemas["BuildingView"];
export type Dilemma = Schemas["DilemmaView"];
export type Edict = Schemas["EdictView"];
export type Entry = Schemas["ChronicleEntry"];
export type Gain = Schemas["Gain"];
export type Labour = Schemas["LabourView"];
export type Order = Schemas["OrderView"];
export type Stream = Schemas["StreamView"];
export type Resources = Schemas["Resources"];
export type Level = Realm["level"];
export type Resource = keyof Resources;
export type Skill = keyof Schemas["Skills"];
export type Ware = keyof Realm["market"];

export const WARES: Ware[] = ["peasants", "scrolls"];
export const RESOURCES: Resource[] = ["peasants", "coins", "scrolls"];
export const SKILLS: Skill[] = ["fear", "magic", "trading", "wisdom"];

export function affordable({ missing }: { missing: Resources }): boolean {
  return RESOURCES.every((resource) => !missing[resource]);
}

/** The typed client widens pairs to lists, which this undoes. */
export function landOf(realm: Realm): Schemas["LandView"] {
  return realm.land as Schemas["LandView"];
}

/** The server's coordinates run from 0 to 1,000 across and down. */
export function onMap(coordinate: number): string {
  return `${coordinate / 10}%`;
}
