"""Perks, relics and handicaps: which are on offer, and when they take effect."""

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules import sheet
from chalicelib.games.dungeon.rules.content import Boon, Dungeon
from chalicelib.games.dungeon.rules.powers import Condition, Trigger
from chalicelib.games.dungeon.rules.state import Hero, Monster, Response, Run, Turn, draw

PERKS_OFFERED = 3
PERKS_BEFORE_AN_ABILITY = 1
"""The offer after that many perks is sure to hold a second ability."""
ATTACKS = ("strike", "flurry", "smash")


def second_ability(hero: Hero) -> Boon | None:
    return next((boon for boon in hero.perks + hero.relics if boon.ability), None)


def _open_to(hero: Hero, boons: list[Boon]) -> list[Boon]:
    owned, has_ability = {boon.name for boon in hero.boons}, second_ability(hero)
    return [
        boon
        for boon in boons
        if boon.name not in owned
        and boon.hero_class in (None, hero.hero_class)
        and not (boon.ability and has_ability)
    ]


def perks_on_offer(run: Run, dungeon: Dungeon) -> list[Boon]:
    if not run.perks_owed or run.phase != "cleared" or run.status != "active":
        return []
    hero = run.hero
    dice, pool = (
        SealedDice(f"{run.rooms_key} perk {len(hero.perks)}"),
        _open_to(hero, dungeon.perks),
    )
    due = len(hero.perks) == PERKS_BEFORE_AN_ABILITY
    sure = draw(dice, [perk for perk in pool if perk.ability], 1 if due else 0)
    return draw(dice, [perk for perk in pool if perk not in sure], PERKS_OFFERED - len(sure)) + sure


def relics_on_offer(run: Run, dungeon: Dungeon) -> list[Boon]:
    """Return the room's relics, which wait until the perks have been chosen."""
    waiting = run.status != "active" or perks_on_offer(run, dungeon)
    return [] if waiting else run.room.relics


def lay_out_relics(run: Run, dungeon: Dungeon) -> None:
    dice = SealedDice(f"{run.rooms_key} relics {run.depth} {run.cleared}")
    run.room.relics = draw(dice, _open_to(run.hero, dungeon.relics), run.room.relic_count)
    run.relics_met += [each.name for each in run.room.relics if each.name not in run.relics_met]


def grant(hero: Hero, boon: Boon, among: list[Boon]) -> None:
    """Add a boon to the hero's perks, relics or handicaps. New HP and focus come filled."""
    hp, focus = sheet.max_hp(hero), sheet.max_focus(hero)
    among.append(boon)
    for bonus in boon.bonuses:
        if not bonus.only:
            hero.bonuses[bonus.to] = hero.bonus(bonus.to) + bonus.amount
    hero.hp = min(hero.hp + max(0, sheet.max_hp(hero) - hp), sheet.max_hp(hero))
    hero.focus = min(hero.focus + max(0, sheet.max_focus(hero) - focus), sheet.max_focus(hero))


def learn(turn: Turn, perk: Boon) -> None:
    grant(turn.hero, perk, turn.hero.perks)
    turn.run.perks_owed -= 1
    turn.tell("loot", f"You learn {perk.name}.", "perk")


def take_relic(turn: Turn, relic: Boon | None) -> None:
    turn.room.relics = []
    if relic:
        grant(turn.hero, relic, turn.hero.relics)
        turn.tell("loot", f"You take the {relic.name}.", "relic")
    else:
        turn.tell("note", "You think better of it.")


def extra_damage(turn: Turn, target: Monster) -> int:
    """Return the sum of the bonuses to damage whose conditions hold."""
    return sum(
        bonus.amount
        for boon in turn.hero.boons
        for bonus in boon.bonuses
        if bonus.only and _holds(turn, bonus.only, target)
    )


def set_off(turn: Turn, trigger: Trigger, place: int | None = None) -> None:
    """Queue the reactions to something that is happening, for `effects.respond` to make."""
    if trigger in turn.reacting:
        return
    target = None if place is None else turn.room.monsters[place]
    for boon in turn.hero.boons:
        for each in boon.reactions:
            if each.when == trigger and (not each.only or _holds(turn, each.only, target)):
                turn.responses.append(Response(boon.name, each, place, turn.reacting | {trigger}))


def _holds(turn: Turn, condition: Condition, target: Monster | None) -> bool:
    """Judge a condition. One about a monster, where none is concerned, may be met by any."""
    hero = turn.hero
    concerned = [target] if target else turn.room.monsters
    match condition:
        case "wounded":
            return hero.hp * 2 <= sheet.max_hp(hero)
        case "unhurt":
            return hero.hp >= sheet.max_hp(hero)
        case "shielded":
            return hero.shield > 0
        case "spent":
            return hero.focus == 0
        case "duel":
            return len(turn.foes) == 1
        case "outnumbered":
            return len(turn.foes) > 1
        case "poisoned":
            return any(monster.poison for monster in concerned)
        case "exposed":
            return any(monster.exposed for monster in concerned)
        case "busy":
            return any(monster.intent not in ATTACKS for monster in concerned)
        case "fresh":
            return any(monster.hp == monster.species.hp for monster in concerned)
        case "mighty":
            return turn.room.elite or any(monster.species.guardian for monster in concerned)
