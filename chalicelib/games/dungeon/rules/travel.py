"""Going from room to room: onward, in flight, and past checkpoints."""

from chalicelib.games.dungeon.rules import (
    doors,
    endings,
    features,
    health,
    hints,
    intents,
    rooms,
    sheet,
)
from chalicelib.games.dungeon.rules.content import DEPTHS, DiceFormula
from chalicelib.games.dungeon.rules.state import HERO, Phase, Room, Run, Turn, pick

FLIGHT_SPILLS_ONE_IN = 5


def enter_next_room(turn: Turn) -> None:
    """Go on where there is no door to choose."""
    run, dungeon = turn.run, turn.dungeon
    if run.cleared == dungeon.rooms_per_checkpoint:
        _reach_checkpoint(turn)
    else:
        _enter(turn, (doors.unchosen if run.rules.doors else rooms.next_room)(run, dungeon))


def open_door(turn: Turn, door: int) -> None:
    room = turn.run.doors[door]
    room.noticed = hints.gives_away_traps(turn.hero, room)
    _enter(turn, room)


def _enter(turn: Turn, room: Room) -> None:
    _arrive(turn, room, "encounter" if room.monsters else "feature")
    if not room.monsters:
        features.look_around(turn)
        return
    turn.tell("note", f"In your way: {', '.join(each.name for each in room.monsters)}.")
    for monster in room.monsters:
        intents.bring_in(turn, monster)


def _reach_checkpoint(turn: Turn) -> None:
    run, hero = turn.run, turn.hero
    _arrive(turn, rooms.landing(run, turn.dungeon), "checkpoint")
    hero.focus = sheet.max_focus(hero)
    rested = sheet.max_hp(hero) * run.rules.checkpoint_thirds // 3
    health.heal(turn, rested, "You rest, and regain your focus")


def _arrive(turn: Turn, room: Room, phase: Phase) -> None:
    run = turn.run
    run.room, run.phase, run.doors = room, phase, []
    run.seen = [room.chamber.title, *run.seen][: doors.ROOMS_REMEMBERED]
    turn.tell("room", f"{room.chamber.title}. {room.chamber.text}")


def go_deeper(turn: Turn) -> None:
    turn.run.depth, turn.run.cleared = turn.run.depth + 1, 0
    turn.tell("note", f"You go down. Next depth: {DEPTHS[turn.run.depth - 1]}.")
    enter_next_room(turn)


def leave(turn: Turn) -> None:
    endings.escape(turn, f"climbs out after the {DEPTHS[turn.run.depth - 1]} depths, alive")


def flight_wound(run: Run) -> DiceFormula:
    return DiceFormula(1, 4, run.depth - 1)


def penalties(run: Run) -> dict[str, str]:
    """Return the penalties that fleeing could bring now, which are equally likely."""
    hero, wound = run.hero, flight_wound(run)
    fatal = " (which could kill you)" if hero.hp <= wound.sides + wound.bonus else ""
    possible = {"wound": f"{wound} HP{fatal}"}
    if hero.gold:
        possible["gold"] = f"{_dropped_gold(run)} gold"
    if hero.pack:
        possible["item"] = "an item"
    return possible


def flee(turn: Turn) -> None:
    run, hero = turn.run, turn.hero
    penalty = pick(run.dice, list(penalties(run)))
    if penalty == "gold":
        hero.gold -= (dropped := _dropped_gold(run))
        turn.tell("loss", f"You flee, and spill {dropped} gold.", who=HERO)
    elif penalty == "item":
        lost = hero.pack.pop(run.dice.below(len(hero.pack)))
        turn.tell("loss", f"You flee, and lose your {lost.name}.", who=HERO)
    else:
        amount = flight_wound(run).roll(run.dice)
        health.wound(turn, amount, "a blow in the back", f"You flee, and are cut for {amount}.")
    slip_away(turn)


def slip_away(turn: Turn) -> None:
    if turn.run.status == "active":
        turn.run.flights += 1
        health.shake_off(turn)
        enter_next_room(turn)


def _dropped_gold(run: Run) -> int:
    return -(-run.hero.gold // FLIGHT_SPILLS_ONE_IN)
