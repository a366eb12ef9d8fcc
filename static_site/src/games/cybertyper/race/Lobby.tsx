/** A race between the player's own runs: who is here, who is awaited, and the places. */
import { plural } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { Chatter, EmoteButtons } from "../../../kit/ui/Emotes.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { COUNTDOWN_MS } from "../session.ts";
import { Backdrop } from "../ui/Backdrop.tsx";
import type { Finished } from "../ui/PlayScene.tsx";
import { type Racer, startRound } from "./api.ts";
import { LastRound, Racers } from "./Racers.tsx";
import { TimeLeft } from "./TimeLeft.tsx";
import type { RaceState } from "./useRace.ts";

const HEADINGS = { waiting: "Race lobby", racing: "Race on", over: "Final places" };

export function Lobby({ state, onLeave }: { state: RaceState; onLeave(): void }) {
  const { race, live, room, finished } = state;
  const action = useAction();
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  const settling = useSettling(race.status);
  const company = race.racers.filter(({ online, left }) => online && !left).length > 1;
  const starting = race.ticket && !state.hasPlayed && state.msToPlay() > COUNTDOWN_MS;
  // The places stay up as a rematch begins: the last to finish has only just come to them.
  const rematching = starting && race.last_round.length > 0;
  const over = rematching || race.status === "over";
  const racers = rematching ? race.last_round : race.racers;

  return (
    <Backdrop>
      <div className="typer-panel typer-room">
        <h1 ref={heading} tabIndex={-1} className="font-display text-2xl font-bold outline-none">
          {starting && !rematching ? "Get ready…" : HEADINGS[over ? "over" : race.status]}
        </h1>
        <div role="status" className="text-gold wrap-anywhere empty:hidden">
          {over && <Unplaced racers={racers} />}
          {rematching && <p>A rematch is starting. Get ready…</p>}
          {!over && !starting && race.status === "racing" && <Awaited state={state} />}
          {race.status !== "racing" && !company && live.connected && (
            <p className="text-dim">A race needs two who are online. Share the link.</p>
          )}
        </div>
        {finished && <Undelivered of={finished.delivery} />}
        <Racers racers={racers} over={over} />
        {!rematching && <LastRound racers={race.last_round} />}
        <p className="text-dim">
          Level {race.level}, the same words for everyone, {plural(race.seconds, "second")}. Up to
          eight can join by this link.
        </p>
        <Share label="Invitation link" text={`${location.origin}/cybertyper/race/${race.id}`} />
        <Chatter live={live} />
        <EmoteButtons live={live} room={room} />
        <div data-settling={settling} className="typer-actions -m-2 grid-cols-[auto_1fr]">
          {race.status !== "racing" && <Failure of={action} className="col-span-2" />}
          <Failure of={state} className="col-span-2" />
          <button type="button" className="button" onClick={onLeave}>
            Leave
          </button>
          <button
            type="button"
            className="button typer-go"
            disabled={race.status === "racing" || !company}
            onClick={() => action.run(() => startRound(race))}
          >
            {race.round ? "Rematch" : "Start race"}
          </button>
        </div>
      </div>
    </Backdrop>
  );
}

function Awaited({ state: { race, live, clock } }: { state: RaceState }) {
  const awaited = race.racers.filter(
    ({ me, racing, finished, left }) => !me && racing && !finished && !left,
  );
  const own = race.racers.find(({ me }) => me);
  if (!live.connected) return <p>You are offline. The places will show when you are back.</p>;
  return (
    <p>
      {!own?.racing && "This round is under way, and you have a seat in the rematch. "}
      {awaited.length > 0 && awaited.every(({ online }) => !online) && (
        <>
          <Names of={awaited} /> went offline.{" "}
        </>
      )}
      Places within <TimeLeft ms={() => clock.msUntil(race.closes_at)} />
    </p>
  );
}

/** Why some racers have no place. */
function Unplaced({ racers }: { racers: Racer[] }) {
  const missing = racers.filter(({ racing, finished, left }) => racing && !finished && !left);
  const others = missing.filter(({ me }) => !me);
  return (
    <>
      {others.length < missing.length && (
        <p>The round closed before your run reached the arcade, so you have no place in it.</p>
      )}
      {others.length > 0 && (
        <p>
          <Names of={others} />{" "}
          {others.some(({ online }) => online) ? "sent no run in time" : "went offline"}, and the
          round closed without them.
        </p>
      )}
    </>
  );
}

function Names({ of }: { of: Racer[] }) {
  return <bdi translate="no">{new Intl.ListFormat("en").format(of.map(({ name }) => name))}</bdi>;
}

/** A run that has arrived shows as finished among the racers. */
function Undelivered({ of }: { of: Finished["delivery"] }) {
  const delivery = useStore(of);
  return delivery.state !== "delivered" && <DeliveryNote delivery={delivery} done="" />;
}
