/** What the monsters are about to do, in figures for the eye and in words for a screen reader. */
import type { Monster, Scene } from "./api.ts";

export type Intent = NonNullable<Monster["intent"]>;

/** Such as "2×3–8". Empty for an intent that has none. */
export function figuresOf({ low = 0, high = 0, blows = 0 }: Intent): string {
  if (!high) return "";
  return `${blows > 1 ? `${blows}×` : ""}${low === high ? low : `${low}–${high}`}`;
}

export function smashIsComing({ monsters }: Scene): boolean {
  return monsters.some(({ hp, intent }) => hp > 0 && intent?.kind === "smash");
}

/** All that the badges, cards and bars show when it is the hero's turn. */
export function describeTurn(scene: Scene, conditions: string[]): string {
  const { hp, max_hp, shield, monsters } = scene;
  const hero = [`You have ${hp} of ${max_hp} HP`, shield && `${shield} shield`, ...conditions];
  const standing = monsters.filter((monster) => monster.hp > 0);
  return [...standing.map(describeMonster), `${listed(hero)}.`].join(" ");
}

function describeMonster({ name, hp, elite, phase, poison, exposed, intent }: Monster): string {
  const state = listed([
    name,
    elite && "elite",
    phase && `phase ${phase + 1}`,
    `${hp} HP`,
    poison && `${poison} poison`,
    exposed && "exposed",
  ]);
  return intent ? `${state}: ${describeIntent(intent)}` : `${state}.`;
}

export function describeIntent({ text }: Intent): string {
  return text.endsWith(".") ? text : `${text}.`;
}

function listed(parts: (string | number | false | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}
