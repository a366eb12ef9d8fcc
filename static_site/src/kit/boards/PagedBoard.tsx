import { Crosshair } from "lucide-react";
import { type ReactNode, useState } from "react";
import { figure } from "../format.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { Entries } from "./Entries.tsx";
import { type FetchPage, useStretch } from "./pages.ts";

interface Props {
  /** Names what `fetchPage` gives. Use it as the `key` too, so that no other rows stand in. */
  board: string;
  fetchPage: FetchPage;
  /** Of the list. */
  label?: string;
  unit?: string;
  aroundMe?: boolean;
  whenEmpty: string;
  /** For a reader who has no entry. */
  whenAbsent?: ReactNode;
  /** Its names are those within a club, and so lead to no profile. */
  ofClub?: boolean;
}

/** The rows of a leaderboard or a daily, and the reader's own place among them. */
export function PagedBoard({
  board,
  fetchPage,
  label,
  unit,
  whenEmpty,
  whenAbsent,
  ofClub,
  ...first
}: Props) {
  const [aroundMe, setAroundMe] = useState(first.aroundMe ?? false);
  const pages = useStretch(board, fetchPage, aroundMe);
  const standing = pages.value?.me;
  return (
    <div className="grid grid-cols-1 gap-2 short:gap-1 text-left font-sans">
      <div className="h-[var(--board-height,min(19rem,32dvh))]">
        <Loaded from={pages}>
          {(stretch) =>
            stretch.entries.length === 0 ? (
              <p className="grid h-full place-content-center text-center text-dim">{whenEmpty}</p>
            ) : (
              <Entries
                key={String(stretch.aroundMe)}
                stretch={stretch}
                label={label}
                ofClub={ofClub}
                unit={unit ?? (stretch.unit || undefined)}
                extend={pages.extend}
              />
            )
          }
        </Loaded>
      </div>
      <div className="flex min-h-11 short:min-h-9 items-center justify-between gap-2 text-sm text-dim">
        {standing ? (
          <>
            <span>
              You are <b className="text-gold">#{figure(standing.rank)}</b> of {figure(standing.of)}
            </span>
            <button
              type="button"
              className="button short:min-h-9 shrink-0"
              onClick={() => setAroundMe(!aroundMe)}
            >
              <Crosshair size={16} aria-hidden />
              {aroundMe ? "Show the top" : "Around me"}
            </button>
          </>
        ) : (
          pages.value && whenAbsent
        )}
      </div>
    </div>
  );
}
