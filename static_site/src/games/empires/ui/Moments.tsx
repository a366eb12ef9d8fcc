/** New lands opening, and the ending. */
import { type ReactNode, useEffect, useState } from "react";
import { Standing } from "../../../kit/boards/Standing.tsx";
import { useSettling } from "../../../kit/guard.ts";
import { useStore } from "../../../kit/store.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { CountUp } from "../../../kit/ui/CountUp.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import type { Level, Realm } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import { SOUNDS } from "../sound.ts";
import { MoveFailure } from "./MoveFailure.tsx";

const ARRIVALS: Partial<Record<Level, string>> = {
  medium:
    "The shires are at peace, and your ships have found the south. The prizes here are richer, the roads longer, and luck is harder to come by.",
  hard: "Twelve ports fly your banner. One crown is left, beyond the ice, and only great skill will reach it.",
};

function Fanfare({ house, children }: { house: string | null; children: ReactNode }) {
  useEffect(() => void SOUNDS.fanfare(), []);
  // It opens by itself, perhaps under a press meant for the map.
  return (
    <div
      data-settling={useSettling()}
      className="grid justify-items-center gap-3 text-center text-lg leading-snug short:gap-1 short:text-base short:leading-tight"
    >
      <div className="sunburst">
        <Banner house={house} className="relative h-[64%] animate-pop drop-shadow-lg" />
      </div>
      {children}
    </div>
  );
}

export function LevelUp({ realm, onClose }: { realm: Realm; onClose(): void }) {
  return (
    <Dialog
      title="New lands lie open"
      className="parchment short:w-[min(42rem,100vw-1rem)]"
      onClose={onClose}
    >
      <Fanfare house={realm.house}>
        <h3 className="font-display text-4xl text-cyan">{realm.land.name}</h3>
        <p>{ARRIVALS[realm.level]}</p>
        <button type="button" className="button button-main w-full" onClick={onClose}>
          Unroll the map
        </button>
      </Fanfare>
    </Dialog>
  );
}

export function Victory({
  store,
  realm,
  wonAt,
}: {
  store: RealmStore;
  realm: Realm;
  wonAt: string;
}) {
  const [open, setOpen] = useState(true);
  const minutes = Math.round((Date.parse(wonAt) - Date.parse(realm.began_at)) / 60_000);
  const waiting = useStore(store.waiting).includes("reign");
  const again = (place: string) => (
    <div className={`parchment grid rounded-lg ${place}`}>
      <MoveFailure store={store} place="victory" />
      <button
        type="button"
        className="button button-main"
        aria-busy={waiting}
        onClick={() => store.newReign()}
      >
        Begin a new reign
      </button>
    </div>
  );
  if (!open) return again("absolute bottom-6 left-1/2 z-20 w-max max-w-[90%] -translate-x-1/2");
  return (
    <Dialog
      title="The empire is yours"
      className="parchment short:w-[min(42rem,100vw-1rem)]"
      onClose={() => setOpen(false)}
    >
      <Fanfare house={realm.house}>
        <p>
          It began with some crows in the barley. Now the bells ring from the Home Shires to the top
          of the world, and the scribes have sent out for a longer scroll. It took you{" "}
          {minutes >= 60 && `${Math.floor(minutes / 60)} h `}
          {minutes % 60} min.
        </p>
        <p className="font-display text-4xl text-cyan short:text-2xl">
          <CountUp to={realm.renown} /> renown
        </p>
        <Standing board="empires" score={realm.renown} />
        <p className="text-base text-dim">
          An heir starts with nothing but the name. Your best reign stays on the board.
        </p>
        {again("sticky bottom-0 w-full")}
      </Fanfare>
    </Dialog>
  );
}
