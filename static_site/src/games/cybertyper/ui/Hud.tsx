import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { clockTime, figure } from "../../../kit/format.ts";
import { LOW_HP } from "../render/palette.ts";
import { FEVER_EVERY_COMBO, FEVER_TICKS, FULL_HP, TICKS_PER_SECOND } from "../rules/tuning.ts";
import type { Session } from "../session.ts";
import { wordsPerMinute } from "../summary.ts";

export function Hud({ session }: { session: Session }) {
  const { run } = session;
  const hp = (run.hp * 100) / FULL_HP;
  const towardsFever = (run.combo % FEVER_EVERY_COMBO) / FEVER_EVERY_COMBO;
  const fever = run.feverLeft ? run.feverLeft / FEVER_TICKS : towardsFever;
  return (
    <div className="border-b border-cyan/30 bg-[#07031a]">
      <div className="typer-hud mx-auto flex max-w-5xl flex-wrap items-center gap-x-3 px-3 py-1.5 md:flex-nowrap md:gap-x-8">
        <dl className="flex min-w-0 flex-1 justify-between gap-3 md:flex-[1.2]">
          <Reading label="Score" className="min-w-20 text-gold md:min-w-36">
            {figure(session.score)}
          </Reading>
          <Reading label="Combo" className="text-pink">
            <span key={run.combo} className="inline-block animate-pop">
              {run.combo}
            </span>
          </Reading>
          <Reading label="WPM" className="text-cyan">
            {Math.round(wordsPerMinute(run.hits, run.tick))}
          </Reading>
          <Reading label={run.overdrive ? "Wave" : "Time"} className="min-w-12 md:min-w-18">
            {run.overdrive ? run.wave : clockTime(run.tick / TICKS_PER_SECOND)}
          </Reading>
        </dl>
        <div className="typer-gauges order-last grid w-full grid-cols-[auto_1fr_3.4rem] items-center gap-x-2 md:order-none md:w-auto md:flex-1 md:gap-y-1">
          <span className="caption">HP</span>
          <Gauge
            label="HP"
            percent={hp}
            className={run.hp <= LOW_HP ? "h-4 text-alarm" : "h-4 text-lime"}
          />
          <span className="text-right text-sm font-semibold tabular-nums">{hp}%</span>
          <span className="caption">Fever</span>
          <Gauge label="Fever" percent={fever * 100} className="h-1.5 text-pink" />
          <span className="text-right text-xs text-dim tabular-nums">
            {run.feverLeft
              ? `${Math.ceil(run.feverLeft / TICKS_PER_SECOND)} s`
              : `${run.combo % FEVER_EVERY_COMBO}/${FEVER_EVERY_COMBO}`}
          </span>
        </div>
        <button
          type="button"
          className="icon-button"
          aria-label="Pause"
          onClick={() => session.pause()}
        >
          <Pause size={20} aria-hidden />
        </button>
      </div>
    </div>
  );
}

function Reading(props: { label: string; className: string; children: ReactNode }) {
  return (
    <div className={props.className}>
      <dt className="caption">{props.label}</dt>
      <dd className="text-xl leading-none font-semibold tabular-nums md:text-3xl">
        {props.children}
      </dd>
    </div>
  );
}

function Gauge(props: { label: string; percent: number; className: string }) {
  return (
    <div className={`typer-gauge ${props.className}`}>
      <meter className="sr-only" aria-label={props.label} max={100} value={props.percent} />
      <div style={{ width: `${props.percent}%` }} />
    </div>
  );
}
