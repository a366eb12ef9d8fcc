/** From a draft to a published stage: the author's own clear, an account, and then the link. */

import { useEffect, useState } from "react";
import { Link } from "wouter";
import { hasCode } from "../../../kit/api.ts";
import { useBack } from "../../../kit/back.ts";
import { Listing } from "../../../kit/creations/AuthorControls.tsx";
import { useApi } from "../../../kit/query.ts";
import { useStore } from "../../../kit/store.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { pip } from "../render/pip.ts";
import { Icon } from "../ui/Icon.tsx";
import { PlayScene } from "../ui/PlayScene.tsx";
import { openProvingRun, pageOf, type SharedSession } from "./api.ts";
import { Backdrop } from "./Backdrop.tsx";
import { Portrait } from "./Card.tsx";
import { BesideStage, Heading } from "./PublishLayout.tsx";
import { RunResult } from "./RunResult.tsx";
import { ShareStage } from "./ShareStage.tsx";
import { Steps } from "./Steps.tsx";

interface Props {
  draftId: string;
  onBack(): void;
  onRename(): void;
}

export function Publish({ draftId, onBack, onRename }: Props) {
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
                onRename={onRename}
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
          <BesideStage
            picture={<Portrait creation={published.creation} />}
            title={published.creation.title}
          >
            <div className="grid animate-rise grid-cols-1 gap-3 short:gap-2">
              <ShareStage published={published} />
              <Listing creation={published.creation} noun="stage" />
              <Link href={pageOf(id)} className="button button-main">
                Open its page
              </Link>
            </div>
          </BesideStage>
        </>
      )}
    </Loaded>
  );
}
