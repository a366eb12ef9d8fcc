/** Under the cabinets: today's challenges, and whatever the games have to post. */
import { Suspense } from "react";
import { Link } from "wouter";
import { type Cabinet, idOf } from "../kit/cabinet.ts";
import { DailyLeaders } from "../kit/daily/DailyLeaders.tsx";
import { type Dailies, dailyOf, startUnanswered, useDailies } from "../kit/daily/dailies.ts";
import { figure } from "../kit/format.ts";
import { Loaded } from "../kit/ui/Loaded.tsx";
import { Crashed } from "./Crashed.tsx";

const CARD = "rounded-xl border border-edge bg-panel p-4";

export function Noticeboard({ games }: { games: Cabinet[] }) {
  return (
    <div className="mx-auto grid w-full max-w-306 grid-cols-1 gap-6 p-4 pb-10 lg:grid-cols-[3fr_1fr]">
      <section id="today" aria-labelledby="today-heading">
        <h2 id="today-heading" className="mb-3 font-display text-xl font-bold text-gold">
          Today's challenges
        </h2>
        <Loaded from={useDailies()}>
          {(dailies) => (
            <ul className="grid grid-cols-1 gap-6 md:grid-cols-3">
              {games
                .filter((game) => dailyOf(dailies, idOf(game)))
                .map((game) => (
                  <Challenge key={game.title} game={game} dailies={dailies} />
                ))}
            </ul>
          )}
        </Loaded>
      </section>
      {games.map(
        ({ title, notice }) =>
          notice && (
            <section key={title}>
              <h2 className="mb-3 font-display text-xl font-bold text-gold">{notice.title}</h2>
              <div className={`${CARD} py-0`}>
                <Crashed instead={null}>
                  <Suspense>
                    <notice.Body />
                  </Suspense>
                </Crashed>
              </div>
            </section>
          ),
      )}
    </div>
  );
}

function Challenge({ game, dailies }: { game: Cabinet; dailies: Dailies }) {
  const { label, href = `/${idOf(game)}/daily` } = wayIn(game, dailies);
  return (
    <li className={`${CARD} flex flex-col gap-2 md:min-h-88`} style={{ borderColor: game.glow[0] }}>
      <h3 className="font-display font-bold" style={{ color: game.glow[1] }}>
        {game.title}
      </h3>
      <p className="text-sm text-dim">{game.daily}</p>
      <DailyLeaders dailies={dailies} game={idOf(game)} most={5} />
      <Link href={href} className="button mt-auto">
        <span className="sr-only">Daily challenge: {game.title}. </span>
        {label}
      </Link>
    </li>
  );
}

function wayIn(game: Cabinet, dailies: Dailies): { label: string; href?: string } {
  const spent = dailyOf(dailies, idOf(game))?.me;
  if (!spent) return { label: dailies.verified ? "One try today" : "For verified members" };
  if (spent.rank) return { label: `You are #${figure(spent.rank)}` };
  if (!spent.finished && game.resume)
    return { label: "Under way: Resume", href: game.resume(spent.run) };
  const unplayed = !spent.finished && startUnanswered(idOf(game));
  return { label: unplayed ? "Still yours to play" : "Played today" };
}
