import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import type { Scene } from "../api.ts";
import { Backdrop } from "./Backdrop.tsx";

const ROOM = { title: "A", kind: "monsters", icon: "barrel", phase: "feature", depth: 1, seed: 1 };

function drawn(changes: Partial<Scene>): string {
  return renderToStaticMarkup(<Backdrop scene={{ ...ROOM, ...changes } as Scene} />);
}

test("each depth, kind of room and seed has a picture of its own, which is always the same", () => {
  const kinds = ["guardian", "trap", "shrine", "treasure", "event"] as const;
  const rooms: Partial<Scene>[] = [
    ...[1, 2, 3, 4].map((depth) => ({ depth })),
    ...kinds.map((kind) => ({ kind })),
    { elite: true },
    { phase: "checkpoint" },
    { seed: 2 },
  ];
  const pictures = rooms.map(drawn);
  expect(new Set(pictures).size).toBe(rooms.length);
  expect(rooms.map(drawn)).toEqual(pictures);
});
