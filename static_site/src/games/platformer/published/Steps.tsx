/** What stands between a draft and its link: the author's own clear, and an account. */
import { Check, Flag, Pencil, Send } from "lucide-react";
import type { ReactNode } from "react";
import { accountDialog, useMember } from "../../../kit/account.ts";
import type { Schemas } from "../../../kit/api.ts";
import { useListing } from "../../../kit/arcade.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { timeOf } from "../times.ts";
import { StagePicture } from "../ui/StagePicture.tsx";
import { openProvingRun, publish, type SharedSession } from "./api.ts";
import { BesideStage, Heading } from "./PublishLayout.tsx";

interface Props {
  draftId: string;
  proof: Schemas["DraftProof"];
  onStarted(session: SharedSession): void;
  onPublished(id: string): void;
  onRename(): void;
}

export function Steps({
  draftId,
  proof: { stage, ticks },
  onStarted,
  onPublished,
  onRename,
}: Props) {
  const listing = useListing();
  const member = useMember();
  const [starter, publisher] = [useAction(), useAction()];
  const main = (next: unknown) => `button ${next ? "button-main" : ""}`;
  return (
    <>
      <Heading>Publish your stage</Heading>
      <BesideStage
        picture={
          <StagePicture
            stage={stage}
            className="max-sm:h-28 max-sm:object-cover max-sm:object-bottom"
          />
        }
        title={stage.title}
        besideTitle={
          <button type="button" className="button shrink-0" onClick={onRename}>
            <Pencil size={16} aria-hidden /> Rename
          </button>
        }
      >
        <ol className="grid grid-cols-1 gap-2">
          <Step
            number={1}
            done={Boolean(ticks)}
            title={ticks ? `Cleared in ${timeOf(ticks)}` : "Clear it yourself"}
          >
            <p>
              {ticks
                ? "Your fastest clear becomes the ghost that others race. Any edit needs a new clear, even of the title."
                : "From the start, with three lives. Name it first: any edit needs a new clear."}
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
      </BesideStage>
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
