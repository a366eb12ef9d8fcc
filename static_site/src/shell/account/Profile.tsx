import { useRef, useState } from "react";
import { accountDialog, logOut, type Me, setPlayer } from "../../kit/account.ts";
import { api } from "../../kit/api.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { AsideLink } from "../../kit/ui/AsideLink.tsx";
import { Banner } from "../../kit/ui/Banner.tsx";
import { HousePicker } from "../../kit/ui/HousePicker.tsx";
import { ConsoleLink } from "./ConsoleLink.tsx";
import { Credentials } from "./Credentials.tsx";
import { Nickname } from "./Nickname.tsx";
import { Unverified } from "./Unverified.tsx";
import { YourData } from "./YourData.tsx";

export function Profile({ player }: { player: Me }) {
  const sending = useAction();
  const leaving = useAction();
  const [house, setHouse] = useState(player.house);
  const wanted = useRef(player.house);
  /** Arrow keys outrun the requests, so the last choice is sent when the one before has been. */
  function chooseHouse(next: string) {
    wanted.current = next;
    setHouse(next);
    void sending.run(async () => {
      let saved = player.house;
      try {
        while (wanted.current && wanted.current !== saved) {
          const house = wanted.current;
          setPlayer(await api.patch("/api/me", { body: { house } }));
          saved = house;
        }
      } finally {
        setHouse(saved);
      }
    });
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex items-center gap-3">
        <Banner house={player.house} className="h-16" />
        <div className="min-w-0 flex-1">
          <p className="truncate text-2xl font-semibold">{player.nickname}</p>
          <p className="truncate text-sm text-dim">{player.email}</p>
          <AsideLink
            href={`/players/${player.nickname}`}
            className="text-sm text-cyan underline"
            onClick={() => accountDialog.set(null)}
          >
            Public profile
          </AsideLink>
        </div>
        <button
          type="button"
          className="button shrink-0"
          onClick={() => leaving.run(() => logOut().then(() => accountDialog.set(null)))}
        >
          Log out
        </button>
      </div>
      <Failure of={leaving} className="text-sm" />
      {player.role && <ConsoleLink />}
      {(!player.email_verified || player.pending_email) && (
        <Unverified key={player.pending_email ?? player.email} player={player} />
      )}
      <HousePicker value={house} onChange={chooseHouse} />
      <Failure of={sending} className="text-sm" />
      <Nickname player={player} />
      {player.has_password && <Credentials player={player} />}
      <YourData player={player} />
    </div>
  );
}
