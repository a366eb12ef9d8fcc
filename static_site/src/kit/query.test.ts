// @vitest-environment happy-dom
import { act, cleanup, renderHook } from "@testing-library/react";
import { unload } from "swr";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeNetwork, fakeTabs, pass, type Sent } from "./network.fake.ts";

let sent: Sent[];

beforeEach(() => {
  sent = fakeNetwork();
  fakeTabs();
});
afterEach(() => {
  cleanup();
  unload();
});

async function showDaily() {
  const { useApi } = await import("./query.ts");
  const shown = renderHook(() => useApi("/api/daily"));
  await act(() => pass(20));
  return shown;
}

const asked = () => sent.filter(({ path }) => path === "/api/daily");

test("a write refetches what is on screen, and an overtaken reply is discarded", async () => {
  const [{ result }, { api }] = [await showDaily(), await import("./api.ts")];
  void api.post("/api/auth/guest");
  await pass();
  await act(() => sent[1].answer({}));
  await act(() => asked()[1].answer({ day: "new" }));
  await act(() => asked()[0].answer({ day: "old" }));
  expect(result.current.value).toEqual({ day: "new" });
});

test("what left the screen before a write is never shown again", async () => {
  const first = await showDaily();
  await act(() => sent[0].answer({ day: "old" }));
  first.unmount();
  (await import("./cache.ts")).invalidate();
  expect((await showDaily()).result.current.value).toBeUndefined();
  expect(asked()).toHaveLength(2);
});

test("a write in another tab, and focus after the clock is put back, both refetch", async () => {
  await showDaily();
  await act(() => sent[0].answer({}));
  new BroadcastChannel("arcade.cache").postMessage(null);
  await act(() => pass());
  await act(() => asked()[1].answer({}));
  vi.setSystemTime(0);
  dispatchEvent(new Event("focus"));
  // SWR hears of focus through the real timer, which it took before the clock was stopped.
  await act(() => vi.waitFor(() => expect(asked()).toHaveLength(3)));
});

test("an outage leaves the last value on screen, and a refusal takes it away", async () => {
  const { result } = await showDaily();
  await act(() => sent[0].answer({ day: "known" }));
  act(() => result.current.reload());
  await act(() => pass());
  await act(() => sent[1].refuse(429, "rate_limited"));
  expect(result.current).toMatchObject({ value: { day: "known" } });
  act(() => result.current.reload());
  await act(() => pass());
  await act(() => sent[2].refuse(404, "gone", "It has gone."));
  expect([result.current.value, result.current.error]).toEqual([undefined, "It has gone."]);
});

test("useLoad still loads once for each version, and keeps the old value meanwhile", async () => {
  const { useLoad } = await import("./ui/Loaded.tsx");
  const { get } = await import("./api.ts");
  const load = () => get("/api/theirs");
  const { result, rerender } = renderHook((version = 0) => useLoad(load, version));
  await act(() => sent[0].answer({ n: 1 }));
  await act(async () => (await import("./cache.ts")).invalidate());
  rerender(1);
  await act(() => pass(20));
  expect([sent.length, result.current.value]).toEqual([2, { n: 1 }]);
  await act(() => sent[1].answer({ n: 2 }));
  expect(result.current.value).toEqual({ n: 2 });
});
