import type { ReactNode } from "react";
import BoardTabs, { type Boards } from "./BoardTabs.tsx";
import { LeaderboardButton } from "./LeaderboardButton.tsx";

interface Props extends Boards {
  className?: string;
  /** Fills the dialog in place of the boards. */
  children?: ReactNode;
}

/** A button that opens a game's leaderboards. They load with the game, so no run waits on a script. */
export function BoardDialog({ className = "button", children, ...boards }: Props) {
  return (
    <LeaderboardButton className={className}>
      {children ?? <BoardTabs {...boards} />}
    </LeaderboardButton>
  );
}
