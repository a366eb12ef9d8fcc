"""The moves that are open, each with what it does. Nothing else can be played."""

from collections.abc import Callable, Iterator
from functools import partial

from chalicelib.games.dungeon.rules import (
    MOST_MOVES,
    answers,
    blows,
    boons,
    creation,
    effects,
    endings,
    features,
    fight_moves,
    gear,
    health,
    hints,
    phrases,
    rewards,
    sheet,
    travel,
)
from chalicelib.games.dungeon.rules.content import DEPTHS, Boon, Dungeon
from chalicelib.games.dungeon.rules.option import Option
from chalicelib.games.dungeon.rules.state import DungeonEvent, Hero, HeroClass, Run, Turn
from chalicelib.problems import Problem


def options(run: Run, dungeon: Dungeon) -> list[Option]:
    return [option for option in considered(run, dungeon) if not option.barred]


def unavailable(run: Run, dungeon: Dungeon) -> list[Option]:
    """Return the items, abilities and answers that are not open now, with why as the detail."""
    return [each._replace(detail=each.barred) for each in considered(run, dungeon) if each.barred]


def considered(run: Run, dungeon: Dungeon) -> list[Option]:
    """Return the moves that are open, among those that are barred."""
    if run.status != "active":
        return []
    turn = Turn(run, dungeon)
    return [*PHASES[run.phase](turn), *(_with_the_pack(turn) if run.phase != "creation" else ())]


def play(run: Run, dungeon: Dungeon, move: str) -> list[DungeonEvent]:
    open_now = {option.move: option for option in options(run, dungeon)}
    if not open_now:
        raise Problem(409, "run_over", "This run has ended.")
    if move == "onward" and "door:0" in open_now:  # as programs from before doors say it
        move = "door:0"
    if move not in open_now:
        raise Problem(
            422, "illegal_move", f"move must be one of: {', '.join(open_now)}.", field="move"
        )
    return play_option(run, dungeon, open_now[move])


def play_option(run: Run, dungeon: Dungeon, option: Option) -> list[DungeonEvent]:
    turn = Turn(run, dungeon)
    option.play(turn)
    effects.respond(turn)
    run.moves += 1
    if run.moves >= MOST_MOVES and run.status == "active":
        endings.die(turn, "the last torch going out")
    return turn.events


def _as_a(hero: Hero, hero_class: HeroClass) -> Hero:
    return creation.new_hero(hero.name, hero.stats, hero_class, hero.handicaps)


def _take_up(turn: Turn, hero_class: HeroClass) -> None:
    turn.run.hero = _as_a(turn.hero, hero_class)
    turn.tell("note", f"{turn.hero.name} the {hero_class} lights a torch.")
    travel.enter_next_room(turn)


def _creation(turn: Turn) -> Iterator[Option]:
    for hero_class, training in sheet.CLASSES.items():
        hero = _as_a(turn.hero, hero_class)
        detail = f"{training.ability}: {sheet.describe_ability(hero)}"
        yield Option(
            f"become:{hero_class}",
            hero_class.title(),
            detail,
            partial(_take_up, hero_class=hero_class),
        )


def _feature(turn: Turn) -> Iterator[Option]:
    run, room = turn.run, turn.room
    xp = rewards.xp_earned(run, features.XP_PER_DEPTH * run.depth)
    risk = f"{features.trap_damage(run)} damage"
    disarming = f"{sheet.chance(features.wits(run.hero), features.difficulty(run.depth)):.0%}"
    if room.answers:
        yield from _answers(turn)
    elif room.chamber.kind == "trap":
        edging = f"{sheet.chance(features.footwork(run), features.difficulty(run.depth)):.0%}"
        yield Option("disarm", "Disarm it", f"{disarming} for {xp} XP, or {risk}", features.disarm)
        yield Option("edge", "Edge past", f"{edging} to pass, or {risk}", features.edge_past)
    elif room.chamber.kind == "treasure":
        known = f"{disarming} to disarm it, or {risk}" if room.rigged else "It is safe"
        detail = known if room.noticed else f"Half of them are trapped, for {risk}"
        yield Option("open", "Open the chest", detail, features.open_chest)
        yield Option("pass", "Leave it", "Take nothing, risk nothing", features.pass_by)
    else:
        rested = health.healing(run.hero, features.rest_heals(run.hero))
        yield Option("rest", "Rest", f"Recover up to {rested} HP", features.rest)
        yield Option("meditate", "Meditate", f"Restore focus, and gain {xp} XP", features.meditate)
        if run.hero.gold >= (price := features.offering(run)):
            yield Option(
                "offer", f"Offer {price} gold", "+1 accuracy for good", features.make_offering
            )


