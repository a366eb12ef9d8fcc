/** The host's screen while racers join: the way in, and their names as they arrive. */
import { useEffect } from "react";
import { playEffect } from "../../../kit/synth.ts";
import { QrCode } from "../../../kit/ui/QrCode.tsx";
import { linkTo, MOST_RACERS, type Race, type Racer } from "./api.ts";
import { Craft, paintOf } from "./Craft.tsx";
import { Name } from "./Racers.tsx";
import { joinTones } from "./sound.ts";

/** Up to this many names are written large. */
const FEW = 12;

export function Gathering({ race, onPick }: { race: Race; onPick(racer: Racer): void }) {
  // One who has left is listed while their name is in the round's places, so it can be removed.
  const { racers } = race;
  const count = racers.filter(({ left }) => !left).length;
  useEffect(() => {
    if (count) playEffect(...joinTones(count));
  }, [count]);

  return (
    <div className="race-gathering">
      <div className="race-link">
        <span className="caption">Scan, or go to</span>
        {race.club ? (
          <span className="race-address">
            your club's page, and <b>join the race</b>
          </span>
        ) : (
          <span translate="no" className="race-address">
            {location.host}
            <wbr />
            /cybertyper/race/
            <wbr />
            <b>{race.id}</b>
          </span>
        )}
      </div>
      <QrCode text={linkTo(race)} label="QR code of the invitation link" className="race-qr" />
      <div className="race-arrivals">
        <p role="status" className="font-display font-bold">
          <b key={count} className="inline-block animate-pop text-[1.3em] text-gold">
            {count}
          </b>{" "}
          of {MOST_RACERS} racers{race.club && " in this heat"}
          {count > 0 && <small>Pick a name to remove it</small>}
        </p>
        {racers.length === 0 && (
          <p className="m-auto grid justify-items-center gap-[0.5em] text-[1.3em] text-dim">
            <Craft name="" className="w-[6em] animate-breathe" />
            Waiting for the first racer…
          </p>
        )}
        <ol aria-label="Racers" data-few={racers.length <= FEW}>
          {racers.map((racer) => (
            <li key={racer.name} data-away={!racer.online} style={paintOf(racer.name)}>
              <button type="button" aria-haspopup="dialog" onClick={() => onPick(racer)}>
                <Craft name={racer.name} className="w-[1.7em] shrink-0" />
                <Name of={racer} />
                {!racer.online && <small>{racer.left ? "left" : "offline"}</small>}
              </button>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}
