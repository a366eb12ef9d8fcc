import { Ghost, Pause } from "lucide-react";
import type { ReactNode } from "react";
import { useShownName } from "../../../kit/account.ts";
import { COIN, KEYS, type KeyMark } from "../render/bestiary.ts";
import { pip } from "../render/pip.ts";
import { timeOf } from "../times.ts";
import { Icon } from "./Icon.tsx";
import { useLabels } from "./KeysDialog.tsx";

export interface Figures {
  /** Null when they are endless. */
  lives: number | null;
  coins: number;
  score: number;
  seconds: number;
  ghostScore?: number;
  /** The marks of the stage's keys, and of those that Pip holds. */
  keysToFind?: string;
  keysHeld?: string;
  pipe?: "elsewhere" | "underfoot";
}

interface Props {
  figures: Figures;
  /** Whose ghost is being raced. */
  rival?: string;
  /** Shown in place of the ghost's score, in a race by time. */
  ticksToBeat?: number;
  onPause(): void;
  /** Hangs below it. */
  children?: ReactNode;
}

const HURRY_S = 30;

const sixDigits = (score: number) => String(score).padStart(6, "0");

export function Hud({ figures, rival, ticksToBeat, onPause, children }: Props) {
  const { lives, coins, score, seconds, ghostScore = 0 } = figures;
  return (
    <div data-covers="top" className="hud outlined">
      <p className="hud-player">
        <span className="truncate text-gold" translate="no">
          {useShownName()}
        </span>
        <span role="img" aria-label={`Score ${score}`}>
          {sixDigits(score)}
        </span>
      </p>
      {rival && (
        <p
          role="img"
          aria-label={`${rival}'s ghost has ${ticksToBeat ? timeOf(ticksToBeat) : ghostScore}`}
          className="hud-player text-dim max-sm:absolute max-sm:inset-x-2 max-sm:top-full max-sm:mt-1 max-sm:flex max-sm:max-w-none max-sm:gap-2"
        >
          <span className="flex min-w-0 items-center gap-1">
            <Ghost className="size-[1.2em] shrink-0" aria-hidden />
            <span className="truncate" translate="no">
              {rival}
            </span>
          </span>
          {ticksToBeat ? timeOf(ticksToBeat) : sixDigits(ghostScore)}
        </p>
      )}
      <p role="img" aria-label={`Lives ${lives ?? "endless"}`} className="hud-count">
        <Icon of={pip("idle", false)} />×{lives ?? "∞"}
      </p>
      <p role="img" aria-label={`Coins ${coins}`} className="hud-count">
        <Icon of={COIN} />×{coins}
      </p>
      <p className="grid gap-1 text-right">
        <span className="text-gold">Time</span>
        <span role="timer" className={seconds <= HURRY_S ? "text-alarm" : ""}>
          {seconds}
        </span>
      </p>
      <button
        type="button"
        className="icon-button bg-night/60 text-ink"
        aria-label="Pause"
        onClick={onPause}
      >
        <Pause aria-hidden />
      </button>
      <Keys toFind={figures.keysToFind} held={figures.keysHeld} />
      {figures.pipe === "underfoot" && <PipeHint />}
      {children}
    </div>
  );
}

const KEY_NAMES: Record<KeyMark, string> = { k: "Gold key", j: "Silver key" };

/** One that is still to be found is a shadow, so that nobody passes it without knowing. */
function Keys({ toFind = "", held = "" }: { toFind?: string; held?: string }) {
  if (!toFind) return null;
  return (
    <p className="absolute top-full left-2 mt-1 flex gap-1 max-sm:mt-6 lg:left-[calc(50%-29rem)] short:left-4">
      {([...toFind] as KeyMark[]).map((mark) => (
        <span
          key={mark}
          role="img"
          aria-label={`${KEY_NAMES[mark]}: ${held.includes(mark) ? "found" : "not found"}`}
          className={`flex border-2 bg-night/70 p-1 ${held.includes(mark) ? "border-gold" : "border-dashed border-dim *:opacity-50 *:grayscale"}`}
        >
          <Icon of={KEYS[mark]} />
        </span>
      ))}
    </p>
  );
}

function PipeHint() {
  return (
    <p className="absolute top-full left-1/2 mt-1 -translate-x-1/2 bg-night/85 px-3 py-2 font-sans text-base whitespace-nowrap pointer-coarse:hidden">
      <b className="text-gold" translate="no">
        {useLabels()("Down")}
      </b>{" "}
      goes down the pipe
    </p>
  );
}
