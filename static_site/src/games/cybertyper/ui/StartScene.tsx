import { CalendarDays, ChartLine, GraduationCap, ListOrdered, Users } from "lucide-react";
import { type FormEvent, lazy, Suspense, useState } from "react";
import { Link } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { offline } from "../../../kit/request.ts";
import { useStore } from "../../../kit/store.ts";
import { type Action, Failure } from "../../../kit/ui/Action.tsx";
import { OfflineNote } from "../../../kit/ui/OfflineNote.tsx";
import type { Choices } from "../api.ts";
import { hasLevels } from "../modes.ts";
import { WORDS } from "../offline.ts";
import type { Mode } from "../rankings.ts";
import { remember, useRemembered } from "../remembered.ts";
import type { LevelNumber } from "../rules/tuning.ts";
import { LineUp } from "../siege/LineUp.tsx";
import { LeaderboardButton } from "./Leaderboard.tsx";
import { useListInPlay } from "./listInPlay.ts";
import { LengthPicker, LevelPicker, ModePicker } from "./Pickers.tsx";

const MAX_NAME = 20;
const OpenRace = lazy(async () => ({ default: (await import("../race/OpenRace.tsx")).OpenRace }));

export interface Starter extends Action {
  start(choices: Choices): void;
}

interface Props {
  starter: Starter;
  /** As after New Game: the name and level begin empty. */
  afresh: boolean;
  firstMode?: Mode;
}

export function StartScene({ starter, afresh, firstMode = "classic" }: Props) {
  const list = useListInPlay();
  const remembered = useRemembered();
  const [typed, setTypedName] = useState(afresh && !list ? "" : null);
  const typedName = typed ?? remembered.name;
  const [level, setLevel] = useState<LevelNumber | null>(
    list ? 1 : afresh ? null : remembered.level,
  );
  const [mode, setMode] = useState(firstMode);
  const [seconds, setSeconds] = useState<30 | 60>(30);
  const [racing, setRacing] = useState(false);

  const name = typedName.normalize("NFC").trim();
  const tooLong = [...name].length > MAX_NAME;
  const wordless = useStore(offline) && Boolean(list || !WORDS.get());
  const ready = !wordless && name && !tooLong && (level || !hasLevels(mode));
  const choices = { name, mode, level: level ?? undefined, seconds, list: list?.id };

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!ready) return;
    remember({ name, level });
    starter.start(choices);
  }

  return (
    <div className="typer-start-scene m-auto grid w-full max-w-xl animate-rise grid-cols-1 gap-3 short:gap-2 short:sm:-my-3 short:sm:max-w-4xl">
      {list?.heading ?? (
        <div className="text-center">
          <h1 className="typer-title">
            CyberTyper <span>2026</span>
          </h1>
          <p className="mt-2 text-ink/90 short:hidden">
            {hasLevels(mode) ? (
              <>
                Type a falling word and press <kbd>Enter</kbd> before it hits the city.
              </>
            ) : (
              HOW_TO[mode]
            )}
          </p>
        </div>
      )}
      <form onSubmit={submit} className="typer-panel typer-start">
        <NameField
          text={typedName}
          tooLong={tooLong}
          onChange={(text) => {
            setTypedName(text);
            starter.clear();
          }}
        />
        <ModePicker mode={mode} onChange={setMode} />
        {hasLevels(mode) && <LevelPicker level={level} onChange={setLevel} />}
        {mode === "sprint" && <LengthPicker seconds={seconds} onChange={setSeconds} />}
        {mode === "siege" && <LineUp />}
        <div className="sticky -bottom-2 z-10 grid content-end gap-2 rounded-lg bg-night short:bg-transparent">
          <OfflineNote>{offlineNote(Boolean(list))}</OfflineNote>
          <Failure of={starter} />
          <button type="submit" className="button typer-go" disabled={!ready || starter.busy}>
            {wordless ? "Needs a network" : starter.busy ? "Loading words…" : "Start"}
          </button>
        </div>
        <nav
          aria-label="More ways to play"
          className={`typer-more ${list ? "sm:*:basis-1/5" : ""}`}
          // A name that has been typed goes along to a lesson or a list.
          onClickCapture={() => name && !tooLong && remember({ name, level })}
        >
          <button type="button" className="button" onClick={() => setRacing(true)}>
            <Users aria-hidden /> Race friends
          </button>
          {!list && (
            <Link
              href={mode === "siege" ? "/cybertyper/daily/siege" : "/cybertyper/daily"}
              className="button"
            >
              <CalendarDays aria-hidden /> Daily challenge
            </Link>
          )}
          <LeaderboardButton first={choices} boardOf={list?.boardOf} className="button" />
          {!list && (
            <Link href="/cybertyper/learn" className="button">
              <GraduationCap aria-hidden /> Learn to type
            </Link>
          )}
          <Link href="/cybertyper/lists" className="button">
            <ListOrdered aria-hidden /> Word lists
          </Link>
          <ProgressLink />
        </nav>
      </form>
      <Suspense>
        {racing && <OpenRace choices={choices} onClose={() => setRacing(false)} />}
      </Suspense>
    </div>
  );
}

function offlineNote(onList: boolean): string {
  if (onList) return "A word list needs a network.";
  return WORDS.get()
    ? "You are offline, so runs are unranked."
    : "No words are kept here yet. Open this game once with a network, and it will play without one.";
}

export function ProgressLink() {
  return (
    <Link href="/cybertyper/progress" className="button">
      <ChartLine aria-hidden /> Progress
    </Link>
  );
}

const HOW_TO: Partial<Record<Mode, string>> = {
  sprint: "Type as many words as you can, with a space after each.",
  siege: "The first letter locks on, and every letter fires.",
};

function NameField({
  text,
  tooLong,
  onChange,
}: {
  text: string;
  tooLong: boolean;
  onChange(text: string): void;
}) {
  const member = useMember();
  const field = useFocusAtFirst<HTMLInputElement>();
  const name = text.trim();
  return (
    <div className="grid content-start">
      <label className="grid gap-1.5">
        <span className="caption">
          Your name{" "}
          <span role="status" className="text-gold short:tracking-normal">
            {!name && "· enter one to start"}
          </span>
        </span>
        <input
          ref={field}
          className="field text-lg"
          value={text}
          onChange={(event) => onChange(event.target.value)}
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
          className="-mb-2 min-h-9 justify-self-start text-sm text-cyan underline"
          onClick={() => onChange(member.nickname)}
        >
          Play as <span translate="no">{member.nickname}</span>
        </button>
      )}
      {tooLong && (
        <p role="alert" className="mt-1 text-sm text-alarm">
          A name can have up to {MAX_NAME} characters.
        </p>
      )}
    </div>
  );
}
