/** What the link of a friend's challenge opens. */
import { useLocation } from "wouter";
import { api } from "../../../kit/api.ts";
import { DuelInvitation } from "../../../kit/duels/DuelInvitation.tsx";
import { useDuel } from "../../../kit/duels/duel.ts";
import { useAction } from "../../../kit/ui/Action.tsx";
import { addressOf } from "../links.ts";
import { Alcove } from "./Alcove.tsx";
import { usePastRuns } from "./PastRuns.tsx";

export default function Duel({ id }: { id: string }) {
  const [, navigate] = useLocation();
  const starter = useAction();
  const begun = usePastRuns().value?.runs.find((run) => run.duel === id && run.status === "active");
  const params = { path: { duel_id: id } };
  const play = () =>
    starter.run(
      async () => begun ?? (await api.post("/api/dungeon/duels/{duel_id}/runs", { params })),
      (run) => navigate(addressOf(run.id)),
    );
  return (
    <Alcove>
      <DuelInvitation query={useDuel(id)} home="/dungeon" starter={starter} onPlay={play}>
        The same rooms, with a hero and dice of your own. Any escape beats a death. Your best try is
        your answer, and is on no leaderboard.{begun && " You have one under way."}
      </DuelInvitation>
    </Alcove>
  );
}
