/** A club's contest, at its entrance or at the end of a try. A try that is under way is resumed. */
import { Link, useLocation } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { ContestPanel } from "../../../kit/contests/ContestPanel.tsx";
import { type Contest, type ContestAt, useTryStarter } from "../../../kit/contests/tries.ts";
import { startTry } from "../api.ts";
import { addressOf } from "../links.ts";
import { usePastRuns } from "./PastRuns.tsx";

export default function ClubContest({ at, ended }: { at: ContestAt; ended?: string }) {
  const [, navigate] = useLocation();
  const name = useMember()?.nickname ?? "Wanderer";
  const runs = usePastRuns();
  const starter = useTryStarter(
    (key) => startTry(name, at, key),
    (run) => navigate(addressOf(run.id)),
  );

  function resume({ id, state, starts_at }: Contest) {
    const unfinished = runs.value?.runs.find(
      (run) =>
        run.contest?.id === id &&
        run.status === "active" &&
        run.id !== ended &&
        Date.parse(run.started_at) >= Date.parse(starts_at),
    );
    if (!unfinished || state !== "open" || starter.busy) return null;
    return (
      <Link href={addressOf(unfinished.id)} className="button button-main">
        Go on with your try
      </Link>
    );
  }
  return (
    <ContestPanel
      at={at}
      starter={starter}
      after={ended ? { run: ended } : undefined}
      instead={resume}
    />
  );
}
