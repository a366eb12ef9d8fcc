/** The start screen's choices. */
import { MODES } from "../modes.ts";
import type { Mode } from "../rankings.ts";
import { LEVELS, type LevelNumber, TICKS_PER_SECOND } from "../rules/tuning.ts";

const LEVEL_NAMES = { 1: "Rookie", 2: "Runner", 3: "Ghost" };
const LENGTH_NAMES = { 30: "Dash", 60: "Full minute" };

export function ModePicker({ mode, onChange }: { mode: Mode; onChange(mode: Mode): void }) {
  return (
    <fieldset className="flex flex-wrap content-start gap-2 short:gap-1">
      <legend className="caption mb-1.5">Mode</legend>
      {(Object.keys(MODES) as Mode[]).map((id) => (
        <label
          key={id}
          className="choice grow basis-20 font-semibold short:basis-auto short:text-sm"
        >
          <input type="radio" name="mode" checked={mode === id} onChange={() => onChange(id)} />
          {MODES[id].title}
        </label>
      ))}
      <p className="w-full text-center text-sm text-dim short:hidden">{MODES[mode].about}</p>
    </fieldset>
  );
}

export function LevelPicker({
  level,
  onChange,
}: {
  level: LevelNumber | null;
  onChange(level: LevelNumber): void;
}) {
  return (
    <fieldset className="typer-setting grid grid-cols-3 gap-2">
      <legend className="caption mb-1.5">
        Level{" "}
        <span role="status" className="text-gold short:tracking-normal">
          {!level && "· pick one to start"}
        </span>
      </legend>
      {([1, 2, 3] as const).map((number) => (
        <label key={number} className="choice">
          <input
            type="radio"
            name="level"
            aria-label={`Level ${number}`}
            checked={level === number}
            onChange={() => onChange(number)}
          />
          <span className="font-display text-2xl font-black short:text-base">{number}</span>
          <span className="font-semibold">{LEVEL_NAMES[number]}</span>
          <span className="text-xs text-dim short:hidden">
            {(60 * TICKS_PER_SECOND) / LEVELS[number].spawnTicks} words/min
            <br />
            combo ×{LEVELS[number].multiplierHalves / 2}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function LengthPicker({
  seconds,
  onChange,
}: {
  seconds: 30 | 60;
  onChange(seconds: 30 | 60): void;
}) {
  return (
    <fieldset className="typer-setting grid grid-cols-2 gap-2">
      <legend className="caption mb-1.5">Length</legend>
      {([30, 60] as const).map((length) => (
        <label key={length} className="choice">
          <input
            type="radio"
            name="seconds"
            aria-label={`${length} seconds`}
            checked={seconds === length}
            onChange={() => onChange(length)}
          />
          <span className="font-display text-3xl font-black short:text-base">{length} s</span>
          <span className="font-semibold">{LENGTH_NAMES[length]}</span>
        </label>
      ))}
    </fieldset>
  );
}
