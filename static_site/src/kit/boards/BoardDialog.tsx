import { Trophy } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { Spinner } from "../ui/Loaded.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { Board } from "./Board.tsx";

interface Props {
  /** Titles by board id. */
  boards: Record<string, string>;
  /** The one to open on; by default the first. */
  first?: string;
  className?: string;
  /** Fills the dialog in place of the boards. */
  children?: ReactNode;
}

/** A button that opens a game's leaderboards over whatever is showing. */
export function BoardDialog({ boards, first, className = "button", children }: Props) {
  const [id, setId] = useState<string | null>(null);
  const ids = Object.keys(boards);
  return (
    <>
      <button type="button" className={className} onClick={() => setId(first ?? ids[0] ?? null)}>
        <Trophy size={16} aria-hidden />
        Leaderboard
      </button>
      {id && (
        <Dialog title="Leaderboard" onClose={() => setId(null)}>
          {children ? (
            <Suspense fallback={<Spinner />}>{children}</Suspense>
          ) : (
            <div className="grid grid-cols-1 gap-2">
              {ids.length > 1 && (
                <Tabs label="Board" options={boards} value={id} onChange={setId} />
              )}
              <Board id={id} />
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
