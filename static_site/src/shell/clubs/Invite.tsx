/** The club's code, link and QR code, sized for a projector, and the names as they arrive. */
import { ArrowLeft, Maximize } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api } from "../../kit/api.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { QrCode } from "../../kit/ui/QrCode.tsx";
import { Share } from "../../kit/ui/Share.tsx";
import { onThisComputerOnly } from "../address.ts";
import { Confirm } from "../Confirm.tsx";
import { Screen, Written } from "../parts.tsx";
import { type Club, inClub, pageOf } from "./club.ts";
import { CODE } from "./parts.tsx";

const LATEST_SHOWN = 24;

export function Invite({ club }: { club: Club }) {
  const link = `${location.origin}/join/${club.code}`;
  return (
    <Screen width="min-h-[calc(100dvh-3rem)] grid-rows-[auto_1fr_auto] sm:pb-4">
      <div className="flex items-center gap-2">
        <Link href={pageOf(club.id)} className="icon-button" aria-label="Back to the club">
          <ArrowLeft aria-hidden />
        </Link>
        <h1 className="min-w-0 flex-1 text-center font-display text-[clamp(1.25rem,3.2vw,4rem)] leading-tight font-black">
          Join <Written className="text-cyan">{club.name}</Written>
        </h1>
        {document.fullscreenEnabled && (
          <button
            type="button"
            className="icon-button"
            aria-label="Full screen"
            onClick={fillScreen}
          >
            <Maximize aria-hidden />
          </button>
        )}
      </div>
      <div className="grid grid-cols-1 items-center justify-items-center gap-4 md:grid-cols-[minmax(0,1fr)_auto] md:px-[2vw]">
        <div className="grid w-full grid-cols-1 gap-[2vh] text-center text-[clamp(1.1rem,2.4vw,3rem)]">
          {club.code_open ? (
            <p className="text-dim">
              Go to{" "}
              <b translate="no" className="wrap-anywhere text-ink">
                {location.host}/join
              </b>{" "}
              and type
            </p>
          ) : (
            <p role="status" className="text-alarm">
              The code is closed, so nobody can join.
            </p>
          )}
          <p
            translate="no"
            className={`${CODE} text-[18vw] leading-none tracking-wider md:text-[11vw] ${club.code_open ? "text-gold [text-shadow:0_0_0.4em_#ffd84d66]" : "text-dim line-through"}`}
          >
            {club.code}
          </p>
          <Arrivals club={club} />
        </div>
        {club.code_open && (
          <QrCode
            text={link}
            label="QR code of the club's link"
            className="w-64 md:w-[min(34vw,64vh)]"
          />
        )}
      </div>
      <div className="mx-auto flex w-full max-w-4xl flex-wrap justify-center gap-2">
        <div className="flex-[1_1_20rem]">
          <Share label="Link to join" text={link} />
        </div>
        <CodeControls club={club} />
        {onThisComputerOnly() && (
          <p className="basis-full text-center text-sm text-gold">
            This address works only on this computer. For others to join, start the arcade with{" "}
            <code translate="no" className="whitespace-nowrap">
              arcade play --host 0.0.0.0
            </code>
            .
          </p>
        )}
      </div>
    </Screen>
  );
}

function fillScreen() {
  const changing = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  changing.catch(() => {}); // a browser that refuses leaves the page as it was
}

function Arrivals({ club }: { club: Club }) {
  const joined = club.members
    .filter(({ leader, banned }) => !leader && !banned)
    .sort((a, b) => Date.parse(b.joined_at) - Date.parse(a.joined_at));
  return (
    <>
      <p role="status" className="text-[0.75em] text-dim">
        {joined.length ? `${joined.length} joined` : "Waiting for the first to join…"}
      </p>
      <ul
        aria-label="Latest to join"
        className="flex flex-wrap justify-center gap-[0.4em] text-[max(0.875rem,0.55em)]"
      >
        {joined.slice(0, LATEST_SHOWN).map(({ id, name }) => (
          <li
            key={id}
            className="animate-pop rounded-full border border-cyan/40 bg-cyan/10 px-[0.7em] py-[0.1em] font-semibold"
          >
            <Written>{name}</Written>
          </li>
        ))}
      </ul>
    </>
  );
}

export function CodeControls({ club }: { club: Club }) {
  const action = useAction();
  const [asking, setAsking] = useState(false);
  const toggle = () =>
    api.patch("/api/clubs/{club_id}", { ...inClub(club), body: { code_open: !club.code_open } });
  const question = {
    title: "Change the code?",
    says: "The old code, link and QR code stop working. Everyone who has joined stays.",
    verb: "Change it",
    work: () => api.post("/api/clubs/{club_id}/code", inClub(club)),
  };
  return (
    <>
      <button
        type="button"
        className="button"
        aria-busy={action.busy}
        onClick={() => action.run(toggle)}
      >
        {club.code_open ? "Close the code" : "Open the code"}
      </button>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        Change the code
      </button>
      <Failure of={action} className="basis-full" />
      {asking && <Confirm question={question} onClose={() => setAsking(false)} />}
    </>
  );
}
