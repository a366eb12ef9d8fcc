/** From a draft to a published stage: the author's own clear, an account, and then the link. */

import { Check, Flag, Send } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { accountDialog, useMember } from "../../../kit/account.ts";
import { hasCode, type Schemas } from "../../../kit/api.ts";
import { useListing } from "../../../kit/arcade.ts";
import { useBack } from "../../../kit/back.ts";
import { Listing } from "../../../kit/creations/AuthorControls.tsx";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { useApi } from "../../../kit/query.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { pip } from "../render/pip.ts";
import { timeOf } from "../times.ts";
import { Icon } from "../ui/Icon.tsx";
import { PlayScene } from "../ui/PlayScene.tsx";
import { StagePicture } from "../ui/StagePicture.tsx";
import { openProvingRun, pageOf, publish, type SharedSession } from "./api.ts";
import { Backdrop } from "./Backdrop.tsx";
import { Portrait } from "./Card.tsx";
import { Passing } from "./Passing.tsx";
import { RunResult } from "./RunResult.tsx";

interface Props {
  draftId: string;
  onBack(): void;
}

export function Publish({ draftId, onBack }: Props) {
  const proof = useApi("/api/platformer/drafts/{draft_id}/proof", {
    params: { path: { draft_id: draftId } },
  });
  const [session, setSession] = useState<SharedSession | null>(null);
  const quit = () => setSession(null);
  useBack(onBack, !session);

  if (session) {
    return (
      <PlayScene<SharedSession>
        session={session}
        again={() => openProvingRun(draftId)}
        onStarted={setSession}
        onQuit={quit}
        result={(restart) =>
          session.delivery && (
            <AfterProving
              {...{ session, restart }}
              delivery={session.delivery}
              quitLabel="Back"
              onQuit={quit}
            />
          )
        }
      />
    );
  }
  const unfit = hasCode(proof.failure, "invalid_field");
  return (
    <Backdrop className={`shared-small m-auto ${proof.value ? "max-w-4xl" : "max-w-md"}`}>
      {unfit ? (
        <>
          <Heading>Not ready yet</Heading>
          <p role="alert" className="text-center wrap-anywhere text-alarm">
            {proof.error}
          </p>
        </>
      ) : (
        <Loaded from={proof}>
          {(found) =>
            found.published ? (
              <Done id={found.published} />
            ) : (
              <Steps
                draftId={draftId}
                proof={found}
                onStarted={setSession}
                onPublished={(published) => proof.set({ ...found, published })}
              />
            )
          }
        </Loaded>
      )}
      <button type="button" className="button justify-self-center" onClick={onBack}>
        Back to the editor
      </button>
    </Backdrop>
  );
}

/** A clear that the server has accepted leads straight on to the remaining steps. */
function AfterProving(props: Parameters<typeof RunResult>[0]) {
  const delivery = useStore(props.delivery);
  const cleared = delivery.state === "delivered" && delivery.reply.cleared;
  const { onQuit } = props;
  useEffect(() => {
    if (cleared) onQuit();
  }, [cleared, onQuit]);
  return cleared ? null : <RunResult {...props} />;
}

function Heading({ children }: { children: ReactNode }) {
  return (
    <h1
      ref={useFocusAtFirst<HTMLHeadingElement>()}
      tabIndex={-1}
      className="outlined flex items-center justify-center gap-3 text-center font-display text-base text-gold outline-none sm:text-2xl short:text-base short:*:hidden"
    >
      {children}
    </h1>
  );
}

interface StepsProps {
  draftId: string;
  proof: Schemas["DraftProof"];
  onStarted(session: SharedSession): void;
  onPublished(id: string): void;
}

