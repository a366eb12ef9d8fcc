/** How the picture looks part of the way through a move's events. */
import { type Event, HERO, type Monster, type Scene } from "./api.ts";

export function sceneDuring(before: Scene, after: Scene, events: Event[]): Scene {
  let scene = before;
  for (const event of events) {
    const { kind, act, who, hp } = event;
    if (kind === "room") {
      // A room may be cleared by the move that enters it, and its rewards must wait their turn.
      const unearned = { doors: [], perks: [], relics: [] };
      scene = { ...after, ...unearned, hp: before.phase === "creation" ? after.hp : scene.hp };
    }
    if (kind === "roll" && before.phase === "encounter") scene = { ...scene, order: after.order };
    if (kind === "level") scene = { ...scene, level: after.level, max_hp: after.max_hp };
    if (act === "summon" && typeof who === "number") scene = withSummoned(scene, after, who);
    scene = {
      ...scene,
      monsters: scene.monsters.map((monster, place) => monsterAfter(event, monster, place)),
      hp: who === HERO ? (hp ?? scene.hp) : scene.hp,
    };
    // No event gives the maximum, but HP above it shows that it has been raised.
    if (scene.hp > scene.max_hp) scene.max_hp = Math.max(scene.hp, after.max_hp);
  }
  return scene;
}

/** Only the scene after the move says who came, and by then it may have been hurt. */
function withSummoned(scene: Scene, after: Scene, place: number): Scene {
  const newcomer = after.monsters[place];
  if (!newcomer?.summoned) return scene;
  const monsters = [...scene.monsters];
  monsters[place] = { ...newcomer, hp: newcomer.max_hp, intent: undefined };
  // A later summons of the same move is in the order already, and not yet in the room.
  return { ...scene, monsters, order: after.order.filter(([who = HERO]) => who < monsters.length) };
}

function monsterAfter({ act, who, by, hp }: Event, monster: Monster, place: number): Monster {
  if (who !== place) return by === place ? { ...monster, intent: undefined } : monster;
  return {
    ...monster,
    hp: hp ?? monster.hp,
    intent: by === place || act === "interrupt" ? undefined : monster.intent,
    fled: monster.fled || act === "run",
    exposed: monster.exposed || act === "parry",
    phase: (monster.phase ?? 0) + Number(act === "phase"),
  };
}

/** Rolls and a boss's change need time to be read; the rest passes quickly, once it has moved. */
export function millisecondsFor({ kind, act, die }: Event): number {
  if (act === "phase") return 1000;
  if (die || act === "smash") return 750;
  return !act && (kind === "note" || kind === "loot") ? 250 : 480;
}
