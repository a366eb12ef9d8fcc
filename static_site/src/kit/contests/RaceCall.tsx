/** A club's call to a race, for a member who is away from the club's page. */
import { Flag } from "lucide-react";
import { Link } from "wouter";
import { ownClubs, refreshVisit } from "../account.ts";
import type { Schemas } from "../api.ts";
import { useSettling } from "../guard.ts";
import { useQuery } from "../query.ts";
import { useStore } from "../store.ts";
import { clubPage, joinHeat } from "./links.ts";
import { NOW_AND_THEN } from "./polling.ts";

type Called = Schemas["ClubGlance"] & { racing: string };

// The shell asks at first, and when the tab or the network is back.
const ONLY_POLLING = {
  ...NOW_AND_THEN,
  revalidateOnMount: false,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
};

/** The player's clubs that are called to a race, kept current while the component is shown. */
export function useCalledClubs(): Called[] {
  useQuery(["race calls"], refreshVisit, ONLY_POLLING);
  return useStore(ownClubs).filter((club): club is Called => club.racing !== null);
}

export function RaceCall({ club }: { club: Called }) {
  return (
    <div
      data-settling={useSettling()}
      className="pointer-events-auto flex animate-rise flex-wrap items-center gap-3 rounded-2xl border border-pink bg-panel bg-linear-to-br from-pink/20 to-transparent p-3 shadow-[0_0_30px_#ff4fd844]"
    >
      <Flag size={24} className="shrink-0 text-pink" aria-hidden />
      <p className="min-w-0 flex-[99_1_6rem] text-left leading-tight wrap-anywhere">
        <bdi translate="no" className="font-bold">
          {club.name}
        </bdi>{" "}
        is called to a race
      </p>
      <Link
        href={club.leader ? clubPage(club.id) : joinHeat(club.racing, club.id)}
        className="button button-main grow"
      >
        {club.leader ? "See the race" : "Join the race"}
      </Link>
    </div>
  );
}
