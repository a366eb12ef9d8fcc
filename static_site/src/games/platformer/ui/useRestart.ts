/** Starting over at one press: of R or Backspace, a gamepad's Select, or a button on the screen. */
import { useEffect, useEffectEvent } from "react";
import { dialogOpen } from "../../../kit/input.ts";
import { type Action, useAction } from "../../../kit/ui/Action.tsx";
import { buttonOf } from "../keys.ts";
import { fetchAhead, hold, nextRun } from "../restarts.ts";
import { SECOND } from "../rules/tuning.ts";
import type { Session } from "../session.ts";

/** Someone who only looks in on a stage costs no second ticket. */
const FETCH_AFTER_TICKS = 3 * SECOND;
/** By index in the standard mapping. */
const SELECT = 8;

export interface Restart extends Action {
  now(): void;
  /** Call it on each tick. */
  prepare(): void;
}

/** Names a key that restarts, and that the player has not bound to something else. */
export function restartKey(): string {
  return buttonOf("KeyR") ? "Backspace" : "R";
}

function restarts({ key, code, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (repeat || ctrlKey || metaKey || altKey || buttonOf(code)) return false;
  if (target instanceof Element && target.matches("input, textarea, select")) return false;
  const isR = /^[a-z]$/i.test(key) ? key.toLowerCase() === "r" : code === "KeyR";
  return isR || key === "Backspace";
}

function selectHeld(): boolean {
  const pads = [...(navigator.getGamepads?.() ?? [])];
  return pads.some((pad) => pad?.mapping === "standard" && pad.buttons[SELECT]?.pressed);
}

export function useRestart<S extends Session>(
  session: S,
  again: (() => S | Promise<S>) | undefined,
  onStarted: (session: S) => void,
): Restart {
  const action = useAction();
  function now() {
    if (!again) return;
    void action.run(
      () => nextRun(session, again),
      (next) => onStarted(Object.assign(next, { repeated: true })),
    );
  }
  function prepare() {
    const { ticket, world } = session;
    hold(ticket);
    if (again && (world.outcome || world.tick >= FETCH_AFTER_TICKS)) fetchAhead(session, again);
  }

  const pressed = useEffectEvent(() => dialogOpen() || now());
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => restarts(event) && pressed(), listening);
    let wasHeld = selectHeld();
    let frame = requestAnimationFrame(function poll() {
      if (selectHeld() && !wasHeld) pressed();
      wasHeld = selectHeld();
      frame = requestAnimationFrame(poll);
    });
    return () => {
      listening.abort();
      cancelAnimationFrame(frame);
    };
  }, []);
  return { ...action, now, prepare };
}
