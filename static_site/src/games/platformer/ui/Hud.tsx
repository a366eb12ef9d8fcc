import type { ReactNode } from "react";
import { COIN } from "../render/bestiary.ts";
import { pip } from "../render/pip.ts";
import { Icon } from "./Icon.tsx";

export interface Figures {
  /** Null when they are endless. */
  lives: number | null;
  coins: number;
  score: number;
  seconds: number;
}

const HURRY_S = 30;

export function Hud({
  name,
  figures,
  children,
}: {
  name: string;
  figures: Figures;
  children?: ReactNode;
}) {
  const { lives, coins, score, seconds } = figures;
  return (
    <div className="outlined absolute inset-x-0 top-0 flex items-center justify-between gap-2 bg-night/45 px-2 py-1 font-display text-[10px] sm:px-[8%] sm:py-2 sm:text-base">
      <p className="grid gap-1">
        <span className="text-gold">{name}</span>
        <span role="img" aria-label={`Score ${score}`}>
          {String(score).padStart(6, "0")}
        </span>
      </p>
      <p role="img" aria-label={`Lives ${lives ?? "endless"}`} className="flex items-center gap-1">
        <Icon of={pip("idle", false)} />×{lives ?? "∞"}
      </p>
      <p role="img" aria-label={`Coins ${coins}`} className="flex items-center gap-1">
        <Icon of={COIN} />×{coins}
      </p>
      <p className="grid gap-1 text-right">
        <span className="text-gold">Time</span>
        <span role="timer" className={seconds <= HURRY_S ? "text-alarm" : ""}>
          {seconds}
        </span>
      </p>
      {children}
    </div>
  );
}
