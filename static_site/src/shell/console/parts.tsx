/** The pieces that the console's pages are built from. */
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { useMember } from "../../kit/account.ts";
import { Games } from "../clubs/club.ts";

export {
  CARD,
  Empty,
  ROW,
  Score,
  Screen,
  Section as Panel,
  Select,
  SMALL_BUTTON,
  Written,
} from "../clubs/parts.tsx";

export const useRole = () => useMember()?.role;
export const useGames = () => use(Games);

interface HeadingProps {
  title: string;
  /** One sentence on what the page is for. */
  about?: ReactNode;
  /** Controls beside the title. */
  children?: ReactNode;
}

export function Heading({ title, about, children }: HeadingProps) {
  return (
    <header className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <div className="mr-auto min-w-0">
        <h1 className="font-display text-2xl font-black wrap-anywhere">{title}</h1>
        {about && <p className="text-sm text-dim">{about}</p>}
      </div>
      {children}
    </header>
  );
}

const TONES = {
  plain: "border-edge text-dim",
  good: "border-cyan/60 text-cyan",
  warning: "border-gold/60 text-gold",
  bad: "border-alarm/60 text-alarm",
};

export function Tag({
  tone = "plain",
  children,
}: {
  tone?: keyof typeof TONES;
  children: ReactNode;
}) {
  return (
    <span
      className={`rounded-full border px-2 text-xs font-semibold whitespace-nowrap ${TONES[tone]}`}
    >
      {children}
    </span>
  );
}

/** Gives the `cursor` of the page that is open, and `more(next)` draws the buttons that turn it. */
export function usePages<Cursor>() {
  const [cursors, setCursors] = useState<Cursor[]>([]);
  const turn = (label: ReactNode, to: Cursor[] | null) => (
    <button type="button" className="button" disabled={!to} onClick={() => to && setCursors(to)}>
      {label}
    </button>
  );
  function more(next: Cursor | null | undefined) {
    if (next == null && !cursors.length) return null;
    return (
      <nav aria-label="Pages" className="flex items-center justify-center gap-3">
        {turn(
          <>
            <ChevronLeft size={16} aria-hidden /> Previous
          </>,
          cursors.length ? cursors.slice(0, -1) : null,
        )}
        <span role="status" className="text-sm text-dim">
          Page {cursors.length + 1}
        </span>
        {turn(
          <>
            Next <ChevronRight size={16} aria-hidden />
          </>,
          next == null ? null : [...cursors, next],
        )}
      </nav>
    );
  }
  return { cursor: cursors.at(-1), more };
}
