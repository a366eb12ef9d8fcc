/** A cabinet's screen: a still at first, and the game playing itself once somebody stirs. */
import { Suspense } from "react";
import type { Cabinet } from "../kit/cabinet.ts";
import { Store, useStore } from "../kit/store.ts";
import { Crashed } from "./Crashed.tsx";

const stirred = new Store(false);

export function wakeScreensOnInput(): void {
  const options = { capture: true, passive: true };
  for (const event of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(event, () => stirred.set(true), options);
  }
  // Chromium sends a move of no distance when a page appears under a resting mouse.
  addEventListener(
    "pointermove",
    (by) => (by.movementX || by.movementY) && stirred.set(true),
    options,
  );
}

export function CabinetScreen({ game: { still, Attract } }: { game: Cabinet }) {
  const awake = useStore(stirred) || !still;
  const picture = still ? { background: `#000 url("${still}") center / cover` } : undefined;
  return (
    <div className="cabinet-screen" style={picture} aria-hidden="true">
      <Crashed instead={null}>
        <Suspense>{awake && <Attract />}</Suspense>
      </Crashed>
    </div>
  );
}
