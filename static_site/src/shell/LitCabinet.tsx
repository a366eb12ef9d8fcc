import { type CSSProperties, lazy, Suspense } from "react";
import { Link } from "wouter";
import { MEDALS } from "../kit/boards/champions.ts";
import { LeaderboardButton } from "../kit/boards/LeaderboardButton.tsx";
import { type Cabinet, type Champion, idOf } from "../kit/cabinet.ts";
import { figure } from "../kit/format.ts";
import { hasGame, readHall } from "../kit/hall.ts";
import { readyOffline } from "../kit/offline.ts";
import { useQuery } from "../kit/query.ts";
import { WatchLink } from "../kit/replays/WatchLink.tsx";
import { offline } from "../kit/request.ts";
import { useStore } from "../kit/store.ts";
import { Loaded, Spinner } from "../kit/ui/Loaded.tsx";
import { CabinetScreen } from "./CabinetScreen.tsx";
import { Buttons, Joystick } from "./Controls.tsx";
import { Crashed } from "./Crashed.tsx";

const BoardTabs = lazy(() => import("../kit/boards/BoardTabs.tsx"));

export function LitCabinet({ game }: { game: Cabinet }) {
  const champions = useQuery(["top three", idOf(game)], async () => {
    const hall = await readHall();
    return hasGame(hall, idOf(game)) ? game.topThree(hall.games[idOf(game)]) : [];
  });
  const caption = useStore(offline) ? withoutNetwork(game) : game.genre;
  const glow = { "--trim": game.glow[0], "--lamp": game.glow[1] } as CSSProperties;
  return (
    <article className="cabinet" style={glow} aria-label={game.title}>
      <h2 className="cabinet-marquee">
        <game.Marquee />
      </h2>
      <div className="cabinet-bezel">
        <CabinetScreen game={game} />
        <p className="caption pt-2 text-center">{caption}</p>
      </div>
      <div className="cabinet-deck">
        <Joystick />
        <Link href={game.paths[0]} className="cabinet-play" aria-label={`Play ${game.title}`}>
          Play
        </Link>
        <Buttons />
      </div>
      <div className="cabinet-base">
        <div className="cabinet-scores">
          <h3 className="caption text-center">High scores</h3>
          <Loaded from={champions}>{(rows) => <TopThree game={idOf(game)} rows={rows} />}</Loaded>
        </div>
        <LeaderboardButton className="button relative z-10 mt-2 min-h-10 w-full text-sm">
          <Crashed>
            <Suspense fallback={<Spinner />}>
              {game.Leaderboard ? <game.Leaderboard /> : <BoardTabs boards={game.boards} />}
            </Suspense>
          </Crashed>
        </LeaderboardButton>
      </div>
    </article>
  );
}

function withoutNetwork(game: Cabinet): string {
  if (readyOffline(game)) return "Plays offline";
  return game.playsOffline ? "Open once online first" : "Needs a network";
}

function TopThree({ game, rows }: { game: string; rows: Champion[] }) {
  if (rows.length === 0) {
    return <p className="pt-5 text-center text-sm text-dim">Nobody yet. The top spot is yours.</p>;
  }
  return (
    <ol className="mt-1">
      {rows.map((row, index) => (
        <li key={row.id} className={`flex items-center gap-2 ${MEDALS[index]}`}>
          <span className="w-4 shrink-0 font-display text-xs font-bold">{index + 1}</span>
          <bdi translate="no" className="truncate">
            {row.name}
          </bdi>
          <span className="mr-auto text-[0.65rem] text-dim">{row.note}</span>
          <span className="font-semibold tabular-nums">{figure(row.score)}</span>
          {row.run && (
            <WatchLink
              game={game}
              run={row.run}
              what={`the run by ${row.name}`}
              className="relative z-10 size-6"
            />
          )}
        </li>
      ))}
    </ol>
  );
}
