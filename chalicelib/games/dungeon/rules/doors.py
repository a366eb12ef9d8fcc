"""The rooms behind doors. They depend on the key and their place, never on the dice of play."""

from typing import Literal, TypeAlias

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules import rooms
from chalicelib.games.dungeon.rules.content import DEPTHS, Chamber, Dungeon, RoomKind, Species
from chalicelib.games.dungeon.rules.state import Room, Run, draw, pick

DoorKind: TypeAlias = RoomKind | Literal["elite"]

SHARES: dict[DoorKind, int] = {
    "monsters": 5, "elite": 4, "event": 5, "trap": 3, "shrine": 2, "treasure": 2,
}  # fmt: skip
UNCHOSEN_SHARES: dict[DoorKind, int] = {
    "monsters": 13, "event": 2, "trap": 3, "shrine": 1, "treasure": 1,
}  # fmt: skip
GUARDIAN_DOORS = 2
RELICS_GUARDED = 2
"""How many an elite or a guardian offers a choice of."""
CHESTS_WITH_A_RELIC_ONE_IN = 3
ROOMS_REMEMBERED = 3
PICTURES = 1000


def ahead(run: Run, dungeon: Dungeon) -> list[Room]:
    """Return the rooms that lead off a cleared one, of which at least one holds a fight."""
    dice = _dice(run, "doors")
    left = dungeon.rooms_per_checkpoint - run.cleared
    if left == 0:
        return []
    if left == 1:
        keepers = draw(dice, rooms.guardians_of(dungeon, run.depth), GUARDIAN_DOORS) * 2
        return [
            _room(_dice(run, door), run, dungeon, "guardian", guardians=[keepers[door]])
            for door in range(GUARDIAN_DOORS)
        ]
    kinds: list[DoorKind] = ["monsters"]
    pool = [kind for kind in _weighted(SHARES) if _is_possible(run, dungeon, kind)]
    for _ in range(1 + dice.below(2)):
        kinds.append(pick(dice, [kind for kind in pool if kind not in kinds[1:]]))
    shuffled = enumerate(draw(dice, kinds, len(kinds)))
    return [_room(_dice(run, door), run, dungeon, kind) for door, kind in shuffled]


def unchosen(run: Run, dungeon: Dungeon) -> Room:
    """Return the room at the foot of a stair, or at the end of a flight."""
    dice = _dice(run, "unchosen")
    if run.cleared < dungeon.rooms_per_checkpoint - 1:
        pool = _weighted(UNCHOSEN_SHARES) if run.flights or run.depth > 1 else []
        kinds = [kind for kind in pool if _unseen(run, _chambers(run, dungeon, kind))]
        return _room(dice, run, dungeon, pick(dice, kinds) if kinds else "monsters")
    fled = [each.species.name for each in run.room.monsters]
    others = [each for each in rooms.guardians_of(dungeon, run.depth) if each.name not in fled]
    if others and (not run.flights or _unseen(run, _chambers(run, dungeon, "guardian"))):
        return _room(dice, run, dungeon, "guardian", guardians=others)
    detour = _room(dice, run, dungeon, "trap")
    detour.detour = True
    return detour


def _dice(run: Run, purpose: object) -> SealedDice:
    return SealedDice(f"{run.rooms_key} {run.depth} {run.cleared} {run.flights} {purpose}")


def _weighted(shares: dict[DoorKind, int]) -> list[DoorKind]:
    return [kind for kind, share in shares.items() for _ in range(share)]


def _is_possible(run: Run, dungeon: Dungeon, kind: DoorKind) -> bool:
    if kind == "elite":
        return not rooms.is_opening(run) and any(e.depth == run.depth for e in dungeon.elites)
    return kind != "event" or bool(_chambers(run, dungeon, kind))


def _chambers(run: Run, dungeon: Dungeon, kind: DoorKind) -> list[Chamber]:
    if kind == "event":
        known = [e.chamber for e in dungeon.events if e.chamber.title not in run.events_met]
    else:
        known = dungeon.rooms
    wanted = "monsters" if kind == "elite" else kind
    return [each for each in known if each.kind == wanted and each.depth in (0, run.depth)]


def _unseen(run: Run, chambers: list[Chamber]) -> list[Chamber]:
    return [each for each in chambers if each.title not in run.seen]


def _room(
    dice: SealedDice,
    run: Run,
    dungeon: Dungeon,
    kind: DoorKind,
    *,
    guardians: list[Species] | None = None,
) -> Room:
    chambers = _chambers(run, dungeon, kind)
    fresh = _unseen(run, chambers) or [max(chambers, key=lambda each: run.seen.index(each.title))]
    room = Room(pick(dice, fresh), seed=1 + dice.below(PICTURES), elite=kind == "elite")
    rooms.furnish(room, dice, run, dungeon, guardians=guardians or [])
    if kind == "event":
        room.answers = next(e.answers for e in dungeon.events if e.chamber == room.chamber)
    elif kind == "elite" or (kind == "guardian" and run.depth < len(DEPTHS)):
        room.relic_count = RELICS_GUARDED
    elif kind == "treasure":
        room.relic_count = int(dice.below(CHESTS_WITH_A_RELIC_ONE_IN) == 0)
    if not dungeon.relics:
        room.relic_count = 0
    return room
