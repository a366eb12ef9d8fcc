/** Every ranking of the arcade's words or of one word list, for the hall and the game's menus. */
import { useState } from "react";
import { Board } from "../../../kit/boards/Board.tsx";
import { BoardDialog } from "../../../kit/boards/BoardDialog.tsx";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import {
  arcadeBoardOf,
  BOARDS,
  boardOf,
  disciplineOf,
  type Played,
  type RankedMode,
  unitOf,
} from "../rankings.ts";
import { TopFive, useTopFive } from "./TopFive.tsx";

const MODES = { classic: "Classic", overdrive: "Overdrive", sprint: "Sprint", siege: "Siege" };
const LEVELS = { 1: "Level 1", 2: "Level 2", 3: "Level 3" };
const ALL_LEVELS = { 0: "All levels", ...LEVELS };
const LENGTHS = { 30: "30 s", 60: "60 s" };

interface Props {
  /** What to open on. On the arcade's words, that is all levels together. */
  first?: Played;
  /** For a word list, which has one board for each discipline and no other ranking. */
  boardOf?(discipline: string): string;
}

export function LeaderboardButton({ className, ...props }: Props & { className?: string }) {
  return (
    <BoardDialog boards={BOARDS} className={className}>
      <Leaderboard {...props} />
    </BoardDialog>
  );
}

export default function Leaderboard({ first = { mode: "classic" }, boardOf: ofList }: Props) {
  const [mode, setMode] = useState(first.mode === "practice" ? "classic" : first.mode);
  const [level, setLevel] = useState(String(ofList ? (first.level ?? 1) : 0));
  const [seconds, setSeconds] = useState(String(first.seconds ?? 30));
  const falling = mode === "classic" || mode === "overdrive";
  const discipline = disciplineOf({ mode, level: Number(level), seconds: Number(seconds) });
  return (
    // The dialog hangs from the top, so that its tabs stay put when what is under them changes.
    <div className="grid grid-cols-1 gap-2 short:gap-1 [dialog:has(&)]:mt-2 sm:[dialog:has(&)]:mt-[4dvh] sm:[dialog:has(&)]:max-h-[92dvh]">
      <div className="grid grid-cols-1 rounded-lg bg-night/70 *:bg-transparent [&>*+*]:border-t [&>*+*]:border-edge/60 max-sm:[&_button]:px-1">
        <Tabs label="Board" options={MODES} value={mode} onChange={setMode} />
        {falling && (
          <Tabs<string>
            label="Level"
            options={ofList ? LEVELS : ALL_LEVELS}
            value={level}
            onChange={setLevel}
          />
        )}
        {mode === "sprint" && (
          <Tabs<string> label="Length" options={LENGTHS} value={seconds} onChange={setSeconds} />
        )}
      </div>
      {falling && level === "0" ? (
        <AllLevels mode={mode} />
      ) : (
        <Board id={(ofList ?? arcadeBoardOf)(discipline)} unit={unitOf(mode)} />
      )}
    </div>
  );
}

function AllLevels({ mode }: { mode: RankedMode }) {
  const board = boardOf(mode);
  const players = useApi("/api/boards/{board_id}", {
    params: { path: { board_id: board }, query: { limit: 1 } },
  });
  return (
    <Loaded from={useTopFive(mode)}>
      {(rows) => (
        <>
          {rows.length > 0 && (
            <>
              <h3 className="caption text-cyan">Global top 5</h3>
              <TopFive rows={rows} places={rows.length} />
            </>
          )}
          <h3 className="caption text-cyan">Best players</h3>
          {rows.length > 0 && players.value?.entries.length === 0 ? (
            <p className="text-sm text-dim">Sign up, and your best run is ranked here too.</p>
          ) : (
            <Board id={board} />
          )}
        </>
      )}
    </Loaded>
  );
}
