import { lazy } from "react";
import { useRoute } from "wouter";
import { visit } from "../../../kit/account.ts";
import { useStore } from "../../../kit/store.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { useRealm } from "../realmStore.ts";
import { Gate } from "./Gate.tsx";
import { RealmChoice } from "./RealmChoice.tsx";
import { RealmScreen } from "./RealmScreen.tsx";
import "./empires.css";

const ContestGate = lazy(() => import("./ContestGate.tsx"));
const DuelGate = lazy(() => import("./DuelGate.tsx"));

export default function Empires() {
  const playerId = useStore(visit)?.player?.id;
  const [, duel] = useRoute("/empires/duel/:id");
  const [, contest] = useRoute("/empires/contest/:club_id/:contest_id");
  if (contest) {
    const { club_id, contest_id } = contest;
    return <ContestGate key={contest_id} at={{ club_id, contest_id }} />;
  }
  const realm = <PlayersRealm key={playerId} playerId={playerId} />;
  if (!duel) return realm;
  return (
    <DuelGate key={duel.id} id={duel.id}>
      {realm}
    </DuelGate>
  );
}

function PlayersRealm({ playerId }: { playerId: string | undefined }) {
  const [query, store] = useRealm(playerId);
  return (
    <Loaded from={query}>
      {(held) =>
        !held ? (
          <Gate />
        ) : held.realm.set_aside ? (
          <RealmChoice store={store} setAside={held.realm.set_aside} />
        ) : (
          <RealmScreen key={held.realm.land.seed} store={store} snapshot={held} />
        )
      }
    </Loaded>
  );
}
