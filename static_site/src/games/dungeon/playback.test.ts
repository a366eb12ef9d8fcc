import { expect, test } from "vitest";
import { type Event, HERO, type Monster, type Scene } from "./api.ts";
import { sceneDuring } from "./playback.ts";
import { motionOf } from "./render/motions.ts";
import { setOf } from "./render/sets.tsx";
import { songFor } from "./songs.ts";

const monster = (name: string, more: Partial<Monster> = {}) =>
  ({ name, hp: 9, max_hp: 9, intent: { kind: "strike", text: "" }, ...more }) as Monster;
const scene = (more: Partial<Scene>) =>
  ({
    phase: "combat",
    kind: "monsters",
    depth: 1,
    hp: 20,
    monsters: [],
    order: [],
    ...more,
  }) as Scene;
const event = (more: Partial<Event>): Event => ({ kind: "note", text: "", ...more });

test("a monster's intent goes once it has acted, and not when it is hit", () => {
  const before = scene({ monsters: [monster("Rat"), monster("Bat")] });
  const during = sceneDuring(before, before, [
    event({ kind: "hit", who: 1, by: HERO, hp: 4 }),
    event({ kind: "hit", who: HERO, by: 0, hp: 17 }),
  ]);
  expect(during.hp).toBe(17);
  expect(during.monsters.map(({ hp, intent }) => [hp, intent?.kind])).toEqual([
    [9, undefined],
    [4, "strike"],
  ]);
});

test("the maximum rises with the HP that an item adds, and no sooner", () => {
  const [before, after] = [scene({ hp: 28, max_hp: 29 }), scene({ hp: 32, max_hp: 33 })];
  const events = [event({ kind: "loot" }), event({ kind: "heal", who: HERO, hp: 32 })];
  expect(sceneDuring(before, after, events.slice(0, 1))).toMatchObject({ hp: 28, max_hp: 29 });
  expect(sceneDuring(before, after, events)).toMatchObject({ hp: 32, max_hp: 33 });
});

test("the summoned appear one by one, unhurt, and only they join the order", () => {
  const before = scene({ monsters: [monster("Queen")] });
  const brood = ["Spider", "Spider B"].map((name) => monster(name, { summoned: true, hp: 2 }));
  const after = scene({
    monsters: [monster("Queen"), ...brood],
    order: [
      [0, 9],
      [2, 9],
      [1, 9],
      [HERO, 3],
    ],
  });
  const during = sceneDuring(before, after, [event({ act: "summon", who: 1, by: 0 })]);
  expect(during.monsters.map(({ name, hp }) => `${name} ${hp}`)).toEqual(["Queen 9", "Spider 9"]);
  expect(during.order.map(([who]) => who)).toEqual([0, 1, HERO]);
});

test("running away and a change of phase show at their events", () => {
  const before = scene({ monsters: [monster("Thief"), monster("Wyrm")] });
  const events = [event({ act: "run", who: 0, by: 0, hp: 0 }), event({ act: "phase", who: 1 })];
  expect(sceneDuring(before, before, events).monsters).toMatchObject([
    { fled: true, hp: 0, phase: 0 },
    { fled: false, hp: 9, phase: 1 },
  ]);
});

test.each<[Partial<Event>, ...(string | undefined)[]]>([
  [{ kind: "hit", who: 0, by: HERO }, "strike", "hurt", undefined],
  [{ kind: "miss", who: HERO, by: 1 }, "dodge", undefined, "strike"],
  [{ kind: "spell", who: 1, by: HERO }, "cast", undefined, "burn"],
  [{ kind: "hit", act: "smash", who: HERO, by: 0 }, "hurt", "smash", undefined],
  [{ kind: "hit", act: "block", who: HERO, by: 0 }, "block", "strike", undefined],
  [{ act: "parry", who: 0, by: HERO }, "parry", "interrupt", undefined],
  [{ act: "summon", who: 1, by: 0 }, undefined, "summon", "arrive"],
  [{ act: "wind_up", who: 0, by: 0 }, undefined, "wind_up", undefined],
  [{ kind: "heal", who: 1, by: 0 }, undefined, "cast", "mend"],
  [{ kind: "slain", who: 0 }, undefined, "fall", undefined],
  [{ kind: "death" }, "fall", undefined, undefined],
])("%o moves the hero and two monsters: %s, %s, %s", (told, ...motions) => {
  expect([HERO, 0, 1].map((actor) => motionOf(event(told), actor))).toEqual(motions);
});

test("the landing and an elite's room have their own sets, whatever their kind", () => {
  expect(setOf(scene({ kind: "shrine", phase: "checkpoint" }))).toBe("landing");
  expect(setOf(scene({ elite: true }))).toBe("elite");
  expect(setOf(scene({}))).toBe("monsters");
});

test("each depth has its own songs for exploring, a fight and its guardian", () => {
  const moods: Partial<Scene>[] = [{ phase: "cleared" }, {}, { kind: "guardian" }];
  const songs = [1, 2, 3, 4].flatMap((depth) =>
    moods.map((mood) => songFor(scene({ ...mood, depth }))),
  );
  expect(new Set(songs.map((song) => JSON.stringify(song.tracks))).size).toBe(12);
});
