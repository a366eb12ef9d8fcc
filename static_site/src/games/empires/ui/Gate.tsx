import { useState } from "react";
import { accountDialog, refreshVisit, useMember } from "../../../kit/account.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { HousePicker } from "../../../kit/ui/HousePicker.tsx";
import { move } from "../api.ts";
import Attract from "./Attract.tsx";

/** Where a realm is founded. */
export function Gate({ onFounded }: { onFounded(): void }) {
  const member = useMember();
  const [house, setHouse] = useState<string | null>(null);
  const [asked, setAsked] = useState(false);
  const founding = useAction();

  function found() {
    setAsked(true);
    if (member || house)
      void founding.run(() => move("realm", { house }).then(refreshVisit).then(onFounded));
  }

  return (
    <div className="relative grid min-h-full place-items-center p-4">
      <Attract />
      <div className="parchment relative grid w-[min(28rem,100%)] animate-rise gap-3 rounded border-4 border-double border-dim p-5 shadow-2xl">
        <h1 className="text-center font-display text-2xl leading-none">
          Game of <span className="block text-6xl text-cyan">Empires</span>
        </h1>
        <p className="text-center text-lg leading-snug">
          A small castle, a thin purse, and three lands to win. Send out your parties: they march on
          while you are away.
        </p>
        {member ? (
          <Banner house={member.house} className="mx-auto h-28" />
        ) : (
          <HousePicker
            value={house}
            onChange={setHouse}
            error={asked && !house ? "Choose a House first." : undefined}
          />
        )}
        <button type="button" className="button button-main text-lg" onClick={found}>
          Found your realm
        </button>
        <Failure of={founding} />
        {!member && (
          <button
            type="button"
            className="min-h-8 underline"
            onClick={() => accountDialog.set("login")}
          >
            Log in to the realm you have
          </button>
        )}
      </div>
    </div>
  );
}
