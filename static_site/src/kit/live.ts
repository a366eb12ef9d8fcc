/** A WebSocket to one room. It reconnects by itself, and nothing but company depends on it. */
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { post, type Schemas } from "./api.ts";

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

const HEARTBEAT_MS = 25_000;
const EMOTE_MS = 4000;

function backoffMs(failures: number): number {
  return Math.min(30_000, 500 * 2 ** failures) * (0.75 + Math.random() / 2);
}

/** "opened" is heard on every connection, as the cue to catch up. A new `epoch` reconnects. */
export function useLive(room: string, onHeard: (heard: Heard) => void, epoch = ""): Live {
  const socket = useRef<WebSocket | null>(null);
  const [connected, setConnected] = useState(false);
  const [emotes, setEmotes] = useState<Live["emotes"]>([]);
  const hear = useEffectEvent((heard: Heard) => {
    if (heard.is !== "emote") return onHeard(heard);
    const shown = { ...heard, key: Math.random() };
    setEmotes((before) => [...before.slice(-2), shown]);
    setTimeout(() => setEmotes((all) => all.filter((each) => each !== shown)), EMOTE_MS);
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: the epoch exists to rerun this
  useEffect(() => {
    let [wanted, failures, answered, retry] = [true, 0, true, 0];

    function hangUp() {
      const old = socket.current;
      socket.current = null;
      if (old) old.onclose = old.onmessage = null;
      if (old?.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
      else old?.close();
      setConnected(false);
    }

    function lost() {
      hangUp();
      if (wanted) retry = window.setTimeout(open, backoffMs(failures++));
    }

    async function open() {
      const issued = await post<Schemas["SocketTicket"]>("/api/live/tickets", { room }).catch(
        () => null,
      );
      if (!wanted) return;
      if (!issued) return lost();
      const opening = new WebSocket(
        `${location.origin.replace("http", "ws")}/ws?ticket=${issued.ticket}`,
      );
      [socket.current, answered] = [opening, true];
      opening.onclose = lost;
      opening.onopen = () => {
        failures = 0;
        setConnected(true);
        hear({ is: "opened" });
      };
      opening.onmessage = ({ data }) => {
        answered = true;
        hear(JSON.parse(data));
      };
    }

    const heartbeat = setInterval(() => {
      if (socket.current?.readyState !== WebSocket.OPEN) return;
      if (!answered) return lost();
      answered = false;
      socket.current.send(JSON.stringify({ say: "ping" }));
    }, HEARTBEAT_MS);
    void open();
    return () => {
      wanted = false;
      clearInterval(heartbeat);
      clearTimeout(retry);
      hangUp();
    };
  }, [room, epoch]);

  function say(message: object) {
    if (socket.current?.readyState === WebSocket.OPEN) socket.current.send(JSON.stringify(message));
  }
  return { connected, emotes, say };
}
