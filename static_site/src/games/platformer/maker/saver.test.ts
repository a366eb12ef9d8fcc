// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Visit, visit } from "../../../kit/account.ts";
import { ApiError } from "../../../kit/api.ts";
import { server } from "./api.ts";
import { unsavedCopies } from "./copies.ts";
import { STARTER, textOf } from "./drawing.ts";
import { newDraft, openDraft } from "./opening.ts";
import { RETRY_AFTER_MS, SAVE_AFTER_MS, type Saver } from "./saver.ts";

const titled = (title: string) => ({ ...STARTER, title });
let drafts: Map<string, { id: string; revision: number; title: string }>;
let network: "up" | "down" | "loses replies";

const stored = () => [...drafts.values()].map(({ title }) => title);
const become = (id: string) => visit.set({ player: { id, guest: false } } as Visit);

/** Stands in for one of the server's routes. Its drafts differ only in their titles. */
function route(name: keyof typeof server, answer: (...given: never[]) => unknown): void {
  vi.spyOn(server, name).mockImplementation((async (...given: never[]) => {
    const reply = network === "down" || answer(...given);
    if (network !== "up") throw new ApiError(0, "offline", "");
    return structuredClone(reply);
  }) as never);
}

function find(id: string) {
  const draft = drafts.get(id);
  if (!draft) throw new ApiError(404, "unknown_draft", "");
  return draft;
}

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  become("ada");
  [drafts, network] = [new Map(), "up"];
  const titleIn = (text: string) => /title: (.*)/.exec(text)?.[1] ?? "";
  route("list", () => ({ drafts: [...drafts.values()] }));
  route("read", (id: string) => ({ ...find(id), drawing: titled(find(id).title) }));
  route("create", (text: string, id: string) => {
    if (!drafts.has(id)) drafts.set(id, { id, revision: 1, title: titleIn(text) });
    return find(id);
  });
  route("save", (id: string, text: string, revision: number) => {
    const draft = find(id);
    if (text === textOf(titled(draft.title))) return draft;
    if (revision !== draft.revision) throw new ApiError(409, "stale_draft", "");
    return Object.assign(draft, { revision: revision + 1, title: titleIn(text) });
  });
});
afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function edit(saver: Saver, title: string): Promise<Saver> {
  saver.note(titled(title));
  await vi.advanceTimersByTimeAsync(SAVE_AFTER_MS);
  return saver;
}

test("nothing is stored until an edit, and quick edits share one request", async () => {
  const saver = await openDraft();
  await saver.flush();
  expect(stored()).toEqual([]);
  saver.note(titled("a"));
  await edit(saver, "ab");
  expect([stored(), saver.saving.get().state, unsavedCopies()]).toEqual([["ab"], "saved", []]);
  expect(server.save).not.toHaveBeenCalled();
});

test("work outlasts a lost network and a reload, and is sent when the network is back", async () => {
  const first = await edit(newDraft(), "one");
  network = "down";
  expect((await openDraft()).drawing.title).toBe("one");
  await (await edit(first, "two")).close();
  const reloaded = await openDraft();
  await vi.advanceTimersByTimeAsync(0);
  expect([reloaded.drawing.title, reloaded.saving.get().state]).toEqual(["two", "failed"]);
  network = "up";
  await vi.advanceTimersByTimeAsync(RETRY_AFTER_MS);
  expect([stored(), unsavedCopies()]).toEqual([["two"], []]);
});

test("a lost reply makes no second draft", async () => {
  const saver = newDraft();
  for (const title of ["made", "saved"]) {
    network = "loses replies";
    await (await edit(saver, title)).flush();
    network = "up";
    await (await edit(saver, `${title} again`)).flush();
    expect([stored(), saver.parted.get()]).toEqual([[`${title} again`], null]);
  }
});

test("of two tabs, an idle one catches up, and a busy one keeps its own draft", async () => {
  const one = await edit(newDraft(), "first");
  const other = await openDraft();
  await edit(one, "second");
  expect((await other.catchUp())?.title).toBe("second");
  await edit(one, "mine");
  await edit(other, "theirs");
  expect([stored(), other.parted.get()]).toEqual([["mine", "theirs"], "changed"]);
});

test("two tabs that are closed offline both keep their work", async () => {
  const tabs = [await edit(newDraft(), "first"), await openDraft()];
  network = "down";
  for (const [index, tab] of tabs.entries()) await (await edit(tab, `tab ${index}`)).close();
  network = "up";
  await openDraft();
  await vi.advanceTimersByTimeAsync(0);
  expect(stored().sort()).toEqual(["tab 0", "tab 1"]);
});

test("work on a draft that was deleted elsewhere becomes a new one", async () => {
  const saver = await edit(newDraft(), "first");
  drafts.clear();
  await edit(saver, "second");
  expect([stored(), saver.parted.get()]).toEqual([["second"], "deleted"]);
});

test("a member's unsaved work is neither shown to the next player nor saved as theirs", async () => {
  network = "down";
  const saver = await edit(newDraft(), "Ada's");
  network = "up";
  become("bob");
  await saver.close();
  expect([(await openDraft()).drawing, stored()]).toEqual([STARTER, []]);
  become("ada");
  expect((await openDraft()).drawing.title).toBe("Ada's");
});
