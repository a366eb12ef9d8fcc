import { useStore } from "../../../kit/store.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import type { Place, RealmStore } from "../realmStore.ts";

interface Props {
  store: RealmStore;
  place: Place;
  actionId?: string;
  className?: string;
}

/** Why the last move failed, if it was asked for here. */
export function MoveFailure({ store, place, actionId, className = "" }: Props) {
  const failed = useStore(store.failed);
  if (failed?.place !== place || failed.actionId !== actionId) return null;
  return <Failure of={failed} className={`leading-tight font-bold ${className}`} />;
}
