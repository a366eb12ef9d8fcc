import type { Run } from "../api.ts";
import { type Entry, Menu } from "./Menu.tsx";

/** Which menu is open: the room's, the pack's, or that of the item in a slot. */
export type Opened = "room" | "pack" | number;

const FLEE = "flee";

interface Props {
  run: Run;
  opened: Opened;
  onOpen(opened: Opened): void;
  onMove(move: string): void;
}

export function Choices({ run: { choices, hero, scene }, opened, onOpen, onMove }: Props) {
  const movesFor = (slot: number | null): Entry[] =>
    choices
      .filter((choice) => choice.slot === slot && choice.move !== FLEE)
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
  const flee = choices.find(({ move }) => move === FLEE);
  const outOfReach = (scene.phase === "checkpoint" ? scene.items : [])
    .filter((_, place) => choices.every(({ move }) => move !== `buy:${place}`))
    .map(({ name, price, detail }) => ({ label: name, detail: `${price} gold. ${detail}` }));
  // An attack on each monster and an ability, which a rogue aims at each too.
  const { length: foes } = scene.monsters;
  const mostMoves = foes + (hero.sheet.calling === "rogue" ? foes : 1);
  return (
    <Menu
      entries={[...movesFor(null), ...outOfReach]}
      flee={flee && { ...flee, choose: () => onMove(FLEE) }}
      back={choices.some(({ slot }) => slot !== null) ? pack : undefined}
      lastRow={scene.phase === "combat" ? Math.ceil(mostMoves / 2) + 1 : undefined}
    />
  );
}
