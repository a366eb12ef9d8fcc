/** Runs and minutes by game, and where each game's players stop. */
import { Gamepad2, Joystick } from "lucide-react";
import type { Schemas } from "../../../kit/api.ts";
import { figure } from "../../../kit/format.ts";
import { useGameNamed } from "../../games.ts";
import { Empty, Section } from "../../parts.tsx";
import { DayChart } from "./DayChart.tsx";
import { sum } from "./figures.ts";
import { Bar, Key, SOLID, STRIPED, Swatch, tinted } from "./marks.tsx";

type Played = Schemas["GameFigures"];

function useNamed(played: Played[]) {
  const gameNamed = useGameNamed();
  return played.map((game) => {
    const cabinet = gameNamed(game.id);
    const colour = cabinet?.glow[0] ?? "var(--color-cyan)";
    return { ...game, title: cabinet?.title ?? game.id, colour };
  });
}

export function PlayByGame({ played }: { played: Played[] }) {
  const games = useNamed(played);
  return (
    <Section title="Runs and minutes" icon={Joystick}>
      <table className="w-full table-fixed text-left text-sm">
        <thead className="text-dim">
          <tr className="*:font-normal">
            <th>Game</th>
            <th className="pl-3">Runs</th>
            <th className="pl-3">Minutes</th>
          </tr>
        </thead>
        <tbody>
          {games.map((game) => (
            <tr key={game.id} style={tinted(game.colour)}>
              <th scope="row" className="py-2 font-semibold">
                {game.title}
              </th>
              {(["runs", "minutes"] as const).map((measure) => {
                const total = sum(game[measure]);
                return (
                  <td key={measure} className="py-2 pl-3 tabular-nums">
                    {!total && sum(game.runs)
                      ? "Not timed"
                      : figure(total < 10 ? total : Math.round(total))}
                    <Bar
                      parts={[[total, SOLID]]}
                      of={Math.max(...games.map((each) => sum(each[measure])))}
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

export function EachGame({ played, days }: { played: Played[]; days: string[] }) {
  return useNamed(played).map(({ id, title, colour, runs, minutes, stops }) => (
    <Section key={id} title={title} icon={Gamepad2}>
      {sum(runs) || stops.length ? (
        <div className="grid grid-cols-1 items-start gap-x-8 gap-y-5 md:grid-cols-2">
          <div className="grid grid-cols-1 gap-5">
            {Object.entries({ Runs: runs, Minutes: minutes }).map(
              ([name, values]) =>
                sum(values) > 0 && (
                  <DayChart
                    key={name}
                    label={`${name} of ${title}`}
                    days={days}
                    series={[{ name, values }]}
                    colour={colour}
                    height="h-20"
                  />
                ),
            )}
          </div>
          <Stops stops={stops} colour={colour} />
        </div>
      ) : (
        <Empty>Nobody finished a run in these days.</Empty>
      )}
    </Section>
  ));
}

function Stops({ stops, colour }: { stops: Played["stops"]; colour: string }) {
  const most = Math.max(...stops.map(({ gone, recent }) => gone + recent));
  return (
    <table className="w-full text-sm tabular-nums" style={tinted(colour)}>
      <caption className="mb-1 text-left text-dim">
        <b className="text-ink">Where players stop.</b> Each counts once, at their latest run, and
        is gone if that was a week or more ago.
      </caption>
      <thead className="text-dim">
        <tr className="*:font-normal">
          <th className="text-left">Latest run</th>
          <th className="pl-2 text-right">
            <Key>
              <Swatch fill={SOLID} /> Gone
            </Key>
          </th>
          <th className="pl-2 text-right">
            <Key>
              <Swatch fill={STRIPED} /> Recent
            </Key>
          </th>
        </tr>
      </thead>
      <tbody>
        {stops.map(({ label, gone, recent }) => (
          <tr key={label}>
            <th scope="row" className="w-full py-0.5 text-left font-normal">
              <div className="grid grid-cols-1 items-center xl:grid-cols-[11rem_minmax(0,1fr)]">
                {label}
                <Bar
                  parts={[
                    [gone, SOLID],
                    [recent, STRIPED],
                  ]}
                  of={most}
                />
              </div>
            </th>
            <td className="pl-2 text-right">{figure(gone)}</td>
            <td className="pl-2 text-right text-dim">{figure(recent)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
