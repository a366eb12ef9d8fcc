/** The merchant's wares as they were first offered, so that a purchase moves no other button. */
import type { Item, Run } from "./api.ts";

export interface Ware {
  item: Item;
  /** Its place among the scene's items, or null once it is sold. */
  place: number | null;
}

export function stallOf({ scene, sold = [] }: Run): Ware[] {
  if (scene.phase !== "checkpoint") return [];
  const wares: Ware[] = scene.items.map((item, place) => ({ item, place }));
  for (const { item, place } of sold) wares.splice(place, 0, { item, place: null });
  return wares;
}
