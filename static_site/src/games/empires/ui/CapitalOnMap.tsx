/** The town on the map, which is also the button that opens its panel. */
import { Hammer } from "lucide-react";
import { type CSSProperties, useRef, useState } from "react";
import { useSize } from "../../../kit/useSize.ts";
import { nameGoesAbove, TOWN, townScale } from "../render/survey.ts";
import { Town } from "../render/Town.tsx";
import type { CapitalProps } from "./Capital.tsx";
import { canBeRaised } from "./CapitalBuilding.tsx";
import { CapitalPanel } from "./CapitalPanel.tsx";
import { groundOf } from "./Domain.tsx";
import { at } from "./Markers.tsx";
import { MoveFailure } from "./MoveFailure.tsx";

export default function CapitalOnMap({ store, realm, now, onOpen }: CapitalProps) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const [open, setOpen] = useState(false);
  const ground = groundOf(realm);
  const ready = realm.won_at ? 0 : realm.buildings.filter(canBeRaised).length;
  const scale = size ? townScale(ground, size) : 0;
  const box = { width: TOWN.across * 2 * scale, height: TOWN.down * 2 * scale };

  function close() {
    if (store.failed.get()?.place === "capital") store.failed.set(null);
    setOpen(false);
  }
  return (
    <>
      <div ref={frame} className="pointer-events-none absolute inset-0" />
      {size && (
        <button
          type="button"
          className="capital"
          style={{ ...at(...ground.castle), ...box }}
          aria-label={ready ? `Capital: ${ready} can be raised` : "Capital"}
          aria-haspopup="dialog"
          data-meaning="capital"
          onClick={() => {
            onOpen();
            setOpen(true);
          }}
        >
          <svg
            viewBox={`${-TOWN.across} ${-TOWN.down} ${TOWN.across * 2} ${TOWN.down * 2}`}
            aria-hidden="true"
          >
            <Town land={realm.level} plots={realm.plots} buildings={realm.buildings} />
          </svg>
          <span
            className="capital-name"
            data-ready={ready > 0}
            data-above={nameGoesAbove(ground, size)}
          >
            Capital{" "}
            {ready > 0 && (
              <b key={ready} className="flex animate-pop items-center gap-0.5 font-sans">
                <Hammer className="size-[0.9em]" aria-hidden />
                {ready}
              </b>
            )}
          </span>
        </button>
      )}
      {open ? (
        <CapitalPanel store={store} realm={realm} now={now} onClose={close} />
      ) : (
        <div
          className="parchment map-failure"
          style={{ "--x": "50%", "--y": "100%" } as CSSProperties}
        >
          <MoveFailure store={store} place="capital" />
        </div>
      )}
    </>
  );
}
