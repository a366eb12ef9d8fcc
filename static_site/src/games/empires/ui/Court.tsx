/** Seals in the map's corner, where no adventure lies: petitions that wait, and edicts in force. */
import { lazy, Suspense, useState } from "react";
import { plural } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Spinner } from "../../../kit/ui/Loaded.tsx";
import type { Realm } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import { MoveFailure } from "./MoveFailure.tsx";
import "./court.css";

const CourtHearing = lazy(() => import("./CourtHearing.tsx"));
const EdictsInForce = lazy(async () => ({ default: (await import("./Edicts.tsx")).EdictsInForce }));

export function Court({ store, realm }: { store: RealmStore; realm: Realm }) {
  const [open, setOpen] = useState<"petitions" | "edicts" | null>(null);
  const waiting = realm.won_at ? 0 : realm.dilemmas.length;
  const edicts = realm.edicts.filter(({ in_force }) => in_force);
  const petitions = `${plural(waiting, "petition")} waiting`;

  function close() {
    if (store.failed.get()?.place === "court") store.failed.set(null);
    setOpen(null);
  }
  return (
    <>
      <div className="court-seals" data-settling={useSettling(waiting > 0)}>
        {edicts.length > 0 && (
          <Seal
            label={`${plural(edicts.length, "edict")} in force`}
            count={edicts.length}
            drawing={EDICT}
            onClick={() => setOpen("edicts")}
          />
        )}
        {waiting > 0 && (
          <Seal
            label={petitions}
            count={waiting}
            drawing={LETTER}
            onClick={() => setOpen("petitions")}
          />
        )}
      </div>
      <p aria-live="polite" className="sr-only">
        {waiting > 0 && petitions}
      </p>
      {open ? (
        <Dialog
          title={open === "edicts" ? "Edicts in force" : "Petitions"}
          className="parchment short:w-[min(48rem,100vw-1rem)]"
          onClose={close}
        >
          <Suspense fallback={<Spinner />}>
            {open === "edicts" ? (
              <EdictsInForce edicts={edicts} renown={realm.renown} />
            ) : (
              <CourtHearing store={store} realm={realm} onClose={close} />
            )}
          </Suspense>
        </Dialog>
      ) : (
        <MoveFailure store={store} place="court" className="parchment court-failure" />
      )}
    </>
  );
}

const LETTER = (
  <g transform="rotate(-8 22 22)">
    <path d="M4 10l36-1 1 25-37 1z" fill="#fbf3dc" />
    <path d="M4 35l14-13m23 12-14-12M4 10l18 15 18-16" strokeWidth="1" />
    <path d="M19 27l-3 13 4-2 2 3 1-13 3 12 2-3 4 1-6-12z" fill="#d9a441" strokeWidth="1" />
    <circle cx="22" cy="24" r="6.5" fill="#9b2a1e" />
    <path d="M19 26v-4l2 2 1-3 1 3 2-2v4z" fill="#fdf1cf" stroke="none" />
  </g>
);

const EDICT = (
  <>
    <path d="M10 7h24q-2 15 1 29H9q3-14 1-29z" fill="#fbf3dc" />
    <path d="M7 4h30v5H7zM6 34h32v5H6z" fill="#c99a55" />
    <path d="M15 15h14m-14 5h14m-14 5h6" strokeWidth="1" />
    <circle cx="27" cy="28" r="4" fill="#2f1d0d" />
  </>
);

interface SealProps {
  label: string;
  count: number;
  drawing: typeof LETTER;
  onClick(): void;
}

function Seal({ label, count, drawing, onClick }: SealProps) {
  return (
    <button type="button" className="court-seal" aria-label={label} title={label} onClick={onClick}>
      <svg key={count} viewBox="0 0 44 44" aria-hidden="true">
        {drawing}
      </svg>
      <b>{count}</b>
    </button>
  );
}
