// @vitest-environment happy-dom
import { act, cleanup, render, renderHook, screen } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeNetwork, fakeTabs, pass, type Sent } from "../network.fake.ts";

let sent: Sent[];
beforeEach(() => {
  sent = fakeNetwork();
  fakeTabs();
});
afterEach(cleanup);

test.each([
  ["stays", 1],
  ["leaves", 0],
  ["moves on", 0],
])("a slow reply to a player who %s starts %i runs", async (what, runs) => {
  const { result, unmount } = renderHook((await import("./Action.tsx")).useAction);
  const [reply, start] = [Promise.withResolvers<void>(), vi.fn()];
  act(() => void result.current.run(() => reply.promise, start));
  if (what === "leaves") unmount();
  if (what === "moves on") act(result.current.clear);
  await act(async () => reply.resolve());
  expect(start).toHaveBeenCalledTimes(runs);
});

test.each([
  [503, "database_unavailable", 0, 4000],
  [429, "rate_limited", 30_000, 30_000],
])("a %i outlasts a read that works, and then goes", async (status, code, retryAfterMs, ms) => {
  const { ApiError, api } = await import("../api.ts");
  const { Failure } = await import("./Action.tsx");
  const error = Object.assign(new ApiError(status, code, "No."), { retryAfterMs });
  render(<Failure of={{ error }} />);
  void api.get("/api/houses");
  await act(() => sent[0]?.answer({}));
  await act(() => pass(ms - 1));
  expect(screen.queryByRole("alert")).not.toBeNull();
  await act(() => pass(1));
  expect(screen.queryByRole("alert")).toBeNull();
});
