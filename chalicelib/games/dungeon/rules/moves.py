"""The moves that are open, each with what it does. Nothing else can be played."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from chalicelib.games.dungeon.rules import (
    MOST_MOVES,
    combat,
    creation,
    endings,
    features,
    gear,
    sheet,
    traits,
    travel,
)
from chalicelib.games.dungeon.rules.content import DEPTHS, DiceFormula, Dungeon
from chalicelib.games.dungeon.rules.state import DungeonEvent, HeroClass, Monster, Run, Turn
from chalicelib.problems import Problem


class Option(NamedTuple):
    move: str
    label: str
    detail: str
    play: Callable[[Turn], None]
    slot: int | None = None
    """The place in the pack of the item that this move concerns."""


def options(run: Run, dungeon: Dungeon) -> list[Option]:
    if run.status != "active":
        return []
    turn = Turn(run, dungeon)
    return [*PHASES[run.phase](turn), *(_with_the_pack(turn) if run.phase != "creation" else ())]


def unavailable(run: Run, dungeon: Dungeon) -> list[Option]:
    """Return the uses of the pack's items that are not open now, each with why as its detail."""
    if run.status != "active":
        return []
    return [
        _using(Turn(run, dungeon), slot)._replace(detail=why)
        for slot, item in enumerate(run.hero.pack)
        if (why := gear.why_unusable(run, item))
    ]


def play(run: Run, dungeon: Dungeon, move: str) -> list[DungeonEvent]:
    open_now = {option.move: option for option in options(run, dungeon)}
    if not open_now:
        raise Problem(409, "run_over", "This run has ended.")
    if move not in open_now:
        raise Problem(
            422, "illegal_move", f"move must be one of: {', '.join(open_now)}.", field="move"
        )
    turn = Turn(run, dungeon)
    open_now[move].play(turn)
    run.moves += 1
    if run.moves >= MOST_MOVES and run.status == "active":
        endings.die(turn, "the last torch going out")
    return turn.events


def _take_up(turn: Turn, hero_class: HeroClass) -> None:
    turn.run.hero = creation.new_hero(turn.hero.name, turn.hero.stats, hero_class)
    turn.tell("note", f"{turn.hero.name} the {hero_class} lights a torch.")
    travel.enter_next_room(turn)


def _creation(turn: Turn) -> Iterator[Option]:
    for hero_class, training in sheet.CLASSES.items():
        hero = creation.new_hero(turn.hero.name, turn.hero.stats, hero_class)
        detail = f"{training.ability}: {sheet.describe_ability(hero)}"
        yield Option(
            f"become:{hero_class}",
            hero_class.title(),
            detail,
            partial(_take_up, hero_class=hero_class),
        )


def _flight(run: Run) -> Option:
    return Option(
        "flee", "Flee", f"Lose {' or '.join(travel.penalties(run).values())}", travel.flee
    )


def _encounter(turn: Turn) -> Iterator[Option]:
    xp = sum(monster.species.xp for monster in turn.room.monsters)
    yield Option("fight", "Fight", f"Roll initiative, for {xp} XP and the loot", combat.begin)
    yield _flight(turn.run)


def _combat(turn: Turn) -> Iterator[Option]:
    hero = turn.hero
    for place, monster in turn.foes.items():
        act = partial(combat.attack, place=place)
        yield Option(f"attack:{place}", f"Attack {monster.name}", _odds(turn, monster), act)
    ability = sheet.CLASSES[hero.hero_class].ability
    if hero.focus and hero.hero_class == "rogue":
        for place, monster in turn.foes.items():
            odds = _odds(turn, monster, extra=sheet.ability_damage(hero), rolls=2)
            act = partial(combat.use_ability, place=place)
            yield Option(f"ability:{place}", f"{ability} {monster.name}", f"1 focus. {odds}", act)
    elif hero.focus:
        halving = traits.describe_halving(turn.foes.values(), spell=hero.hero_class == "mage")
        detail = f"1 focus. {sheet.describe_ability(hero)}{halving}"
        yield Option("ability", ability, detail, partial(combat.use_ability, place=0))
    yield _flight(turn.run)


def _odds(turn: Turn, monster: Monster, *, extra: DiceFormula | None = None, rolls: int = 1) -> str:
    """Describe a blow with the hero's weapon, which takes the best of so many rolls."""
    misses = (1 - sheet.chance(traits.hero_accuracy(turn), monster.species.ac)) ** rolls
    chance = min(1 - misses, 0.99)  # which is never certain, however it rounds
    damage = f"{sheet.damage(turn.hero)}{f'+{extra}' if extra else ''}"
    half = "half of " if traits.halves(monster, spell=False) else ""
    return f"{chance:.0%} to hit, for {half}{damage}"


