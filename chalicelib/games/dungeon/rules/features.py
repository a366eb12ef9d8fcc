"""Traps, shrines and chests."""

from chalicelib.games.dungeon.rules import health, rewards, sheet
from chalicelib.games.dungeon.rules.content import DiceFormula, Stat
from chalicelib.games.dungeon.rules.state import Hero, Run, Turn

XP_PER_DEPTH = 12
OFFERING_PER_DEPTH = 15
BASE_DIFFICULTY = 10
ROGUE_WITS = 2
EDGING_BONUS = 5


def difficulty(depth: int) -> int:
    return BASE_DIFFICULTY + depth


def trap_damage(run: Run) -> DiceFormula:
    return DiceFormula(run.depth + 1, 6)


def wits(hero: Hero) -> int:
    """Return the hero's bonus to spot and disarm traps, in which Intelligence counts double."""
    return check_bonus(hero, "intelligence") + (ROGUE_WITS if hero.hero_class == "rogue" else 0)


def check_bonus(hero: Hero, stat: Stat) -> int:
    return int(getattr(hero.stats, stat)) - 10 + hero.bonus("checks")


def footwork(run: Run) -> int:
    return EDGING_BONUS + sheet.modifier(run.hero.stats.dexterity) + run.hero.bonus("checks")


def rest_heals(hero: Hero) -> int:
    return sheet.max_hp(hero) // 2


def offering(run: Run) -> int:
    return OFFERING_PER_DEPTH * run.depth


def look_around(turn: Turn) -> None:
    room = turn.room
    if room.chamber.kind in ("shrine", "event"):
        return
    room.noticed = room.noticed or _test(turn, "Spotting traps", wits(turn.hero))
    if room.chamber.kind == "treasure":
        verdict = "The lock hides a needle." if room.rigged else "The chest is safe."
        turn.tell("note", verdict if room.noticed else "You cannot tell whether it is safe.")
    elif not room.noticed:
        _spring(turn)
        _finish(turn)


def disarm(turn: Turn) -> None:
    if _test(turn, "Disarming", wits(turn.hero)):
        rewards.earn(turn, XP_PER_DEPTH * turn.run.depth, 0)
    else:
        _spring(turn)
    _finish(turn)


def edge_past(turn: Turn) -> None:
    if not _test(turn, "Edging past", footwork(turn.run)):
        _spring(turn)
    _finish(turn)


def open_chest(turn: Turn) -> None:
    room = turn.room
    if room.rigged and not (room.noticed and _test(turn, "Disarming", wits(turn.hero))):
        _spring(turn)
    if turn.run.status == "active":
        rewards.earn(turn, 0, room.gold)
    _finish(turn)


def pass_by(turn: Turn) -> None:
    turn.room.items, turn.room.relic_count = [], 0
    turn.tell("note", "You leave it be.")
    _finish(turn)


def rest(turn: Turn) -> None:
    health.heal(turn, rest_heals(turn.hero), "You rest")
    _finish(turn)


def meditate(turn: Turn) -> None:
    turn.hero.focus = sheet.max_focus(turn.hero)
    turn.tell("spell", "Your focus returns.")
    rewards.earn(turn, XP_PER_DEPTH * turn.run.depth, 0)
    _finish(turn)


def make_offering(turn: Turn) -> None:
    turn.hero.gold -= offering(turn.run)
    turn.hero.blessings += 1
    turn.tell("spell", f"{offering(turn.run)} gold vanishes. Your aim is truer by 1.")
    _finish(turn)


def _test(turn: Turn, what: str, bonus: int) -> bool:
    return check(turn, what, bonus, against=difficulty(turn.run.depth))


def check(turn: Turn, what: str, bonus: int, *, against: int) -> bool:
    die, mark = turn.d20(), against
    passed = die == 20 or (die > 1 and die + bonus >= mark)
    sum_shown = f"{die} {'−' if bonus < 0 else '+'} {abs(bonus)}"
    turn.tell(
        "roll", f"{what}: {sum_shown} against {mark}: {'success' if passed else 'failure'}", die=die
    )
    return passed


def _spring(turn: Turn) -> None:
    amount = trap_damage(turn.run).roll(turn.run.dice)
    health.wound(turn, amount, "a trap", f"The trap springs, for {amount}.")


def _finish(turn: Turn) -> None:
    if turn.run.status == "active":
        rewards.clear_room(turn)
