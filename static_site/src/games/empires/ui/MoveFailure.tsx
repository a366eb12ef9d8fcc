import { useStore } from "../../../kit/store.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import type { Action } from "../api.ts";
import type { Place, RealmStore } from "../realmStore.ts";

interface Props {
  store: RealmStore;
  place: Place;
  action?: Action;
  className?: string;
}

/** Why the last move failed, if it was asked for here. */
export function MoveFailure({ store, place, action, className = "" }: Props) {
  const failed = useStore(store.failed);
  if (failed?.place !== place || failed.actionId !== action?.id) return null;
  return (
    <Failure of={failed} about={action?.title} className={`leading-tight font-bold ${className}`} />
  );
}
