/** Tells a banned player why, and for how long. */
import { useEffect } from "react";
import { refreshVisit } from "../../kit/account.ts";
import type { Schemas } from "../../kit/api.ts";
import { dateAndTime } from "../../kit/format.ts";
import { STRIP } from "../Notices.tsx";

const CHECK_EVERY_MS = 60_000;

export default function BanNotice({ ban: { reason, until } }: { ban: Schemas["Ban"] }) {
  // The server's clock says when it is over, and the device's may be wrong.
  useEffect(() => {
    if (!until) return;
    const check = () => document.hidden || refreshVisit().catch(() => null);
    const timer = setInterval(check, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [until]);
  return (
    <p role="status" className={STRIP}>
      <b>You are banned{until && ` until ${dateAndTime(until)}`}.</b>
      {reason && <bdi className="wrap-anywhere">{reason}</bdi>}
    </p>
  );
}
