import { Swords } from "lucide-react";
import { useState } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { type Daily, SendDaily, SendDuel } from "./Sending.tsx";

interface Props {
  game: string;
  /** The id of a finished run; by default, the player's latest. */
  run?: string;
  /** If the run was a try at a daily, whose result is then sent in place of the run. */
  daily?: Omit<Daily, "day"> & { day?: string | null };
  /** The run's. With none there is nothing to beat, and so no button, but for a daily. */
  score?: number;
  /** False until the server has the run. */
  ready?: boolean;
  className?: string;
  /** The game's own look for the dialog. */
  dialogClassName?: string;
}

/** The button for a result screen. */
export function ChallengeFriend({ game, run, daily, score, ready = true, ...look }: Props) {
  const [open, setOpen] = useState(false);
  if (score === 0 && !daily?.day) return null;
  return (
    <>
      <button
        type="button"
        className={`button ${look.className ?? ""}`}
        disabled={!ready}
        onClick={() => setOpen(true)}
      >
        <Swords size={16} className="shrink-0" aria-hidden />
        Challenge a friend
      </button>
      {open && (
        <Dialog
          title="Challenge a friend"
          className={look.dialogClassName}
          onClose={() => setOpen(false)}
        >
          {daily?.day ? <SendDaily {...daily} day={daily.day} /> : <SendDuel {...{ game, run }} />}
        </Dialog>
      )}
    </>
  );
}
