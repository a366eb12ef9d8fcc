/** The browser's own copies of drafts, which outlast a reload and a lost network. */
import { visit } from "../../../kit/account.ts";
import { forget, keep, keysUnder, recall } from "../../../kit/storage.ts";
import { ROWS } from "../rules/tuning.ts";
import type { Drawing } from "./drawing.ts";

/** Each tab keeps its unsaved work under a key of its own, so that none overwrites another's. */
const UNSAVED = "platformer.unsaved-draft.";
const LAST = "platformer.last-draft";

export interface Copy {
  /** Null until the server has it. */
  id: string | null;
  revision: number;
  drawing: Drawing;
  /** The account that it belongs to. A guest's has none, and joins whoever logs in. */
  member: string | null;
  /** Fingerprints of the drawings since `revision`, any of which the server may have been sent. */
  unsaved: number[];
  /** The request that makes the draft, which is repeated as it was until it is answered. */
  creating?: { key: string; text: string };
  changedAt?: number;
}

export function currentMember(): string | null {
  const player = visit.get()?.player;
  return player && !player.guest ? player.id : null;
}

/** With the arcade out of reach nobody is known, and the browser's copies are all there is. */
export const isOwn = ({ member }: Copy): boolean =>
  !member || !visit.get() || member === currentMember();

function recalled(key: string): Copy | undefined {
  const copy = recall(key) as Copy | null;
  const whole = copy?.drawing?.rows?.length === ROWS && Array.isArray(copy.unsaved);
  return whole && isOwn(copy) ? copy : undefined;
}

/** The server has this one too, so it is not kept for a member who has gone. */
export function lastCopy(): Copy | undefined {
  const copy = recalled(LAST);
  if (!copy) forget(LAST);
  return copy;
}

/** Gives the player's unsaved work, latest first, each with the name that it is kept under. */
export function unsavedCopies(): [name: string, copy: Copy][] {
  return keysUnder(UNSAVED)
    .flatMap((key): [string, Copy][] => {
      const copy = recalled(key);
      return copy ? [[key.slice(UNSAVED.length), copy]] : [];
    })
    .sort(([, a], [, b]) => (b.changedAt ?? 0) - (a.changedAt ?? 0));
}

/** Says whether the copy could be kept. */
export function keepCopy(name: string, copy: Copy): boolean {
  if (copy.unsaved.length) return keep(UNSAVED + name, copy);
  dropCopy(name);
  return keep(LAST, copy);
}

export const dropCopy = (name: string): void => forget(UNSAVED + name);

export function dropCopiesOf(id: string): void {
  if (lastCopy()?.id === id) forget(LAST);
  for (const [name, copy] of unsavedCopies()) if (copy.id === id) dropCopy(name);
}
