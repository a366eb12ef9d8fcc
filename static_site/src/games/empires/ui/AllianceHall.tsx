/** The alliance's button and dialog: founding, joining, and the members. */
import { Users } from "lucide-react";
import { useLocation, useRoute } from "wouter";
import { clockTime, figure } from "../../../kit/format.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Chatter, EmoteButtons } from "../../../kit/ui/Emotes.tsx";
import { Spinner } from "../../../kit/ui/Loaded.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { secondsUntil } from "../timing.ts";
import { Raids } from "./Raids.tsx";
import type { Allies } from "./useAlliance.ts";

export function AllianceButton({
  alliance,
  now,
  onOpen,
}: {
  alliance: Allies["alliance"];
  now: number;
  onOpen(): void;
}) {
  const raid = alliance?.raid;
  const online = alliance?.members.filter((ally) => ally.online).length;
  return (
    <button
      type="button"
      className={`button flex-wrap gap-x-2 gap-y-0 ${raid?.mustering ? "button-main" : ""}`}
      onClick={onOpen}
    >
      <Users size={16} aria-hidden />
      Alliance{" "}
      <span className="text-sm font-normal">
        {raid
          ? `${raid.mustering ? "raid called" : "raiding"}, ${clockTime(secondsUntil(raid.due_at, now))}`
          : alliance && `${online} online`}
      </span>
    </button>
  );
}

export function AllianceHall({
  allies,
  now,
  open,
  onClose,
}: {
  allies: Allies;
  now: number;
  open: boolean;
  onClose(): void;
}) {
  const { alliance, live } = allies;
  const [, navigate] = useLocation();
  const invitation = useRoute("/empires/join/:id")[1]?.id;
  const { run, error } = useAction();
  const ask: Allies["ask"] = (...request) => run(() => allies.ask(...request));
  if (!open && !invitation) return null;

  function close() {
    onClose();
    navigate("/empires", { replace: true });
  }
  return (
    <Dialog title="Alliance" className="parchment" onClose={close}>
      <div className="grid grid-cols-1 gap-2">
        <Failure of={{ error }} className="font-bold" />
        {alliance === undefined && <Spinner />}
        {alliance === null && (
          <>
            <p className="text-lg leading-snug">
              Up to eight realms can ally. You will see each other's parties on the map, and can
              pool your skills in raids.
            </p>
            <button
              type="button"
              className="button button-main"
              onClick={() => ask("POST", "", { id: invitation })}
            >
              {invitation ? "Accept the invitation" : "Found an alliance"}
            </button>
          </>
        )}
        {alliance && (
          <>
            {invitation && invitation !== alliance.id && (
              <p className="font-bold">To accept the invitation, first leave this alliance.</p>
            )}
            <Share
              label="Invitation link"
              text={`${location.origin}/empires/join/${alliance.id}`}
            />
            <ul aria-label="Allies">
              {[...alliance.members.entries()].map(([seat, ally]) => (
                <li key={seat} className="flex items-center gap-2 py-0.5">
                  <Banner house={ally.house} className="h-8" />
                  <b className="truncate">{ally.name}</b>
                  <span className={`mr-auto text-sm ${ally.online ? "text-lime" : "text-dim"}`}>
                    {ally.online ? "online" : "away"}
                    {ally.raiding && ", pledged"}
                  </span>
                  <span className="text-sm whitespace-nowrap">{figure(ally.renown)} renown</span>
                </li>
              ))}
            </ul>
            <Chatter live={live} />
            <EmoteButtons live={live} room={`alliance:${alliance.id}`} />
            <Raids alliance={alliance} now={now} ask={ask} />
            <button
              type="button"
              className="min-h-9 justify-self-center underline"
              onClick={() => ask("DELETE")}
            >
              Leave the alliance
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}
