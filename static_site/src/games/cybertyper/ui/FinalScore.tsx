import type { KeyboardEvent } from "react";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { CountUp } from "../../../kit/ui/CountUp.tsx";

interface Props {
  score: number;
  /** A Sprint's score is its WPM. */
  sprint: boolean;
  /** The heading takes the focus, and so gets the keys that were meant for the run. */
  onKeyDown(event: KeyboardEvent): void;
}

/** The heading of a result, and its score counting up. */
export function FinalScore({ score, sprint, onKeyDown }: Props) {
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  return (
    <>
      <h1
        ref={heading}
        tabIndex={-1}
        onKeyDown={onKeyDown}
        className="caption text-sm text-cyan outline-none"
      >
        Final score
      </h1>
      <p className="typer-shout text-[clamp(2.8rem,min(11vw,10vh),5rem)] leading-none">
        <CountUp to={score} />
        {sprint && <span className="text-[0.4em]"> WPM</span>}
      </p>
    </>
  );
}
