import { expect, test } from "vitest";
import type { Event } from "./api.ts";
import { chiefOf } from "./sound.ts";

const remark: Event = { kind: "note", text: "Nothing stirs." };

test.each<Event>([
  { kind: "note", act: "defend", text: "You brace." },
  { kind: "slain", text: "The rat dies." },
  { kind: "roll", die: 12, text: "You roll." },
])("without playback, a move sounds like its last event that has a sound: $text", (heard) => {
  expect(chiefOf([{ kind: "hit", text: "You hit." }, heard, remark])).toBe(heard);
});
