import { useState } from "react";
import { BoardDialog } from "../../../kit/boards/BoardDialog.tsx";
import BoardTabs from "../../../kit/boards/BoardTabs.tsx";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { boardOf, TOTAL, timeBoardOf } from "../boards.ts";

const RANKINGS = { score: "By score", time: "By time" };

export function LeaderboardButton({ stage }: { stage?: string }) {
  return (
    <BoardDialog boards={TOTAL}>
      <Leaderboard stage={stage} />
    </BoardDialog>
  );
}

/** The total and each stage's two boards, for the hall, the stage list and the pause menu. */
export default function Leaderboard({ stage }: { stage?: string }) {
  const [by, setBy] = useState<keyof typeof RANKINGS>("score");
  const [idOf, total] = by === "time" ? [timeBoardOf, {}] : [boardOf, TOTAL];
  return (
    <Loaded from={useApi("/api/platformer/stages")}>
      {({ stages }) => (
        <div className="grid grid-cols-1 gap-2 short:gap-1">
          <Tabs label="Ranking" options={RANKINGS} value={by} onChange={setBy} />
          <BoardTabs
            key={by}
            boards={{ ...total, ...Object.fromEntries(stages.map(({ id }) => [idOf(id), id])) }}
            first={stage && idOf(stage)}
          />
        </div>
      )}
    </Loaded>
  );
}
