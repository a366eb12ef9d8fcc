/** A player's public profile. */

import { Award, Flame } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link, useLocation } from "wouter";
import { useMember } from "../kit/account.ts";
import type { Schemas } from "../kit/api.ts";
import { type Cabinet, furtherDaily, idOf } from "../kit/cabinet.ts";
import { figure, plural, scoreIn } from "../kit/format.ts";
import { useApi } from "../kit/query.ts";
import { WatchLink } from "../kit/replays/WatchLink.tsx";
import { ReportName } from "../kit/reports/ReportName.tsx";
import { Banner } from "../kit/ui/Banner.tsx";
import { Loaded } from "../kit/ui/Loaded.tsx";

type Profile = Schemas["Profile"];

const ROWS_UNFOLDED = 5;

export default function PlayerPage({ name, games }: { name: string; games: Cabinet[] }) {
  const player = useApi("/api/players/{nickname}", { params: { path: { nickname: name } } });
  const [, navigate] = useLocation();
  const present = player.value?.nickname;
  useEffect(() => {
    const former = present && present.toLowerCase() !== name.toLowerCase();
    if (former) navigate(`/players/${present}`, { replace: true });
  }, [present, name, navigate]);
  const me = useMember();
  return (
    <Loaded from={player}>
      {(profile) => (
        <div className="mx-auto grid max-w-5xl grid-cols-1 gap-4 p-4 md:grid-cols-2">
          <div className="flex items-center gap-4 md:col-span-2">
            <Banner house={profile.house} className="h-24" />
            <div className="min-w-0">
              <h1
                translate="no"
                className="font-display text-2xl font-black wrap-anywhere sm:text-3xl"
              >
                {profile.nickname}
              </h1>
              <p className="text-dim">
                House <span className="capitalize">{profile.house}</span>, since{" "}
                {new Date(profile.joined_at).toLocaleDateString()}
              </p>
              <p className="flex flex-wrap gap-x-4 text-gold">
                <span className="flex items-center gap-1.5">
                  <Flame size={18} aria-hidden /> {profile.streak}-day streak
                </span>
                <span className="flex items-center gap-1.5">
                  <Award size={18} aria-hidden />
                  {profile.achievements.filter(({ earned_at }) => earned_at).length} of{" "}
                  {plural(profile.achievements.length, "achievement")}
                </span>
              </p>
            </div>
            {profile.nickname !== me?.nickname && (
              <ReportName
                about="nickname"
                target={profile.nickname}
                name={profile.nickname}
                className="icon-button ml-auto self-start"
              />
            )}
          </div>
          {games
            .toSorted((a, b) => Number(played(b, profile)) - Number(played(a, profile)))
            .map((game) => (
              <GameRecord key={game.title} game={game} profile={profile} />
            ))}
        </div>
      )}
    </Loaded>
  );
}

function played(cabinet: Cabinet, { bests, dailies }: Profile): boolean {
  return [...bests, ...dailies].some(({ game }) => game === idOf(cabinet));
}

