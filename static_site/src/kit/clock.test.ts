import { expect, test, vi } from "vitest";
import { ServerClock } from "./clock.ts";

test.each([-8, 8])("a timer is not moved by %i hours on the device's clock", (hours) => {
  vi.useFakeTimers();
  const clock = new ServerClock("2026-01-01T00:00:00Z");
  vi.advanceTimersByTime(10_000);
  vi.setSystemTime(Date.now() + hours * 3_600_000);
  expect(clock.msUntil("2026-01-01T00:01:00Z")).toBe(50_000);
  vi.useRealTimers();
});
