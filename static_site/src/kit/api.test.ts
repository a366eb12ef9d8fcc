// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { fakeNetwork, fakeTabs, pass, type Sent } from "./network.fake.ts";

const LONGEST_PAUSE_MS = 3200;
const SETUP = { client_id: "c", script_url: "/s" };
let sent: Sent[];

beforeEach(() => {
  sent = fakeNetwork();
  fakeTabs();
});

/** Starts a request, and gives a way to see how it has ended. */
async function begun(request: Promise<unknown>) {
  const ended: { reply?: unknown; error?: unknown } = {};
  request.then(
    (reply) => Object.assign(ended, { reply }),
    (error) => Object.assign(ended, { error }),
  );
  await pass();
  return ended;
}

test("a path's parameters stay text", async () => {
  const { api } = await import("./api.ts");
  const params = { path: { board_id: "a/b?c" }, query: { cursor: "x&y", limit: 3 } };
  await begun(api.get("/api/boards/{board_id}", { params }));
  expect(sent[0].path).toBe("/api/boards/a%2Fb%3Fc?cursor=x%26y&limit=3");
});

test("a write whose reply is lost is sent again under the same key", async () => {
  const { api, trouble } = await import("./api.ts");
  const ended = await begun(api.post("/api/empires/market", { body: { scrolls: 1 } }));
  await sent[0].lose();
  await pass();
  expect(trouble.get()).toBe("The arcade cannot be reached.");
  await pass(LONGEST_PAUSE_MS);
  await sent[1].answer("<h1>Bad gateway", 502);
  await pass(LONGEST_PAUSE_MS);
  await sent[2].answer("<h1>Log in to this Wi-Fi");
  await pass(LONGEST_PAUSE_MS);
  await sent[3].answer({ version: 2 });
  expect([ended.reply, trouble.get()]).toEqual([{ version: 2 }, null]);
  const attempts = sent.map(({ headers, body }) => headers["Idempotency-Key"] + body);
  expect(new Set(attempts).size).toBe(1);

  await begun(api.post("/api/empires/market", { body: { scrolls: 1 } }));
  expect(sent[4].headers["Idempotency-Key"]).not.toBe(sent[0].headers["Idempotency-Key"]);
});

test("it gives up after four attempts, and says that an earlier one may have counted", async () => {
  const { api } = await import("./api.ts");
  const ended = await begun(api.delete("/api/me"));
  for (const attempt of [0, 1, 2, 3]) {
    await sent[attempt].lose();
    await pass(LONGEST_PAUSE_MS);
  }
  expect(ended.error).toMatchObject({ code: "offline", retryable: true, afterRetry: true });
  expect(sent).toHaveLength(4);
});

test.each([
  [409, "cannot_afford"],
  [429, "rate_limited"],
])("a %i is not retried", async (status, code) => {
  const { api } = await import("./api.ts");
  const ended = await begun(api.get("/api/me"));
  await sent[0].refuse(status, code);
  await pass(LONGEST_PAUSE_MS);
  expect([ended.error, sent.length]).toMatchObject([{ code, afterRetry: false }, 1]);
});

test("once a Google token is revoked, reads go on and no write goes to a new guest", async () => {
  const [{ api }, { keepToken }] = [await import("./api.ts"), await import("./google.ts")];
  keepToken({ token: "old", setup: SETUP });
  const read = await begun(api.get("/api/daily"));
  await sent[0].refuse(401, "logged_out");
  await sent[1].answer({ games: [] });
  const write = await begun(api.post("/api/platformer/runs", { body: { stage: "1-1" } }));
  expect(sent.map(({ headers }) => headers.Authorization)).toEqual(["Bearer old", undefined]);
  expect([read.reply, write.error]).toMatchObject([{ games: [] }, { code: "logged_out" }]);
  keepToken(null);
});

test("a token that the first release kept for its tab is taken over", async () => {
  const { adoptTabToken, currentToken, keepToken } = await import("./google.ts");
  sessionStorage.setItem("arcade.google", JSON.stringify({ token: "kept", setup: SETUP }));
  adoptTabToken();
  expect([currentToken(), document.cookie.includes("kept")]).toEqual(["kept", true]);
  keepToken(null);
  adoptTabToken();
  expect(currentToken()).toBeNull();
});

test.each([
  [
    "sign_in_required",
    "This needs a player: POST /api/auth/guest.",
    null,
    "Log in to go on with this.",
  ],
  ["invalid_field", "player_name must be shorter.", "player_name", "The name must be shorter."],
  [
    "invalid_field",
    "level is not valid: expected `int`.",
    "level",
    "Something went wrong. Try again.",
  ],
  [
    "unknown_route",
    "They are listed at /api/openapi.json.",
    null,
    "Something went wrong. Try again.",
  ],
  ["invalid_field", "Type ann_b to confirm.", "confirm", "Type ann_b to confirm."],
])("%s: “%s” is put into a player's words", async (code, detail, field, words) => {
  const { ApiError, messageOf } = await import("./api.ts");
  expect(messageOf(new ApiError(400, code, detail, field))).toBe(words);
});
