/** The frame and the heading of every screen that follows a run. */
import type { KeyboardEvent, ReactNode } from "react";
import { useSettling } from "../../../kit/guard.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { buttonOf } from "../keys.ts";
import { pip } from "../render/pip.ts";
import type { World } from "../rules/state.ts";
import { Icon } from "./Icon.tsx";

const LATE_JUMP_MS = 1200;

/** At first it covers the touch pad's place, where a thumb may still be tapping Jump. */
export function ResultScreen({ className, children }: { className: string; children: ReactNode }) {
  const justEnded = useSettling(null, LATE_JUMP_MS);
  return (
    <div className="result-screen">
      <div
        className={`panel m-auto grid max-h-full animate-rise auto-rows-max grid-cols-1 overflow-y-auto ${className}`}
      >
        {children}
      </div>
      {justEnded && <div className="absolute inset-x-0 bottom-0 h-(--pad-bottom)" />}
    </div>
  );
}

interface HeadingProps {
  /** Is not called for a key that the player plays with, which may be pressed long after the end. */
  onEnter?(): void;
  children?: ReactNode;
}

export function ResultHeading({
  onEnter,
  className,
  children,
}: HeadingProps & { className: string }) {
  function onKeyDown({ key, code, repeat }: KeyboardEvent) {
    if (key === "Enter" && !repeat && !buttonOf(code)) onEnter?.();
  }
  return (
    <h1
      ref={useFocusAtFirst<HTMLHeadingElement>()}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      className={`outline-none ${className}`}
    >
      {children}
    </h1>
  );
}

/** Its children are the run's score or time, which a short screen puts on the heading's line. */
export function WinOrOver({ world, onEnter, children }: HeadingProps & { world: World }) {
  const won = world.outcome === "won";
  return (
    <div className="flex flex-col flex-wrap items-center justify-center gap-3 max-sm:gap-1 short:flex-row short:gap-y-0">
      <ResultHeading
        onEnter={onEnter}
        className={`outlined flex items-center gap-4 font-display text-4xl sm:text-5xl short:text-2xl short:*:hidden ${won ? "text-[#5eeb5a]" : "text-[#ff4d4d]"}`}
      >
        <Icon of={pip(won ? "cheer" : "dead", won && world.hero.big)} scale={3} />
        {won ? "WIN" : "OVER"}
      </ResultHeading>
      {children && <p className="font-display text-2xl text-gold short:text-lg">{children}</p>}
    </div>
  );
}
