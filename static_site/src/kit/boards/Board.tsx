import { useState } from "react";
import { accountDialog, useLoggedOut, useMember } from "../account.ts";
import { api } from "../api.ts";
import { Tabs } from "../ui/Tabs.tsx";
import { ScopedBoard } from "./ScopedBoard.tsx";

const PERIODS = { all: "All time", weekly: "This week", daily: "Today" };

interface Props {
  id: string;
  aroundMe?: boolean;
  /** Shown after each score, such as "WPM". */
  unit?: string;
}

/** The one leaderboard component: for the hall, result screens and pause menus. */
export function Board({ id, aroundMe = false, unit }: Props) {
  const [period, setPeriod] = useState<keyof typeof PERIODS>("all");
  const board = `${id} ${period}`;
  return (
    <div className="grid grid-cols-1 gap-2 short:gap-1 font-sans">
      <Tabs label="Period" options={PERIODS} value={period} onChange={setPeriod} />
      <ScopedBoard
        board={board}
        unit={unit}
        aroundMe={aroundMe}
        fetchPage={(query) =>
          api.get("/api/boards/{board_id}", {
            params: { path: { board_id: id }, query: { period, ...query } },
          })
        }
        fetchForClub={(club_id) =>
          api.get("/api/clubs/{club_id}/boards/{board_id}", {
            params: { path: { club_id, board_id: id }, query: { period } },
          })
        }
        whenEmpty="No scores here yet from a signed-up player."
        whenAbsent={<Invitation />}
      />
    </div>
  );
}

function Invitation() {
  const [member, loggedOut] = [useMember(), useLoggedOut()];
  if (member) return <span>You have no score on this board yet.</span>;
  if (loggedOut) return <span>Log in again to see your place.</span>;
  return (
    <>
      <span>Sign up, and your scores so far join it.</span>
      <button
        type="button"
        className="button short:min-h-9 shrink-0"
        onClick={() => accountDialog.set("signup")}
      >
        Sign up
      </button>
    </>
  );
}
