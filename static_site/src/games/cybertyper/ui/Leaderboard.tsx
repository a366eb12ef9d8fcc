/** Both of a mode's rankings, for the hall, the start screen and the pause menu. */
import { useState } from "react";
import { Board } from "../../../kit/boards/Board.tsx";
import { BoardDialog } from "../../../kit/boards/BoardDialog.tsx";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { BOARDS, boardOf, type Mode, type RankedMode, rankedMode } from "../rankings.ts";
import { TopFive, useTopFive } from "./TopFive.tsx";

const TITLES: Record<RankedMode, string> = { classic: "Classic", overdrive: "Overdrive" };

export function LeaderboardButton({ first, className }: { first: Mode; className?: string }) {
  return (
    <BoardDialog boards={BOARDS} className={className}>
      <Leaderboard first={first} />
    </BoardDialog>
  );
}

export default function Leaderboard({ first = "classic" }: { first?: Mode }) {
  const [mode, setMode] = useState(rankedMode(first));
  const board = boardOf(mode);
  const players = useApi("/api/boards/{board_id}", {
    params: { path: { board_id: board }, query: { limit: 1 } },
  });
  return (
    <div className="grid grid-cols-1 gap-2">
      <Tabs label="Board" options={TITLES} value={mode} onChange={setMode} />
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
    </div>
  );
}
