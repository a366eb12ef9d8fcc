/** The ruler's panel: banner, resources, skills, labours and the market. */
import { Minus, Plus } from "lucide-react";
import { useMember } from "../../../kit/account.ts";
import { clockTime, figure } from "../../../kit/format.ts";
import { useStore } from "../../../kit/store.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { RESOURCES, type Realm, SKILLS, WARES } from "../api.ts";
import type { Court } from "../court.ts";
import { total } from "../draft.ts";
import { secondsUntil } from "../timing.ts";
import { Amounts, amountsOf, COUNTED, Sign } from "./Amounts.tsx";

interface Props {
  court: Court;
  realm: Realm;
}

export function Arms({ realm }: { realm: Realm }) {
  return (
    <div className="flex items-center gap-3">
      <Banner house={realm.house} className="h-20 drop-shadow-md" />
      <div className="min-w-0 leading-tight">
        <h2 className="font-display text-2xl leading-none capitalize">House {realm.house}</h2>
        <p className="text-dim">
          {useMember()?.nickname ?? "Guest"}, reign {realm.reign}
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
    <ul aria-label="Resources" className={`grid-cols-3 text-center ${className}`}>
      {RESOURCES.map((resource) => (
        <li
          key={resource}
          data-counter={resource}
          className="flex items-center justify-center gap-x-1 lg:flex-col"
        >
          <Sign of={resource} className="size-6 lg:size-8" />
          <b key={realm.resources[resource]} className="animate-pop text-xl leading-none">
            {figure(realm.resources[resource])}
          </b>
          <span className="text-sm leading-none text-dim">{resource}</span>
        </li>
      ))}
    </ul>
  );
}

export function Skills({ court, realm }: Props) {
  const draft = useStore(court.draft);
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
          {left} {left === 1 ? "point" : "points"} to spend
        </span>
      </h3>
      {realm.renown === 0 && (
        <p className="text-sm leading-tight text-dim">Each helps adventures of its colour.</p>
      )}
      {SKILLS.map((skill) => {
        const [name, added] = [COUNTED[skill][0], draft[skill] ?? 0];
        const change = (by: number) => court.draft.set({ ...draft, [skill]: added + by });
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
        <button type="button" className="button button-main mt-1" onClick={() => court.train()}>
          Spend {drafted} {drafted === 1 ? "point" : "points"}
        </button>
      )}
    </section>
  );
}

export function Labours({ court, realm, now }: Props & { now: number }) {
  const busy = realm.labours.some(({ ends_at }) => ends_at);
  return (
    <section aria-label="Labours" className="grid gap-1">
      <h3 className="flex items-baseline justify-between font-display text-xl">
        Labours <span className="font-sans text-sm text-dim">free, one at a time</span>
      </h3>
      {realm.labours.map(({ id, title, yields, time, ends_at }) => (
        <button
          key={id}
          type="button"
          disabled={busy}
          onClick={() => court.labour(id)}
          className={`button justify-between px-2 text-left text-sm leading-tight font-normal ${ends_at ? "border-cyan opacity-100!" : ""}`}
        >
          <span>
            <b className="block">{title}</b>
            <Amounts of={amountsOf(yields)} signed />
          </span>
          <span className={ends_at ? "text-lg font-bold text-cyan" : "text-dim"}>
            {clockTime(ends_at ? secondsUntil(ends_at, now) : time)}
          </span>
        </button>
      ))}
    </section>
  );
}

export function Market({ court, realm }: Props) {
  return (
    <section aria-label="Market" className="grid grid-cols-2 gap-1">
      <h3 className="col-span-2 flex items-baseline justify-between font-display text-xl">
        Market <span className="font-sans text-sm text-dim">dear, but at once</span>
      </h3>
      {WARES.map((ware) => (
        <button
          key={ware}
          type="button"
          className="button gap-1 px-0 text-sm font-normal"
          onClick={() => court.buy(ware)}
        >
          <span className="sr-only">Buy </span>
          <Amounts of={[[ware, 1]]} brief /> for{" "}
          <Amounts of={[["coins", realm.market[ware]]]} brief />
        </button>
      ))}
    </section>
  );
}