def _feature(turn: Turn) -> Iterator[Option]:
    run, room = turn.run, turn.room
    xp, risk = features.XP_PER_DEPTH * run.depth, f"{features.trap_damage(run)} damage"
    disarming = f"{sheet.chance(features.wits(run.hero), features.difficulty(run.depth)):.0%}"
    if room.chamber.kind == "trap":
        edging = f"{sheet.chance(features.footwork(run), features.difficulty(run.depth)):.0%}"
        yield Option("disarm", "Disarm it", f"{disarming} for {xp} XP, or {risk}", features.disarm)
        yield Option("edge", "Edge past", f"{edging} to pass, or {risk}", features.edge_past)
    elif room.chamber.kind == "treasure":
        known = f"{disarming} to disarm it, or {risk}" if room.rigged else "It is safe"
        detail = known if room.noticed else f"Half of them are trapped, for {risk}"
        yield Option("open", "Open the chest", detail, features.open_chest)
        yield Option("pass", "Leave it", "Take nothing, risk nothing", features.pass_by)
    else:
        yield Option(
            "rest", "Rest", f"Recover up to {features.rest_heals(run.hero)} HP", features.rest
        )
        yield Option("meditate", "Meditate", f"Restore focus, and gain {xp} XP", features.meditate)
        if run.hero.gold >= (price := features.offering(run)):
            yield Option(
                "offer", f"Offer {price} gold", "+1 accuracy for good", features.make_offering
            )


def _cleared(turn: Turn) -> Iterator[Option]:
    hero, left = turn.hero, turn.dungeon.rooms_per_checkpoint - turn.run.cleared
    for place, item in enumerate(turn.room.items if len(hero.pack) < sheet.PACK_SIZE else []):
        yield Option(
            f"take:{place}",
            f"Take {item.name}",
            gear.describe(hero, item),
            partial(gear.take, place=place),
        )
    ahead = {0: "To the checkpoint", 1: "To the guardian"}.get(left, "To the next room")
    yield Option("onward", "Go on", ahead, travel.enter_next_room)


def _checkpoint(turn: Turn) -> Iterator[Option]:
    run, hero = turn.run, turn.hero
    yield Option(
        "deeper",
        "Go deeper",
        f"Next: {DEPTHS[run.depth]}. Death forfeits the score",
        travel.go_deeper,
    )
    points = f"{run.score} point{'' if run.score == 1 else 's'}"
    yield Option("leave", "Leave", f"End the run with {points}", travel.leave)
    for place, item in enumerate(turn.room.items):
        if item.price <= hero.gold and len(hero.pack) < sheet.PACK_SIZE:
            detail = f"{item.price} gold. {gear.describe(hero, item)}"
            yield Option(f"buy:{place}", f"Buy {item.name}", detail, partial(gear.buy, place=place))


def _with_the_pack(turn: Turn) -> Iterator[Option]:
    for slot, item in enumerate(turn.hero.pack):
        if not gear.why_unusable(turn.run, item):
            yield _using(turn, slot)
        if turn.run.phase != "combat":
            act = partial(gear.drop, slot=slot)
            yield Option(f"drop:{slot}", f"Drop {item.name}", "", act, slot)


def _using(turn: Turn, slot: int) -> Option:
    hero, item = turn.hero, turn.hero.pack[slot]
    detail = gear.describe(hero, item)
    if not item.effect:
        worn = hero.weapon if item.kind == "weapon" else hero.armour
        detail += f", in place of {gear.describe(hero, worn)}"
        act = partial(gear.equip, slot=slot)
        return Option(f"equip:{slot}", f"Equip {item.name}", detail, act, slot)
    if turn.run.phase == "combat":
        struck = [turn.foes[place] for place in gear.targets(turn, item)]
        detail += f"{traits.describe_halving(struck, spell=True)}. Takes your turn"
    return Option(f"use:{slot}", f"Use {item.name}", detail, partial(gear.use, slot=slot), slot)


PHASES = {
    "creation": _creation,
    "encounter": _encounter,
    "combat": _combat,
    "feature": _feature,
    "cleared": _cleared,
    "checkpoint": _checkpoint,
}
