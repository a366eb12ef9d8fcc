/** Skill points that the player has placed, and the server has not been told of. */
import { type Action, type Realm, SKILLS, type Skill } from "./api.ts";

export type Draft = Partial<Record<Skill, number>>;

export function total(draft: Draft): number {
  return Object.values(draft).reduce((sum, points) => sum + points, 0);
}

export function without(draft: Draft, spent: Draft): Draft {
  const left = (skill: Skill) => Math.max(0, (draft[skill] ?? 0) - (spent[skill] ?? 0));
  return Object.fromEntries(SKILLS.filter(left).map((skill) => [skill, left(skill)]));
}

/** They are spent as a party sets out, so these are the chances that it would have. */
export function withChancesAfter(draft: Draft, realm: Realm): Realm {
  const foreseen = (action: Action): Action => {
    if (action.status !== "available") return action;
    const reasons = action.reasons.map((help) => ({
      ...help,
      adds: help.adds + (draft[help.skill] ?? 0) * help.per_point,
    }));
    const helped = reasons.reduce((sum, { adds }) => sum + adds, action.bonus);
    const chance = realm.base_chance + Math.max(0, helped);
    return { ...action, reasons, chance: Math.min(chance, realm.best_chance) };
  };
  return total(draft) ? { ...realm, actions: realm.actions.map(foreseen) } : realm;
}
