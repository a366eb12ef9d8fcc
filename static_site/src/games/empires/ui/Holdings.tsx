/** The ruler's panel: banner, resources, skills, labours and the market. */
import { Minus, Plus } from "lucide-react";
import { useMember } from "../../../kit/account.ts";
import { clockTime, figure, plural } from "../../../kit/format.ts";
import { useStore } from "../../../kit/store.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { RESOURCES, type Realm, SKILLS, WARES } from "../api.ts";
import { total } from "../draft.ts";
import type { RealmStore } from "../realmStore.ts";
import { secondsUntil } from "../timing.ts";
import { Amounts, amountsOf, COUNTED, nameOf, Sign } from "./Amounts.tsx";
import { MoveFailure } from "./MoveFailure.tsx";

interface Props {
  store: RealmStore;
  realm: Realm;
}

export function Arms({ realm }: { realm: Realm }) {
  return (
    <div className="flex items-center gap-3">
      <Banner house={realm.house} className="h-20 shrink-0 drop-shadow-md" />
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
      {RESOURCES.map((resource) => (
        <li
          key={resource}
          data-counter={resource}
          className="flex flex-wrap items-center justify-center gap-x-1 lg:flex-col"
        >
          <Sign of={resource} className="size-6 lg:size-8" />
          <b key={realm.resources[resource]} className="animate-pop text-xl leading-none">
            {figure(realm.resources[resource])}
          </b>
          <span className="text-sm leading-none text-dim">
            {nameOf([resource, realm.resources[resource]])}
          </span>
        </li>
      ))}
    </ul>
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

export function Labours({ store, realm, now }: Props & { now: number }) {
  const waiting = useStore(store.waiting);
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
          aria-busy={waiting.includes(`labour ${id}`)}
          onClick={() => store.labour(id)}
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
      <MoveFailure store={store} place="labours" />
    </section>
  );
}

export function Market({ store, realm }: Props) {
  const waiting = useStore(store.waiting);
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
          aria-busy={waiting.includes(`buy ${ware}`)}
          onClick={() => store.buy(ware)}
        >
          <span className="sr-only">Buy </span>
          <Amounts of={[[ware, 1]]} brief /> for{" "}
          <Amounts of={[["coins", realm.market[ware]]]} brief />
        </button>
      ))}
      <MoveFailure store={store} place="market" className="col-span-2" />
    </section>
  );
}
