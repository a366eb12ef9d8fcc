// @vitest-environment happy-dom
import { expect, onTestFinished, test } from "vitest";
import { fakeNetwork, pass } from "../../kit/network.fake.ts";
import type { Replay } from "./api.ts";

const rows = [...Array(13).fill(".".repeat(16)), ".@.ooo......F...", "#".repeat(16)];
const stage = { id: "1-1", rows, seconds: 60 };
const replayOf = (rules_version: number) =>
  ({ about: { rules_version, name: "Ada" }, stage, seed: 1, inputs: [[600, 2]] }) as Replay;

async function withNextVersion() {
  const sent = fakeNetwork();
  const { FIRST, VERSIONS } = await import("./rules/versions.ts");
  VERSIONS[99] = { ...FIRST, coinPoints: 7 };
  onTestFinished(() => void delete VERSIONS[99]);
  return { sent, ...(await import("./campaign.ts")), ...(await import("./ghost.ts")) };
}

test("a replay is shown by its own rules, and refused if the page lacks them", async () => {
  const { endOf } = await withNextVersion();
  expect(endOf(replayOf(1)).score - endOf(replayOf(99)).score).toBe(3 * (50 - 7));
  expect(() => endOf(replayOf(100))).toThrow("has been updated");
});

test.each([
  [undefined, [1, 2, 99], 7],
  [1, [1], 50],
])("against a ghost of version %s the page offers %j", async (ghost, offered, coinPoints) => {
  const { sent, openSession } = await withNextVersion();
  const opening = openSession("1-1", false, ghost ? replayOf(ghost) : undefined);
  await pass();
  expect(JSON.parse(sent[0].body ?? "").rules_versions).toEqual(offered);
  await sent[0].answer({ stage, seed: 1, rules_version: offered.at(-1) });
  expect((await opening).world.rules).toMatchObject({ coinPoints });
});
