/** The call to a race: a leader's one press, and what the whole club then sees. */
import { Flag, MonitorPlay } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { api, type Schemas } from "../../../kit/api.ts";
import { joinHeat } from "../../../kit/contests/links.ts";
import { NOW_AND_THEN, OFTEN } from "../../../kit/contests/polling.ts";
import { plural } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { useApi } from "../../../kit/query.ts";
import { arpeggio, playEffect } from "../../../kit/synth.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Submit, useSending } from "../../account/forms.tsx";
import { useGameNamed } from "../../games.ts";
import { CARD, ROW, SMALL_BUTTON, Written } from "../../parts.tsx";
import { type Club, inClub } from "../club.ts";
import { Places } from "./Places.tsx";
import { TermsFields, termsIn } from "./TermsFields.tsx";

type Call = Schemas["RaceCall"];

const RACE = "/api/clubs/{club_id}/race";
const HEAT_STATES = { waiting: "waiting", racing: "racing now", over: "finished" };

const callRace = (club: Club, body: Partial<Schemas["NewCall"]>) =>
  api.post(RACE, { ...inClub(club), body: { settings: {}, ...body } });

export function Race({ club }: { club: Club }) {
  const [called, setCalled] = useState(false);
  const query = useApi(RACE, { ...inClub(club), options: called ? OFTEN : NOW_AND_THEN });
  const race = query.value?.race;
  if (called !== Boolean(race)) setCalled(!called);
  if (race) return <Called key={race.id} club={club} race={race} />;
  return club.me.leader && <Loaded from={query}>{() => <Calling club={club} />}</Loaded>;
}

function Calling({ club }: { club: Club }) {
  const action = useAction();
  const [choosing, setChoosing] = useState(false);
  return (
    <div className={`flex flex-wrap items-center gap-2 ${CARD}`}>
      <p className="flex-1 basis-40 text-dim">Race the whole club at once.</p>
      <button
        type="button"
        className={`border-pink text-pink max-sm:flex-auto ${SMALL_BUTTON}`}
        aria-busy={action.busy}
        onClick={() => action.run(() => callRace(club, {}))}
      >
        <Flag size={16} aria-hidden />
        Call a race
      </button>
      <button
        type="button"
        className={`max-sm:flex-auto ${SMALL_BUTTON}`}
        onClick={() => setChoosing(true)}
      >
        Choose what to race
      </button>
      <Failure of={action} className="basis-full text-sm" />
      {choosing && <RaceDialog club={club} onClose={() => setChoosing(false)} />}
    </div>
  );
}

function RaceDialog({ club, onClose }: { club: Club; onClose(): void }) {
  const sending = useSending();
  return (
    <Dialog title="Call a race" onClose={onClose}>
      <form {...sending.form((values) => callRace(club, termsIn(values)).then(onClose))}>
        <TermsFields club={club} racesOnly />
        <Submit sending={sending}>Call the club</Submit>
      </form>
    </Dialog>
  );
}

function headline({ heats }: Call): string {
  if (heats.some(({ state }) => state === "racing")) return "The club is racing";
  return heats.some(({ state }) => state === "over")
    ? "The race is over"
    : "The club is called to a race";
}

function Called({ club, race }: { club: Club; race: Call }) {
  const game = useGameNamed()(race.game);
  const settling = useSettling(); // it arrives by itself, where another button was
  useEffect(() => {
    playEffect(...arpeggio("G4 C5 E5 G5", 0.09, { wave: "square", seconds: 0.2, volume: 0.12 }));
  }, []);
  return (
    <section
      aria-label="Race"
      data-settling={settling}
      className="grid animate-rise grid-cols-1 gap-3 rounded-2xl border border-pink bg-linear-to-br from-[#4a0f55] to-panel p-4 shadow-[0_0_30px_#ff4fd844] max-sm:p-3"
    >
      <div className="flex flex-wrap items-center gap-3">
        <Flag size={32} className="shrink-0 text-pink" aria-hidden />
        <div role="alert" className="min-w-0 flex-1 basis-44">
          <h2 className="font-display text-xl font-black">{headline(race)}</h2>
          <p className="text-sm text-dim">
            {game?.title} · <Written>{race.details.join(" · ")}</Written>
          </p>
        </div>
        <Link
          href={joinHeat(race.game, club.id)}
          className={`button max-sm:w-full ${club.me.leader ? "" : "button-main"}`}
        >
          {race.heats.some(({ mine }) => mine) ? "Back to the race" : "Join the race"}
        </Link>
      </div>
      {club.me.leader && <Marshalling club={club} race={race} />}
      {race.places.length > 0 && (
        <Places label="Race places" places={race.places} unit={race.unit} />
      )}
    </section>
  );
}

function Marshalling({ club, race }: { club: Club; race: Call }) {
  const action = useAction();
  // The button stays live until the heats are fetched again, so each start gives it a new meaning.
  const [starts, setStarts] = useState(0);
  const start = () => api.post(`${RACE}/start`, inClub(club));
  const ready = race.heats.some(({ state, racers }) => racers && state !== "racing");
  return (
    <>
      <ul aria-label="Heats" className="grid grid-cols-1 gap-1">
        {race.heats.map(({ number, racers, state, room }) => (
          <li key={number} className={ROW}>
            <span className="mr-auto">
              {race.heats.length > 1 && `Heat ${number}: `}
              <b>{plural(racers, "racer")}</b> {HEAT_STATES[state]}
            </span>
            {room && (
              <Link
                href={`/${race.game}/race/${room}`}
                className="flex items-center gap-1.5 py-2 text-sm text-cyan underline"
              >
                <MonitorPlay size={16} aria-hidden />
                Big screen
              </Link>
            )}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <button
          type="button"
          className="button button-main flex-auto"
          disabled={!ready}
          aria-busy={action.busy}
          data-meaning={`start ${starts}`}
          onClick={() => action.run(start, () => setStarts(starts + 1))}
        >
          {race.places.length ? "Race again" : "Start the race"}
        </button>
        <button
          type="button"
          className="button"
          onClick={() => action.run(() => api.delete(RACE, inClub(club)))}
        >
          {race.places.length ? "Finish" : "Call it off"}
        </button>
      </div>
      <Failure of={action} className="text-sm" />
    </>
  );
}
