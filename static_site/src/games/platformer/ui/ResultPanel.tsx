/** What the result screens of a shared stage and of a friend's challenge have in common. */
import type { KeyboardEvent, ReactNode } from "react";
import { useBack } from "../../../kit/back.ts";
import { useSettling } from "../../../kit/guard.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import type { Delivery } from "../../../kit/outbox.ts";
import { buttonOf } from "../keys.ts";
import type { Restart } from "./useRestart.ts";

const LATE_JUMP_MS = 1200;

interface Props {
  delivery: Delivery<unknown>;
  restart: Restart;
  /** For Back, once the server has answered. */
  onQuit(): void;
  heading: ReactNode;
  headingClassName: string;
  /** Goes above the buttons. */
  outcome: ReactNode;
  /** Goes beside Again. */
  wayOut: ReactNode;
  /** A second column. */
  aside?: ReactNode;
  children: ReactNode;
}

export function ResultPanel({ delivery, restart, aside, ...props }: Props) {
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  const justEnded = useSettling(null, LATE_JUMP_MS);
  useBack(props.onQuit, delivery.state === "delivered" || delivery.state === "refused");
  function onKeyDown({ key, code, repeat }: KeyboardEvent) {
    if (key === "Enter" && !repeat && !buttonOf(code)) restart.now();
  }
  const layout = aside
    ? "w-[min(52rem,100%)] md:grid-cols-2 short:grid-cols-2"
    : "w-[min(28rem,100%)]";
  return (
    <div className="result-screen">
      <div
        className={`panel m-auto grid max-h-full animate-rise auto-rows-max grid-cols-1 gap-4 overflow-y-auto max-sm:p-2.5 short:gap-2 short:p-2 ${layout}`}
      >
        <div className="grid grid-cols-1 content-start justify-items-center gap-3 text-center short:gap-2">
          <h1
            ref={heading}
            tabIndex={-1}
            onKeyDown={onKeyDown}
            className={`outline-none ${props.headingClassName}`}
          >
            {props.heading}
          </h1>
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
      </div>
      {justEnded && <div className="absolute inset-x-0 bottom-0 h-(--pad-bottom)" />}
    </div>
  );
}
