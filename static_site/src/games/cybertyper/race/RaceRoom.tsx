/** A race's page, which is its invitation, its lobby, the race itself or its host's screen. */
import { useId, useState } from "react";
import { Redirect, useLocation } from "wouter";
import { isRetryable } from "../../../kit/api.ts";
import { clubPage } from "../../../kit/contests/links.ts";
import { useQuery } from "../../../kit/query.ts";
import { Chatter } from "../../../kit/ui/Emotes.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { PlayScene } from "../ui/PlayScene.tsx";
import { fetchRace, leaveRace, type Race } from "./api.ts";
import { HostScreen } from "./HostScreen.tsx";
import { Invitation } from "./Invitation.tsx";
import { Lobby } from "./Lobby.tsx";
import { LastRound } from "./Racers.tsx";
import { Strip } from "./Strip.tsx";
import { useRace } from "./useRace.ts";
import { useWakeLock } from "./useWakeLock.ts";
import "./race.css";

export function RaceRoom({ id: written }: { id: string }) {
  // A link may have been copied by hand from a projector.
  const id = written.toLowerCase();
  // A copy cached on an earlier visit would hold a spent ticket and an old time.
  const query = useQuery(["race", id, useId()], () => fetchRace(id));
  // Logging in can refuse one read, which must not end the run.
  const [lastRead, setLastRead] = useState<Race>();
  if (query.value && query.value !== lastRead) setLastRead(query.value);
  const refused = Boolean(query.failure) && !isRetryable(query.failure);

  if (lastRead) return <Joined stored={lastRead} seated={!refused} reload={query.reload} />;
  return refused ? <Invitation id={id} /> : <Loaded from={query}>{() => null}</Loaded>;
}

function Joined({ stored, seated, reload }: { stored: Race; seated: boolean; reload(): void }) {
  const [, navigate] = useLocation();
  const state = useRace(stored, seated, reload);
  const { race, session, live } = state;
  useWakeLock();

  // If the server does not hear this, it soon stops waiting for a racer who is offline.
  const giveUpSeat = () => void leaveRace(race.id).catch(() => {});
  function leave() {
    giveUpSeat();
    navigate(race.club ? clubPage(race.club) : "/cybertyper");
  }

  if (!session && !seated && race.club) return <Redirect replace to={clubPage(race.club)} />;
  if (!session && !seated) return <Invitation id={race.id} removed={race.host?.me === false} />;
  if (race.host?.me) return <HostScreen state={state} onLeave={leave} />;
  if (!session) return <Lobby state={state} onLeave={leave} />;
  const strip = <Strip state={state} onLeave={leave} />;
  const note = (
    <>
      {session.phase !== "countdown" && (
        <p className="text-sm text-gold">The race's clock runs on.</p>
      )}
      <LastRound race={race} />
    </>
  );
  const chatter = (
    <Chatter live={live} className="absolute inset-x-0 bottom-0 h-7 overflow-hidden" />
  );
  return (
    <PlayScene
      key={session.ticket.id}
      session={session}
      onFinished={state.onFinished}
      race={{ strip, chatter, note, leave: giveUpSeat }}
    />
  );
}
