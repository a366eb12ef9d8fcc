/** Which number does what in a fight. Each keeps its meaning from turn to turn. */
import type { Choice, Run } from "./api.ts";

/** 1 to 3 are the monsters, by their place in the room. */
const TARGET_KEYS = [1, 2, 3];
const ACTION_KEYS = { ability: 4, special: 5, defend: 6, finish: 7 };

/** An ability that waits for its target. */
export type Aim = "ability" | "special";

/** With neither a `move` nor an `aim`, the key does nothing for now, and `detail` says why. */
export interface FightKey {
  role: "target" | keyof typeof ACTION_KEYS;
  digit: number;
  /** Other keys that do the same. */
  aliases?: number[];
  label: string;
  detail: string;
  note?: string;
  move?: string;
  aim?: Aim;
}

export const verbOf = (move: string): string => move.split(":")[0] ?? move;
export const placeOf = (move: string): number => Number(move.split(":")[1]);

/** While an ability is aimed, the monsters' keys use it in place of an attack. */
export function fightKeys(run: Run, aim: Aim | null): FightKey[] {
  return [
    ...targetKeys(run, aim ?? "attack"),
    ...abilityKey(run, "ability"),
    ...abilityKey(run, "special"),
    ...closingKeys(run),
  ];
}

export function withVerb(choices: Choice[], verb: string): Choice[] {
  return choices.filter(({ move }) => verbOf(move) === verb);
}

function targetKeys({ choices, scene }: Run, verb: string): FightKey[] {
  const open = withVerb(choices, verb);
  return scene.monsters.flatMap(({ name, fled }, place): FightKey[] => {
    const key = { role: "target" as const, digit: place + 1 };
    const choice = open.find(({ move }) => placeOf(move) === place);
    // No key can be meant for another monster once only one is left.
    if (open.length === 1) return choice ? [{ ...choice, ...key, aliases: TARGET_KEYS }] : [];
    return [{ label: name, detail: fled ? "Fled" : "Fallen", ...choice, ...key }];
  });
}

function abilityKey({ choices, unavailable, scene }: Run, role: Aim): FightKey[] {
  const open = withVerb(choices, role);
  const [first] = open.length > 0 ? open : withVerb(unavailable, role);
  if (!first) return [];
  const target = scene.monsters[placeOf(first.move)]?.name;
  const label = target ? first.label.replace(` ${target}`, "") : first.label;
  const key = { role, digit: ACTION_KEYS[role], label };
  if (open.length === 0) return [{ ...key, detail: first.detail }];
  if (open.length === 1) return [{ ...first, ...key }];
  const shared = first.detail
    .split(". ")
    .filter((sentence) => open.every(({ detail }) => detail.split(". ").includes(sentence)));
  const note = open.find((choice) => choice.note)?.note;
  return [{ ...key, detail: [...shared, "Then pick a target"].join(". "), note, aim: role }];
}

/** Runs under the first rules have neither. */
function closingKeys({ choices }: Run): FightKey[] {
  const [defend] = withVerb(choices, "defend");
  if (!defend) return [];
  const [finish = { label: "Finish them", detail: "Only when you are clearly winning" }] = withVerb(
    choices,
    "finish",
  );
  return [
    { ...defend, role: "defend", digit: ACTION_KEYS.defend },
    { ...finish, role: "finish", digit: ACTION_KEYS.finish },
  ];
}
