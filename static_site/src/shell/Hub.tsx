import { lazy, Suspense } from "react";
import { Link } from "wouter";
import { ownClubs } from "../kit/account.ts";
import { arcade } from "../kit/arcade.ts";
import type { Cabinet } from "../kit/cabinet.ts";
import { useStore } from "../kit/store.ts";
import { OwnLogo } from "./arcade/Logo.tsx";
import { Sign } from "./arcade/Sign.tsx";
import { Answered } from "./duels/Answered.tsx";
import { LitCabinet } from "./LitCabinet.tsx";
import { Noticeboard } from "./Noticeboard.tsx";

// The hall does without it if its script cannot be fetched.
const RaceCalls = lazy(() =>
  import("./clubs/RaceCalls.tsx").catch(() => ({ default: () => <div /> })),
);

let scrolledTo = 0;

/** The hall scrolls inside the shell, where the browser does not bring a visitor back to their place. */
function keepPlace(hall: HTMLElement | null) {
  const main = hall?.closest("main");
  if (!main) return;
  main.scrollTop = scrolledTo;
  return () => {
    scrolledTo = main.scrollTop;
  };
}

export function Hub({ games }: { games: Cabinet[] }) {
  const inClub = useStore(ownClubs).length > 0;
  const { name } = useStore(arcade);
  return (
    <>
      <Suspense>{inClub && <RaceCalls />}</Suspense>
      <div className="hall" ref={keepPlace}>
        <div className="p-4 text-center max-sm:py-3 short:py-1.5">
          <h1>
            <Sign name={name} logo={<OwnLogo />} />
          </h1>
          <p className="text-dim max-sm:text-sm short:text-sm">
            {games.length
              ? "No coins, no sign-up. Pick a cabinet."
              : "Every game is taking a break. Come back soon."}
            {games.some((game) => game.daily) && (
              <>
                {" "}
                Members also get{" "}
                <a href="#today" className="text-gold underline">
                  today's challenges
                </a>
                .
              </>
            )}
          </p>
          <Answered />
        </div>
        <div className="hall-row">
          {games.map((game) => (
            <LitCabinet key={game.title} game={game} />
          ))}
        </div>
        <div className="hall-floor" />
      </div>
      <Noticeboard games={games} />
      <footer className="pb-4 text-center text-sm text-dim">
        <Link href="/duels" className="inline-block p-3 underline hover:text-ink">
          Challenges with friends
        </Link>
        <Link href="/clubs" className="inline-block p-3 underline hover:text-ink">
          Join or open a club
        </Link>
        <Link href="/privacy" className="inline-block p-3 underline hover:text-ink">
          Privacy policy
        </Link>
      </footer>
    </>
  );
}
