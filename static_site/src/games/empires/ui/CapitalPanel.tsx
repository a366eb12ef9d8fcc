/** The town drawn large, beside all that can be built in it. */
import { useState } from "react";
import { plural } from "../../../kit/format.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { type Building, RESOURCES, type Realm } from "../api.ts";
import type { RealmStore } from "../realmStore.ts";
import { rankOf, Town } from "../render/Town.tsx";
import { Vista } from "../render/Vista.tsx";
import { Amounts } from "./Amounts.tsx";
import { CapitalBuilding, canBeRaised, sentence } from "./CapitalBuilding.tsx";
import { MoveFailure } from "./MoveFailure.tsx";

interface Props {
  store: RealmStore;
  realm: Realm;
  now: number;
  onClose(): void;
}

function urgency(building: Building): number {
  if (canBeRaised(building)) return 0;
  return building.level ? 1 : building.barred ? 3 : 2;
}

export function CapitalPanel({ store, realm, now, onClose }: Props) {
  const { buildings, plots, effects, level: land } = realm;
  const known = buildings.filter(({ known, level }) => known || level);
  // The order is fixed on opening, so that no row moves from under a press. Newcomers go last.
  const [order] = useState(() =>
    known.toSorted((a, b) => urgency(a) - urgency(b)).map(({ id }) => id),
  );
  const place = ({ id }: Building) => (order.includes(id) ? order.indexOf(id) : order.length);
  const built = known.filter(({ level }) => level);
  const free = Math.max(0, plots - built.length);
  const standing = built.map(({ name, level }) => `${name}, level ${level}`).join("; ");
  return (
    <Dialog title="Your capital" className="parchment capital-panel" onClose={onClose}>
      <div className="capital-sheet">
        <div className="capital-view">
          <svg
            viewBox="-116 -98 232 170"
            role="img"
            aria-label={standing || "The castle, among empty plots"}
          >
            <Vista land={land} />
            <Town land={land} plots={plots} buildings={buildings} />
          </svg>
          <p role="status" className="flex flex-wrap items-baseline justify-between gap-x-2">
            <span className="font-display text-lg leading-tight">{rankOf(buildings)}</span>
            <span>
              {free || "None"} of {plural(plots, "plot")} free
            </span>
          </p>
          <p>
            <span className="caption mr-2">You have</span>
            <Amounts of={RESOURCES.map((each) => [each, realm.resources[each]])} brief />
          </p>
          <MoveFailure store={store} place="capital" />
          <Totals effects={effects} className="mt-1 max-lg:hidden" />
        </div>
        <div className="capital-list">
          <ul aria-label="Buildings" className="grid gap-2">
            {known
              .toSorted((a, b) => place(a) - place(b))
              .map((building) => (
                <CapitalBuilding
                  key={building.id}
                  store={store}
                  building={building}
                  now={now}
                  queued={realm.queue.length > 0}
                />
              ))}
          </ul>
          {known.length < buildings.length && (
            <p className="text-center leading-tight text-dim italic">
              Adventures bring word of more buildings, and each skill opens its own.
            </p>
          )}
          <Totals effects={effects} className="lg:hidden" />
        </div>
      </div>
    </Dialog>
  );
}

function Totals({ effects, className }: { effects: string[]; className: string }) {
  if (!effects.length) return null;
  return (
    <section className={`border-t border-edge pt-1 ${className}`}>
      <h3 className="font-display text-lg">In all, your realm has</h3>
      <ul className="list-disc gap-x-8 pl-5 leading-tight lg:columns-2">
        {effects.map((effect) => (
          <li key={effect} className="break-inside-avoid">
            {sentence([effect])}
          </li>
        ))}
      </ul>
    </section>
  );
}
