import { Database, RefreshCw, Undo2, UserPlus, UsersRound } from "lucide-react";
import { useEffect, useState } from "react";
import { api, type Schemas } from "../../../kit/api.ts";
import { dateAndTime, figure, percent } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { CARD, Empty, Section, SMALL_BUTTON } from "../../parts.tsx";
import { Heading, Tag } from "../parts.tsx";
import { DayChart, type Series } from "./DayChart.tsx";
import { bytes, type Day, returnRate, sum } from "./figures.ts";
import { EachGame, PlayByGame } from "./Games.tsx";
import { STATES, Sweep } from "./Sweep.tsx";

const SPANS = { "14": "14 days", "30": "30 days", "90": "90 days" };

const countNow = () => api.post("/api/console/overview/count");

export function Overview() {
  const [span, setSpan] = useState<keyof typeof SPANS>("30");
  const overview = useApi("/api/console/overview", {
    params: { query: { days: Number(span) } },
    options: { keepPreviousData: true },
  });
  const counting = useAction();
  // If this fails, the page still says when the totals were last counted.
  useEffect(() => void countNow().catch(() => {}), []);
  return (
    <>
      <Heading title="Overview" about={freshness(overview.value)}>
        <div className="flex items-center gap-1.5">
          <Tabs label="Show" options={SPANS} value={span} onChange={setSpan} />
          <button
            type="button"
            className={SMALL_BUTTON}
            aria-label="Count now"
            title="Count now"
            aria-busy={counting.busy}
            onClick={() => counting.run(countNow)}
          >
            <RefreshCw size={16} aria-hidden />
          </button>
        </div>
      </Heading>
      <Failure of={counting} />
      <Loaded from={overview}>
        {(value) => <Charts key={`${value.days[0]?.day} ${value.days.length}`} {...value} />}
      </Loaded>
    </>
  );
}

function freshness(overview?: Schemas["Overview"]): string {
  if (!overview) return "Days are UTC.";
  const { counted_at, behind } = overview;
  if (!counted_at) return "Days are UTC. History is still being counted, so figures may be low.";
  const more = behind ? " Later play is still being counted." : "";
  return `Counted up to ${dateAndTime(counted_at)}, your time.${more} Days are UTC.`;
}

function Charts({ days, games, sweep }: Schemas["Overview"]) {
  const dates = days.map(({ day }) => day);
  const all = (name: "players" | "new_players" | "new_accounts") => days.map((day) => day[name]);
  const [tone, state, meaning] = STATES[sweep.state];
  return (
    <>
      {tone === "bad" && (
        <p role="alert" className={`${CARD} text-sm`}>
          <Tag tone="bad">Sweep: {state}</Tag> {meaning}
        </p>
      )}
      <Headlines days={days} />
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
        <Section title="Daily players" icon={UsersRound}>
          <DayChart
            label="Daily players"
            days={dates}
            series={[
              { name: "Players", values: all("players") },
              { name: "Of them new", values: all("new_players") },
            ]}
            colour="var(--color-cyan)"
          />
        </Section>
        <Section title="New accounts" icon={UserPlus}>
          <DayChart
            label="New accounts"
            days={dates}
            series={[{ name: "Sign-ups", values: all("new_accounts") }]}
            colour="var(--color-pink)"
            height="h-40 md:h-45"
          />
        </Section>
        <Section title="New players who return" icon={Undo2}>
          {returnRate(days, "back_after_1") === null ? (
            <Empty>A day shows here once it has had new players, and the next day is over.</Empty>
          ) : (
            <DayChart
              label="Return, by the day of first play"
              days={dates}
              series={[
                returning(days, "After 1 day", "back_after_1"),
                returning(days, "After 7 days", "back_after_7"),
              ]}
              colour="var(--color-lime)"
              lines
              tick={percent}
              least={0.1}
            />
          )}
        </Section>
        <PlayByGame played={games} />
      </div>
      <EachGame played={games} days={dates} />
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <Section title="Storage" icon={Database}>
          {days.some((day) => day.mysql_bytes !== null) ? (
            <DayChart
              label="Storage"
              days={dates}
              series={[
                stored(days, "MySQL", "mysql_bytes"),
                stored(days, "MongoDB", "mongodb_bytes"),
              ]}
              colour="var(--color-cyan)"
              lines
              tick={bytes}
              height="h-28"
            />
          ) : (
            <Empty>The next sweep measures it.</Empty>
          )}
        </Section>
        <Sweep {...sweep} />
      </div>
    </>
  );
}

function Headlines({ days }: { days: Day[] }) {
  const back = (rate: number | null) =>
    rate === null ? ["Not yet", "too soon to tell"] : [percent(rate), "of new players"];
  const span = `in ${days.length} days`;
  const tiles = [
    [
      "Players today",
      figure(days.at(-1)?.players ?? 0),
      `${figure(days.at(-2)?.players ?? 0)} yesterday`,
    ],
    ["New accounts", figure(sum(days.map((day) => day.new_accounts))), span],
    ["Back after 1 day", ...back(returnRate(days, "back_after_1"))],
    ["Back after 7 days", ...back(returnRate(days, "back_after_7"))],
  ];
  return (
    <dl className="grid grid-cols-2 gap-3 md:grid-cols-4 md:gap-4">
      {tiles.map(([name, value, note]) => (
        <div key={name} className={CARD}>
          <dt className="text-sm text-dim">{name}</dt>
          <dd className="font-display text-2xl font-black">{value}</dd>
          <dd className="text-xs text-dim">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

function returning(days: Day[], name: string, after: "back_after_1" | "back_after_7"): Series {
  const values = days.map((day) => returnRate([day], after));
  function told(at: number) {
    const [day, rate] = [days[at], values[at]];
    if (!day?.new_players) return "no new players";
    if (typeof rate !== "number") return "too soon to tell";
    return `${percent(rate)} (${figure(day[after] ?? 0)} of ${figure(day.new_players)})`;
  }
  return { name, values, told };
}

function stored(days: Day[], name: string, size: "mysql_bytes" | "mongodb_bytes"): Series {
  const values = days.map((day) => day[size]);
  return { name, values, told: (at) => (values[at] == null ? "not measured" : bytes(values[at])) };
}
