import { Swords } from "lucide-react";
import type { Duel } from "./duel.ts";

/** Who sent a challenge and what there is to beat, to lay over its game. */
export function Challenger({ duel, className = "" }: { duel: Duel; className?: string }) {
  return (
    <p
      className={`flex flex-wrap items-center justify-center gap-x-2 text-center leading-snug ${className}`}
    >
      <span className="min-w-0 wrap-anywhere">
        <Swords className="mr-1.5 inline size-[1.1em] align-[-0.15em] text-gold" aria-hidden />
        {duel.mine ? (
          "Your challenge:"
        ) : (
          <>
            <bdi translate="no" className="font-bold">
              {duel.sender ?? "A friend"}
            </bdi>{" "}
            challenges you:
          </>
        )}
      </span>{" "}
      <b className="text-gold">beat {duel.mark}</b>
    </p>
  );
}