function Steps({ draftId, proof: { stage, ticks }, onStarted, onPublished }: StepsProps) {
  const listing = useListing();
  const member = useMember();
  const [starter, publisher] = [useAction(), useAction()];
  const main = (next: unknown) => `button ${next ? "button-main" : ""}`;
  return (
    <>
      <Heading>Publish your stage</Heading>
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-[2fr_3fr] short:gap-3">
        <figure className="border-3 border-ink bg-night">
          <StagePicture
            stage={stage}
            className="max-sm:h-28 max-sm:object-cover max-sm:object-bottom"
          />
          <figcaption translate="no" className="shared-title p-2 text-center text-xs">
            {stage.title}
          </figcaption>
        </figure>
        <ol className="grid grid-cols-1 gap-2">
          <Step
            number={1}
            done={Boolean(ticks)}
            title={ticks ? `Cleared in ${timeOf(ticks)}` : "Clear it yourself"}
          >
            <p>
              {ticks
                ? "Your fastest clear becomes the ghost that others race. Any edit needs a new clear, even of the title."
                : "From the start, with three lives. Give it its title first, under Stage in the editor: any edit needs a new clear."}
            </p>
            <button
              type="button"
              className={main(!ticks)}
              aria-busy={starter.busy}
              onClick={() => starter.run(() => openProvingRun(draftId), onStarted)}
            >
              <Flag size={16} aria-hidden /> {ticks ? "Go faster" : "Prove it"}
            </button>
            <Failure of={starter} className="w-full" />
          </Step>
          {!member && (
            <Step number={2} title="Put your name to it">
              <p>Publishing needs an account. Your draft and your clear come with you.</p>
              <span className="flex gap-2">
                <button
                  type="button"
                  className={main(ticks)}
                  onClick={() => accountDialog.set("signup")}
                >
                  Sign up
                </button>
                <button type="button" className="button" onClick={() => accountDialog.set("login")}>
                  Log in
                </button>
              </span>
            </Step>
          )}
          <Step number={member ? 2 : 3} title="Get its link">
            <p>
              It never changes: publishing an edit makes a second stage. Only its link or code
              reaches it{listing && " until you list it"}.
            </p>
            <button
              type="button"
              className={main(ticks && member)}
              aria-busy={publisher.busy}
              onClick={() =>
                publisher.run(
                  () => publish(draftId),
                  ({ id }) => onPublished(id),
                )
              }
            >
              <Send size={16} aria-hidden /> Publish
            </button>
            <Failure of={publisher} className="w-full" />
          </Step>
        </ol>
      </div>
    </>
  );
}

function Step(props: { number: number; title: string; done?: boolean; children: ReactNode }) {
  return (
    <li className="grid grid-cols-[auto_1fr] items-center gap-x-2.5 gap-y-1.5 border-2 border-edge bg-night/60 p-2.5 short:gap-y-0 short:p-2">
      <span
        aria-hidden
        className={`grid size-7 place-items-center border-2 border-[#1d1430] font-display text-xs text-night ${props.done ? "animate-pop bg-cyan" : "bg-gold"}`}
      >
        {props.done ? <Check size={18} strokeWidth={4} /> : props.number}
      </span>
      <h2 className="font-display text-[11px]">{props.title}</h2>
      <div className="col-span-2 flex flex-wrap items-center justify-end gap-2 text-sm [&>p]:flex-[1_1_9rem] [&>p]:text-dim">
        {props.children}
      </div>
    </li>
  );
}

function Done({ id }: { id: string }) {
  const query = useApi("/api/platformer/published/{stage_id}", {
    params: { path: { stage_id: id } },
  });
  return (
    <Loaded from={query}>
      {(published) => (
        <>
          <Heading>
            <Icon of={pip("cheer", true)} /> Published!
          </Heading>
          <div className="grid animate-rise grid-cols-1 items-start gap-4 sm:grid-cols-[2fr_3fr] short:gap-3">
            <figure className="border-3 border-ink bg-night">
              <Portrait creation={published.creation} />
              <figcaption translate="no" className="shared-title p-2 text-center text-xs">
                {published.creation.title}
              </figcaption>
            </figure>
            <div className="grid grid-cols-1 gap-3 short:gap-2">
              <Passing published={published} />
              <Listing creation={published.creation} noun="stage" />
              <Link href={pageOf(id)} className="button button-main">
                Open its page
              </Link>
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}
