/** Which icon and colour stands for what. Content may name an icon that is not in the list. */
import type { Schemas } from "../../../kit/api.ts";
import type { Item, Monster } from "../api.ts";
import { icons } from "./icons.ts";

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
  [/daemon/, "#ff7a4a"],
  [/goblin|orc|slime|troll|lizard|ogre|medusa|toad/, "#8fc44a"],
  [/ghost|spectre|vampire/, "#a8ecf5"],
  [/skel|skull|zombie|haunting/, "#e2d8bc"],
  [/imp|ifrit|scarab/, "#ffb53a"],
  [/dragon|hound|leech|cultist/, "#f0603a"],
  [/spider|bat|mushroom|witch|kraken|squid|reaper/, "#b88ae6"],
  [/gargoyle|golem|wolf|knight|grave|plague/, "#a8b2c0"],
];
const DOORS: Record<Schemas["DoorView"]["kind"], [icon: string, tint: string]> = {
  monsters: ["crossed-swords", "#ff9d85"],
  elite: ["death-skull", "#ffa63a"],
  guardian: ["crowned-skull", "#ff6a55"],
  trap: ["wolf-trap", "#b8c4d6"],
  shrine: ["angel-wings", "#8fdcea"],
  treasure: ["locked-chest", "#ffe08a"],
  event: ["uncertainty", "#d5b3ff"],
};

export function pathOf(icon: string, otherwise = "dungeon-gate"): string | undefined {
  const paths = icons.get();
  return paths[Object.hasOwn(paths, icon) ? icon : otherwise];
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
    ? { path: pathOf(icon, "angel-wings"), tint: "#8fc4ff" }
    : { path: pathOf(icon, "lantern-flame"), tint: "#c49bff" };
}

export function doorArt(kind: keyof typeof DOORS) {
  return { path: pathOf(DOORS[kind][0]), tint: DOORS[kind][1] };
}
