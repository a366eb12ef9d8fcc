/** Which moves carry on from one another, and which are decisions of their own. */
import type { Run } from "./api.ts";
import { verbOf } from "./fightKeys.ts";
import { smashIsComing } from "./intents.ts";
import type { Purpose } from "./keys.ts";

const FIGHTING: Record<string, string> = {
  fight: "attack",
  attack: "attack",
  ability: "ability",
  special: "special",
  flee: "flee",
};

export function purposeOf(run: Run, move: string): Purpose {
  const verb = verbOf(move);
  const { id, version, scene } = run;
  if (FIGHTING[verb]) return { meaning: `${FIGHTING[verb]} in ${id} room ${roomsEntered(run)}` };
  // Going on is a decision while it would leave something behind.
  const losesNothing = verb === "take" || (verb === "onward" && scene.items.length === 0);
  return {
    meaning: `${move} in ${id} at ${version}`,
    harmless: losesNothing && scene.kind !== "guardian",
  };
}

/** The move that a press made during a fight's last request now stands for, if there is one. */
export function carryOn(run: Run, pressed: { move: string; meaning: string }): string | undefined {
  // The player has not seen the smash, and may well want to answer it.
  if (smashIsComing(run.scene)) return;
  const alike = run.choices
    .map(({ move }) => move)
    .filter((move) => purposeOf(run, move).meaning === pressed.meaning);
  if (alike.includes(pressed.move)) return pressed.move;
  // With its target gone, it does not choose between the others.
  return alike.length === 1 || pressed.move === "fight" ? alike[0] : undefined;
}

function roomsEntered({ log, events }: Run): number {
  return [...log, ...events].filter(({ kind }) => kind === "room").length;
}
