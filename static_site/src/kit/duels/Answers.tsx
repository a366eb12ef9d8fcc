import { plural } from "../format.ts";
import type { Answer, Duel } from "./duel.ts";

/** How each of a friend's outcomes looks to the sender. */
const FOR_THE_SENDER: Record<Answer["outcome"], [words: string, ink: string]> = {
  won: ["Beat you", "text-alarm"],
  lost: ["You won", "text-lime"],
  drew: ["A draw", "text-gold"],
  chasing: ["Chasing", "text-dim"],
};

/** The answers to one of the player's own challenges. */
export function Answers({ duel }: { duel: Duel }) {
  if (!duel.answers?.length) return <p className="text-sm text-dim">No answers yet.</p>;
  return (
    <ol aria-label="Answers" className="text-left">
      {duel.answers.map(({ name, mark, outcome, tries, new: unseen }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: answers have no id, and rows no state
        <li key={index} className="flex items-center gap-2 border-t border-edge/60 py-1.5">
          <span className="min-w-0 flex-1 leading-tight wrap-anywhere">
            <bdi translate="no" className="font-semibold">
              {name ?? "A friend"}
            </bdi>{" "}
            {unseen && (
              <span className="rounded-full bg-gold px-1.5 text-xs font-bold text-night">New</span>
            )}
            <span className="block text-sm text-dim">
              {mark}
              {tries > 1 && `, best of ${plural(tries, "try", "tries")}`}
            </span>
          </span>
          <b className={`shrink-0 ${FOR_THE_SENDER[outcome][1]}`}>{FOR_THE_SENDER[outcome][0]}</b>
        </li>
      ))}
    </ol>
  );
}

export function ownStanding({ outcome, mark }: Answer): string {
  const lead = { won: "You won", lost: "You lost", drew: "You drew", chasing: "You are chasing" };
  return `${lead[outcome]}, with ${mark}.`;
}
