import { Dialog } from "../../../kit/ui/Dialog.tsx";
import type { Monster } from "../api.ts";
import { INTENT_KINDS } from "../intentKinds.ts";
import { describeIntent } from "../intents.ts";

/** What a monster is about to do, and how to answer it. */
export function IntentDialog({ monster, onClose }: { monster: Monster; onClose(): void }) {
  const { name, intent } = monster;
  if (!intent) return null;
  const { does, answer } = INTENT_KINDS[intent.kind];
  return (
    <Dialog title={name} onClose={onClose}>
      <div className="grid gap-2 leading-snug">
        <p>
          <b className="text-gold">{describeIntent(intent)}</b> {does}
        </p>
        <p>
          <b className="text-gold">Your answer:</b> {answer}{" "}
          {Boolean(intent.breaks_at) && `${intent.breaks_at} damage stops it.`}
        </p>
      </div>
    </Dialog>
  );
}
