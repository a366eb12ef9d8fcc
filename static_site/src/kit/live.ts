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
  | { is: "room"; room: unknown }
  | { is: "polled"; view: unknown; emotes: { name: string; emote: Emote; at: number }[] };

export interface Live {
  connected: boolean;
  /** The latest, for a few seconds. */
  emotes: { name: string; emote: Emote; key: number }[];
  say(message: {
    say: "emote" | "report" | "poll";
    room: string;
    emote?: Emote;
    figures?: object;
  }): void;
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
  const polledUpTo = useRef(0);
  function show(name: string, emote: Emote) {
    const shown = { name, emote, key: Math.random() };
    setEmotes((before) => [...before.slice(-2), shown]);
    setTimeout(() => setEmotes((all) => all.filter((each) => each !== shown)), EMOTE_MS);
  }
  const hear = useEffectEvent((heard: Heard) => {
    if (heard.is === "emote") return show(heard.name, heard.emote);
    if (heard.is === "polled") {
      // A crowd's emotes come oldest first with each poll, for a few seconds.
      const fresh = heard.emotes.filter(({ at }) => at > polledUpTo.current);
      for (const { name, emote } of fresh) show(name, emote);
      polledUpTo.current = fresh.at(-1)?.at ?? polledUpTo.current;
    }
    onHeard(heard);
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: the epoch and the player rerun this
  useEffect(() => {
    const opened = new RoomSocket<Heard>(room, (heard) => hear(heard), setConnected);
    socket.current = opened;
    return () => opened.close();
  }, [room, epoch, player]);

  return { connected, emotes, say: (message) => socket.current?.say(message) };
}
