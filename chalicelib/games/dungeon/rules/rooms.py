"""Generating rooms. A room depends only on the key and its place, never on the dice of play."""

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules.content import (
    DEPTHS,
    Chamber,
    DiceFormula,
    Dungeon,
    Item,
    RoomKind,
    Species,
)
from chalicelib.games.dungeon.rules.state import Monster, Room, Run, pick

SHARES: dict[RoomKind, int] = {"monsters": 13, "trap": 3, "shrine": 2, "treasure": 2}
KINDS = [kind for kind, share in SHARES.items() for _ in range(share)]
GROUP_SIZES = (1, 1, 1, 2, 2, 2, 2, 3, 3)
OPENING_ROOMS, LARGEST_OPENING_GROUP = 2, 2
"""A new hero has had no chance to find anything that helps against three."""
ITEM_COUNTS = (0, 0, 1, 1, 1, 2)
STRAYS_ONE_IN = 7
"""A monster from the depth below."""

LANDING = Chamber(
    "The merchant's landing",
    "Daylight falls down a long stair. Beside the way down, someone has set up a stall.",
    "shrine", 0, "shop",
)  # fmt: skip


def next_room(run: Run, dungeon: Dungeon) -> Room:
    """Return the one way on, for rules without doors."""
    dice, depth = SealedDice(f"{run.rooms_key} {run.depth} {run.cleared} {run.flights}"), run.depth
    kind = pick(dice, KINDS) if run.cleared or run.flights or depth > 1 else "monsters"
    if run.cleared == dungeon.rooms_per_checkpoint - 1:
        kind = "guardian"
    room = Room(_chamber(run, dungeon, kind))
    furnish(room, dice, run, dungeon, guardians=guardians_of(dungeon, depth))
    return room


def guardians_of(dungeon: Dungeon, depth: int) -> list[Species]:
    return [each for each in dungeon.monsters if each.guardian and each.depth == depth]


def furnish(
    room: Room, dice: SealedDice, run: Run, dungeon: Dungeon, *, guardians: list[Species]
) -> None:
    """Fill a room with the monsters and loot of its kind."""
    kind, depth = room.chamber.kind, run.depth
    if room.elite:
        room.monsters = _named([pick(dice, [e for e in dungeon.elites if e.depth == depth])])
        room.items = found(dice, dungeon, depth + 1, 1)
    elif kind == "monsters":
        strays = depth > 1 or not run.rules.doors
        group = [_common(dice, dungeon, depth, strays) for _ in range(pick(dice, GROUP_SIZES))]
        room.monsters = _named(group[:LARGEST_OPENING_GROUP] if is_opening(run) else group)
        room.items = found(dice, dungeon, depth, pick(dice, ITEM_COUNTS))
        room.gold = DiceFormula(depth, 6).roll(dice) * dice.below(2)
    elif kind == "guardian":
        escort = [_common(dice, dungeon, depth, strays=False) for _ in range(dice.below(3) // 2)]
        room.monsters = _named([pick(dice, guardians), *escort])
        room.items = found(dice, dungeon, depth + 1, 2 if depth < len(DEPTHS) else 0)
    elif kind == "treasure":
        room.items = found(dice, dungeon, depth + dice.below(2), 1 + dice.below(2))
        room.gold, room.rigged = DiceFormula(3 * depth, 10).roll(dice), dice.below(2) == 0


def is_opening(run: Run) -> bool:
    return run.depth == 1 and run.cleared < OPENING_ROOMS


def landing(run: Run, dungeon: Dungeon) -> Room:
    dice, depth = SealedDice(f"{run.rooms_key} {run.depth} merchant"), run.depth + 1
    remedies = [item for item in dungeon.items if item.effect == "heal" and item.depth <= depth]
    wares = [max(remedies, key=lambda item: item.depth)] if remedies else []
    for kind in ("weapon", "armour", "scroll", "potion"):
        if stock := [
            item for item in _found_at(dungeon, depth) if item.kind == kind and item not in wares
        ]:
            wares.append(pick(dice, stock))
    return Room(LANDING, items=wares)


def _chamber(run: Run, dungeon: Dungeon, kind: RoomKind) -> Chamber:
    """Deal a chamber from a deck shuffled for the depth, so that each looks like somewhere new.

    Fleeing deals from the bottom, which leaves the top for the rooms to come.
    """
    shuffle = SealedDice(f"{run.rooms_key} {run.depth} {kind}")
    fitting = [each for each in dungeon.rooms if each.kind == kind and each.depth in (0, run.depth)]
    deck = sorted(fitting, key=lambda _: shuffle.below(1 << 32))
    return deck[(run.cleared - run.flights) % len(deck)]


def _common(dice: SealedDice, dungeon: Dungeon, depth: int, strays: bool = True) -> Species:
    if strays and depth < len(DEPTHS) and dice.below(STRAYS_ONE_IN) == 0:
        depth += 1
    return pick(dice, [m for m in dungeon.monsters if m.depth == depth and not m.guardian])


def _named(group: list[Species]) -> list[Monster]:
    """Make the monsters, lettering two of a kind so that the log can tell them apart."""
    monsters = []
    for place, species in enumerate(group):
        letter = f" {'ABC'[group[:place].count(species)]}" if group.count(species) > 1 else ""
        monsters.append(Monster(species.name + letter, species, species.hp))
    return monsters


def _found_at(dungeon: Dungeon, depth: int) -> list[Item]:
    """Return the items of a depth, with the potions and scrolls of the one above."""
    depth = min(depth, len(DEPTHS))
    return [item for item in dungeon.items if 0 <= depth - item.depth <= (1 if item.effect else 0)]


def found(dice: SealedDice, dungeon: Dungeon, depth: int, count: int) -> list[Item]:
    return [pick(dice, _found_at(dungeon, depth)) for _ in range(count)]
