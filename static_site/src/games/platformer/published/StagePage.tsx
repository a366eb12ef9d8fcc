/** What a published stage's link opens. */
import { useState } from "react";
import { Link } from "wouter";
import { hasCode } from "../../../kit/api.ts";
import { FavouriteButton } from "../../../kit/creations/FavouriteButton.tsx";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { pip } from "../render/pip.ts";
import { Icon } from "../ui/Icon.tsx";
import { PlayScene } from "../ui/PlayScene.tsx";
import { BROWSER, openRun, type SharedSession } from "./api.ts";
import { Backdrop } from "./Backdrop.tsx";
import { Overview } from "./Overview.tsx";
import { RunResult } from "./RunResult.tsx";

export default function StagePage({ id }: { id: string }) {
  const query = useApi("/api/platformer/published/{stage_id}", {
    params: { path: { stage_id: id } },
  });
  const published = query.value;
  const [session, setSession] = useState<SharedSession | null>(null);
  const quit = () => setSession(null);

  // A run goes on whatever becomes of the query, as when its stage is withdrawn meanwhile.
  if (session) {
    return (
      <PlayScene<SharedSession>
        session={session}
        again={() => openRun(id, Boolean(session.ticket.assist), session.options)}
        onStarted={setSession}
        onQuit={quit}
        result={(restart) =>
          session.delivery && (
            <RunResult
              {...{ session, restart }}
              delivery={session.delivery}
              board={published?.board}
              quitLabel="Back"
              onQuit={quit}
            >
              {published && (
                <div className="shared-small flex flex-wrap justify-center gap-2">
                  <FavouriteButton creation={published.creation} />
                  <Link href={BROWSER} className="button">
                    More stages
                  </Link>
                </div>
              )}
            </RunResult>
          )
        }
      />
    );
  }
  return (
    <Backdrop className={published ? "m-auto max-w-5xl" : "m-auto max-w-md"}>
      {hasCode(query.failure, "unknown_creation") ? (
        <Gone />
      ) : (
        <Loaded from={query}>
          {(found) => <Overview published={found} onStarted={setSession} />}
        </Loaded>
      )}
    </Backdrop>
  );
}

function Gone() {
  return (
    <div className="grid justify-items-center gap-4 text-center">
      <Icon of={pip("dead", false)} scale={4} />
      <h1 className="font-display text-gold">No stage here</h1>
      <p className="text-dim">It has been withdrawn or hidden, or the link is mistyped.</p>
      <Link href={BROWSER} className="button button-main">
        Find another
      </Link>
    </div>
  );
}
