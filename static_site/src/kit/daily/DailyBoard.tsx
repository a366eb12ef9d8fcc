import { api } from "../api.ts";
import { PagedBoard } from "../boards/PagedBoard.tsx";

interface Props {
  game: string;
  day: string;
  /** It opens on the player's own row unless this is false. */
  aroundMe?: boolean;
}

export function DailyBoard({ game, day, aroundMe = true }: Props) {
  const board = `${game} ${day}`;
  return (
    <PagedBoard
      key={board}
      board={board}
      label="Daily scores"
      aroundMe={aroundMe}
      fetchPage={(query) =>
        api.get("/api/daily/{game}", { params: { path: { game }, query: { day, ...query } } })
      }
      whenEmpty="No scores yet."
    />
  );
}
