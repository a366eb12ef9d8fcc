import { EntryRow } from "../boards/EntryRow.tsx";
import { type Dailies, dailyOf } from "./dailies.ts";

interface Props {
  dailies: Dailies;
  game: string;
  most?: number;
}

/** The first rows of a daily's board. */
export function DailyLeaders({ dailies, game, most = 10 }: Props) {
  const { entries = [], me, belongs_to = game } = dailyOf(dailies, game) ?? {};
  if (entries.length === 0)
    return <p className="py-3 text-center text-sm text-dim">No scores yet.</p>;
  return (
    <ol aria-label="Daily scores" className="grid grid-cols-1 gap-1 text-left font-sans">
      {entries.slice(0, most).map((entry) => (
        <EntryRow
          key={entry.run}
          entry={{ ...entry, me: entry.run === me?.run }}
          game={belongs_to}
          watchable={dailies.replays_open}
        />
      ))}
    </ol>
  );
}
