import { DailyResult } from "../daily/DailyResult.tsx";
import { Standing } from "./Standing.tsx";

interface Props {
  game: string;
  title: string;
  /** Of the daily challenge, if the run was a try at one. */
  day?: string | null;
  board: string;
  score: number;
}

/** Where a finished run stands: on its day's challenge, or else on its board. */
export function Placing({ game, title, day, board, score }: Props) {
  if (day) return <DailyResult game={game} title={title} day={day} />;
  return <Standing board={board} score={score} />;
}
