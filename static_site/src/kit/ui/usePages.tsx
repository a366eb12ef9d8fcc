import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";

/** Gives the `cursor` of the page that is open, and `more(next)` draws the buttons that turn it. */
export function usePages<Cursor>(onTurn?: () => void) {
  const [cursors, setCursors] = useState<Cursor[]>([]);
  function turnTo(place: Cursor[]) {
    setCursors(place);
    onTurn?.();
  }
  const more = (next: Cursor | null | undefined) =>
    (next || cursors.length > 0) && (
      <nav aria-label="Pages" className="flex flex-wrap items-center justify-center gap-3">
        <button
          type="button"
          className="button"
          disabled={!cursors.length}
          onClick={() => turnTo(cursors.slice(0, -1))}
        >
          <ChevronLeft size={16} aria-hidden /> Previous
        </button>
        <span role="status" className="text-sm text-dim">
          Page {cursors.length + 1}
        </span>
        <button
          type="button"
          className="button"
          disabled={!next}
          onClick={() => next && turnTo([...cursors, next])}
        >
          Next <ChevronRight size={16} aria-hidden />
        </button>
      </nav>
    );
  return { cursor: cursors.at(-1), more };
}