def _answers(turn: Turn) -> Iterator[Option]:
    for number, answer in enumerate(turn.room.answers):
        price, act = answers.price(turn.run, answer), partial(answers.give, answer=answer)
        barred = f"Needs {price} gold" if price > turn.hero.gold else ""
        detail = answers.describe(turn.run, answer)
        yield Option(f"answer:{number}", answer.label, detail, act, barred=barred)


def _cleared(turn: Turn) -> Iterator[Option]:
    if perks := boons.perks_on_offer(turn.run, turn.dungeon):
        for number, perk in enumerate(perks):
            yield _offer(f"perk:{number}", perk, partial(boons.learn, perk=perk))
    elif turn.room.relics:
        for number, relic in enumerate(turn.room.relics):
            yield _offer(f"relic:{number}", relic, partial(boons.take_relic, relic=relic))
        yield Option("relic:none", "Take no relic", "", partial(boons.take_relic, relic=None))
    else:
        yield from _before_going_on(turn)


def _offer(move: str, boon: Boon, act: Callable[[Turn], None]) -> Option:
    gain, price = phrases.of_boon(boon)
    return Option(move, boon.name, f"{gain}. Price: {price}" if price else gain, act)


def _before_going_on(turn: Turn) -> Iterator[Option]:
    run, hero, floor = turn.run, turn.hero, list(enumerate(turn.room.items))
    for place, item in floor if len(hero.pack) < sheet.PACK_SIZE else []:
        if not gear.is_worn_at_once(run, item):
            act = partial(gear.take, place=place)
            yield Option(f"take:{place}", f"Take {item.name}", gear.describe(hero, item), act)
    for door, room in enumerate(run.doors):
        label, act = hints.LABELS[hints.kind(room)], partial(travel.open_door, door=door)
        yield Option(f"door:{door}", label, hints.hint(run, room), act)
    if not run.doors:
        left = turn.dungeon.rooms_per_checkpoint - run.cleared
        ahead = {0: "To the checkpoint", 1: "To the guardian"}.get(left, "To the next room")
        yield Option("onward", "Go on", ahead, travel.enter_next_room)
    # These come last, or a program that takes the first choice would swap for ever.
    for place, item in floor:
        if gear.is_worn_at_once(run, item):
            act = partial(gear.swap, place=place)
            detail, note = gear.compare(hero, item), gear.verdict(hero, item)
            yield Option(f"swap:{place}", f"Equip {item.name}", detail, act, note=note)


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
        worn = gear.is_worn_at_once(run, item)
        fits = len(hero.pack) < sheet.PACK_SIZE or not gear.needs_a_slot(run, item)
        if item.price <= hero.gold and fits:
            detail = f"{item.price} gold. {(gear.compare if worn else gear.describe)(hero, item)}"
            act, note = partial(gear.buy, place=place), gear.verdict(hero, item) if worn else ""
            yield Option(f"buy:{place}", f"Buy {item.name}", detail, act, note=note)


def _with_the_pack(turn: Turn) -> Iterator[Option]:
    for slot, item in enumerate(turn.hero.pack):
        yield _using(turn, slot)
        if turn.run.phase != "combat":
            act = partial(gear.drop, slot=slot)
            yield Option(f"drop:{slot}", f"Drop {item.name}", "", act, slot)


def _using(turn: Turn, slot: int) -> Option:
    hero, item = turn.hero, turn.hero.pack[slot]
    barred = gear.why_unusable(turn.run, item) or ""
    if not item.effect:
        detail, act = gear.compare(hero, item), partial(gear.equip, slot=slot)
        return Option(f"equip:{slot}", f"Equip {item.name}", detail, act, slot, barred=barred)
    detail, act = gear.describe(hero, item), partial(gear.use, slot=slot)
    if turn.run.phase == "combat":
        struck = [turn.foes[place] for place in gear.targets(turn, item)]
        detail += f"{blows.describe_exceptions(turn, struck, spell=True)}. Takes your turn"
    note = gear.warning(hero, item)
    return Option(f"use:{slot}", f"Use {item.name}", detail, act, slot, note=note, barred=barred)


PHASES = {
    "creation": _creation,
    "encounter": fight_moves.encounter,
    "combat": fight_moves.in_combat,
    "feature": _feature,
    "cleared": _cleared,
    "checkpoint": _checkpoint,
}
