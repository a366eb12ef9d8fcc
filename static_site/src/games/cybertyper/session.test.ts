import { expect, test } from "vitest";
import type { Ticket } from "./api.ts";
import { FallingSession } from "./sessions/falling.ts";
import { Supply } from "./supply.ts";

async function playing(): Promise<FallingSession> {
  const words = Array.from({ length: 100 }, (_, n) => ({ word: `w${n}`, level: 1, points: 1 }));
  const supply = new Supply(async () => words);
  await supply.fetchMore();
  const ticket = { level: 1, mode: "classic", seed: 1, rules_version: 1 } as Ticket;
  const session = new FallingSession(ticket, supply);
  while (session.run.tick < 1) session.tick();
  return session;
}

test("a flood of edits stops at the server's limit, and play goes on after it", async () => {
  const session = await playing();
  for (let edit = 0; edit < 100; edit++) session.write((edit % 2 ? "a" : "b").repeat(32));
  expect(session.log.gaps).toHaveLength(1002);
  for (let tick = 0; tick < 30; tick++) session.tick();
  session.write("w0");
  session.fire();
  expect(session.run.hits).toBe(1);
});

test("Delete, held at the start of a full field, loses no key", async () => {
  const session = await playing();
  const full = "abcdefghijklmnopqrstuvwxyz012345";
  for (let cut = 0; cut <= full.length; cut++) {
    session.write(full.slice(cut));
    expect(session.run.typed).toBe(full.slice(cut));
    session.tick();
    session.tick();
  }
});
