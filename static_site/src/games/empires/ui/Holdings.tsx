/** The ruler's panel: banner, resources and skills. */
import { Minus, Plus } from "lucide-react";
import { useState } from "react";
import { useMember } from "../../../kit/account.ts";
import { figure, plural } from "../../../kit/format.ts";
import { useStore } from "../../../kit/store.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { RESOURCES, type Realm, SKILLS } from "../api.ts";
import { total } from "../draft.ts";
import type { RealmStore } from "../realmStore.ts";
import { COUNTED, nameOf, Sign } from "./Amounts.tsx";
import { MoveFailure } from "./MoveFailure.tsx";

interface Props {
  store: RealmStore;
  realm: Realm;
}

export function Arms({ realm }: { realm: Realm }) {
  return (
    <div className="flex items-center gap-3">
      <Banner house={realm.house} className="h-18 shrink-0 drop-shadow-md" />
      <div className="min-w-0 leading-tight">
        <h2 className="font-display text-2xl leading-none capitalize">House {realm.house}</h2>
        <p className="text-dim wrap-anywhere">
          <span translate="no">{useMember()?.nickname ?? "Guest"}</span>, reign {realm.reign}
        </p>
        <p data-counter="renown">
          <Sign of="renown" className="inline size-5" /> <b>{figure(realm.renown)}</b> renown
        </p>
      </div>
    </div>
  );
}

export function Treasury({ realm, className }: { realm: Realm; className: string }) {
  return (
    <ul aria-label="Resources" className={`text-center ${className}`}>
      {RESOURCES.map((resource) => {
        const [held, rate] = [realm.resources[resource], realm.income.per_minute[resource]];
        return (
          <li key={resource} data-counter={resource} className="holding">
            <Sign of={resource} className="row-span-2 size-6 lg:row-span-1 lg:size-8" />
            <b key={held} className="animate-pop text-xl leading-none">
              {figure(held)}
            </b>
            <span className="text-sm leading-none text-dim">
              <span className={rate ? "max-lg:sr-only" : ""}>{nameOf([resource, held])}</span>
              {rate > 0 && (
                <span className="block font-bold text-lime">
                  +{figure(rate)}
                  <span aria-hidden>/min</span>
                  <span className="sr-only"> a minute</span>
                </span>
              )}
            </span>
            <Trickle gathered={realm.income.gathered[resource]} />
          </li>
        );
      })}
    </ul>
  );
}

/** Income as it comes: a figure that drifts off, with no sound and nothing for a screen reader. */
function Trickle({ gathered }: { gathered: number }) {
  const [last, setLast] = useState({ gathered, gain: 0 });
  if (gathered !== last.gathered) setLast({ gathered, gain: gathered - last.gathered });
  if (last.gain <= 0) return null;
  return (
    <span key={gathered} className="trickle" aria-hidden>
      +{figure(last.gain)}
    </span>
  );
}

export function Skills({ store, realm }: Props) {
  const draft = useStore(store.draft);
  const waiting = useStore(store.waiting);
  const drafted = total(draft);
  const left = Math.max(0, realm.skill_points - drafted);
  return (
    <section aria-label="Skills" className="grid gap-0.5">
      <h3 className="flex items-baseline justify-between font-display text-xl">
        Skills
        <span
          data-counter="points"
          className={`font-sans text-sm ${left ? "font-bold text-cyan" : "text-dim"}`}
        >
          {plural(left, "point")} to spend
        </span>
      </h3>
      <p className="text-sm leading-tight text-dim">Each helps adventures with its sign.</p>
      {SKILLS.map((skill) => {
        const [name, added] = [COUNTED[skill][0], draft[skill] ?? 0];
        const change = (by: number) => store.draft.set({ ...draft, [skill]: added + by });
        return (
          <div key={skill} data-counter={skill} className="flex items-center gap-1.5">
            <Sign of={skill} className="size-6" />
            <span className="flex-1">{name}</span>
            <button
              type="button"
              className="stepper"
              aria-label={`Less ${name}`}
              disabled={!added}
              onClick={() => change(-1)}
            >
              <Minus size={16} aria-hidden />
            </button>
            <b className={`w-6 text-center text-lg ${added ? "text-cyan" : ""}`}>
              {(realm.skills[skill] ?? 0) + added}
            </b>
            <button
              type="button"
              className="stepper"
              aria-label={`More ${name}`}
              disabled={!left}
              onClick={() => change(1)}
            >
              <Plus size={16} aria-hidden />
            </button>
          </div>
        );
      })}
      {drafted > 0 && (
        <button
          type="button"
          className="button button-main mt-1"
          aria-busy={waiting.includes("train")}
          onClick={() => store.train()}
        >
          Spend {plural(drafted, "point")}
        </button>
      )}
      <MoveFailure store={store} place="skills" />
    </section>
  );
}
