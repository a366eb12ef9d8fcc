/** The question for a player who logged in with a realm, and whose account had one too. */
import { useState } from "react";
import type { Schemas } from "../../../kit/api.ts";
import { dateAndTime, figure } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import type { RealmStore } from "../realmStore.ts";
import { Amounts, amountsOf, Sign } from "./Amounts.tsx";
import Attract from "./Attract.tsx";

export function RealmChoice({ store, setAside }: { store: RealmStore; setAside: number }) {
  const options = useApi("/api/empires/realms");
  const [picked, pick] = useState<string>();
  const choosing = useAction();
  return (
    <div className="relative grid min-h-full place-items-center p-2 sm:p-4 short:p-2">
      <Attract />
      <div className="parchment scroll w-[min(42rem,100%)]">
        <h1 className="text-center font-display text-3xl leading-none text-cyan short:text-2xl">
          Which realm will you go on with?
        </h1>
        <p className="text-center leading-snug">
          You can rule only one. {setAside > 1 ? "The others are" : "The other is"} given up for
          good, with all that {setAside > 1 ? "they hold" : "it holds"}, but the renown stays on
          your record.
        </p>
        <Loaded from={options}>
          {({ realms }) => {
            const keep = realms.find(({ id }) => id === picked)?.id;
            const giveUp = realms.map(({ id }) => id).filter((id) => id !== keep);
            return (
              <>
                <fieldset aria-label="Realms" className="grid min-w-0 gap-2 sm:grid-cols-2">
                  {realms.map((realm) => (
                    <Option key={realm.id} realm={realm} picked={realm.id === keep} pick={pick} />
                  ))}
                </fieldset>
                <div className="sticky bottom-0 grid bg-panel">
                  <Failure of={choosing} />
                  <button
                    type="button"
                    className="button button-main"
                    disabled={!keep}
                    aria-busy={choosing.busy}
                    onClick={() =>
                      keep && choosing.run(() => store.choose(keep, giveUp).finally(options.reload))
                    }
                  >
                    Go on with this realm
                  </button>
                </div>
              </>
            );
          }}
        </Loaded>
      </div>
    </div>
  );
}

interface OptionProps {
  realm: Schemas["RealmOption"];
  picked: boolean;
  pick(id: string): void;
}

function Option({ realm, picked, pick }: OptionProps) {
  return (
    <label className="choice content-start justify-stretch px-3 py-1.5 text-left leading-snug">
      <input
        type="radio"
        name="realm"
        className="z-1"
        checked={picked}
        onChange={() => pick(realm.id)}
      />
      <b className="font-display text-xl">
        {realm.current ? "Your account's realm" : "The realm from playing as a guest"}
      </b>
      <span>
        {realm.land} (<span className="capitalize">{realm.level}</span>), {realm.complete} of{" "}
        {realm.adventures} complete
      </span>
      <span>
        <Sign of="renown" className="inline size-4" /> <b>{figure(realm.renown)}</b> renown
      </span>
      <Amounts of={amountsOf(realm.resources)} />
      <span className="text-sm text-dim">
        Begun {dateAndTime(realm.began_at)}
        {realm.reign > 1 && `, reign ${realm.reign}`}
        {realm.allied && (realm.raiding ? ". Allied, with a stake in a raid" : ". Allied")}
      </span>
    </label>
  );
}
