/** A leader's table of each member's figures, a game at a time. */
import { ArrowDown, ArrowUp, ChartNoAxesColumn } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "../../kit/api.ts";
import { SELDOM } from "../../kit/contests/polling.ts";
import { figure } from "../../kit/format.ts";
import { useApi } from "../../kit/query.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { Tabs } from "../../kit/ui/Tabs.tsx";
import { useGameNamed } from "../games.ts";
import { Section, Written } from "../parts.tsx";
import { type Club, inClub } from "./club.ts";
import { DownloadButton } from "./DownloadButton.tsx";

type Row = Schemas["MemberProgress"];

interface Column {
  title: string;
  read(row: Row): number | undefined;
  show(value: number): string;
}

const SUFFIXES = { number: "", percent: "%", minutes: " min" };
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const LAST_PLAYED: Column = {
  title: "Last played",
  read: ({ last_played_on }) => (last_played_on ? Date.parse(last_played_on) : undefined),
  show: (day) => DAY.format(day),
};

export function Progress({ club }: { club: Club }) {
  const progress = useApi("/api/clubs/{club_id}/progress", { ...inClub(club), options: SELDOM });
  const action = useAction();
  const download = <DownloadButton club={club} action={action} />;
  return (
    <Section title="Progress" icon={ChartNoAxesColumn} actions={download}>
      <Failure of={action} />
      <Loaded from={progress}>{(value) => <ByGame {...value} />}</Loaded>
      <p className="text-sm text-dim">
        Only leaders see this. The download has every game and the latest contests, and opens in a
        spreadsheet.
      </p>
    </Section>
  );
}

function ByGame({ columns, members }: Schemas["ClubProgress"]) {
  const gameNamed = useGameNamed();
  const [game, setGame] = useState(columns[0]?.game ?? "");
  const games = columns.map(({ game }) => [game, gameNamed(game)?.title ?? game]);
  const shown = columns
    .filter((column) => column.game === game)
    .map(
      ({ id, title, unit }): Column => ({
        title,
        read: ({ figures }) => figures[id],
        show: (value) => figure(value) + SUFFIXES[unit],
      }),
    );
  return (
    <>
      <div className="*:flex-wrap">
        <Tabs label="Game" options={Object.fromEntries(games)} value={game} onChange={setGame} />
      </div>
      <Table key={game} columns={[...shown, LAST_PLAYED]} rows={members} />
    </>
  );
}

/** On a narrow screen each row is a card, whose cells carry their own titles. */
function Table({ columns, rows }: { columns: Column[]; rows: Row[] }) {
  const [order, setOrder] = useState({ by: "Name", reversed: false });
  const by = columns.find(({ title }) => title === order.by);
  const sorted = [...rows].sort((a, b) =>
    by ? (by.read(b) ?? -1) - (by.read(a) ?? -1) : a.name.localeCompare(b.name),
  );
  if (order.reversed) sorted.reverse();
  const rising = Boolean(by) === order.reversed;
  const Arrow = rising ? ArrowUp : ArrowDown;
  const titles = ["Name", ...columns.map(({ title }) => title)];
  return (
    <>
      <div className="flex items-center gap-2 md:hidden">
        <label className="flex min-w-0 flex-1 items-center gap-2">
          <span className="caption shrink-0">Sort by</span>
          <select
            className="field min-w-0 flex-1"
            value={order.by}
            onChange={({ target }) => setOrder({ by: target.value, reversed: false })}
          >
            {titles.map((title) => (
              <option key={title}>{title}</option>
            ))}
          </select>
        </label>
        <button
          type="button"
          className="icon-button"
          aria-label="Reverse the order"
          aria-pressed={order.reversed}
          onClick={() => setOrder({ ...order, reversed: !order.reversed })}
        >
          <Arrow size={20} aria-hidden />
        </button>
      </div>
      <table aria-label="Progress" className="w-full text-right tabular-nums max-md:block">
        <thead className="max-md:hidden">
          <tr>
            {titles.map((title) => (
              <th
                key={title}
                scope="col"
                aria-sort={title === order.by ? (rising ? "ascending" : "descending") : undefined}
                className="px-2 align-bottom text-xs text-dim first:text-left aria-[sort]:text-cyan"
              >
                <button
                  type="button"
                  className="min-h-9 [text-align:inherit] hover:text-ink"
                  onClick={() =>
                    setOrder({ by: title, reversed: title === order.by && !order.reversed })
                  }
                >
                  {title}
                  {title === order.by && <Arrow size={12} className="ml-1 inline" aria-hidden />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-md:grid max-md:grid-cols-1 max-md:gap-1.5">
          {sorted.map((row) => (
            <tr
              key={row.id}
              className="grid-cols-3 gap-x-2 gap-y-1 max-md:grid max-md:rounded-lg max-md:bg-white/5 max-md:p-2 max-md:text-left md:*:p-2 md:odd:bg-white/5"
            >
              <th scope="row" className="col-span-3 text-left font-semibold">
                <Written>{row.name}</Written>
              </th>
              {columns.map(({ title, read, show }) => {
                const value = read(row);
                return (
                  <td
                    key={title}
                    className={`content-end md:content-center ${value === undefined ? "text-dim max-md:not-last:hidden" : ""}`}
                  >
                    <span className="block text-xs text-dim md:hidden">{title}</span>
                    <span className="whitespace-nowrap">
                      {value === undefined ? "–" : show(value)}
                    </span>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