function GameRecord({ game: cabinet, profile }: { game: Cabinet; profile: Profile }) {
  const own = <T extends { game: string }>(all: T[]) =>
    all.filter(({ game }) => game === idOf(cabinet));
  const runs = own(profile.progress).filter(({ daily }) => !daily);
  const units = [...new Set(runs.map(({ unit }) => unit))].sort().reverse();
  return (
    <section
      aria-label={cabinet.title}
      className="flex flex-col gap-3 rounded-xl border bg-panel p-4"
      style={{ borderColor: cabinet.glow[0] }}
    >
      <h2 className="font-display text-lg font-bold" style={{ color: cabinet.glow[1] }}>
        <Link href={cabinet.paths[0]} className="hover:underline">
          {cabinet.title}
        </Link>
      </h2>
      {!played(cabinet, profile) && <p className="text-dim">No ranked score yet.</p>}
      <Folded what="best">
        {own(profile.bests).map((best) => (
          <RankedScore
            key={best.board}
            label={cabinet.boards[best.board] ?? best.title}
            entry={best}
            unit={best.unit}
          />
        ))}
      </Folded>
      <Folded what="daily score">
        {own(profile.dailies)
          .toSorted((a, b) => b.day.localeCompare(a.day))
          .map((daily) => {
            const title = furtherDaily(cabinet, daily.challenge)?.title;
            const label = `Daily${title ? ` ${title}` : ""}, ${daily.day}`;
            return <RankedScore key={label} label={label} entry={daily} />;
          })}
      </Folded>
      {units.map((unit) => {
        const scores = runs.filter((run) => run.unit === unit).map(({ score }) => score);
        return (
          scores.length > 1 && (
            <Progress key={unit} scores={scores} unit={unit} color={cabinet.glow[unit ? 0 : 1]} />
          )
        );
      })}
      <ul aria-label="Achievements" className="mt-auto grid grid-cols-2 gap-1.5">
        {own(profile.achievements).map(({ id, title, about, earned_at }) => (
          <li
            key={id}
            className={`flex gap-1.5 rounded-lg p-2 text-xs ${earned_at ? "bg-gold/12" : "bg-night/60 text-dim"}`}
          >
            <Award
              size={18}
              aria-label={earned_at ? "Earned" : "Not yet earned"}
              className={`shrink-0 ${earned_at ? "text-gold" : "opacity-40"}`}
            />
            <span>
              <b className={`block text-sm leading-tight ${earned_at ? "text-gold" : ""}`}>
                {title}
              </b>{" "}
              {about}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A list of which only the first few rows show until the reader asks for the rest. */
function Folded({ what, children: rows }: { what: string; children: ReactNode[] }) {
  if (rows.length <= ROWS_UNFOLDED + 1) return <ul className="empty:hidden">{rows}</ul>;
  return (
    <div>
      <ul>{rows.slice(0, ROWS_UNFOLDED)}</ul>
      <details>
        <summary className="w-fit cursor-pointer py-1.5 text-sm text-cyan">
          {plural(rows.length - ROWS_UNFOLDED, `more ${what}`)}
        </summary>
        <ul>{rows.slice(ROWS_UNFOLDED)}</ul>
      </details>
    </div>
  );
}

function RankedScore({
  label,
  entry,
  unit,
}: {
  label: string;
  unit?: string | null;
  entry: Schemas["BestScore" | "DailyScore"];
}) {
  const [score, unitName] = scoreIn(unit, entry.score);
  return (
    <li className="flex min-h-9 items-center gap-3">
      <span className="mr-auto flex flex-1 flex-wrap items-baseline justify-between gap-x-3">
        <span>{label}</span>
        <span className="text-sm text-dim">
          #{figure(entry.rank)} of {figure(entry.of)}
        </span>
      </span>
      <b>
        {score}
        {unitName && <span className="text-xs font-normal text-dim"> {unitName}</span>}
      </b>
      {entry.replay && <WatchLink game={entry.game} run={entry.replay} what={label} />}
    </li>
  );
}

/** A bar for each of the latest ranked runs. Those that were a new best stand out. */
function Progress({
  scores,
  unit,
  color,
}: {
  scores: number[];
  unit: string | null;
  color: string;
}) {
  const [top, slots] = [Math.max(1, ...scores), Math.max(12, scores.length)];
  const summary = `Recent scores, oldest first. The highest is ${figure(top)}${unit ? ` ${unit}` : ""}`;
  const bar = (score: number, run: number) =>
    `M${run + 0.15} 100v${-Math.max(2, (score / top) * 100)}h0.7V100z`;
  const bars = (record: boolean) =>
    scores
      .map((score, run) =>
        score > Math.max(-1, ...scores.slice(0, run)) === record ? bar(score, run) : "",
      )
      .join("");
  return (
    <figure>
      <svg
        viewBox={`0 0 ${slots} 100`}
        preserveAspectRatio="none"
        className="h-20 w-full border-b border-edge"
        role="img"
        aria-label={`${summary}: ${scores.join(", ")}`}
      >
        <path d={bars(true)} fill={color} />
        <path d={bars(false)} fill={color} opacity="0.35" />
      </svg>
      <figcaption className="text-xs text-dim">{summary}</figcaption>
    </figure>
  );
}
