import type { ClickNeeded } from "../../kit/google.ts";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { GoogleButton } from "./GoogleButton.tsx";

export default function RenewDialog(needed: ClickNeeded) {
  return (
    <Dialog title="Still you?" onClose={needed.giveUp}>
      <div className="grid gap-3">
        <p className="text-dim">
          Your Google sign-in has run out. One click renews it, and nothing is lost. Closing this
          logs you out.
        </p>
        <GoogleButton setup={needed.setup} />
        <p role="alert" className="text-sm text-alarm">
          {needed.otherAccount && "That is another Google account. Choose the one you played with."}
        </p>
      </div>
    </Dialog>
  );
}
