// @vitest-environment happy-dom
import { cleanup, renderHook } from "@testing-library/react";
import { afterEach, expect, test } from "vitest";
import { visit } from "../../kit/account.ts";
import { keep } from "../../kit/storage.ts";
import { remember, useRemembered } from "./remembered.ts";

afterEach(cleanup);

function offeredTo(nickname: string | null) {
  visit.set({ player: { id: nickname ?? "guest", nickname, guest: !nickname } });
  const { result, unmount } = renderHook(useRemembered);
  unmount();
  return result.current;
}

test("a member starts with their nickname, and a name that they gave goes to nobody else", () => {
  expect(offeredTo("Ada")).toEqual({ name: "Ada", level: null });
  remember({ name: "Countess", level: 2 });
  expect(offeredTo("Ada")).toEqual({ name: "Countess", level: 2 });
  expect([offeredTo("Grace").name, offeredTo(null).name]).toEqual(["Grace", ""]);
});

test("a name from before a change of nickname gives way to the new one", () => {
  offeredTo("Ada");
  remember({ name: "Ada", level: 2 });
  visit.set({ player: { id: "Ada", nickname: "Grace", guest: false } });
  expect(renderHook(useRemembered).result.current).toEqual({ name: "Grace", level: 2 });
});

test.each(["junk", { name: 1, level: 7, member: null }])("%j in storage is ignored", (stored) => {
  keep("cybertyper.last", stored);
  expect(offeredTo(null)).toEqual({ name: "", level: null });
});
