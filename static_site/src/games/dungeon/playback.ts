/** How the picture looks part of the way through a move's events. */
import { type Event, HERO, type Scene } from "./api.ts";

export function sceneDuring(before: Scene, after: Scene, events: Event[]): Scene {
  let scene = before;
  for (const { kind, who, hp } of events) {
    if (kind === "room")
      scene = { ...after, hp: before.phase === "creation" ? after.hp : scene.hp };
    if (kind === "roll" && before.phase === "encounter") scene = { ...scene, order: after.order };
    if (kind === "level") scene = { ...scene, level: after.level, max_hp: after.max_hp };
    if (typeof hp !== "number") continue;
    const monsters = scene.monsters.map((each, place) => (place === who ? { ...each, hp } : each));
    scene = { ...scene, monsters, hp: who === HERO ? hp : scene.hp };
  }
  return scene;
}

/** Rolls need time to be read; the rest passes quickly. */
export function millisecondsFor({ kind, die }: Event): number {
  return die ? 750 : kind === "note" || kind === "loot" ? 250 : 480;
}
