/** A room's live line, for a component. Nothing but company depends on it. */
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { visit } from "./account.ts";
import { RoomSocket } from "./socket.ts";
import { useStore } from "./store.ts";

export const EMOTES = {
  hello: "Hello!",
  ready: "Ready!",
  bravo: "Bravo!",
  ouch: "Ouch!",
  help: "Help!",
  thanks: "Thanks!",
};
export type Emote = keyof typeof EMOTES;

export type Heard =
  | { is: "opened" | "pong" | "refused" }
  | { is: "changed"; rooms: string[]; version?: number }
  | { is: "emote"; name: string; emote: Emote }
  | { is: "room"; room: unknown };

export interface Live {
  connected: boolean;
  /** The latest, for a few seconds. */
  emotes: { name: string; emote: Emote; key: number }[];
  say(message: { say: "emote" | "report"; room: string; emote?: Emote; figures?: object }): void;
}

const EMOTE_MS = 4000;

/**
 * "opened" is heard on every connection, as the cue to catch up, and "refused" when the player has
 * no place in the room. A new `epoch` reconnects, as does a change of player.
 */
export function useLive(room: string, onHeard: (heard: Heard) => void, epoch = ""): Live {
  const socket = useRef<RoomSocket<Heard> | null>(null);
  const player = useStore(visit)?.player?.id;
  const [connected, setConnected] = useState(false);
  const [emotes, setEmotes] = useState<Live["emotes"]>([]);
  const hear = useEffectEvent((heard: Heard) => {
    if (heard.is !== "emote") return onHeard(heard);
    const shown = { ...heard, key: Math.random() };
    setEmotes((before) => [...before.slice(-2), shown]);
    setTimeout(() => setEmotes((all) => all.filter((each) => each !== shown)), EMOTE_MS);
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: the epoch and the player rerun this
  useEffect(() => {
    const opened = new RoomSocket<Heard>(room, (heard) => hear(heard), setConnected);
    socket.current = opened;
    return () => opened.close();
  }, [room, epoch, player]);

  return { connected, emotes, say: (message) => socket.current?.say(message) };
}
