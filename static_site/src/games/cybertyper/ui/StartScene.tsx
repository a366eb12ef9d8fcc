import { type FormEvent, useState } from "react";
import { Link } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { type Action, Failure } from "../../../kit/ui/Action.tsx";
import type { Choices } from "../api.ts";
import type { Mode } from "../rankings.ts";
import { remember, useRemembered } from "../remembered.ts";
import { LEVELS, type LevelNumber, TICKS_PER_SECOND } from "../rules/tuning.ts";
import { LeaderboardButton } from "./Leaderboard.tsx";

const MAX_NAME = 20;
const LEVEL_NAMES = { 1: "Rookie", 2: "Runner", 3: "Ghost" };

export const MODES: Record<Mode, { title: string; about: string }> = {
  classic: { title: "Classic", about: "A steady pace. Last as long as you can." },
  overdrive: { title: "Overdrive", about: "Faster every 20 seconds. Has its own ranking." },
  practice: { title: "Practice", about: "Drills the letters you miss. Not ranked." },
  sprint: { title: "Sprint", about: "You set the pace. The score is your WPM." },
  siege: { title: "Siege", about: "Waves that adapt to any typist. Every letter fires." },
};

export interface Starter extends Action {
  start(choices: Choices): void;
  race(choices: Choices): void;
}

/** With `afresh`, as after New Game, the name and level begin empty. */
export function StartScene({ starter, afresh }: { starter: Starter; afresh: boolean }) {
  const member = useMember();
  const remembered = useRemembered();
  const [typed, setTypedName] = useState(afresh ? "" : null);
  const typedName = typed ?? remembered.name;
  const [level, setLevel] = useState<LevelNumber | null>(afresh ? null : remembered.level);
  const [mode, setMode] = useState<Mode>("classic");
  const nameField = useFocusAtFirst<HTMLInputElement>();

  const name = typedName.normalize("NFC").trim();
  const tooLong = [...name].length > MAX_NAME;
  const choices = name && !tooLong && level ? { name, level, mode } : null;

  function setName(text: string) {
    setTypedName(text);
    starter.clear();
  }

  function begin(what: "start" | "race") {
    if (!choices) return;
    remember(choices);
    starter[what](choices);
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    begin("start");
  }

  return (
    <div className="m-auto grid w-full max-w-xl animate-rise gap-4 short:gap-2 short:sm:-my-3 short:sm:max-w-4xl">
      <div className="text-center">
        <h1 className="typer-title">
          CyberTyper <span>2026</span>
        </h1>
        <p className="mt-2 text-ink/90 short:hidden">
          Type a falling word and press <kbd>Enter</kbd> before it hits the city.
        </p>
      </div>
      <form onSubmit={submit} className="typer-panel typer-start">
        <div className="grid content-start gap-4 short:gap-2">
          <label className="grid gap-1.5">
            <span className="caption">
              Your name{" "}
              <span role="status" className="text-gold short:tracking-normal">
                {!name && "· enter one to start"}
              </span>
            </span>
            <input
              ref={nameField}
              className="field text-lg"
              value={typedName}
              onChange={(event) => setName(event.target.value)}
              placeholder="Who goes on the board?"
              autoComplete="nickname"
              dir="auto"
              required
              aria-invalid={tooLong}
            />
          </label>
          {member && name !== member.nickname && (
            <button
              type="button"
              className="-my-3 min-h-9 justify-self-start text-sm text-cyan underline"
              onClick={() => setName(member.nickname)}
            >
              Play as <span translate="no">{member.nickname}</span>
            </button>
          )}
          {tooLong && (
            <p role="alert" className="-mt-2 text-sm text-alarm">
              A name can have up to {MAX_NAME} characters.
            </p>
          )}
          <fieldset className="grid grid-cols-3 gap-2">
            <legend className="caption mb-1.5">
              Level{" "}
              <span role="status" className="text-gold short:tracking-normal">
                {!level && "· pick one to start"}
              </span>
            </legend>
            {([1, 2, 3] as const).map((number) => (
              <label key={number} className="choice py-2.5 short:py-0">
                <input
                  type="radio"
                  name="level"
                  aria-label={`Level ${number}`}
                  checked={level === number}
                  onChange={() => setLevel(number)}
                />
                <span className="font-display text-3xl font-black short:text-base">{number}</span>
                <span className="font-semibold">{LEVEL_NAMES[number]}</span>
                <span className="text-xs text-dim short:hidden">
                  {(60 * TICKS_PER_SECOND) / LEVELS[number].spawnTicks} words/min
                  <br />
                  combo ×{LEVELS[number].multiplierHalves / 2}
                </span>
              </label>
            ))}
          </fieldset>
        </div>
        <div className="grid content-start gap-4 short:gap-2">
          <fieldset className="grid grid-cols-3 gap-2">
            <legend className="caption mb-1.5">Mode</legend>
            {(Object.keys(MODES) as Mode[]).map((id) => (
              <label key={id} className="choice font-semibold">
                <input
                  type="radio"
                  name="mode"
                  checked={mode === id}
                  onChange={() => setMode(id)}
                />
                {MODES[id].title}
              </label>
            ))}
            <p className="col-span-3 text-center text-sm text-dim">{MODES[mode].about}</p>
          </fieldset>
          <Failure of={starter} />
          <button type="submit" className="button typer-go" disabled={!choices || starter.busy}>
            {starter.busy ? "Loading words…" : "Start"}
          </button>
          <div className="-mt-1 grid grid-cols-2 gap-2 text-sm sm:grid-cols-3">
            <button
              type="button"
              className="button px-0"
              disabled={!choices || starter.busy}
              onClick={() => begin("race")}
            >
              Race friends
            </button>
            <Link href="/cybertyper/daily" className="button px-0">
              Daily challenge
            </Link>
            <LeaderboardButton first={{ mode }} className="button px-0 max-sm:col-span-2" />
          </div>
        </div>
      </form>
    </div>
  );
}
