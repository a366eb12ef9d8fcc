import { Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dialog } from "../ui/Dialog.tsx";

/** Opens a dialog of its children over whatever is showing. */
export function LeaderboardButton(props: { className: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={props.className} onClick={() => setOpen(true)}>
        <Trophy size={16} aria-hidden />
        Leaderboard
      </button>
      {open && (
        <Dialog title="Leaderboard" onClose={() => setOpen(false)}>
          {props.children}
        </Dialog>
      )}
    </>
  );
}
