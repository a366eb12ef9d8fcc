import type { Run } from "../api.ts";
import { type Entry, Menu } from "./Menu.tsx";

/** Which menu is open: the room's, the pack's, or that of the item in a slot. */
export type Opened = "room" | "pack" | number;

interface Props {
  run: Run;
  opened: Opened;
  onOpen(opened: Opened): void;
  onMove(move: string): void;
}

export function Choices({ run: { choices, hero, scene }, opened, onOpen, onMove }: Props) {
  const movesFor = (slot: number | null): Entry[] =>
    choices
      .filter((choice) => choice.slot === slot)
      .map((choice) => ({ ...choice, choose: () => onMove(choice.move) }));
  const back = { label: "Back", choose: () => onOpen("room") };
  if (typeof opened === "number")
    return <Menu key={opened} entries={movesFor(opened)} back={back} />;

  const items = hero.pack.flatMap(({ name, detail }, slot) => {
    const moves = movesFor(slot);
    return scene.phase === "combat" ? moves : [{ label: name, detail, choose: () => onOpen(slot) }];
  });
  if (opened === "pack") return <Menu key="pack" entries={items} back={back} />;
  const full = hero.pack.length === hero.pack_size && scene.items.length > 0;
  const pack = {
    label: "Pack",
    detail: full ? "It is full. Drop something to make room" : "Use, equip or drop an item",
    choose: () => onOpen("pack"),
  };
  return (
    <Menu
      entries={movesFor(null)}
      back={choices.some(({ slot }) => slot !== null) ? pack : undefined}
    />
  );
}
