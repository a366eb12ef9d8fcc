/** What the sender is given to pass on. */
import { useId } from "react";
import { api, hasCode } from "../api.ts";
import { resultToPaste, useDailies } from "../daily/dailies.ts";
import { useQuery } from "../query.ts";
import { AsideLink } from "../ui/AsideLink.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Share } from "../ui/Share.tsx";
import { ShareSheet } from "../ui/ShareSheet.tsx";
import { addressOf, type Duel } from "./duel.ts";
import { Signature } from "./Signature.tsx";
import { ToBeat } from "./ToBeat.tsx";

export function SendDuel({ game, run }: { game: string; run?: string }) {
  const made = useQuery(
    ["new duel", useId()],
    () => api.post("/api/duels", { body: { game, run }, invalidates: false }),
    { fixed: true },
  );
  if (hasCode(made.failure, "not_sendable", "unknown_run")) return <p role="alert">{made.error}</p>;
  return (
    <Loaded from={made}>
      {(duel) => (
        <div className="grid grid-cols-1 gap-3 text-base">
          <ToBeat duel={duel} />
          <Signature duel={duel} name={duel.sender} label="From" onSigned={made.set} />
          <DuelLink duel={duel} />
          <p className="text-sm text-dim">
            Anyone with the link can play, with no account. Their answers will be in{" "}
            <AsideLink href="/duels" className="underline">
              your challenges
            </AsideLink>
            .
          </p>
        </div>
      )}
    </Loaded>
  );
}

export function DuelLink({ duel }: { duel: Duel }) {
  const url = location.origin + addressOf(duel);
  return (
    <>
      <ShareSheet text={`Can you beat my ${duel.mark}?`} url={url} className="button-main" />
      <Share label="Challenge link" text={url} />
    </>
  );
}

export interface Daily {
  game: string;
  title: string;
  day: string;
}

export function SendDaily({ game, title, day }: Daily) {
  return (
    <Loaded from={useDailies(day)}>
      {(dailies) => {
        const { text, url } = resultToPaste(dailies, game, title);
        return (
          <div className="grid grid-cols-1 gap-3 text-base">
            <p className="rounded-xl border border-gold/60 p-3 text-center font-semibold">{text}</p>
            <ShareSheet text={text} url={url} className="button-main" />
            <Share label="Daily result" text={`${text} ${url}`} />
            <p className="text-sm text-dim">
              A daily is a secret, so the link leads to your friend's own try, which needs an
              account.
            </p>
          </div>
        );
      }}
    </Loaded>
  );
}
