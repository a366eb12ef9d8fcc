import { LEVELS, TICKS_PER_SECOND } from "../rules/tuning.ts";
import type { Settings } from "./api.ts";

const RACE_MODES = [
  { title: "Sprint", length: "30 s", pick: { mode: "sprint", seconds: 30 } },
  { title: "Sprint", length: "60 s", pick: { mode: "sprint", seconds: 60 } },
  { title: "Overdrive", length: "90 s", pick: { mode: "overdrive" } },
] as const;

interface Props {
  settings: Settings;
  onChange(settings: Settings): void;
}

/** The choice of a race's mode, with its length or its level. */
export function SettingsFields({ settings, onChange }: Props) {
  const sprint = settings.mode === "sprint";
  return (
    <>
      <fieldset className="grid grid-cols-3 gap-2">
        <legend className="caption mb-1.5 short:sr-only">Mode</legend>
        {RACE_MODES.map(({ title, length, pick }) => (
          <label key={length} className="choice py-1.5 short:py-0">
            <input
              type="radio"
              name="race-mode"
              aria-label={`${title}, ${length}`}
              checked={"seconds" in pick ? sprint && settings.seconds === pick.seconds : !sprint}
              onChange={() => onChange({ ...settings, ...pick })}
            />
            <span className="font-display text-sm font-bold sm:text-base">{title}</span>
            <span className="text-sm text-dim">{length}</span>
          </label>
        ))}
      </fieldset>
      {sprint ? (
        <p className="grid min-h-11 place-items-center text-center text-sm text-dim short:hidden">
          Everyone types at their own pace, and the highest WPM wins.
        </p>
      ) : (
        <fieldset aria-label="Level" className="grid grid-cols-3 gap-2">
          {([1, 2, 3] as const).map((level) => (
            <label key={level} className="choice text-sm">
              <input
                type="radio"
                name="race-level"
                aria-label={`Level ${level}`}
                checked={settings.level === level}
                onChange={() => onChange({ ...settings, level })}
              />
              <b>Level {level}</b>
              <span className="text-xs text-dim">
                a word every {LEVELS[level].spawnTicks / TICKS_PER_SECOND} s
              </span>
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}
