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

interface Kept {
  draft: Draft;
  seed: number;
  points: number;
}

/** Each tab keeps its own, so that two tabs never spend one draft twice. */
export function keepDraft(key: string, draft: Draft, { land, skill_points }: Realm): void {
  const kept: Kept = { draft, seed: land.seed, points: skill_points };
  try {
    if (total(draft)) sessionStorage.setItem(key, JSON.stringify(kept));
    else sessionStorage.removeItem(key);
  } catch {
    // Storage is switched off or full, so it lasts until a reload.
  }
}

/** The draft from before a reload, unless the reign has changed or points have been spent since. */
export function recallDraft(key: string, { land, skill_points }: Realm): Draft {
  try {
    const kept: Kept | null = JSON.parse(sessionStorage.getItem(key) ?? "null");
    return kept?.seed === land.seed && kept.points <= skill_points ? without(kept.draft, {}) : {};
  } catch {
    return {};
  }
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
