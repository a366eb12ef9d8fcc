import { CircleHelp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useQuery } from "../../../kit/query.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";

const TITLE = "How to play";

export function HelpButton({ className, children }: { className: string; children?: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label={TITLE}
        title={TITLE}
        className={className}
        onClick={() => setOpen(true)}
      >
        <CircleHelp size={children ? 16 : 20} aria-hidden />
        {children}
      </button>
      {open && (
        <Dialog title={TITLE} onClose={() => setOpen(false)}>
          <Help />
        </Dialog>
      )}
    </>
  );
}

/** Fetched as a query, so that a failure is told in the dialog and the run stays on screen. */
function Help() {
  const help = useQuery(["dungeon help"], () => import("./HowToPlay.tsx"));
  return <Loaded from={help}>{({ HowToPlay }) => <HowToPlay />}</Loaded>;
}
