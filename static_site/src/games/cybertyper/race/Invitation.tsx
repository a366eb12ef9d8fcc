import { type FormEvent, useState } from "react";
import { Link } from "wouter";
import { hasCode, type Schemas } from "../../../kit/api.ts";
import { plural } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { remember, useRemembered } from "../remembered.ts";
import { Backdrop } from "../ui/Backdrop.tsx";
import { joinRace } from "./api.ts";

const HEADING = "font-display text-2xl font-bold";

export function Invitation({ id }: { id: string }) {
  const invitation = useApi("/module_c/api/races/{race_id}/invitation", {
    params: { path: { race_id: id } },
  });
  return (
    <Backdrop>
      <div className="typer-panel typer-room">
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
  function submit(event: FormEvent) {
    event.preventDefault();
    remember({ ...remembered, name });
    void action.run(() => joinRace(id, name));
  }
  return (
    <form className="grid grid-cols-1 gap-3" onSubmit={submit}>
      <h1 className={HEADING}>You are invited to a typing race</h1>
      <p className="text-dim">
        {about.host ? (
          <>
            <bdi translate="no" className="font-semibold text-gold wrap-anywhere">
              {about.host}
            </bdi>
            's race, on level {about.level}, with {plural(about.racers, "racer")} so far.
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
          dir="auto"
          value={name}
          onChange={(event) => {
            setTyped(event.target.value);
            action.clear();
          }}
        />
      </label>
      <Failure of={action} />
      <button type="submit" className="button typer-go">
        Join
      </button>
    </form>
  );
}
