/** What a host puts on a projector: the way in, the lanes, and the podium. */
import { Maximize } from "lucide-react";
import { useState } from "react";
import { useSettling } from "../../../kit/guard.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Chatter } from "../../../kit/ui/Emotes.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { Backdrop } from "../ui/Backdrop.tsx";
import { linkTo, type Race, type Racer, removeRacer, startAsHost } from "./api.ts";
import { ChangeSettings } from "./ChangeSettings.tsx";
import { Gathering } from "./Gathering.tsx";
import { Countdown, Lanes } from "./Lanes.tsx";
import { Podium } from "./Podium.tsx";
import { Racers } from "./Racers.tsx";
import { RaceTerms } from "./RaceTerms.tsx";
import { hasCompany, podiumOf } from "./standings.ts";
import { TimeLeft, useTicking } from "./TimeLeft.tsx";
import { ToClub } from "./ToClub.tsx";
import type { RaceState } from "./useRace.ts";

const HEADINGS = { waiting: "Join the race", racing: "Race on", over: "Final places" };

export function HostScreen({ state, onLeave }: { state: RaceState; onLeave(): void }) {
  const { race, live } = state;
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  const [picked, setPicked] = useState<Racer | null>(null);
  const [leaving, setLeaving] = useState(false);
  /** The round whose podium the host has put away, to show the link again. */
  const [putAway, setPutAway] = useState(0);
  const scene = race.status === "over" && putAway === race.round ? "waiting" : race.status;
  const settling = useSettling(race.status);
  const action = useAction();
  const company = hasCompany(race);
  const needs = race.club ? "Needs a racer" : "Needs two racers";

  return (
    <Backdrop>
      <div className="race-screen">
        <div className="race-stage" data-scene={scene}>
          <div className="race-top">
            <h1 ref={heading} tabIndex={-1} className="typer-shout outline-none">
              {HEADINGS[scene]}
            </h1>
            <RaceTerms of={race} />
            <Chatter live={live} className="race-chatter" />
            {scene === "racing" && <RoundClock state={state} />}
            {document.fullscreenEnabled && (
              <button type="button" className="icon-button" aria-label="Full screen" onClick={fill}>
                <Maximize aria-hidden />
              </button>
            )}
          </div>
          {scene === "waiting" && <Gathering race={race} onPick={setPicked} />}
          {scene === "over" && <Results race={race} />}
          {scene === "racing" ? (
            <>
              <Lanes state={state} onPick={setPicked} />
              <Countdown state={state} />
            </>
          ) : (
            <div data-settling={settling} className="race-controls">
              <Failure of={action} className="basis-full" />
              <button type="button" className="button" onClick={() => setLeaving(true)}>
                Leave
              </button>
              {race.club ? <ToClub club={race.club} /> : <ChangeSettings race={race} />}
              {race.status === "over" && (
                <button
                  type="button"
                  className="button"
                  onClick={() => setPutAway(scene === "over" ? race.round : 0)}
                >
                  {scene === "over" ? "Show the link" : "Show the podium"}
                </button>
              )}
              <div className="race-share">
                <Share label="Invitation link" text={linkTo(race)} />
              </div>
              <button
                type="button"
                className="button typer-go"
                disabled={!company}
                aria-busy={action.busy}
                onClick={() => action.run(() => startAsHost(race))}
              >
                {!company ? needs : race.round ? "Rematch" : "Start race"}
              </button>
            </div>
          )}
        </div>
      </div>
      {picked && <Removal race={race} racer={picked} onClose={() => setPicked(null)} />}
      {leaving && (
        <Dialog title="Stop hosting?" onClose={() => setLeaving(false)}>
          <p className="mb-3 text-dim">
            The racers can then start rounds by themselves, and you cannot host this race again.
          </p>
          <button type="button" className="button w-full" onClick={onLeave}>
            Stop hosting
          </button>
        </Dialog>
      )}
    </Backdrop>
  );
}

function fill() {
  const changing = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  changing.catch(() => {}); // a browser that refuses leaves the page as it was
}

/** The time left to play, and after that, to wait for the last runs. */
function RoundClock({ state: { race, clock, msToPlay } }: { state: RaceState }) {
  useTicking();
  const playing = msToPlay() > 0;
  return (
    <p className="race-clock">
      {!playing && <small>Places within </small>}
      <TimeLeft
        ms={() =>
          playing ? Math.min(msToPlay(), race.seconds * 1000) : clock.msUntil(race.closes_at)
        }
      />
    </p>
  );
}

function Results({ race: { racers, round_mode } }: { race: Race }) {
  return (
    <div className="race-results" data-crowded={racers.length > 12}>
      {podiumOf(racers).flat().length ? (
        <Podium racers={racers} mode={round_mode} />
      ) : (
        <p className="m-auto text-[1.3em] text-dim">Nobody scored in this round.</p>
      )}
      <Racers racers={racers.filter(({ racing }) => racing)} mode={round_mode} over />
    </div>
  );
}

function Removal({ race, racer, onClose }: { race: Race; racer: Racer; onClose(): void }) {
  const action = useAction();
  return (
    <Dialog title="Remove this racer?" onClose={onClose}>
      <p className="mb-3 text-dim">
        <bdi translate="no" className="font-semibold text-ink wrap-anywhere">
          {racer.name}
        </bdi>{" "}
        leaves every screen, and can join again only with another name.
      </p>
      <Failure of={action} />
      <button
        type="button"
        className="button button-main w-full"
        aria-busy={action.busy}
        onClick={() => action.run(() => removeRacer(race.id, racer.name), onClose)}
      >
        Remove
      </button>
    </Dialog>
  );
}
