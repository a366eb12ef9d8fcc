/** The ranking that a finished run belongs to. */
import { useState } from "react";
import { Board } from "../../../kit/boards/Board.tsx";
import { DailyBoard } from "../../../kit/daily/Daily.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import type { Ticket } from "../api.ts";
import { describe, hasLevels, MODES } from "../modes.ts";
import { arcadeBoardOf, boardOf, disciplineOf, rankedMode } from "../rankings.ts";
import { dailyGame } from "./Dailies.tsx";
import { useListInPlay } from "./listInPlay.ts";
import { TopFive, useTopFive } from "./TopFive.tsx";

const HEADING = "mb-2 font-display text-lg font-bold";

export function useBoardOf(ticket: Ticket): string {
  return useListInPlay()?.boardOf(disciplineOf(ticket)) ?? boardOf(ticket.mode, ticket.seconds);
}

export function ResultRankings({ ticket }: { ticket: Ticket }) {
  const [list, board] = [useListInPlay(), useBoardOf(ticket)];
  if (ticket.day) {
    return (
      <>
        <h2 className={HEADING}>Daily challenge</h2>
        <DailyBoard game={dailyGame(ticket.mode)} day={ticket.day} />
      </>
    );
  }
  if (!list && hasLevels(ticket.mode)) return <FallingRankings ticket={ticket} />;
  const mode = ticket.mode === "practice" ? "classic" : ticket.mode;
  return (
    <>
      <h2 className={HEADING}>
        Leaderboard <span className="text-sm text-pink">{describe({ ...ticket, mode })}</span>
      </h2>
      <Board id={board} aroundMe />
    </>
  );
}

function FallingRankings({ ticket }: { ticket: Ticket }) {
  const ranking = rankedMode(ticket.mode);
  const topFive = useTopFive(ranking);
  const tabs = { runs: "Best runs", players: "Best players", level: `Level ${ticket.level}` };
  const [shown, setShown] = useState<keyof typeof tabs>("runs");
  return (
    <>
      <h2 className={HEADING}>
        {shown === "runs" ? "Global top 5" : "Leaderboard"}{" "}
        <span className="text-sm text-pink">{MODES[ranking].title}</span>
      </h2>
      <Tabs label="Ranking" options={tabs} value={shown} onChange={setShown} />
      <div className="mt-2">
        {shown === "runs" ? (
          <Loaded from={topFive}>{(rows) => <TopFive rows={rows} ownRun={ticket.id} />}</Loaded>
        ) : (
          <Board
            id={shown === "level" ? arcadeBoardOf(disciplineOf(ticket)) : boardOf(ranking)}
            aroundMe
          />
        )}
      </div>
    </>
  );
}
