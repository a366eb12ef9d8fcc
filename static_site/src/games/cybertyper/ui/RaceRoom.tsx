/** A race's page: the way in, the lobby, the race itself, and the places. */

import { type FormEvent, useCallback, useState } from "react";
import { useLocation } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { ApiError } from "../../../kit/api.ts";
import { clockTime } from "../../../kit/format.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { Chatter, EmoteButtons } from "../../../kit/ui/Emotes.tsx";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { fetchRace, joinRace, leaveRace, type Race, startRound } from "../api.ts";
import { TICKS_PER_SECOND } from "../rules/tuning.ts";
import { Backdrop } from "./Backdrop.tsx";
import { type Finished, PlayScene } from "./PlayScene.tsx";
import { Racers } from "./Racers.tsx";
import { useRace } from "./useRace.ts";

const PANEL = "typer-panel m-auto grid w-full max-w-xl animate-rise grid-cols-1 gap-3";
const HEADINGS = { waiting: "Race lobby", racing: "Race on", over: "Final places" };

export function RaceRoom({ id }: { id: string }) {
  const load = useCallback(
    () =>
      fetchRace(id).catch((error) =>
        error instanceof ApiError && !error.passing ? null : Promise.reject(error),
      ),
    [id],
  );
  const race = useLoad(load);
  return (
    <Loaded from={race}>
      {(first) =>
        first ? <Joined first={first} /> : <Invitation id={id} onJoined={race.reload} />
      }
    </Loaded>
  );
}

function Invitation({ id, onJoined }: { id: string; onJoined(): void }) {
  const [typed, setName] = useState<string | null>(null);
  const nickname = useMember()?.nickname;
  const name = typed ?? nickname ?? "";
  const { run, error } = useAction();
  function submit(event: FormEvent) {
    event.preventDefault();
    void run(() => joinRace(id, name).then(onJoined));
  }
  return (
    <Backdrop>
      <form className={PANEL} onSubmit={submit}>
        <h1 className="font-display text-2xl font-bold">You are invited to a typing race</h1>
        <label className="grid gap-1.5">
          <span className="caption">Your name</span>
          <input
            className="field"
            required
            dir="auto"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <Failure of={{ error }} />
        <button type="submit" className="button typer-go">
          Join
        </button>
      </form>
    </Backdrop>
  );
}

function Joined({ first }: { first: Race }) {
  const [, navigate] = useLocation();
  const { race, take, live, room, session, finished, delivery } = useRace(first);
  const { run, error } = useAction();

  if (session) {
    return (
      <PlayScene session={session} onFinished={finished}>
        <div className="flex items-center gap-3 bg-night px-2 py-1">
          <b role="timer" className="font-display text-cyan">
            {clockTime(race.seconds - session.run.tick / TICKS_PER_SECOND)}
          </b>
          <div className="min-w-0 flex-1">
            <Racers race={race} compact />
          </div>
        </div>
        <Chatter live={live} className="absolute inset-x-0 bottom-20 z-10" />
      </PlayScene>
    );
  }
  const company = race.racers.filter(({ online, left }) => online && !left).length > 1;
  return (
    <Backdrop>
      <div className={PANEL}>
        <h1 className="font-display text-2xl font-bold">
          {race.ticket ? "Get ready…" : HEADINGS[race.status]}
        </h1>
        <p className="text-dim">
          Level {race.level}, the same words for everyone, {race.seconds} seconds. Up to eight can
          join by this link.
        </p>
        <Share label="Invitation link" text={`${location.origin}/cybertyper/race/${race.id}`} />
        <Racers race={race} />
        {delivery && <Undelivered of={delivery} />}
        <Chatter live={live} />
        <EmoteButtons live={live} room={room} />
        <Failure of={{ error }} />
        <div className="grid grid-cols-[auto_1fr] gap-3">
          <button
            type="button"
            className="button"
            onClick={() => run(() => leaveRace(race.id).then(() => navigate("/cybertyper")))}
          >
            Leave
          </button>
          <button
            type="button"
            className="button typer-go"
            disabled={race.status === "racing" || !company}
            onClick={() => run(() => startRound(race).then(take))}
          >
            {race.round ? "Rematch" : "Start race"}
          </button>
        </div>
      </div>
    </Backdrop>
  );
}

/** A run that has arrived shows as verified among the racers. */
function Undelivered({ of }: { of: Finished["delivery"] }) {
  const delivery = useStore(of);
  return delivery.state !== "delivered" && <DeliveryNote delivery={delivery} done="" />;
}
