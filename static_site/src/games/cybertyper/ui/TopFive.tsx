import { figure } from "../../../kit/format.ts";
import { useQuery } from "../../../kit/query.ts";
import { ReplayLink } from "../../../kit/replays/WatchLink.tsx";
import { ReportName } from "../../../kit/reports/ReportName.tsx";
import { noteOn, type RankedMode, type RankingRow, topFive } from "../rankings.ts";

export const useTopFive = (mode: RankedMode) =>
  useQuery(["cybertyper top 5", mode], () => topFive(mode));

interface Props {
  rows: RankingRow[];
  /** How many rows to draw, of which the last may be unclaimed. */
  places?: number;
  ownRun?: string;
}

export function TopFive({ rows, places = 5, ownRun }: Props) {
  return (
    <table aria-label="Top 5" className="w-full table-fixed border-separate border-spacing-y-1">
      <thead>
        <tr className="caption *:font-semibold max-sm:tracking-normal">
          <th className="w-7 sm:w-9">#</th>
          <th className="text-left">Name</th>
          <th className="w-12 text-right sm:w-14">Combo</th>
          <th className="w-20 pr-3 text-right sm:w-24">Score</th>
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: places }, (_, index) => index + 1).map((place) => (
          <Place key={place} place={place} row={rows[place - 1]} ownRun={ownRun} />
        ))}
      </tbody>
    </table>
  );
}

function Place({ place, row, ownRun }: { place: number; row?: RankingRow; ownRun?: string }) {
  const own = row !== undefined && row.id === ownRun;
  const notes = row && [own && "this run", row.level && `level ${row.level}`, noteOn(row)];
  return (
    <tr aria-current={own} className={`h-12 ${own ? "bg-gold/15 text-gold" : "bg-white/5"}`}>
      <td className="rounded-l-md text-center font-display font-black">{place}</td>
      <td className="leading-tight">
        <div className={`flex items-center ${row ? "" : "text-dim"}`}>
          {row ? (
            <bdi translate="no" className="truncate font-semibold">
              {row.player_name}
            </bdi>
          ) : (
            "Unclaimed"
          )}
          {row?.verified && !own && (
            <ReportName
              about="typed_name"
              target={row.id}
              name={row.player_name}
              className="icon-button size-6"
            />
          )}
        </div>
        <div className="truncate text-xs text-dim">
          {row?.verified && (
            <>
              <ReplayLink game="cybertyper" run={row.id} className="text-cyan underline">
                Watch
              </ReplayLink>
              {" · "}
            </>
          )}
          {notes?.filter(Boolean).join(" · ")}
        </div>
      </td>
      <td className="text-right tabular-nums">{row?.max_combo}</td>
      <td className="rounded-r-md pr-3 text-right font-semibold tabular-nums">
        {row && figure(row.score)}
      </td>
    </tr>
  );
}
