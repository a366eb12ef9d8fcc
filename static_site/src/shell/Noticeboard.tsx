/** Under the cabinets: featured creations, today's challenges, and whatever the games have to post. */
import { lazy, Suspense } from "react";
import { Link } from "wouter";
import { readVisit } from "../kit/account.ts";
import type { Schemas } from "../kit/api.ts";
import { type Cabinet, furtherDaily, idOf } from "../kit/cabinet.ts";
import { DailyLeaders } from "../kit/daily/DailyLeaders.tsx";
import { addressOf, type Dailies, startUnanswered } from "../kit/daily/dailies.ts";
import { figure } from "../kit/format.ts";
import { hasGame, readHall } from "../kit/hall.ts";
import { useQuery } from "../kit/query.ts";
import { Loaded } from "../kit/ui/Loaded.tsx";
import { Crashed } from "./Crashed.tsx";

const FeaturedCard = lazy(() => import("./FeaturedCard.tsx"));

/** One, two, three or five to a row. Those of the last row grow to fill it. */
const SHARE_OF_ROW = "min-w-0 grow basis-full sm:basis-2/5 md:basis-1/4 xl:basis-1/6";
const CARD = "rounded-xl border border-edge bg-panel p-4";

export function Noticeboard({ games }: { games: Cabinet[] }) {
  return (
    <div className="mx-auto grid w-full max-w-306 grid-cols-1 gap-6 p-4 pb-10">
      <Featured games={games} />
      <section
        id="today"
        hidden={!games.some((game) => game.daily)}
        aria-labelledby="today-heading"
      >
        <h2 id="today-heading" className="mb-3 font-display text-xl font-bold text-gold">
          Today's challenges
        </h2>
        <Loaded from={useQuery(["hall dailies"], readDailies)}>
          {(dailies) => (
            <ul className="flex flex-wrap gap-4">
              {games.flatMap((game) =>
                dailies.games
                  .filter((daily) => daily.belongs_to === idOf(game))
                  .map((daily) => (
                    <Challenge key={daily.game} game={game} daily={daily} dailies={dailies} />
                  )),
              )}
            </ul>
          )}
        </Loaded>
      </section>
      {games.map(
        (game) => game.notice && <Notice key={game.title} game={idOf(game)} {...game.notice} />,
      )}
    </div>
  );
}

/** The cards' boxes are drawn at once, so that nothing moves when their script arrives. */
function Featured({ games }: { games: Cabinet[] }) {
  const featured = useQuery(["hall"], readHall).value?.featured;
  if (!featured?.length) return null;
  return (
    <section aria-label="Featured">
      <h2 className="mb-3 font-display text-xl font-bold text-gold">Featured</h2>
      <ul className="flex flex-wrap gap-4">
        {featured.map((creation) => (
          <li
            key={creation.id}
            className="h-28 min-w-0 grow basis-full sm:h-64 sm:basis-2/5 lg:basis-1/5"
          >
            <Crashed instead={null}>
              <Suspense>
                <FeaturedCard creation={creation} games={games} />
              </Suspense>
            </Crashed>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Everyone's standings, with the player's own tries put in. */
async function readDailies(): Promise<Dailies> {
  const [{ daily }, { daily: own }] = await Promise.all([readHall(), readVisit.latest()]);
  // Just after midnight, the CDN's copy is still yesterday's.
  const sameDay = !own || own.day === daily.day;
  const games = daily.games.map(({ game, belongs_to = game, entries }) => ({
    game,
    belongs_to,
    entries: sameDay ? entries : [],
    me: own?.tries[game] ?? null,
  }));
  return { ...daily, verified: Boolean(own), games };
}

function Notice({ game, title, Body }: { game: string } & NonNullable<Cabinet["notice"]>) {
  return (
    <section>
      <h2 className="mb-3 font-display text-xl font-bold text-gold">{title}</h2>
      <div className={`${CARD} gap-x-14 py-2 sm:columns-2 xl:columns-4 [&_li]:break-inside-avoid`}>
        <Crashed instead={null}>
          <Suspense>
            <Loaded from={useQuery(["hall"], readHall)}>
              {(hall) => hasGame(hall, game) && <Body posted={hall.games[game]} />}
            </Loaded>
          </Suspense>
        </Crashed>
      </div>
    </section>
  );
}

interface Card {
  game: Cabinet;
  daily: Schemas["DailyGame"];
  dailies: Dailies;
}

function Challenge({ game, daily, dailies }: Card) {
  const { label, href = addressOf(daily) } = wayIn({ game, daily, dailies });
  const further = furtherDaily(game, daily.game);
  const title = further ? `${game.title}: ${further.title}` : game.title;
  return (
    <li
      className={`${CARD} ${SHARE_OF_ROW} flex flex-col gap-2 sm:min-h-56`}
      style={{ borderColor: game.glow[0] }}
    >
      <h3 className="font-display font-bold" style={{ color: game.glow[1] }}>
        {game.title}
        {further && ": "}
        <span className="inline-block">{further?.title}</span>
      </h3>
      <p className="text-sm text-dim">{further?.about ?? game.daily}</p>
      <DailyLeaders dailies={dailies} game={daily.game} most={5} />
      <Link href={href} className="button mt-auto">
        <span className="sr-only">Daily challenge: {title}. </span>
        {label}
      </Link>
    </li>
  );
}

function wayIn({ game, daily, dailies }: Card): { label: string; href?: string } {
  const spent = daily.me;
  if (!spent) return { label: dailies.verified ? "One try today" : "For verified members" };
  if (spent.rank) return { label: `You are #${figure(spent.rank)}` };
  if (spent.held) return { label: "Held for review" };
  if (!spent.finished && game.resume)
    return { label: "Under way: Resume", href: game.resume(spent.run) };
  const unplayed = !spent.finished && startUnanswered(daily.game);
  return { label: unplayed ? "Still yours to play" : "Played today" };
}
