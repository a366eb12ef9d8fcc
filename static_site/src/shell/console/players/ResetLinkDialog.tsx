import { useState } from "react";
import { api, type Schemas } from "../../../kit/api.ts";
import { dateAndTime } from "../../../kit/format.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { withRecentLogin } from "../LogInAgain.tsx";
import { type DialogProps, inPath } from "./player.ts";

/** The link lives in this dialog's state alone, and goes when it closes. */
export function ResetLinkDialog({ player, onClose }: DialogProps) {
  const [issued, setIssued] = useState<Schemas["IssuedLink"] | null>(null);
  const action = useAction();
  const issue = () => api.post("/api/console/players/{player_id}/reset-link", inPath(player));
  return (
    <Dialog title={`A reset link for ${player.nickname}`} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        {issued ? (
          <>
            <p role="status" className="text-dim">
              Copy it now, as it is not shown again. It works once, until{" "}
              {dateAndTime(issued.expires_at)}.
            </p>
            <Share label="Reset link" text={new URL(issued.link, location.origin).href} />
          </>
        ) : (
          <>
            <p className="text-dim">
              For a player who has lost their password, and whom mail cannot reach. Whoever opens
              the link takes over the account, so be sure who is asking.
            </p>
            <Failure of={action} className="text-sm" />
          </>
        )}
        <button
          type="button"
          className="button button-main"
          aria-busy={action.busy}
          onClick={issued ? onClose : () => action.run(() => withRecentLogin(issue), setIssued)}
        >
          {issued ? "Done" : "Make the link"}
        </button>
      </div>
    </Dialog>
  );
}
