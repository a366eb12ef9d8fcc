// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { fakeNetwork, pass } from "../../kit/network.fake.ts";
import type { Run } from "./api.ts";

test("a lean reply is merged into the run, with numbers standing for a list's old entries", async () => {
  const sent = fakeNetwork();
  const { sendMove } = await import("./api.ts");
  const [attack, defend, flee] = ["attack:0", "defend", "flee"].map((move) => ({ move }));
  const [first, second] = [{ text: "First" }, { text: "Second" }];
  const before = {
    id: "a",
    version: 3,
    status: "active",
    scene: { hp: 9, gold: 4, order: [] },
    choices: [attack, flee],
    events: [first],
    log: [],
  };
  const moving = sendMove(before as unknown as Run, "attack:0");
  await pass();
  const scene = { hp: 7, order: [[0, 12]] };
  await sent[0].answer({ changes: { version: 4, scene, choices: [1, defend], events: [second] } });
  expect(await moving).toEqual({
    ...before,
    version: 4,
    scene: { ...scene, gold: 4 },
    choices: [flee, defend],
    events: [second],
    log: [first],
  });
});
