/** The merchant's wares as they were first seen, so that a purchase moves no other button. */
import { useState } from "react";
import type { Item, Scene } from "./api.ts";

export interface Ware {
  item: Item;
  /** Its place among the scene's items, or null once it is sold. */
  place: number | null;
}

export function useStall({ phase, depth, items }: Scene): Ware[] {
  const [first, setFirst] = useState<{ depth: number; items: Item[] } | null>(null);
  if (phase !== "checkpoint") return [];
  if (first?.depth !== depth) setFirst({ depth, items });
  let next = 0;
  return (first?.depth === depth ? first.items : items).map((was) => {
    const item = items[next];
    return item?.name === was.name ? { item, place: next++ } : { item: was, place: null };
  });
}
