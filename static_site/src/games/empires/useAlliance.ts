/** The alliance in the query cache, and the live line to allies and the realm's other tabs. */
import { useEffect, useEffectEvent } from "react";
import { hasCode, type Schemas } from "../../kit/api.ts";
import { invalidate } from "../../kit/cache.ts";
import type { ServerClock } from "../../kit/clock.ts";
import { type Live, useLive } from "../../kit/live.ts";
import { type Query, useApi } from "../../kit/query.ts";
import { useAction } from "../../kit/ui/Action.tsx";
import type { Alliance } from "./api.ts";
import type { RealmStore } from "./realmStore.ts";
import { earliest, useWhenDue } from "./timing.ts";

type Reply = Schemas["AllianceReply"];

export interface Allies {
  query: Query<Reply>;
  /** Undefined until it is known. */
  alliance: Alliance | null | undefined;
  live: Live;
}

export function useAlliance(store: RealmStore, clock: ServerClock): Allies {
  const query = useApi("/api/empires/alliance");
  const alliance = query.value?.alliance;
  const members = alliance?.members ?? [];

  const live = useLive(
    "realm",
    (heard) => {
      if (heard.is === "opened") {
        store.hearOf();
        query.reload();
      } else if (heard.is === "changed") {
        const own = heard.rooms.some((room) => room.startsWith("realm:"));
        if (own) store.hearOf(heard.version);
        if (!own || heard.version === undefined) query.reload();
      }
    },
    // A socket is given its rooms and its name as it opens.
    alliance ? `${alliance.id} ${members.find(({ me }) => me)?.name}` : "",
  );

  useWhenDue(alliance?.raid?.due_at, clock, invalidate);
  // An ally who is away tells nobody that their party is home.
  const returns = members.flatMap(({ me, parties }) => (me ? [] : parties));
  useWhenDue(earliest(returns.map(({ ends_at }) => ends_at)), clock, query.reload);
  return { query, alliance, live };
}

export interface AllianceAction {
  run(send: () => Promise<Reply>): void;
  busy: boolean;
  error: unknown;
}

/** For one group of controls. A failure lasts until `cause`, which it depended on, changes. */
export function useAllianceAction({ query }: Allies, cause: unknown): AllianceAction {
  const { run, busy, error, clear } = useAction();
  const forget = useEffectEvent(clear);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the cause exists to rerun this
  useEffect(() => forget(), [cause]);

  async function attempt(send: () => Promise<Reply>) {
    try {
      query.set(await send());
    } catch (error) {
      // What turns a retry away is most likely its own first attempt.
      if (!(hasCode(error, "raid_under_way", "raid_closed") && error.afterRetry)) throw error;
    } finally {
      invalidate();
    }
  }
  return { run: (send) => void run(() => attempt(send)), busy, error };
}
