/** The player's own typing over time, at `/cybertyper/progress`. */
import { useState } from "react";
import { Link } from "wouter";
import { accountDialog, useMember } from "../../../kit/account.ts";
import { figure, percent, plural } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { KeyHeatMap } from "../keyboard/KeyHeatMap.tsx";
import { Backdrop } from "../ui/Backdrop.tsx";
import { PageHeading } from "../ui/PageHeading.tsx";
import { Bests } from "./Bests.tsx";
import { byDay, byRun, duration, lately, type Progress, RUNS_AVERAGED } from "./figures.ts";
import { Trend } from "./Trend.tsx";

const HEADING = "font-display text-lg font-bold";
const ASIDE = "font-sans text-sm font-normal text-dim";

export default function ProgressPage() {
  const progress = useApi("/module_c/api/progress");
  return (
    <Backdrop>
      <div className="mx-auto grid w-full max-w-6xl animate-rise grid-cols-1 content-start gap-3">
        <PageHeading title="Your progress" />
        <div className={progress.value ? "contents" : "typer-panel"}>
          <Loaded from={progress}>
            {(value) => (value.total.runs ? <Record progress={value} /> : <NothingYet />)}
          </Loaded>
        </div>
      </div>
    </Backdrop>
  );
}

function NothingYet() {
  return (
    <div className="typer-panel mx-auto mt-[8vh] grid max-w-lg justify-items-center gap-3 text-center short:mt-0">
      <h2 className={HEADING}>Nothing to chart yet</h2>
      <p className="text-dim">
        Play any mode, and this page follows your speed, your accuracy and the keys that trip you
        up.
      </p>
      <Link href="/cybertyper" className="button typer-go px-8">
        Play a run
      </Link>
      {!useMember() && (
        <button
          type="button"
          className="min-h-9 text-sm text-cyan underline"
          onClick={() => accountDialog.set("login")}
        >
          Played before? Log in
        </button>
      )}
    </div>
  );
}

function Record({ progress }: { progress: Progress }) {
  const [span, setSpan] = useState<"runs" | "days">(progress.days.length > 2 ? "days" : "runs");
  return (
    <div className="grid grid-cols-1 gap-3 lg:grid-cols-[1.35fr_1fr]">
      <Headlines progress={progress} />
      <section
        aria-label="Over time"
        className="typer-panel grid grid-cols-1 grid-rows-[auto_1fr] gap-2"
      >
        <div className="flex items-center justify-between gap-2">
          <h2 className={HEADING}>Over time</h2>
          <Tabs
            label="Span"
            options={{ runs: "By run", days: "By day" }}
            value={span}
            onChange={setSpan}
          />
        </div>
        <Trend key={span} moments={{ runs: byRun, days: byDay }[span](progress)} />
      </section>
      <section aria-label="Keys" className="typer-panel grid grid-cols-1 content-start gap-3">
        <h2 className={HEADING}>
          Keys{" "}
          <span className={ASIDE}>
            in your last {progress.runs.length === 1 ? "run" : `${progress.runs.length} runs`}
          </span>
        </h2>
        <KeyHeatMap letters={progress.letters} slips={progress.slips} />
        <Drill focus={progress.focus} />
      </section>
      <section
        aria-label="Personal bests"
        className="typer-panel grid grid-cols-1 gap-3 lg:col-span-2"
      >
        <h2 className={HEADING}>
          Personal bests <span className={ASIDE}>on the arcade's words</span>
        </h2>
        <Bests bests={progress.bests} />
      </section>
      {!useMember() && (
        <p className="rounded-xl bg-night/90 p-2 text-center text-sm text-dim lg:col-span-2">
          As a guest, you have this only in this browser.{" "}
          <button
            type="button"
            className="font-semibold text-cyan underline"
            onClick={() => accountDialog.set("signup")}
          >
            Sign up to keep it
          </button>
        </p>
      )}
    </div>
  );
}

function Headlines({ progress }: { progress: Progress }) {
  const [speed, accuracy] = [lately(progress, "wpm"), lately(progress, "accuracy")];
  const { runs, seconds } = progress.total;
  const sprints = progress.bests.filter(({ discipline }) => discipline.startsWith("sprint"));
  const fastest = Math.max(0, ...sprints.map(({ score }) => score));
  const tiles = [
    ["WPM", speed.now === null ? "–" : figure(speed.now), trend(speed.change, 1)],
    ["Accuracy", accuracy.now === null ? "–" : percent(accuracy.now), trend(accuracy.change, 100)],
    ["Best Sprint", fastest ? figure(fastest) : "–", fastest ? "WPM" : "on the arcade's words"],
    ["Time practised", duration(seconds), plural(runs, "run")],
  ];
  return (
    <dl className="grid grid-cols-2 gap-2 text-center sm:grid-cols-4 sm:gap-3 lg:col-span-2">
      {tiles.map(([label, value, note]) => (
        <div key={label} className="rounded-xl border border-edge bg-night/90 px-1 py-2">
          <dt className="caption tracking-wider">{label}</dt>
          <dd>
            <b className="block text-2xl font-semibold text-cyan sm:text-3xl">{value}</b>{" "}
            <span className="text-xs text-dim">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function trend(change: number | null, scale: number): string {
  const moved = Math.round((change ?? 0) * scale * 10) / 10;
  if (!moved) return "in your latest runs";
  return `${moved > 0 ? "up" : "down"} ${figure(Math.abs(moved))} in your last ${RUNS_AVERAGED} runs`;
}

function Drill({ focus }: { focus: string }) {
  return (
    <div className="grid justify-items-center gap-3 border-t border-edge pt-4 text-center">
      <h3 className="caption">{focus ? "Practice will drill" : "No weak letter lately"}</h3>
      <ul aria-label="Letters to drill" translate="no" className="flex gap-3 empty:hidden">
        {[...focus].map((letter) => (
          <li
            key={letter}
            className="grid size-14 place-content-center rounded-xl border-2 border-b-5 border-pink bg-pink/15 text-3xl font-bold uppercase shadow-[0_0_20px_#ff4fd855]"
          >
            {letter}
          </li>
        ))}
      </ul>
      <Link href="/cybertyper/practice" className="button typer-go w-full max-w-xs">
        {focus ? "Practise these" : "Practise anyway"}
      </Link>
    </div>
  );
}
