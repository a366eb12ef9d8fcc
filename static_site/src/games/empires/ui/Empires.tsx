import { visit } from "../../../kit/account.ts";
import { useStore } from "../../../kit/store.ts";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { fetchRealm } from "../api.ts";
import { Court } from "../court.ts";
import { Gate } from "./Gate.tsx";
import { RealmScreen } from "./RealmScreen.tsx";
import "./empires.css";

async function convene(): Promise<Court | null> {
  const realm = await fetchRealm();
  return realm && new Court(realm);
}

export default function Empires() {
  const player = useStore(visit)?.player;
  return <Reign key={`${player?.id} ${player?.house}`} />;
}

function Reign() {
  const court = useLoad(convene);
  return (
    <Loaded from={court}>
      {(held) => (held ? <RealmScreen court={held} /> : <Gate onFounded={court.reload} />)}
    </Loaded>
  );
}
