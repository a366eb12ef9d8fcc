import { Sparkles } from "lucide-react";
import { useState } from "react";
import { SELDOM } from "../../kit/contests/polling.ts";
import { useApi } from "../../kit/query.ts";
import { WatchLink } from "../../kit/replays/WatchLink.tsx";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { useGameNamed } from "../games.ts";
import { Empty, QUIET_LINK, ROW, Score, Section, Written } from "../parts.tsx";
import { type Club, inClub } from "./club.ts";
import { fromNow } from "./times.ts";

const AT_FIRST = 5;

export function RecentBests({ club }: { club: Club }) {
  const recent = useApi("/api/clubs/{club_id}/bests", { ...inClub(club), options: SELDOM });
  const [all, setAll] = useState(false);
  const gameNamed = useGameNamed();
  return (
    <Section title="Recent bests" icon={Sparkles}>
      <Loaded from={recent}>
        {({ bests, now }) =>
          bests.length === 0 ? (
            <Empty>Beat your own best in any game, and it shows here.</Empty>
          ) : (
            <ul className="grid grid-cols-1 gap-1">
              {bests.slice(0, all ? undefined : AT_FIRST).map((best) => (
                <li key={`${best.run} ${best.board}`} className={`py-1 ${ROW}`}>
                  <span className="mr-auto min-w-0">
                    <Written className={`font-semibold ${best.me ? "text-gold" : ""}`}>
                      {best.name}
                    </Written>{" "}
                    <span className="text-xs whitespace-nowrap text-dim">
                      {fromNow(best.achieved_at, Date.parse(now))}
                    </span>
                    <span className="block text-xs text-dim">
                      {/* A board's title names its game already. */}
                      {best.creation && `${gameNamed(best.game)?.title} · `}
                      <Written>{best.title}</Written>
                    </span>
                  </span>
                  <Score
                    of={best.score}
                    unit={best.unit ?? (best.score === 1 ? "point" : "points")}
                  />
                  {best.watchable && <WatchLink game={best.game} run={best.run} what={best.name} />}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {!all && (recent.value?.bests.length ?? 0) > AT_FIRST && (
        <button type="button" className={`-my-2 ${QUIET_LINK}`} onClick={() => setAll(true)}>
          Show more
        </button>
      )}
    </Section>
  );
}
