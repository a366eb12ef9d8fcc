import { useBack } from "../../../kit/back.ts";
import type { Choice, Run } from "../api.ts";
import { purposeOf } from "../purposes.ts";
import { type Entry, Menu } from "./Menu.tsx";

/** Which menu is open: the room's, the pack's, or that of the item in a slot. */
export type Opened = "room" | "pack" | number;

const FLEE = "flee";

interface Props {
  run: Run;
  opened: Opened;
  hidden?: boolean;
  onOpen(opened: Opened): void;
  onMove(move: string, byKey: boolean): void;
}

export function Choices({ run, opened, hidden, onOpen, onMove }: Props) {
  const { choices, unavailable, hero, scene } = run;
  useBack(() => onOpen("room"), opened !== "room");
  const entryOf = ({ move, label, detail }: Choice): Entry => ({
    label,
    detail,
    ...purposeOf(run, move),
    choose: (byKey) => onMove(move, byKey),
  });
  // An item's use comes first even when it is not open, so that 1 is never Drop.
  const movesFor = (slot: number | null): Entry[] => [
    ...unavailable.filter((choice) => choice.slot === slot),
    ...choices.filter((choice) => choice.slot === slot && choice.move !== FLEE).map(entryOf),
  ];

  if (opened !== "room") {
    const items = hero.pack.flatMap(({ name, detail }, slot) => {
      const moves = movesFor(slot);
      if (scene.phase === "combat") return moves;
      return [{ label: name, detail, meaning: moves[0]?.meaning, choose: () => onOpen(slot) }];
    });
    return (
      <Menu
        entries={opened === "pack" ? items : movesFor(opened)}
        back={{ label: "Back", choose: () => onOpen("room") }}
        hidden={hidden}
      />
    );
  }

  const full = hero.pack.length === hero.pack_size && scene.items.length > 0;
  const uses = scene.phase === "combat" ? "Use an item" : "Use, equip or drop an item";
  const pack = {
    label: "Pack",
    detail: full ? "It is full. Drop something to make room" : uses,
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
      flee={flee && entryOf(flee)}
      back={scene.phase !== "creation" && hero.pack.length > 0 ? pack : undefined}
      lastRow={scene.phase === "combat" ? Math.ceil(mostMoves / 2) + 1 : undefined}
      hidden={hidden}
    />
  );
}
