/** Tells a member who is in the hall that their club is called to a race. */
import { Flag } from "lucide-react";
import { Link } from "wouter";
import { ownClubs, refreshVisit } from "../../kit/account.ts";
import type { Schemas } from "../../kit/api.ts";
import { clubPage, joinHeat } from "../../kit/contests/links.ts";
import { useSettling } from "../../kit/guard.ts";
import { useQuery } from "../../kit/query.ts";
import { useStore } from "../../kit/store.ts";
import { NOW_AND_THEN } from "./polling.ts";

// The shell asks at first, and when the tab or the network is back.
const ONLY_POLLING = {
  ...NOW_AND_THEN,
  revalidateOnMount: false,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
};

export default function RaceCalls() {
  useQuery(["race calls"], refreshVisit, ONLY_POLLING);
  return (
    // It floats, so that no cabinet moves under a press.
    <div
      role="alert"
      className="pointer-events-none fixed inset-x-3 top-14 z-10 mx-auto grid max-w-lg grid-cols-1 gap-2"
    >
      {useStore(ownClubs).map(
        (club) => club.racing && <Call key={club.id} club={club} game={club.racing} />,
      )}
    </div>
  );
}

function Call({ club, game }: { club: Schemas["ClubGlance"]; game: string }) {
  return (
    <div
      data-settling={useSettling()}
      className="pointer-events-auto flex animate-rise items-center gap-3 rounded-2xl border border-pink bg-linear-to-br from-[#4a0f55] to-panel p-3 shadow-[0_0_30px_#ff4fd844]"
    >
      <Flag size={24} className="shrink-0 text-pink" aria-hidden />
      <p className="min-w-0 flex-1 text-left leading-tight wrap-anywhere">
        <bdi translate="no" className="font-bold">
          {club.name}
        </bdi>{" "}
        is called to a race
      </p>
      <Link
        href={club.leader ? clubPage(club.id) : joinHeat(game, club.id)}
        className="button button-main shrink-0"
      >
        {club.leader ? "See the race" : "Join the race"}
      </Link>
    </div>
  );
}
