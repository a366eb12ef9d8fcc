import { useState } from "react";
import { accountDialog, refreshVisit, useMember } from "../../../kit/account.ts";
import { api } from "../../../kit/api.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { HousePicker } from "../../../kit/ui/HousePicker.tsx";
import Attract from "./Attract.tsx";
import { Invitation, useInvitation } from "./Invitation.tsx";

async function foundRealm(house: string | null): Promise<void> {
  await api.post("/api/empires/realm", { body: { house } });
  await refreshVisit();
  // With cookies blocked the founding succeeds, and only this fails.
  await api.get("/api/empires/realm");
}

/** Where a realm is founded. */
export function Gate() {
  const member = useMember();
  const [house, setHouse] = useState<string | null>(null);
  const [asked, setAsked] = useState(false);
  const founding = useAction();
  const invited = useInvitation();

  function found() {
    setAsked(true);
    if (member || house) void founding.run(() => foundRealm(house));
  }

  return (
    <div className="relative grid min-h-full place-items-center p-4 short:p-2">
      <Attract />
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
          <HousePicker
            value={house}
            onChange={setHouse}
            error={asked && !house ? "Choose a House first." : undefined}
          />
        )}
        <button
          type="button"
          className="button button-main text-lg"
          aria-busy={founding.busy}
          onClick={found}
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
