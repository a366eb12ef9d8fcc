import { type FormEvent, useState } from "react";
import { Link } from "wouter";
import { hasCode, type Schemas } from "../../../kit/api.ts";
import { plural } from "../../../kit/format.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { remember, useRemembered } from "../remembered.ts";
import { Backdrop } from "../ui/Backdrop.tsx";
import { joinRace } from "./api.ts";
import { Craft } from "./Craft.tsx";
import { RaceTerms } from "./RaceTerms.tsx";

const HEADING = "font-display text-2xl font-bold";

interface Props {
  id: string;
  /** The player had a seat, under a host. */
  removed?: boolean;
}

export function Invitation({ id, removed }: Props) {
  const invitation = useApi("/module_c/api/races/{race_id}/invitation", {
    params: { path: { race_id: id } },
  });
  return (
    <Backdrop>
      <div className="typer-panel typer-room">
        {removed && (
          <p role="alert" className="text-gold">
            You no longer have a seat. If the host removed you, join again with another name.
          </p>
        )}
        {hasCode(invitation.failure, "unknown_race") ? (
          <Expired />
        ) : (
          <Loaded from={invitation}>{(about) => <JoinForm id={id} about={about} />}</Loaded>
        )}
      </div>
    </Backdrop>
  );
}

function Expired() {
  return (
    <>
      <h1 className={HEADING}>This invitation has expired</h1>
      <p className="text-dim">A race closes after a day without play. Ask for a new link.</p>
      <Link href="/cybertyper" className="button typer-go">
        Start your own race
      </Link>
    </>
  );
}

function JoinForm({ id, about }: { id: string; about: Schemas["RaceInvitation"] }) {
  const [typed, setTyped] = useState<string | null>(null);
  const remembered = useRemembered();
  const name = typed ?? remembered.name;
  const action = useAction();
  const field = useFocusAtFirst<HTMLInputElement>();
  function submit(event: FormEvent) {
    event.preventDefault();
    remember({ ...remembered, name });
    void action.run(() => joinRace(id, name));
  }
  return (
    <form className="grid grid-cols-1 gap-3 short:gap-1.5" onSubmit={submit}>
      <div className="flex items-center gap-3">
        <h1 className={`${HEADING} flex-1 short:text-lg`}>You are invited to a typing race</h1>
        <Craft name={name.trim()} className="w-24 shrink-0 animate-breathe short:w-14" />
      </div>
      <RaceTerms of={about} />
      <p className="text-dim">
        {about.host ? (
          <>
            <bdi translate="no" className="font-semibold text-gold wrap-anywhere">
              {about.host}
            </bdi>
            {about.hosted ? " is hosting" : "'s race"}
            {!about.hosted && about.mode !== "sprint" && `, on level ${about.level}`}
            {about.racers
              ? `, with ${plural(about.racers, "racer")} so far.`
              : ". Be the first in!"}
          </>
        ) : (
          "Everyone has left it, but its link still works."
        )}
        {about.full && " Every seat is taken for now."}
      </p>
      <label className="grid gap-1.5">
        <span className="caption">Your name</span>
        <input
          className="field"
          required
          ref={field}
          autoComplete="nickname"
          enterKeyHint="go"
          dir="auto"
          value={name}
          onChange={(event) => {
            setTyped(event.target.value);
            action.clear();
          }}
        />
      </label>
      <Failure of={action} />
      <button type="submit" className="button typer-go" aria-busy={action.busy}>
        Join
      </button>
    </form>
  );
}
