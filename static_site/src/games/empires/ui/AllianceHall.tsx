/** The alliance's button and dialog: founding, joining, the members, and raids. */
import { Users } from "lucide-react";
import { useState } from "react";
import { useLocation, useRoute } from "wouter";
import { clockTime, figure, percent } from "../../../kit/format.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Chatter, EmoteButtons } from "../../../kit/ui/Emotes.tsx";
import { Spinner } from "../../../kit/ui/Loaded.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { useAction } from "../../../kit/ui/useAction.ts";
import type { Alliance } from "../api.ts";
import { secondsUntil } from "../timing.ts";
import { Amounts, amountsOf, COUNTED } from "./Amounts.tsx";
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
  const [run, error] = useAction();
  const ask: Allies["ask"] = (...request) => run(() => allies.ask(...request));
  if (!open && !invitation) return null;

  function close() {
    onClose();
    navigate("/empires", { replace: true });
  }
  return (
    <Dialog title="Alliance" className="parchment" onClose={close}>
      <div className="grid grid-cols-1 gap-2">
        <p role="alert" className="font-bold text-alarm empty:hidden">
          {error}
        </p>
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

function Raids({ alliance, now, ask }: { alliance: Alliance; now: number; ask: Allies["ask"] }) {
  const { raid, members, targets, next_raid: number } = alliance;
  const [size, setSize] = useState(2);
  const pledged = members.filter(({ raiding }) => raiding);
  return (
    <section aria-label="Raids" className="grid gap-2">
      <h3 className="flex items-center justify-between font-display text-xl">
        Joint raids
        {!raid && members.length > 2 && (
          <select
            aria-label="Raiders"
            className="field w-auto font-sans"
            value={size}
            onChange={(event) => setSize(Number(event.target.value))}
          >
            {members
              .slice(1)
              .map((_, index) => index + 2)
              .map((count) => (
                <option key={count} value={count}>
                  {count} raiders
                </option>
              ))}
          </select>
        )}
      </h3>
      {members.length < 2 && (
        <p className="text-dim italic">A raid needs an ally. Share the link.</p>
      )}
      {targets
        .filter(({ id }) => !raid || raid.target === id)
        .map((target) => (
          <div
            key={target.id}
            className="flex items-center gap-2 border-t border-edge pt-1.5 text-sm leading-snug"
          >
            <div className="flex-1">
              <b className="block text-base">{target.title}</b>
              <p>
                Each stakes <Amounts of={amountsOf(target.stake)} brief />
              </p>
              <p>
                Each wins <Amounts of={amountsOf(target.share)} brief />
              </p>
              <p className="text-dim">
                {raid
                  ? `${percent(raid.chance)} chance. ${raid.mustering ? `${pledged.length} of ${raid.size} have pledged; refunded in` : "Back in"} ${clockTime(secondsUntil(raid.due_at, now))}.`
                  : `${clockTime(target.time)}. ${percent(target.base_chance)}, +1% for each raider's point of ${target.helped_by.length > 2 ? "any skill" : target.helped_by.map((skill) => COUNTED[skill][0]).join(" or ")}.`}
              </p>
            </div>
            {!raid && (
              <button
                type="button"
                className="button"
                aria-label={`Call: ${target.title}`}
                disabled={members.length < 2}
                onClick={() =>
                  ask("POST", "/raid", {
                    number,
                    target: target.id,
                    size: Math.min(size, members.length),
                  })
                }
              >
                Call
              </button>
            )}
            {raid?.mustering && !pledged.some(({ me }) => me) && (
              <button
                type="button"
                className="button button-main"
                onClick={() => ask("POST", "/raid/join", { number: raid.number })}
              >
                Pledge
              </button>
            )}
          </div>
        ))}
    </section>
  );
}
