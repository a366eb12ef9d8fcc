/** The wonder that allies build together: how far it has come, who gave what, and giving. */
import { useEffect, useRef, useState } from "react";
import { api, isRetryable, newKey } from "../../../kit/api.ts";
import { figure, percent } from "../../../kit/format.ts";
import { useSettling } from "../../../kit/guard.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { type Alliance, RESOURCES, type Realm, type Resource, type Resources } from "../api.ts";
import { SOUNDS } from "../sound.ts";
import { typedAmount } from "../typedAmount.ts";
import { type Allies, useAllianceAction } from "../useAlliance.ts";
import { Amounts, amountsOf, inWords, Sign } from "./Amounts.tsx";
import { WonderPicture } from "./WonderPicture.tsx";

const NOTHING: Resources = { peasants: 0, coins: 0, scrolls: 0 };

interface Props {
  alliance: Alliance;
  allies: Allies;
  realm: Realm;
}

export default function Wonder(props: Props) {
  const { name, stages, complete, raid_chance_per_stage: perStage } = props.alliance.wonder;
  const before = useRef(complete);
  useEffect(() => {
    if (complete > before.current) SOUNDS.fanfare();
    before.current = complete;
  }, [complete]);
  return (
    <section aria-label={name} className="wonder">
      <div className="grid grid-cols-[auto_1fr] content-start items-center gap-x-3">
        <WonderPicture complete={complete} planned className="wonder-picture" />
        <div className="grid gap-1">
          <h3 className="font-display text-2xl leading-none">{name}</h3>
          <ol aria-label="Stages" className="text-sm leading-snug">
            {stages.map(({ title }, index) => (
              <li
                key={title}
                className="wonder-stage"
                data-built={index < complete}
                aria-current={index === complete ? "step" : undefined}
              >
                {title}
                {index < complete && <span className="sr-only">, built</span>}
              </li>
            ))}
          </ol>
        </div>
        <p role="status" className="col-span-2 mt-1 text-sm leading-snug">
          {complete} of {stages.length} stages built. Each adds {percent(perStage)} to the chance of
          the raids called after it: <b>+{percent(complete * perStage)}</b> now.
        </p>
      </div>
      <Giving {...props} />
      <ul aria-label="Gifts" className="col-span-full border-t border-edge pt-1 text-sm">
        {props.alliance.members.map(({ id, name, house, given }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-2 py-0.5">
            <Banner house={house} className="h-6 shrink-0" />
            <b className="mr-auto wrap-anywhere" translate="no">
              {name}
            </b>{" "}
            {inWords(given) ? <Amounts of={amountsOf(given)} brief /> : <i>No gift yet</i>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Giving({ alliance: { wonder }, allies, realm }: Props) {
  const stage = wonder.complete + 1;
  // The key lasts as long as the offer, so that pressing again after a lost reply gives once.
  const [draft, setDraft] = useState({ stage, offer: NOTHING, key: "" });
  const offer = draft.stage === stage ? draft.offer : NOTHING;
  const giving = useAllianceAction(allies, draft.key);
  const settling = useSettling(stage);
  const cost = wonder.stages[wonder.complete]?.cost;
  const most = (each: Resource) => Math.floor(Math.min(realm.resources[each], wonder.needs[each]));

  // Allies may have given since, and the server takes only what is needed. The offer itself stands,
  // since an unanswered one must be sent again unchanged.
  const unanswered = isRetryable(giving.error);
  const shown = { ...offer };
  if (!unanswered)
    for (const each of RESOURCES) shown[each] = Math.min(offer[each], wonder.needs[each]);

  function choose(resource: Resource, wanted: number) {
    const amount = Math.max(0, Math.min(Math.floor(wanted) || 0, most(resource)));
    setDraft({ stage, offer: { ...offer, [resource]: amount }, key: newKey() });
  }

  async function give() {
    const body = { stage, ...offer };
    const reply = await api.post("/api/empires/alliance/wonder", { body, key: draft.key });
    setDraft({ ...draft, offer: NOTHING });
    SOUNDS.pay();
    return reply;
  }
  return (
    <div className="grid grid-cols-1 content-start gap-1.5" data-settling={settling}>
      {cost ? (
        <>
          {RESOURCES.map((each) => (
            <div key={each} className="grid grid-cols-[auto_1fr_4.5rem_auto] items-center gap-1.5">
              <Sign of={each} className="size-7" />
              <Progress
                of={each}
                cost={cost[each]}
                needs={wonder.needs[each]}
                offer={offer[each]}
                held={realm.resources[each]}
              />
              <input
                inputMode="numeric"
                className="field px-2 text-right disabled:opacity-45"
                aria-label={`${each} to give`}
                placeholder="0"
                disabled={!most(each) && !shown[each]}
                readOnly={giving.busy}
                value={shown[each] || ""}
                onChange={({ target }) => choose(each, typedAmount(target.value))}
              />
              <button
                type="button"
                className="button px-2 text-sm"
                aria-label={`Most ${each}`}
                disabled={!most(each) || giving.busy}
                onClick={() => choose(each, Infinity)}
              >
                Most
              </button>
            </div>
          ))}
          <button
            type="button"
            className="button button-main leading-tight"
            disabled={!inWords(shown)}
            aria-busy={giving.busy}
            onClick={() => giving.run(give)}
          >
            {inWords(shown) ? `Give ${inWords(shown)}` : "Choose a gift"}
          </button>
          <p aria-live="polite" className="text-center text-sm leading-tight text-dim">
            {unanswered ? (
              <b>That gift may not have arrived. Pressing again will not give it twice.</b>
            ) : (
              "A gift cannot be taken back, and earns no renown."
            )}
          </p>
        </>
      ) : (
        <p className="text-center text-lg italic">It is lit, and every ship knows whose it is.</p>
      )}
      <Failure of={giving} />
    </div>
  );
}

interface ProgressProps {
  of: Resource;
  cost: number;
  needs: number;
  offer: number;
  held: number;
}

function Progress({ of, cost, needs, offer, held }: ProgressProps) {
  const width = (amount: number) => ({ width: percent(amount / cost) });
  return (
    <div className="text-sm leading-tight">
      <b>{figure(cost - needs)}</b> of {figure(cost)} {of}
      <div className="flex h-2 overflow-hidden rounded-full border border-dim bg-night">
        <div className="bg-cyan transition-all duration-500" style={width(cost - needs)} />
        <div className="bg-[#e0a83c]" style={width(Math.min(offer, needs))} />
      </div>
      <span className="text-dim">You have {figure(held)}</span>
    </div>
  );
}
