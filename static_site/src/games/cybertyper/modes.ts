/** The modes, as the player is told of them. */
import type { Choices, Ticket } from "./api.ts";
import type { Mode, Played } from "./rankings.ts";
import type { LevelNumber } from "./rules/tuning.ts";

export const MODES: Record<Mode, { title: string; about: string }> = {
  classic: { title: "Classic", about: "A steady pace. Last as long as you can." },
  overdrive: { title: "Overdrive", about: "Faster every 20 seconds. Has its own ranking." },
  practice: { title: "Practice", about: "Drills the letters you miss. Not ranked." },
  sprint: { title: "Sprint", about: "You set the pace, and the score is your WPM." },
  siege: { title: "Siege", about: "Starts gently, finds your speed, then beats it." },
};

export const hasLevels = (mode: Mode) => mode !== "sprint" && mode !== "siege";

/** Such as "Level 2 · Overdrive" or "Sprint · 30 s". */
export function describe({ mode, level, seconds }: Played): string {
  const { title } = MODES[mode];
  if (hasLevels(mode)) return `Level ${level} · ${title}`;
  return seconds ? `${title} · ${seconds} s` : title;
}

/** What to ask for, to play the same again. */
export function choicesOf({
  player_name: name,
  mode,
  level,
  seconds,
  list,
  words,
}: Ticket): Choices {
  return {
    name,
    mode,
    level: level as LevelNumber,
    seconds: (seconds ?? undefined) as Choices["seconds"],
    list: list ?? undefined,
    words: words ?? undefined,
  };
}
