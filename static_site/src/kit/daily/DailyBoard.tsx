import { api } from "../api.ts";
import { ScopedBoard } from "../boards/ScopedBoard.tsx";

interface Props {
  game: string;
  day: string;
  /** It opens on the player's own row unless this is false. */
  aroundMe?: boolean;
}

export function DailyBoard({ game, day, aroundMe = true }: Props) {
  const board = `${game} ${day}`;
  return (
    <ScopedBoard
      board={board}
      label="Daily scores"
      aroundMe={aroundMe}
      fetchPage={(query) =>
        api.get("/api/daily/{game}", { params: { path: { game }, query: { day, ...query } } })
      }
      fetchForClub={(club_id) =>
        api.get("/api/clubs/{club_id}/daily/{game}", {
          params: { path: { club_id, game }, query: { day } },
        })
      }
      whenEmpty="No scores yet."
    />
  );
}
