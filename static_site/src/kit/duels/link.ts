/** Opening a challenge's link straight into its game. */
import { useEffect, useEffectEvent, useId, useState, useSyncExternalStore } from "react";
import { refreshVisit, visit } from "../account.ts";
import { api } from "../api.ts";
import { wait } from "../clock.ts";
import { useQuery } from "../query.ts";
import { newKey } from "../request.ts";
import { forget, keep, recall } from "../storage.ts";
import { Store } from "../store.ts";
import { linkTabs } from "../tabs.ts";
import { useAction } from "../ui/Action.tsx";
import type { Duel } from "./duel.ts";

/** The idempotency key that every tab and reload opens a try with, until one of them begins it. */
const OPENING = "duel.opening";
/** Far less than a ticket lasts. */
const KEY_LASTS_MS = 24 * 3600 * 1000;
/** How long another tab is given to make the browser's guest. */
const GUEST_DUE_MS = 4000;
const LOOK_AGAIN_MS = 300;

const begunElsewhere = new Store<{ duel?: string }>({});
const tellOtherTabs = linkTabs("duel", (duel: string) => begunElsewhere.set({ duel }));

/** Reads the challenge afresh. `invited` is set for a friend who has yet to answer, once they look. */
export function useInvited(id: string) {
  const params = { path: { duel_id: id } };
  const query = useQuery(["duel link", id, useId()], () =>
    api.get("/api/duels/{duel_id}", { params }),
  );
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const [seen, setSeen] = useState<Duel>();
  if (!seen && !hidden && query.value) setSeen(query.value);
  const invited = seen?.open && !seen.mine && !seen.own_answer ? seen : undefined;
  return { query, invited, undecided: !seen && Boolean(query.value) };
}

interface Opening<Try> {
  /** Asks for a try, under this idempotency key. */
  open(duel: Duel, key: string): Promise<Try>;
  /** Show it, standing still until `begin` is called. */
  onOpened(opened: Try, duel: Duel, begin: () => void): void;
  /** Another tab has begun the same try, so put it away. */
  onTaken?(): void;
}

/** Opens a try for an invited friend. Anyone else, and any failure, is left with the card. */
export function useStraightIn<Try>(id: string, { open, onOpened, onTaken }: Opening<Try>) {
  const { query, invited, undecided } = useInvited(id);
  const starter = useAction();
  const [step, setStep] = useState<"opening" | "waiting" | "done">("opening");

  function begin() {
    forget(OPENING);
    tellOtherTabs(id);
    setStep("done");
  }
  const enter = useEffectEvent(async (duel: Duel) => {
    await starter.run(
      async () => open(duel, await sharedKey()),
      (opened) => {
        setStep("waiting");
        onOpened(opened, duel, begin);
      },
    );
    setStep((now) => (now === "opening" ? "done" : now));
  });
  useEffect(() => void (invited && enter(invited)), [invited]);

  const giveWay = useEffectEvent(() => {
    // A try that never waits, as in a saved game, is the same one in both tabs.
    if (!onTaken || !invited || step === "done" || begunElsewhere.get().duel !== id) return;
    starter.clear();
    setStep("done");
    onTaken();
  });
  useEffect(() => begunElsewhere.subscribe(() => giveWay()), []);

  const opening = undecided || Boolean(invited && step !== "done");
  return { query, starter, opening, begin: step === "waiting" ? begin : undefined };
}

async function sharedKey(): Promise<string> {
  const { key, at } = Object(recall(OPENING));
  const age = () => Math.abs(Date.now() - Number(at));
  if (typeof key === "string" && age() < KEY_LASTS_MS) {
    // Two first requests at once would each make a guest, and only one cookie would be kept.
    while (age() < GUEST_DUE_MS && !visit.get()?.player && !(await refreshVisit()).player) {
      await wait(LOOK_AGAIN_MS);
    }
    return key;
  }
  const made = { key: newKey(), at: Date.now() };
  keep(OPENING, made);
  return made.key;
}

function onVisibilityChange(changed: () => void): () => void {
  document.addEventListener("visibilitychange", changed);
  return () => document.removeEventListener("visibilitychange", changed);
}
