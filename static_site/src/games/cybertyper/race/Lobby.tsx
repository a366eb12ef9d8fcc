/** A race between the player's own runs: who is here, who is awaited, and the places. */
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { plural } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { offline } from "../../../kit/offline.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { Chatter, EmoteButtons } from "../../../kit/ui/Emotes.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { COUNTDOWN_MS } from "../session.ts";
import { Backdrop } from "../ui/Backdrop.tsx";
import type { Finished } from "../ui/PlayScene.tsx";
import { linkTo, MOST_RACERS, type Racer, startRound } from "./api.ts";
import { ChangeSettings } from "./ChangeSettings.tsx";
import { Craft } from "./Craft.tsx";
import { Podium } from "./Podium.tsx";
import { LastRound, Racers } from "./Racers.tsx";
import { RaceTerms } from "./RaceTerms.tsx";
import { hasCompany, namesOf, ordinal } from "./standings.ts";
import { TimeLeft } from "./TimeLeft.tsx";
import { ToClub } from "./ToClub.tsx";
import type { RaceState } from "./useRace.ts";

/** More racers than this are listed in columns. */
const CROWDED = 8;
const HEADINGS = { waiting: "Race lobby", racing: "Race on", over: "Final places" };

export function Lobby({ state, onLeave }: { state: RaceState; onLeave(): void }) {
  const { race, live, room, finished } = state;
  const action = useAction();
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  const settling = useSettling(`${race.status} ${Boolean(race.host)}`);
  const company = hasCompany(race);
  const starting = race.ticket && !state.hasPlayed && state.msToPlay() > COUNTDOWN_MS;
  // The places stay up as a rematch begins: the last to finish has only just come to them.
  const rematching = starting && race.last_round.length > 0;
  const over = rematching || race.status === "over";
  const racers = rematching ? race.last_round : race.racers;
  const mode = rematching ? race.last_round_mode : race.round_mode;
  const own = racers.find(({ me }) => me);

  return (
    <Backdrop>
      <div className="typer-panel typer-room race-lobby" data-crowded={racers.length > CROWDED}>
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h1 ref={heading} tabIndex={-1} className="font-display text-2xl font-bold outline-none">
            {starting && !rematching ? "Get ready…" : HEADINGS[over ? "over" : race.status]}
          </h1>
          <p className="font-display font-bold text-gold">
            {over && own?.place
              ? `You came ${ordinal(own.place)} of ${racers.filter(({ racing }) => racing).length}`
              : plural(racers.length, "racer")}
          </p>
        </div>
        <div role="status" className="text-gold wrap-anywhere empty:hidden">
          {over && <Unplaced racers={racers} />}
          {rematching && <p>A rematch is starting. Get ready…</p>}
          {!over && !starting && race.status === "racing" && <Awaited state={state} />}
          {race.status !== "racing" && !race.host && !company && live.connected && (
            <p className="text-dim">A race needs two who are online. Share the link.</p>
          )}
        </div>
        {finished && <Undelivered of={finished.delivery} />}
        {over && <Podium racers={racers} mode={mode} silent={Boolean(race.host)} />}
        {race.status === "waiting" && race.host && own && (
          <p className="flex items-center justify-center gap-3 text-lg">
            <Craft name={own.name} className="w-24 shrink-0 animate-breathe" />
            You are in! Look for this craft on the big screen.
          </p>
        )}
        <Racers racers={racers} mode={mode} over={over} />
        {!rematching && <LastRound race={race} />}
        <div className="flex flex-wrap items-center justify-between gap-2">
          <RaceTerms of={race} />
          {race.club && <ToClub club={race.club} />}
          {!race.host && !race.club && race.status !== "racing" && <ChangeSettings race={race} />}
          {finished && race.status === "over" && <SendRun {...finished} />}
        </div>
        {!race.host && !race.club && (
          <>
            <p className="-mb-1.5 text-dim">Up to {MOST_RACERS} can join by this link.</p>
            <Share label="Invitation link" text={linkTo(race)} />
          </>
        )}
        <Chatter live={live} />
        <EmoteButtons live={live} room={room} />
        <div data-settling={settling} className="typer-actions -m-2 grid-cols-[auto_1fr]">
          {race.status !== "racing" && <Failure of={action} className="col-span-2" />}
          <Failure of={state} className="col-span-2" />
          <button type="button" className="button" onClick={onLeave}>
            Leave
          </button>
          {race.host ? (
            <p role="status" className="self-center text-center text-cyan wrap-anywhere">
              <bdi translate="no">{race.host.name}</bdi> starts each round
              {race.host.online || race.club ? "." : ", and is offline just now."}
            </p>
          ) : (
            <button
              type="button"
              className="button typer-go"
              disabled={race.status === "racing" || !company}
              onClick={() => action.run(() => startRound(race))}
            >
              {race.round ? "Rematch" : "Start race"}
            </button>
          )}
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
  const cutOff = useStore(offline);
  if (!live.connected)
    return <p>{cutOff && "You are offline. "}The places will show once you are connected.</p>;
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
  const missing = racers.filter(
    ({ racing, finished, left, disallowed }) => racing && !finished && !left && !disallowed,
  );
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
  return <bdi translate="no">{namesOf(of)}</bdi>;
}

/** A run that has arrived shows as finished among the racers. */
function Undelivered({ of }: { of: Finished["delivery"] }) {
  const delivery = useStore(of);
  return delivery.state !== "delivered" && <DeliveryNote delivery={delivery} done="" />;
}

function SendRun({ session, delivery }: Finished) {
  const ready = useStore(delivery).state === "delivered";
  const run = session.ticket.id;
  return (
    <ChallengeFriend
      game="cybertyper"
      run={run}
      score={session.score}
      ready={ready}
      className="min-h-9 text-sm"
    />
  );
}
