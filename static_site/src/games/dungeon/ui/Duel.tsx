/** What the link of a friend's challenge opens. */
import { useLocation } from "wouter";
import { api } from "../../../kit/api.ts";
import { DuelInvitation } from "../../../kit/duels/DuelInvitation.tsx";
import { useStraightIn } from "../../../kit/duels/link.ts";
import { addressOf } from "../links.ts";
import { Alcove } from "./Alcove.tsx";
import { usePastRuns } from "./PastRuns.tsx";

const TRIES = "/api/dungeon/duels/{duel_id}/runs";

export default function Duel({ id }: { id: string }) {
  const [, navigate] = useLocation();
  const path = { duel_id: id };
  const { query, starter, opening } = useStraightIn(id, {
    open: (_, key) => api.post(TRIES, { params: { path, query: { drop_none: true } }, key }),
    onOpened(run, _, begin) {
      begin();
      navigate(addressOf(run.id), { replace: true });
    },
  });
  const play = () =>
    starter.run(
      () => api.post(TRIES, { params: { path } }),
      (run) => navigate(addressOf(run.id)),
    );
  return (
    <Alcove>
      <DuelInvitation {...{ query, starter, opening }} home="/dungeon" onPlay={play}>
        The same rooms, with a hero and dice of your own. Any escape beats a death. Your best try is
        your answer, and is on no leaderboard.
        <UnderWay id={id} />
      </DuelInvitation>
    </Alcove>
  );
}

function UnderWay({ id }: { id: string }) {
  const begun = usePastRuns().value?.runs.some((run) => run.duel === id && run.status === "active");
  return begun && " You have one under way.";
}
