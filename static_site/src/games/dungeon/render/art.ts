/** Which icon and colour stands for what. Content may name an icon that is not in the list. */
import type { Item, Monster } from "../api.ts";
import icons from "./dungeon.icons";

export const CLASS_ICONS = {
  warrior: "visored-helm",
  rogue: "hooded-assassin",
  mage: "pointy-hat",
};

const ITEMS = {
  weapon: ["broadsword", "#b8c4d6"],
  armour: ["chain-mail", "#c9a36b"],
  potion: ["health-potion", "#f0607a"],
  scroll: ["tied-scroll", "#ecd9a0"],
} as const;
const HIDES: [RegExp, string][] = [
  [/goblin|orc|slime|troll|lizard|witch|zombie|scarab|ogre/, "#7fb544"],
  [/ghost|spectre/, "#8fdcea"],
  [/skel|skull/, "#e2d8bc"],
  [/imp|dragon|hound|vampire|leech/, "#e8502e"],
  [/spider|bat|mushroom/, "#a880d6"],
  [/gargoyle|golem|wolf/, "#98a4b3"],
];

export function pathOf(icon: string, otherwise = "dungeon-gate"): string | undefined {
  return icons[Object.hasOwn(icons, icon) ? icon : otherwise];
}

export function itemArt({ icon, kind }: Item) {
  return { path: pathOf(icon, ITEMS[kind][0]), tint: ITEMS[kind][1] };
}

export function monsterArt({ icon }: Pick<Monster, "icon">) {
  return {
    path: pathOf(icon, "ghost"),
    tint: HIDES.find(([kin]) => kin.test(icon))?.[1] ?? "#c58a4e",
  };
}

export function boonArt({ icon }: { icon: string }, kind: "perk" | "relic") {
  return kind === "perk"
    ? { path: pathOf(icon, "angel-wings"), tint: "#ffc94d" }
    : { path: pathOf(icon, "lantern-flame"), tint: "#c49bff" };
}
