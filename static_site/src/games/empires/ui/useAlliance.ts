/** The realm's live line: its other tabs, its allies, and their raid. */
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { type Live, useLive } from "../../../kit/live.ts";
import { type Alliance, askAlliance } from "../api.ts";
import type { Court } from "../court.ts";

const AFTER_DUE_MS = 200;
const AFTER_FAILURE_MS = 5000;

export interface Allies {
  /** Undefined until it is known. */
  alliance: Alliance | null | undefined;
  live: Live;
  ask(method: string, path?: string, body?: unknown): Promise<void>;
}

export function useAlliance(court: Court): Allies {
  const [alliance, setAlliance] = useState<Alliance | null>();
  const asked = useRef(0);

  async function ask(method: string, path = "", body?: unknown) {
    const turn = ++asked.current;
    const answer = await askAlliance(method, path, body);
    if (turn === asked.current) setAlliance(answer);
    if (method !== "GET") await court.refresh();
  }
  const look = () => ask("GET").catch(() => {});

  const live = useLive(
    "realm",
    (heard) => {
      const rooms = heard.is === "changed" ? heard.rooms : [];
      const version = heard.is === "changed" ? heard.version : undefined;
      const own = rooms.some((room) => room.startsWith("realm:"));
      if (heard.is === "opened" || (own && (version ?? Infinity) > court.realm.get().version))
        void court.refresh();
      if (heard.is === "opened" || (heard.is === "changed" && (!own || version === undefined)))
        void look();
    },
    alliance?.id,
  );

  const catchUp = useEffectEvent(() => look().then(() => court.refresh()));
  const first = useEffectEvent(look);
  useEffect(() => void first(), []);
  const dueAt = alliance?.raid?.due_at;
  useEffect(() => {
    if (!dueAt) return;
    let timer = setTimeout(
      function check() {
        void catchUp();
        timer = setTimeout(check, AFTER_FAILURE_MS);
      },
      Date.parse(dueAt) - court.now() + AFTER_DUE_MS,
    );
    return () => clearTimeout(timer);
  }, [court, dueAt]);

  return { alliance, live, ask };
}
