import type { Event } from "../api.ts";

const CRIES: Partial<Record<NonNullable<Event["act"]>, string>> = {
  interrupt: "Stopped",
  parry: "Parried",
  block: "Blocked",
  steal: "Robbed",
};

/** What an event did to someone, in a figure or a word that floats over them. */
export function Floating({ event: { kind, act, amount, die } }: { event: Event }) {
  const gain = kind === "heal" || kind === "level";
  const word = kind === "miss" ? "Miss" : act && CRIES[act];
  const text = amount ? `${gain ? "+" : "−"}${amount}${kind === "critical" ? "!" : ""}` : word;
  if (!text) return null;
  return (
    <span
      aria-hidden="true"
      className="floating"
      data-ink={amount ? (gain ? "gain" : "loss") : "word"}
      style={{ animationDelay: die ? "0.25s" : "0s" }}
    >
      {text}
    </span>
  );
}
