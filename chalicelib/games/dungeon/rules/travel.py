"""Going from room to room: onward, in flight, and past checkpoints."""

from chalicelib.games.dungeon.rules import endings, features, health, rooms, sheet
from chalicelib.games.dungeon.rules.content import DEPTHS, DiceFormula
from chalicelib.games.dungeon.rules.state import HERO, Run, Turn, pick

FLIGHT_SPILLS_ONE_IN = 5


def enter_next_room(turn: Turn) -> None:
    run = turn.run
    if run.cleared == turn.dungeon.rooms_per_checkpoint:
        run.room, run.phase = rooms.landing(run, turn.dungeon), "checkpoint"
    else:
        run.room = rooms.next_room(run, turn.dungeon)
        run.phase = "encounter" if run.room.monsters else "feature"
    turn.tell("room", f"{run.room.chamber.title}. {run.room.chamber.text}")
    if run.phase == "encounter":
        turn.tell("note", f"In your way: {', '.join(each.name for each in run.room.monsters)}.")
    elif run.phase == "feature":
        features.look_around(turn)
    else:
        run.hero.focus = sheet.max_focus(run.hero)
        health.heal(
            turn,
            sheet.max_hp(run.hero) * run.rules.checkpoint_thirds // 3,
            "You rest, and regain your focus",
        )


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
