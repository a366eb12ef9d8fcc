/** The words of a Sprint. The line being typed stays second, once there is one above it. */
import { memo, useLayoutEffect, useRef } from "react";
import { type Sprint, wordDue } from "../rules/sprint.ts";
import { directionOf } from "../typing.ts";
import "./sprint.css";

/** Words are added this many at a time, well before they come into view. */
const BATCH = 60;

export function Passage({ run, entered }: { run: Sprint; entered: boolean[] }) {
  const list = useRef<HTMLUListElement>(null);
  const shown = (Math.floor(run.index / BATCH) + 2) * BATCH;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a word's line follows from all before it
  useLayoutEffect(() => {
    function follow() {
      const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
      if (!list.current || !current) return;
      const line = Number.parseFloat(getComputedStyle(current).lineHeight);
      const above = current.offsetHeight > 2.5 * line ? 0 : line;
      list.current.style.translate = `0 ${-Math.max(0, current.offsetTop - above)}px`;
    }
    follow();
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, [run.index, run.typed]);

  return (
    <div className="sprint-passage">
      <ul
        ref={list}
        aria-label="Words to type"
        translate="no"
        data-phrases={run.deck.some((entry) => entry.includes(" "))}
        dir={directionOf(run.deck.join(" "))}
      >
        {Array.from({ length: shown }, (_, index) => (
          <Word
            // biome-ignore lint/suspicious/noArrayIndexKey: a word is known by its place, and may come again
            key={index}
            text={wordDue(run, index)}
            right={entered[index]}
            typed={index === run.index ? run.typed : null}
          />
        ))}
      </ul>
    </div>
  );
}

interface WordProps {
  text: string;
  /** Set once it has been entered. */
  right?: boolean;
  /** Null unless it is the word that is due. */
  typed: string | null;
}

const Word = memo(function Word({ text, right, typed }: WordProps) {
  if (typed === null) {
    return (
      <li dir="auto" data-right={right}>
        {text}
      </li>
    );
  }
  const [letters, keys] = [[...text], [...typed]];
  const wrongFrom = keys.findIndex((key, at) => key !== letters[at]);
  const good = wrongFrom < 0 ? keys.length : wrongFrom;
  return (
    <li dir="auto" aria-current="true" data-word={text}>
      <span className="text-gold">{letters.slice(0, good).join("")}</span>
      <mark>{[...letters.slice(good, keys.length), ...keys.slice(letters.length)].join("")}</mark>
      <span className="sprint-due">{letters.slice(keys.length).join("")}</span>
    </li>
  );
});
