/** New lands opening, and the ending. */

import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import { Standing } from "../../../kit/boards/Standing.tsx";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { figure, percent, plural } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { useStore } from "../../../kit/store.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { CountUp } from "../../../kit/ui/CountUp.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Spinner } from "../../../kit/ui/Loaded.tsx";
import type { Edict, Level, Realm } from "../api.ts";
import { bonusOf, gloryOf } from "../edicts.ts";
import type { RealmStore } from "../realmStore.ts";
import { SOUNDS } from "../sound.ts";
import { lengthOfTime } from "../story.ts";
import { MoveFailure } from "./MoveFailure.tsx";

const Story = lazy(() => import("./Story.tsx"));
const EdictChoice = lazy(async () => ({ default: (await import("./Edicts.tsx")).EdictChoice }));

const ARRIVALS: Partial<Record<Level, string>> = {
  medium:
    "The shires are at peace, and your ships have found the south. The prizes here are richer, the roads longer, and luck is harder to come by.",
  hard: "The ports of the south fly your banner. One crown is left, beyond the ice, and only great skill will reach it.",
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
  const [choosing, setChoosing] = useState(false);
  const [chosen, setChosen] = useState<Edict["id"][]>([]);
  const waiting = useStore(store.waiting).includes("reign");
  const settling = useSettling(open);
  const bonus = bonusOf(realm.edicts.filter(({ id }) => chosen.includes(id)));
  if (!open) {
    return (
      <button
        type="button"
        className="button button-main absolute bottom-6 left-1/2 z-20 w-max -translate-x-1/2"
        onClick={() => setOpen(true)}
      >
        Your story, and a new reign
      </button>
    );
  }
  return (
    <Dialog
      title="The empire is yours"
      className="parchment w-[min(58rem,100vw-1rem)]! pb-0! max-sm:px-3"
      onClose={() => setOpen(false)}
    >
      <div data-settling={settling}>
        {choosing ? (
          <Suspense fallback={<Spinner />}>
            <EdictChoice edicts={realm.edicts} chosen={chosen} onChange={setChosen} />
          </Suspense>
        ) : (
          <Ending realm={realm} wonAt={wonAt} />
        )}
        <div className="victory-foot">
          <MoveFailure store={store} place="victory" className="col-span-full" />
          <p
            role="status"
            className="leading-tight text-dim max-sm:col-span-2 max-sm:text-sm short:text-sm"
          >
            {chosen.length ? (
              <>
                The next reign goes on the <b>Edicts board</b> only, with +{percent(bonus)}.
              </>
            ) : (
              <>
                With no edict, the next reign goes on the <b>Renown board</b>.
              </>
            )}{" "}
            An heir starts with nothing, and your best reign stays.
          </p>
          <button type="button" className="button px-3" onClick={() => setChoosing(!choosing)}>
            {choosing ? "The story" : "Choose edicts"}
          </button>
          <button
            type="button"
            className="button button-main px-2 leading-tight sm:w-48"
            aria-busy={waiting}
            onClick={() => store.newReign(chosen)}
          >
            {chosen.length ? `Begin under ${plural(chosen.length, "edict")}` : "Begin a new reign"}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function Ending({ realm, wonAt }: { realm: Realm; wonAt: string }) {
  const edicts = realm.edicts.filter(({ in_force }) => in_force);
  const score = gloryOf(realm.renown, edicts);
  return (
    <div className="ending">
      <Fanfare house={realm.house}>
        <p className="text-base leading-tight short:text-sm short:leading-tight">
          It began with one small castle. Now the bells ring in every land, to the top of the world.
          It took you {lengthOfTime(Date.parse(wonAt) - Date.parse(realm.began_at))}.
        </p>
        <p className="font-display text-4xl text-cyan max-sm:text-3xl short:text-2xl">
          <CountUp to={realm.renown} /> renown
        </p>
        <p className="text-sm leading-tight text-dim short:hidden">
          That includes 500 for the victory, and up to 1,000 for swiftness.
        </p>
        {edicts.length > 0 && (
          <p className="text-base leading-tight short:text-sm">
            Under {plural(edicts.length, "edict")}: <b>{figure(score)}</b> on the Edicts board.
          </p>
        )}
        <Standing board={edicts.length ? "empires-edicts" : "empires"} score={score} />
        <ChallengeFriend game="empires" className="min-h-9 text-sm" dialogClassName="parchment" />
      </Fanfare>
      <div className="h-72 sm:h-96 sm:max-h-[calc(100dvh-12rem)] short:max-h-[calc(100dvh-8.75rem)]">
        <Suspense fallback={<Spinner />}>
          <Story />
        </Suspense>
      </div>
    </div>
  );
}
