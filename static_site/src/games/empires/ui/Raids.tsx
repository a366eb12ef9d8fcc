/** Joint raids: calling one, pledging to it, and how the last one ended. */
import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { api, type Schemas } from "../../../kit/api.ts";
import { clockTime, percent } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import type { Alliance, Realm } from "../api.ts";
import { SOUNDS } from "../sound.ts";
import { secondsUntil } from "../timing.ts";
import { type Allies, useAllianceAction } from "../useAlliance.ts";
import { Amounts, amountsOf, COUNTED } from "./Amounts.tsx";
import { Headline } from "./Records.tsx";

type Raid = Schemas["RaidView"];
type Target = Schemas["RaidTarget"];

interface Props {
  alliance: Alliance;
  allies: Allies;
  realm: Realm;
  now: number;
}

export function Raids(props: Props) {
  const { raid, last_raid, targets } = props.alliance;
  const target = targets.find(({ id }) => id === raid?.target);
  const latest = useRef<HTMLDivElement>(null);
  const stage = `${raid?.number} ${raid?.mustering} ${last_raid?.number}`;
  const stageShown = useRef(raid ? "" : stage);
  useEffect(() => {
    if (stage !== stageShown.current) latest.current?.scrollIntoView({ block: "nearest" });
    stageShown.current = stage;
  }, [stage]);
  return (
    <section aria-label="Raids" className="grid grid-cols-1 gap-2">
      <h3 className="font-display text-xl">Joint raids</h3>
      <div ref={latest} className="scroll-my-2">
        {raid && target && <CurrentRaid raid={raid} target={target} {...props} />}
        <div role="status">{!raid && last_raid && <LastRaid outcome={last_raid} />}</div>
      </div>
      {!raid && <Targets {...props} />}
    </section>
  );
}

function LastRaid({ outcome }: { outcome: Schemas["RaidOutcome"] }) {
  const gain = amountsOf(outcome.gain);
  return (
    <p className="rounded border border-edge bg-night px-2 py-1">
      <span className="caption">The last raid</span>
      <Headline of={outcome} />
      {gain.length > 0 && (
        <span className="text-sm">
          To each raider: <Amounts of={gain} signed />
        </span>
      )}
    </p>
  );
}

function CurrentRaid(props: Props & { raid: Raid; target: Target }) {
  const { raid, target, alliance, allies, realm, now } = props;
  const acting = useAllianceAction(allies, JSON.stringify([raid.mustering, realm.resources]));
  const me = alliance.members.find(({ me }) => me);
  const pledged = alliance.members.filter(({ raiding }) => raiding).length;
  const stage = raid.mustering ? `${pledged} of ${raid.size} have pledged; refunded in` : "Back in";
  const left = clockTime(secondsUntil(raid.due_at, now));
  const body = { number: raid.number };
  return (
    <>
      <Terms target={target} note={`${percent(raid.chance)} chance. ${stage} ${left}.`}>
        {raid.mustering && !me?.raiding && (
          <button
            type="button"
            className="button button-main"
            aria-busy={acting.busy}
            onClick={() => acting.run(() => api.post("/api/empires/alliance/raid/join", { body }))}
          >
            Pledge
          </button>
        )}
        {raid.mustering && raid.caller === me?.id && (
          <button
            type="button"
            className="button"
            aria-busy={acting.busy}
            onClick={() =>
              acting.run(() => api.post("/api/empires/alliance/raid/call-off", { body }))
            }
          >
            Call off
          </button>
        )}
      </Terms>
      <Failure of={acting} />
    </>
  );
}

function Targets({ alliance, allies, realm }: Props) {
  const able = alliance.members.filter(({ set_aside }) => !set_aside).length;
  const [wanted, setWanted] = useState(2);
  const [pressed, setPressed] = useState<Target["id"]>();
  const calling = useAllianceAction(allies, JSON.stringify([able, realm.resources]));
  const size = Math.min(wanted, able);

  function call(target: Target["id"]) {
    setPressed(target);
    const body = { number: alliance.next_raid, target, size };
    calling.run(() => api.post("/api/empires/alliance/raid", { body }));
  }
  return (
    <>
      {able < 2 && <p className="text-dim italic">A raid needs an ally. Share the link.</p>}
      {able > 2 && (
        <select
          aria-label="Raiders"
          className="field"
          value={size}
          onChange={(event) => setWanted(Number(event.target.value))}
        >
          {Array.from({ length: able - 1 }, (_, index) => index + 2).map((count) => (
            <option key={count} value={count}>
              {count} raiders
            </option>
          ))}
        </select>
      )}
      {alliance.targets.map((target) => (
        <div key={target.id}>
          <Terms target={target} note={oddsOf(target)}>
            <button
              type="button"
              className="button"
              aria-label={`Call: ${target.title}`}
              disabled={able < 2}
              aria-busy={calling.busy && pressed === target.id}
              onClick={() => call(target.id)}
            >
              Call
            </button>
          </Terms>
          {pressed === target.id && <Failure of={calling} />}
        </div>
      ))}
    </>
  );
}

function oddsOf({ time, base_chance, helped_by }: Target): string {
  const skills =
    helped_by.length > 2 ? "any skill" : helped_by.map((skill) => COUNTED[skill][0]).join(" or ");
  return `${clockTime(time)}. ${percent(base_chance)}, +1% for each raider's point of ${skills}.`;
}

function Terms({ target, note, children }: { target: Target; note: string; children: ReactNode }) {
  return (
    <div className="flex items-center gap-2 border-t border-edge pt-1.5 text-sm leading-snug">
      <div className="flex-1">
        <b className="block text-base">{target.title}</b>
        <p>
          Each stakes <Amounts of={amountsOf(target.stake)} brief />
        </p>
        <p>
          Each wins <Amounts of={amountsOf(target.share)} brief />
        </p>
        <p className="text-dim">{note}</p>
      </div>
      {children}
    </div>
  );
}

/** Over the map and the drawers, for an ally who has yet to answer. Key it by the raid. */
export function RaidCall(props: { alliance: Alliance; hidden: boolean; onOpen(): void }) {
  const { raid, members, targets } = props.alliance;
  const [dismissed, setDismissed] = useState(false);
  const wanted = Boolean(raid?.mustering) && !members.some(({ me, raiding }) => me && raiding);
  const settling = useSettling(wanted);
  useEffect(() => void (wanted && SOUNDS.march()), [wanted]);
  if (!wanted || dismissed || props.hidden) return null;
  return (
    <div className="parchment toast raid-call" data-settling={settling}>
      <p role="status" className="min-w-0 flex-1 leading-tight wrap-anywhere">
        <b translate="no">{members.find(({ id }) => id === raid?.caller)?.name ?? "An ally"}</b> has
        called a raid: {targets.find(({ id }) => id === raid?.target)?.title}
      </p>
      <button type="button" className="button button-main shrink-0 px-2" onClick={props.onOpen}>
        See the raid
      </button>
      <button
        type="button"
        className="icon-button -mx-2"
        aria-label="Not now"
        onClick={() => setDismissed(true)}
      >
        <X size={18} aria-hidden />
      </button>
    </div>
  );
}
