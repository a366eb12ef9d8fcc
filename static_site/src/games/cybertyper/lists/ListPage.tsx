/** A list's own page, which its link opens: the game's start form, on that list's words. */
import { ArrowRight } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { hasCode } from "../../../kit/api.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Backdrop } from "../ui/Backdrop.tsx";
import { Solo } from "../ui/Solo.tsx";
import { LISTS, pageOf, type ShippedList, useList, useShelf, type WordList } from "./api.ts";
import { ListHeading } from "./ListHeading.tsx";
import { STAR_WPM, Stars, starsFor } from "./Stars.tsx";

export default function ListPage({ id }: { id: string }) {
  const query = useList(id, 0);
  const gone = hasCode(query.failure, "unknown_creation");
  // The last answer stays, so that a refusal or a change of player does not end a run.
  const [list, setList] = useState(query.value);
  if (query.value && query.value !== list) setList(query.value);

  if (list) return <Playable list={list} gone={gone} />;
  return (
    <Backdrop>
      <div className="typer-panel m-auto w-full max-w-md">
        {gone ? <Gone /> : <Loaded from={query}>{() => null}</Loaded>}
      </div>
    </Backdrop>
  );
}

function Playable({ list, gone }: { list: WordList; gone: boolean }) {
  const { course = [], others = [] } = useShelf(!list.creation).value ?? {};
  const lesson = Number(/^lesson-(\d+)$/.exec(list.id)?.[1] ?? 0);
  const shipped = [...course, ...others].find(({ id }) => id === list.id);
  return (
    <Solo
      list={{
        id: list.id,
        title: list.title,
        boardOf: (discipline) => list.boards[discipline] ?? "",
        heading: <ListHeading list={list} shipped={shipped} lesson={lesson} />,
        instead: gone && (
          <div className="typer-panel m-auto w-full max-w-md">
            <Gone />
          </div>
        ),
        mode: list.creation ? undefined : "sprint",
        keyboard: lesson > 0,
        afterRun: lesson > 0 && shipped && <LessonResult done={shipped} next={course[lesson]} />,
      }}
    />
  );
}

/** The stars are those of the player's best Sprint, which is fetched again once the run is stored. */
function LessonResult({ done, next }: { done: ShippedList; next?: ShippedList }) {
  const wpm = done.best_wpm;
  const goal = STAR_WPM[starsFor(wpm)];
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-3 gap-y-1 rounded-xl bg-night/85 p-1.5 sm:pl-3">
      <Stars wpm={wpm} size={26} />
      <p className="text-sm text-dim">
        {goal ? `Next star: a Sprint at ${goal} WPM` : "Every star!"}
      </p>
      <Link
        href={next ? pageOf(next.id) : LISTS}
        className={`button border-gold ${starsFor(wpm) ? "bg-gold text-night" : "text-gold"}`}
      >
        {next ? `Next lesson: ${next.title}` : "More word lists"}{" "}
        <ArrowRight size={16} aria-hidden />
      </Link>
    </div>
  );
}

function Gone() {
  return (
    <div className="grid justify-items-center gap-3 text-center">
      <h1 className="typer-shout text-2xl">No list here</h1>
      <p className="text-dim">It has been deleted or hidden, or the link is mistyped.</p>
      <Link href={LISTS} className="button button-main">
        Find another list
      </Link>
    </div>
  );
}
