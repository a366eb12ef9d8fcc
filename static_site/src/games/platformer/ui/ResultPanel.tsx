/** What the result screens of a shared stage and of a friend's challenge have in common. */
import type { ReactNode } from "react";
import { useBack } from "../../../kit/back.ts";
import type { Delivery } from "../../../kit/outbox.ts";
import { ResultScreen } from "./ResultScreen.tsx";
import type { Restart } from "./useRestart.ts";

interface Props {
  delivery: Delivery<unknown>;
  restart: Restart;
  /** For Back, once the server has answered. */
  onQuit(): void;
  /** The heading, and all else that goes above the buttons. */
  outcome: ReactNode;
  /** Goes beside Again. */
  wayOut: ReactNode;
  /** A second column. */
  aside?: ReactNode;
  children: ReactNode;
}

export function ResultPanel({ delivery, restart, aside, ...props }: Props) {
  useBack(props.onQuit, delivery.state === "delivered" || delivery.state === "refused");
  const layout = aside
    ? "w-[min(52rem,100%)] md:grid-cols-2 short:grid-cols-2"
    : "w-[min(28rem,100%)]";
  return (
    <ResultScreen className={`gap-4 max-sm:p-2.5 short:gap-2 short:p-2 ${layout}`}>
      <div className="grid grid-cols-1 content-start justify-items-center gap-3 text-center short:gap-2">
        {props.outcome}
        <div className="grid w-full grid-cols-2 gap-3 short:gap-2">
          <button
            type="button"
            className="button button-main px-0"
            aria-busy={restart.busy}
            onClick={restart.now}
          >
            Again
          </button>
          {props.wayOut}
        </div>
        {props.children}
      </div>
      {aside}
    </ResultScreen>
  );
}
