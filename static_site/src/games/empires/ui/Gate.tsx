import { useState } from "react";
import { accountDialog, refreshVisit, useMember } from "../../../kit/account.ts";
import { api } from "../../../kit/api.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { HousePicker } from "../../../kit/ui/HousePicker.tsx";
import { Chart } from "../render/Chart.tsx";
import { ISLAND } from "../render/island.ts";
import { Invitation, useInvitation } from "./Invitation.tsx";

async function foundRealm(house: string | null): Promise<void> {
  await api.post("/api/empires/realm", { body: { house } });
  await refreshVisit();
  // With cookies blocked the founding succeeds, and only this fails.
  await api.get("/api/empires/realm");
}

/** A House changes nothing, so one is drawn by lot, and a newcomer need not choose. */
function useHouse(): [house: string | null, choose: (house: string) => void] {
  const houses = useApi("/api/houses", { options: { fixed: true } }).value?.houses ?? [];
  const [lot] = useState(Math.random);
  const [chosen, choose] = useState<string | null>(null);
  return [chosen ?? houses[Math.floor(lot * houses.length)]?.id ?? null, choose];
}

/** Where a realm is founded. */
export function Gate() {
  const member = useMember();
  const [house, setHouse] = useHouse();
  const founding = useAction();
  const invited = useInvitation();

  return (
    <div className="relative grid min-h-full place-items-center p-4 short:p-2">
      <Chart level="easy" ground={ISLAND} />
      <div className="parchment scroll gate">
        <h1 className="text-center font-display text-2xl leading-none">
          Game of <span className="block text-6xl text-cyan short:text-4xl">Empires</span>
        </h1>
        <p className="text-center text-lg leading-snug short:text-sm short:leading-tight">
          A small castle, a thin purse, and three lands to win. Send out your parties: they march on
          while you are away.
        </p>
        {invited && <Invitation invited={invited} />}
        {member ? (
          <Banner house={member.house} className="mx-auto h-28" />
        ) : (
          <HousePicker value={house} onChange={setHouse} />
        )}
        <button
          type="button"
          className="button button-main sticky bottom-2 text-lg"
          aria-busy={founding.busy}
          disabled={!member && !house}
          onClick={() => founding.run(() => foundRealm(member ? null : house))}
        >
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
