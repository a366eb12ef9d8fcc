import type { Realm } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";

export function Capital(_: { store: RealmStore; realm: Realm; now: number; onOpen(): void }) {
  return null;
}
