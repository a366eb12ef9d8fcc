/** A list of things to settle, a page at a time, under a line that says what was last done. */
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { CARD, Empty, Sentence, SMALL_BUTTON } from "../../parts.tsx";

export interface Outcome {
  text: string;
  undo?(): Promise<Outcome>;
}

/** `said` stays in view, and takes the focus from the card that has just gone. */
export function useOutcome(): { said: ReactNode; tell(outcome: Outcome): void } {
  const [outcome, tell] = useState<Outcome>();
  const line = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome) line.current?.focus({ preventScroll: true });
  }, [outcome]);
  const said = (
    <div
      ref={line}
      role="status"
      tabIndex={-1}
      className="sticky top-1 z-10 outline-none empty:-mb-4"
    >
      {outcome && <Said key={outcome.text} outcome={outcome} onUndone={tell} />}
    </div>
  );
  return { said, tell };
}

function Said({ outcome, onUndone }: { outcome: Outcome; onUndone(outcome: Outcome): void }) {
  const undoing = useAction();
  const { text, undo } = outcome;
  return (
    <div className="flex min-h-12 flex-wrap items-center gap-x-3 rounded-xl border border-cyan/60 bg-night px-3 py-1 text-sm">
      <p className="min-w-0 flex-1 text-cyan wrap-anywhere">
        <Sentence>{text}</Sentence>
      </p>
      {undo && (
        <button
          type="button"
          className={SMALL_BUTTON}
          aria-busy={undoing.busy}
          onClick={() => undoing.run(undo, onUndone)}
        >
          Undo
        </button>
      )}
      <Failure of={undoing} className="w-full" />
    </div>
  );
}

interface CardsProps {
  label: string;
  whenEmpty: string;
  children: ReactNode[];
}

export function Cards({ label, whenEmpty, children }: CardsProps) {
  return children.length ? (
    <ol aria-label={label} className="grid grid-cols-1 gap-3">
      {children}
    </ol>
  ) : (
    <div className={CARD}>
      <Empty>{whenEmpty}</Empty>
    </div>
  );
}
