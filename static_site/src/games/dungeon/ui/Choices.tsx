import { useBack } from "../../../kit/back.ts";
import { useKey } from "../../../kit/input.ts";
import type { Choice, Run } from "../api.ts";
import { type Aim, fightKeys, verbOf, withVerb } from "../fightKeys.ts";
import { describeTurn } from "../intents.ts";
import { purposeOf } from "../purposes.ts";
import { stallOf, type Ware } from "../stall.ts";
import { cardOf, itemCard } from "./cards.tsx";
import { type Entry, Menu } from "./Menu.tsx";

/** Which menu is open: the room's, the pack's, or that of the item in a slot. */
export type Opened = "room" | "pack" | number;

const FLEE = "flee";
const TITLES: Record<string, string> = {
  perk: "Choose a perk",
  relic: "Choose a relic",
  door: "Choose a door",
};

interface Props {
  run: Run;
  opened: Opened;
  aim: Aim | null;
  hidden?: boolean;
  onOpen(opened: Opened): void;
  onAim(aim: Aim | null): void;
  onMove(move: string, byKey: boolean): void;
}

export function Choices(props: Props) {
  const { opened, aim, onOpen, onAim, run } = props;
  const back = () => (opened === "room" ? onAim(null) : onOpen("room"));
  useBack(back, opened !== "room" || !!aim);
  useKey("Escape", back);
  if (opened !== "room") return <PackMenu {...props} />;
  return run.scene.phase === "combat" ? <FightMenu {...props} /> : <RoomMenu {...props} />;
}

function RoomMenu(props: Props) {
  const { choices, unavailable, hero, scene } = props.run;
  const open = choices.filter(
    ({ slot, move }) => slot === null && ![FLEE, "buy"].includes(verbOf(move)),
  );
  // Doors come first, so that taking something does not change their keys.
  const doors = open.filter(({ move }) => verbOf(move) === "door");
  const ordered = [...doors, ...open.filter((choice) => !doors.includes(choice))];
  const closed = unavailable
    .filter(({ slot }) => slot === null)
    .map((choice) => ({ ...choice, look: cardOf(scene, choice).look }));
  const wares = stallOf(props.run).map((ware) => wareEntry(props, ware));
  return (
    <Menu
      title={TITLES[verbOf(ordered[0]?.move ?? "")]}
      preface={scene.phase === "encounter" ? describeTurn(scene, hero.conditions) : undefined}
      entries={[...ordered.map((choice) => entryOf(props, choice)), ...closed, ...wares]}
      flee={fleeEntry(props)}
      back={scene.phase !== "creation" && hero.pack.length > 0 ? packEntry(props) : undefined}
      hidden={props.hidden}
    />
  );
}

function FightMenu(props: Props) {
  const { run, aim, hidden, onAim } = props;
  const entries = fightKeys(run, aim).map(({ role, move, aim: aims, ...key }): Entry => {
    const entry = { ...key, look: role === "target" && aim ? "target aimed" : role };
    if (move) return { ...entry, ...making(props, move) };
    if (!aims) return entry;
    const pressed = aim === aims;
    // Aiming again changes nothing, so that a double press leaves it aimed.
    return { ...entry, pressed, harmless: true, choose: () => onAim(aims) };
  });
  const flee = fleeEntry(props);
  const pack = run.hero.pack.length > 0 ? packEntry(props) : { label: "Pack", detail: "Empty" };
  const back = aim ? { label: "Back", choose: () => onAim(null) } : pack;
  return (
    <Menu
      layout="fight"
      preface={aim ? "Pick a target." : describeTurn(run.scene, run.hero.conditions)}
      entries={entries}
      flee={flee && { ...flee, look: "flee" }}
      back={{ ...back, look: "pack" }}
      hidden={hidden}
    />
  );
}

function PackMenu(props: Props) {
  const { run, opened, hidden, onOpen } = props;
  // An item's use comes first even when it is not open, so that 1 is never Drop.
  const movesFor = (slot: Opened): Entry[] => [
    ...run.unavailable.filter((choice) => choice.slot === slot),
    ...run.choices.filter((choice) => choice.slot === slot).map((choice) => entryOf(props, choice)),
  ];
  const items = run.hero.pack.flatMap((item, slot) => {
    const moves = movesFor(slot);
    const { name: label, detail } = item;
    const { meaning, note } = moves[0] ?? {};
    const opener = { label, detail, note, meaning, choose: () => onOpen(slot) };
    const entries = run.scene.phase === "combat" ? moves : [opener];
    return entries.map((entry) => ({ ...entry, ...itemCard(item) }));
  });
  return (
    <Menu
      entries={opened === "pack" ? items : movesFor(opened)}
      back={{ label: "Back", choose: () => onOpen("room") }}
      hidden={hidden}
    />
  );
}

function making({ run, onMove }: Props, move: string): Partial<Entry> {
  return { move, ...purposeOf(run, move), choose: (byKey) => onMove(move, byKey) };
}

function entryOf(props: Props, choice: Choice): Entry {
  return { ...choice, ...cardOf(props.run.scene, choice), ...making(props, choice.move) };
}

function wareEntry(props: Props, { item, place }: Ware): Entry {
  const { choices, scene } = props.run;
  const buy = choices.find(({ move }) => move === `buy:${place}`);
  if (buy) return entryOf(props, buy);
  const why = item.price > scene.gold ? "Too dear" : "Your pack is full";
  const detail = `${item.price} gold. ${item.detail}`;
  return { label: item.name, detail, note: place === null ? "Sold" : why, ...itemCard(item) };
}

function fleeEntry(props: Props): Entry | undefined {
  const flee = props.run.choices.find(({ move }) => move === FLEE);
  return flee && entryOf(props, flee);
}

function packEntry({ run: { hero, scene, choices }, onOpen }: Props): Entry {
  const { pack, pack_size } = hero;
  const offering = Boolean(scene.perks?.length || scene.relics?.length);
  // Gear is swapped for what is worn, which takes no room.
  const leftOver = scene.items.length > withVerb(choices, "swap").length;
  const full = pack.length === pack_size && leftOver && !offering;
  const uses = full ? "It is full. Drop something to make room" : "Use, equip or drop an item";
  const detail = scene.phase === "combat" ? `${pack.length} of ${pack_size}` : uses;
  return { label: "Pack", detail, choose: () => onOpen("pack") };
}
