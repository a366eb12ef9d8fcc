"""What can be told of a room from outside its door. Every hint is true."""

from statistics import fmean

from chalicelib.games.dungeon.rules import doors, features, sheet
from chalicelib.games.dungeon.rules.content import Dungeon
from chalicelib.games.dungeon.rules.state import Hero, Room, Run

SOME, NAMES, LOOT = 1, 2, 3
"""The insight that reveals a first name, traps and tests; every name; and the loot."""
MOST_DANGER = 3
LABELS: dict[doors.DoorKind, str] = {
    "monsters": "Monsters",
    "elite": "An elite",
    "guardian": "A guardian",
    "trap": "A trap",
    "shrine": "A shrine",
    "treasure": "A chest",
    "event": "Something odd",
}


def kind(room: Room) -> doors.DoorKind:
    return "elite" if room.elite else room.chamber.kind


def gives_away_traps(hero: Hero, room: Room) -> bool:
    """Return whether the hint has told of the room's trap, so that it needs no spotting."""
    return kind(room) == "trap" or (kind(room) == "treasure" and sheet.insight(hero) >= SOME)


def danger(run: Run, dungeon: Dungeon, room: Room) -> int:
    """Rate a room from 0 to 3. A fight counts its XP in common monsters of the depth."""
    if kind(room) == "guardian":
        return MOST_DANGER - (len(room.monsters) == 1)
    if room.monsters:
        usual = fmean(m.xp for m in dungeon.monsters if m.depth == run.depth and not m.guardian)
        worth = sum(each.species.xp for each in room.monsters) / max(1, usual)
        return MOST_DANGER if room.elite else max(1, min(MOST_DANGER, round(worth)))
    known_safe = gives_away_traps(run.hero, room) and kind(room) == "treasure" and not room.rigged
    return 0 if known_safe or kind(room) == "shrine" else 1


def hint(run: Run, room: Room) -> str:
    insight = sheet.insight(run.hero)
    parts = [_occupants(room, insight) if room.monsters else _feature(run, room, insight)]
    if room.monsters and room.relic_count:
        parts.append("Guards a relic")
    loot = [item.name for item in room.items] + ["a relic"] * room.relic_count * (not room.monsters)
    if loot and insight >= LOOT:
        parts.append(f"Holds: {', '.join(loot)}")
    return ". ".join(parts)


def _occupants(room: Room, insight: int) -> str:
    first, *others = (each.species.name for each in room.monsters)
    if insight >= NAMES:
        return ", ".join([first, *others])
    if insight >= SOME or kind(room) == "guardian":
        return first + (f" and {len(others)} more" if others else "")
    return "Something large is breathing" if room.elite else "Something moves"


def _feature(run: Run, room: Room, insight: int) -> str:
    match kind(room):
        case "shrine":
            return "Rest, focus or a blessing"
        case "trap":
            chance = sheet.chance(features.wits(run.hero), features.difficulty(run.depth))
            return f"{chance:.0%} to disarm it for XP"
        case "treasure" if insight >= SOME:
            return "Its lock is trapped" if room.rigged else "It is safe"
        case "treasure":
            return "Half of them are trapped"
    scores = dict.fromkeys(each.test.title() for each in room.answers if each.test)
    tests = f"Tests {' or '.join(scores)}" if scores else "Tests nothing"
    if insight >= NAMES:
        return f"{room.chamber.title}. {tests}"
    return tests if insight >= SOME else "A choice to make"
