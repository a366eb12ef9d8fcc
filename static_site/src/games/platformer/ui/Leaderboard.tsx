import { BoardDialog } from "../../../kit/boards/BoardDialog.tsx";
import BoardTabs from "../../../kit/boards/BoardTabs.tsx";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { boardOf, TOTAL } from "../boards.ts";

export function LeaderboardButton({ stage }: { stage?: string }) {
  return (
    <BoardDialog boards={TOTAL}>
      <Leaderboard stage={stage} />
    </BoardDialog>
  );
}

/** The total and each stage's board, for the hall, the stage list and the pause menu. */
export default function Leaderboard({ stage }: { stage?: string }) {
  return (
    <Loaded from={useApi("/api/platformer/stages")}>
      {({ stages }) => (
        <BoardTabs
          boards={{ ...TOTAL, ...Object.fromEntries(stages.map(({ id }) => [boardOf(id), id])) }}
          first={stage && boardOf(stage)}
        />
      )}
    </Loaded>
  );
}
