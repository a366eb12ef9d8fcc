/** A WebSocket to one room, which reconnects by itself until it is closed. */
import { api, isRetryable } from "./api.ts";

const HEARTBEAT_MS = 25_000;

function backoffMs(failures: number): number {
  return Math.min(30_000, 500 * 2 ** failures) * (0.75 + Math.random() / 2);
}

export class RoomSocket<Heard> {
  #room: string;
  #hear: (heard: Heard | { is: "opened" | "refused" }) => void;
  #onConnected: (connected: boolean) => void;
  #socket: WebSocket | null = null;
  /** Goes up with every hang-up, so that a ticket which arrives after one is not used. */
  #line = 0;
  #failures = 0;
  #answered = true;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  #listening = new AbortController();

  constructor(
    room: string,
    hear: (heard: Heard | { is: "opened" | "refused" }) => void,
    onConnected: (connected: boolean) => void,
  ) {
    [this.#room, this.#hear, this.#onConnected] = [room, hear, onConnected];
    // A socket that was open through a gap in the network may look alive, and have missed things.
    addEventListener("online", () => this.#open(), this.#listening);
    addEventListener("offline", () => this.#lost(), this.#listening);
    void this.#open();
  }

  /** Dropped while the line is down. */
  say(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#listening.abort();
    clearInterval(this.#heartbeat);
    this.#hangUp();
  }

  async #open(): Promise<void> {
    this.#hangUp();
    const line = this.#line;
    try {
      const body = { room: this.#room };
      const { ticket } = await api.post("/api/live/tickets", { body, invalidates: false });
      if (line === this.#line) this.#connect(ticket);
    } catch (error) {
      if (line !== this.#line) return;
      this.#lost();
      if (!isRetryable(error)) this.#hear({ is: "refused" });
    }
  }

  #connect(ticket: string): void {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws?ticket=${ticket}`);
    [this.#socket, this.#answered] = [socket, true];
    socket.onclose = () => this.#lost();
    socket.onopen = () => {
      [this.#failures, this.#answered] = [0, true];
      this.#onConnected(true);
      this.#hear({ is: "opened" });
    };
    socket.onmessage = ({ data }) => {
      this.#answered = true;
      this.#hear(JSON.parse(data));
    };
  }

  /** A socket that has been silent, or still opening, for a whole beat is given up. */
  #beat(): void {
    if (!this.#socket) return;
    if (this.#answered) this.say({ say: "ping" });
    else this.#lost();
    this.#answered = false;
  }

  #lost(): void {
    this.#hangUp();
    this.#retry = setTimeout(() => this.#open(), backoffMs(this.#failures++));
  }

  #hangUp(): void {
    const old = this.#socket;
    this.#socket = null;
    this.#line++;
    clearTimeout(this.#retry);
    if (old) old.onclose = old.onmessage = null;
    // Closing one that is still opening is reported as an error.
    if (old?.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old?.close();
    this.#onConnected(false);
  }
}
