import { Keyboard, Pause } from "lucide-react";
import type { ReactNode } from "react";
import { clockTime, figure } from "../../../kit/format.ts";
import { LOW_HP } from "../render/palette.ts";
import { multiplier } from "../rules/siege/state.ts";
import { COMBO_A_MULTIPLIER, MOST_MULTIPLIER } from "../rules/siege/tuning.ts";
import { FEVER_EVERY_COMBO, FEVER_TICKS, FULL_HP, TICKS_PER_SECOND } from "../rules/tuning.ts";
import type { Session } from "../session.ts";
import type { FallingSession } from "../sessions/falling.ts";
import type { SiegeSession } from "../sessions/siege.ts";
import type { SprintSession } from "../sessions/sprint.ts";

export interface Guide {
  shown: boolean;
  toggle(): void;
}

export function Hud({ session, guide }: { session: Session; guide?: Guide }) {
  return (
    <div className="border-b border-cyan/30 bg-[#07031a]">
      <div className="typer-hud mx-auto flex max-w-5xl flex-wrap items-center gap-x-3 px-3 py-1.5 md:flex-nowrap md:gap-x-8">
        {session.kind === "falling" && <FallingDials session={session} />}
        {session.kind === "sprint" && <SprintDials session={session} />}
        {session.kind === "siege" && <SiegeDials session={session} />}
        {guide && (
          <button
            type="button"
            className="typer-guide icon-button aria-pressed:text-cyan max-sm:not-aria-pressed:hidden md:-mr-7"
            aria-label="Key guide"
            title="Key guide"
            aria-pressed={guide.shown}
            onClick={guide.toggle}
          >
            <Keyboard size={22} aria-hidden />
          </button>
        )}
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

function FallingDials({ session }: { session: FallingSession }) {
  const { combo, feverLeft, overdrive, wave, tick } = session.run;
  const towardsFever = combo % FEVER_EVERY_COMBO;
  return (
    <>
      <Readings>
        <Fighting session={session} />
        <Reading label={overdrive ? "Wave" : "Time"} className="min-w-12 md:min-w-18">
          {overdrive ? wave : clockTime(tick / TICKS_PER_SECOND)}
        </Reading>
      </Readings>
      <Gauges>
        <Health label="HP" hp={session.hp} />
        <Gauge
          label="Fever"
          share={feverLeft ? feverLeft / FEVER_TICKS : towardsFever / FEVER_EVERY_COMBO}
          className="h-1.5 text-pink"
        >
          <span className="text-xs text-dim">
            {feverLeft
              ? `${Math.ceil(feverLeft / TICKS_PER_SECOND)} s`
              : `${towardsFever}/${FEVER_EVERY_COMBO}`}
          </span>
        </Gauge>
      </Gauges>
    </>
  );
}

function SiegeDials({ session }: { session: SiegeSession }) {
  const { run } = session;
  const share = Math.min(1, run.combo / (COMBO_A_MULTIPLIER * (MOST_MULTIPLIER - 1)));
  return (
    <>
      <Readings>
        <Fighting session={session} />
        <Reading label="Wave" className="min-w-12">
          {run.wave}
        </Reading>
      </Readings>
      <Gauges>
        <Health label="Shield" hp={run.hp} />
        <Gauge label="Bonus" share={share} className="h-1.5 text-pink">
          <span key={multiplier(run)} className="inline-block animate-pop font-bold text-pink">
            ×{multiplier(run)}
          </span>
        </Gauge>
      </Gauges>
    </>
  );
}

function SprintDials({ session }: { session: SprintSession }) {
  const { run, accuracy } = session;
  const ticksLeft = run.lastTick - run.tick;
  return (
    <>
      <Readings>
        <Reading label="WPM" className="min-w-14 text-gold">
          {Math.round(session.wpm)}
        </Reading>
        <Reading label="Accuracy" className="text-cyan">
          {accuracy === null ? "–" : `${Math.floor(accuracy * 100)}%`}
        </Reading>
        <Reading label="Words" className="min-w-12 text-pink">
          {run.hits}
        </Reading>
      </Readings>
      {/* A race has a clock of its own. */}
      {!session.ticket.race && (
        <Gauges>
          <Gauge label="Time" share={ticksLeft / run.lastTick} className="h-4 text-cyan">
            <span className="font-semibold md:text-xl">
              {Math.ceil(ticksLeft / TICKS_PER_SECOND)} s
            </span>
          </Gauge>
        </Gauges>
      )}
    </>
  );
}

function Fighting({ session }: { session: FallingSession | SiegeSession }) {
  const { combo } = session.run;
  return (
    <>
      <Reading label="Score" className="min-w-20 text-gold md:min-w-36">
        {figure(session.score)}
      </Reading>
      <Reading label="Combo" className="text-pink">
        <span key={combo} className="inline-block animate-pop">
          {combo}
        </span>
      </Reading>
      <Reading label="WPM" className="text-cyan">
        {Math.round(session.wpm)}
      </Reading>
    </>
  );
}

function Health({ label, hp }: { label: string; hp: number }) {
  return (
    <Gauge
      label={label}
      share={hp / FULL_HP}
      className={hp <= LOW_HP ? "h-4 text-alarm" : "h-4 text-lime"}
    >
      <span className="font-semibold">{(hp * 100) / FULL_HP}%</span>
    </Gauge>
  );
}

function Readings({ children }: { children: ReactNode }) {
  return <dl className="flex min-w-0 flex-1 justify-between gap-3 md:flex-[1.2]">{children}</dl>;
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

function Gauges({ children }: { children: ReactNode }) {
  return (
    <div className="typer-gauges order-last grid w-full grid-cols-[auto_1fr_3.4rem] items-center gap-x-2 md:order-none md:w-auto md:flex-1 md:gap-y-1">
      {children}
    </div>
  );
}

function Gauge(props: { label: string; share: number; className: string; children: ReactNode }) {
  return (
    <>
      <span className="caption">{props.label}</span>
      <div className={`typer-gauge ${props.className}`}>
        <meter className="sr-only" aria-label={props.label} max={100} value={props.share * 100} />
        <div style={{ width: `${props.share * 100}%` }} />
      </div>
      <span className="text-right text-sm leading-tight tabular-nums">{props.children}</span>
    </>
  );
}
