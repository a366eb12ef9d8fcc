import { CloudOff, LoaderCircle, ShieldCheck, TriangleAlert } from "lucide-react";
import { accountDialog } from "../account.ts";
import { type Delivery, sendOutbox } from "../outbox.ts";

/** Tells the player what has become of a finished run. */
export function DeliveryNote({
  delivery,
  done = "Verified by the server",
}: {
  delivery: Delivery<{ held?: boolean }>;
  /** What to say of a stored run, if not that it was verified. */
  done?: string;
}) {
  const icon = "mr-1.5 inline size-4 align-[-0.15em]";
  const held = delivery.state === "delivered" && delivery.reply.held;
  return (
    <p role="status" className="text-sm">
      {delivery.state === "sending" && (
        <span className="text-dim">
          <LoaderCircle className={`${icon} animate-spin`} aria-hidden />
          Sending your run
        </span>
      )}
      {held && (
        <span className="text-gold">
          <TriangleAlert className={icon} aria-hidden />
          This run is held off the boards until its timing has been reviewed.
        </span>
      )}
      {delivery.state === "delivered" && !held && (
        <span className="text-lime">
          <ShieldCheck className={icon} aria-hidden />
          {done}
        </span>
      )}
      {delivery.state === "waiting" && (
        <span className="text-gold">
          <CloudOff className={icon} aria-hidden />
          {delivery.survivesReload
            ? "Your run is kept in this browser and will be sent when the arcade answers. "
            : "Keep this tab open: your run will be sent when the arcade answers. "}
          <button type="button" className="underline" onClick={sendOutbox}>
            Try now
          </button>
        </span>
      )}
      {delivery.state === "signed out" && (
        <span className="text-gold">
          <CloudOff className={icon} aria-hidden />
          Your run is kept in this browser, and will be sent when you log in again.{" "}
          <button type="button" className="underline" onClick={() => accountDialog.set("login")}>
            Log in to send it
          </button>
        </span>
      )}
      {delivery.state === "offline" && (
        <span className="text-gold">
          <CloudOff className={icon} aria-hidden />
          Played offline, so this run is unranked and not saved.
        </span>
      )}
      {delivery.state === "refused" && (
        <span className="text-alarm">
          <TriangleAlert className={icon} aria-hidden />
          This run was not stored. {delivery.reason}
        </span>
      )}
    </p>
  );
}
