import { lazy, useEffect } from "react";
import { Link, useRoute } from "wouter";
import { accountDialog, useMember } from "../../../kit/account.ts";
import { hasCode } from "../../../kit/api.ts";
import { needsLogin } from "../../../kit/failures.ts";
import { useQuery } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { fetchRun, type Run } from "../api.ts";
import { useIcons } from "../render/icons.ts";
import { Alcove } from "./Alcove.tsx";
import { StartScreen } from "./StartScreen.tsx";
import "./dungeon.css";

const loadDelve = async () => ({ default: (await import("./Delve.tsx")).Delve });
const Delve = lazy(loadDelve);
const Watch = lazy(async () => ({ default: (await import("./Watch.tsx")).Watch }));
const Duel = lazy(() => import("./Duel.tsx"));
const ClubContest = lazy(() => import("./ClubContest.tsx"));
const Bestiary = lazy(() => import("./Bestiary.tsx"));

export default function DungeonEscape() {
  useIcons();
  const [, path] = useRoute("/dungeon/:id/:watched?");
  const [, contest] = useRoute("/dungeon/contest/:club_id/:contest_id");
  return (
    <div className="dungeon h-full">
      {contest ? (
        <Alcove>
          <div className="short:col-span-2">
            <ClubContest key={contest.contest_id} at={contest} />
          </div>
        </Alcove>
      ) : path?.id === "duel" && path.watched ? (
        <Duel key={path.watched} id={path.watched} />
      ) : path?.watched ? (
        <Watch key={path.watched} id={path.watched} />
      ) : path?.id === "bestiary" ? (
        <Bestiary />
      ) : path && path.id !== "daily" ? (
        <SavedRun key={path.id} id={path.id} />
      ) : (
        <StartScreen invited={path !== null} />
      )}
    </div>
  );
}

function SavedRun({ id }: { id: string }) {
  // Alongside the run, not after it. A failure is reported when the screen is shown.
  useEffect(() => void loadDelve().catch(() => {}), []);
  const query = useQuery(["dungeon run", id], () => fetchRun(id));
  const keepLatest = (next: Run) =>
    query.set((now) => (now && now.version > next.version ? now : next));
  const run = (
    <Loaded from={query}>{(saved) => <Delve saved={saved} onSaved={keepLatest} />}</Loaded>
  );
  if (!query.error) return run;
  return (
    <Alcove>
      {hasCode(query.failure, "unknown_run") ? <NotYours /> : run}
      <Link href="/dungeon" className={needsLogin(query.failure) ? "button" : "button button-main"}>
        Make a character
      </Link>
    </Alcove>
  );
}

function NotYours() {
  const member = useMember();
  return (
    <div role="alert" className="grid justify-items-center gap-2 text-center">
      <p>This run is someone else's, or is gone. {!member && "If it is yours, log in to go on."}</p>
      {!member && (
        <button type="button" className="button" onClick={() => accountDialog.set("login")}>
          Log in
        </button>
      )}
    </div>
  );
}
