// @vitest-environment happy-dom
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { fakeNetwork, fakeTabs, pass, type Sent } from "./network.fake.ts";

class Line {
  static CONNECTING = 0;
  static OPEN = 1;
  readyState = Line.CONNECTING;
  said: string[] = [];
  url: string;
  constructor(url: string) {
    this.url = url;
    lines.push(this);
  }
  accept() {
    this.readyState = Line.OPEN;
    this.onopen();
  }
  send(text: string) {
    this.said.push(text);
  }
  close() {
    this.readyState = 3;
    this.onclose?.();
  }
}

let sent: Sent[];
let lines: Line[];

beforeEach(() => {
  [sent, lines] = [fakeNetwork(), []];
  fakeTabs();
  vi.stubGlobal("WebSocket", Line);
});

async function join() {
  const { RoomSocket } = await import("./socket.ts");
  const seen = { heard: [] as string[], connected: false };
  const socket = new RoomSocket(
    "race:1",
    ({ is }) => seen.heard.push(is),
    (connected) => Object.assign(seen, { connected }),
  );
  onTestFinished(() => socket.close());
  await pass();
  return { socket, seen };
}

async function connect(ticket: string) {
  await sent.at(-1)?.answer({ ticket });
  lines.at(-1)?.accept();
}

test("a dropped socket comes back with a new ticket, and gives the cue to catch up", async () => {
  const { socket, seen } = await join();
  await connect("first");
  lines[0].close();
  socket.say({ say: "emote" });
  expect(seen.connected).toBe(false);
  await pass(700);
  await connect("second");
  lines[1].onmessage({ data: '{"is":"changed"}' });
  expect(seen).toEqual({ heard: ["opened", "opened", "changed"], connected: true });
  expect([lines[1].url.split("=")[1], lines[0].said]).toEqual(["second", []]);
});

test("it backs off while refused, but tries at once when the network is back", async () => {
  const { seen } = await join();
  for (const pause of [700, 1300, 2600]) {
    await sent.at(-1)?.refuse(404, "not_a_member");
    await pass(pause);
  }
  await sent[3].refuse(404, "not_a_member");
  await pass(2900);
  expect([sent.length, seen.heard[0]]).toEqual([4, "refused"]);
  dispatchEvent(new Event("online"));
  await pass();
  expect(sent).toHaveLength(5);
});

test("a socket whose pings get no reply is replaced", async () => {
  const { seen } = await join();
  await connect("first");
  await pass(25_000);
  lines[0].onmessage({ data: '{"is":"pong"}' });
  await pass(25_000);
  expect([lines[0].said.length, seen.connected]).toEqual([2, true]);
  await pass(26_000);
  expect([lines[0].readyState, seen.connected, sent.length]).toEqual([3, false, 2]);
});

test("a ticket that is overtaken, or comes after leaving, opens nothing", async () => {
  const { socket } = await join();
  dispatchEvent(new Event("online"));
  await pass();
  await sent[1].answer({ ticket: "new" });
  await sent[0].answer({ ticket: "old" });
  dispatchEvent(new Event("online"));
  await pass();
  socket.close();
  await sent[2].answer({ ticket: "late" });
  await pass(120_000);
  expect([lines.map(({ url }) => url.split("=")[1]), sent.length]).toEqual([["new"], 3]);
});

test("two tabs in one room each keep their own line", async () => {
  const one = await join();
  await connect("one");
  const other = await join();
  await connect("other");
  one.socket.close();
  other.socket.say({ say: "ping" });
  expect([one.seen.connected, other.seen.connected, lines[1].said.length]).toEqual([
    false,
    true,
    1,
  ]);
});
