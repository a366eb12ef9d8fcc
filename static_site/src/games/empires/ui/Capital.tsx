/** The capital's drawings and panel are fetched when the ruler first hears of a building. */
import { lazy, Suspense } from "react";
import { landOf, type Realm } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import { SCENERY } from "../render/scenery.tsx";
import { hasCapital } from "./Domain.tsx";
import { at } from "./Markers.tsx";

const CapitalOnMap = lazy(() => import("./CapitalOnMap.tsx"));

export interface CapitalProps {
  store: RealmStore;
  realm: Realm;
  now: number;
  onOpen(): void;
}

export function Capital(props: CapitalProps) {
  if (!hasCapital(props.realm)) return null;
  const castle = (
    <svg
      viewBox="-36 -64 72 84"
      className="absolute w-12 -translate-1/2 lg:w-18"
      style={at(...landOf(props.realm).castle)}
      stroke="#4a3119"
      aria-hidden="true"
    >
      {SCENERY.castle}
    </svg>
  );
  return (
    <Suspense fallback={castle}>
      <CapitalOnMap {...props} />
    </Suspense>
  );
}
