/** The alliance's button and dialog: founding, joining and leaving. */
import { Users } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useLocation } from "wouter";
import { api } from "../../../kit/api.ts";
import { clockTime } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Chatter, EmoteButtons } from "../../../kit/ui/Emotes.tsx";
import { Loaded, Spinner } from "../../../kit/ui/Loaded.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import type { Alliance, Realm } from "../api.ts";
import { secondsUntil } from "../timing.ts";
import { type Allies, useAllianceAction } from "../useAlliance.ts";
import { Invitation, type Invited } from "./Invitation.tsx";
import { Members } from "./Members.tsx";
import { Raids } from "./Raids.tsx";

const Wonder = lazy(() => import("./Wonder.tsx"));

export type Part = "raids" | "wonder";

export function AllianceButton(props: { allies: Allies; now: number; onOpen(): void }) {
  const { alliance } = props.allies;
  const raid = alliance?.raid;
  const online = alliance?.members.filter((ally) => ally.online).length;
  return (
    <button
      type="button"
      className={`button flex-wrap gap-x-2 gap-y-0 px-1 ${raid?.mustering ? "button-main" : ""}`}
      onClick={props.onOpen}
    >
      <Users size={16} aria-hidden />
      Alliance{" "}
      <span className="text-sm font-normal">
        {raid
          ? `${raid.mustering ? "raid called" : "raiding"}, ${clockTime(secondsUntil(raid.due_at, props.now))}`
          : alliance && `${online} online`}
      </span>
    </button>
  );
}

interface Props {
  allies: Allies;
  invited: Invited | null;
  realm: Realm;
  now: number;
}

export function AllianceHall({
  first,
  onClose,
  ...props
}: Props & { first: Part; onClose(): void }) {
  const [part, setPart] = useState(first);
  const { allies, invited } = props;
  const [, navigate] = useLocation();
  function close() {
    onClose();
    if (invited) navigate("/empires", { replace: true });
  }
  return (
    <Dialog
      title="Alliance"
      className={`parchment ${part === "wonder" ? "short:w-[min(48rem,100vw-1rem)]" : ""}`}
      hasAddress={!!invited}
      onClose={close}
    >
      <Loaded from={allies.query}>
        {({ alliance }) =>
          alliance ? (
            <div className="grid grid-cols-1 gap-2">
              <Tabs
                label="Alliance"
                options={{
                  raids: alliance.raid?.mustering ? "Allies: a raid is called" : "Allies and raids",
                  wonder: "The wonder",
                }}
                value={part}
                onChange={setPart}
              />
              {part === "raids" ? (
                <Allied alliance={alliance} {...props} />
              ) : (
                <Suspense fallback={<Spinner />}>
                  <Wonder alliance={alliance} {...props} />
                </Suspense>
              )}
            </div>
          ) : (
            <Unallied {...props} />
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Unallied({ allies, invited }: Props) {
  const id = invited && !invited.expired ? invited.id : null;
  const full = invited?.query.value?.full;
  const joining = useAllianceAction(allies, `${id} ${full}`);
  return (
    <div className="grid grid-cols-1 gap-2" data-settling={useSettling(id) && invited?.expired}>
      {invited && <Invitation invited={invited} />}
      <p className="text-lg leading-snug">
        Up to eight realms can ally. You will see each other's parties on the map, pool your skills
        in raids, and build a wonder together.
      </p>
      <button
        type="button"
        className="button button-main"
        disabled={!!id && (full ?? true)}
        aria-busy={joining.busy}
        onClick={() => joining.run(() => api.post("/api/empires/alliance", { body: { id } }))}
      >
        {id ? "Accept the invitation" : "Found an alliance"}
      </button>
      <Failure of={joining} />
    </div>
  );
}

function Allied({ alliance, allies, invited, realm, now }: Props & { alliance: Alliance }) {
  const { id, raid, members } = alliance;
  const leaving = useAllianceAction(allies, raid?.number);
  // What allies do moves the controls below.
  const moved = useSettling(`${members.length} ${raid?.number} ${raid?.mustering}`);
  return (
    <div className="grid grid-cols-1 gap-2" data-settling={moved}>
      {invited && invited.id !== id && (
        <>
          <Invitation invited={invited} />
          {invited.query.value && (
            <p className="font-bold">To accept the invitation, first leave this alliance.</p>
          )}
        </>
      )}
      <Share label="Invitation link" text={`${location.origin}/empires/join/${id}`} />
      <Members alliance={alliance} allies={allies} />
      <Chatter live={allies.live} />
      <EmoteButtons live={allies.live} room={`alliance:${id}`} />
      <Raids alliance={alliance} allies={allies} realm={realm} now={now} />
      <button
        type="button"
        className="min-h-9 justify-self-center underline"
        aria-busy={leaving.busy}
        onClick={() => leaving.run(() => api.delete("/api/empires/alliance"))}
      >
        Leave the alliance
      </button>
      <Failure of={leaving} />
    </div>
  );
}
