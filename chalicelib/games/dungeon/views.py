"""All that a player may see of a run: no key, no unopened chest, no unnoticed trap."""

from datetime import date

from msgspec.structs import replace

from chalicelib.games.dungeon import models
from chalicelib.games.dungeon.rules import (
    blows,
    boons,
    creation,
    features,
    gear,
    hints,
    intents,
    moves,
    phrases,
    rooms,
    sheet,
    traits,
)
from chalicelib.games.dungeon.rules.content import Boon, Dungeon, Item
from chalicelib.games.dungeon.rules.option import Option
from chalicelib.games.dungeon.rules.state import Hero, Monster, Room, Run, Stats, Turn


def of_run(
    id: str, run: Run, dungeon: Dungeon, *, frames: list[models.Frame], day: date | None
) -> models.RunView:
    return models.RunView(
        id=id,
        version=run.moves,
        status=run.status,
        score=run.score,
        ending=run.ending,
        hero=of_hero(run, dungeon),
        scene=of_scene(run, dungeon),
        choices=of_options(moves.options(run, dungeon)),
        unavailable=of_options(moves.unavailable(run, dungeon)),
        events=frames[-1].events,
        log=[event for frame in frames[:-1] for event in frame.events],
        day=day,
        tier=run.tier,
        sold=_sold(run, dungeon),
    )


def _sold(run: Run, dungeon: Dungeon) -> list[models.SoldWare]:
    offered = rooms.landing(run, dungeon).items if run.phase == "checkpoint" else []
    return [
        models.SoldWare(place, _item(run.hero, item))
        for place, item in enumerate(offered)
        if item not in run.room.items
    ]


def of_scene(run: Run, dungeon: Dungeon) -> models.Scene:
    hero, room, turn = run.hero, run.room, Turn(run, dungeon)
    in_sight = room.items if run.phase in ("cleared", "checkpoint") else []
    perks, relics = boons.perks_on_offer(run, dungeon), boons.relics_on_offer(run, dungeon)
    return models.Scene(
        title=room.chamber.title,
        text=room.chamber.text,
        kind=room.chamber.kind,
        icon=room.chamber.icon,
        phase=run.phase,
        depth=run.depth,
        cleared=run.cleared,
        rooms_per_checkpoint=dungeon.rooms_per_checkpoint,
        monsters=[_monster(turn, monster) for monster in room.monsters],
        order=room.order,
        items=[_item(hero, item) for item in in_sight],
        hero_class=hero.hero_class,
        level=hero.level,
        hp=hero.hp,
        max_hp=sheet.max_hp(hero),
        xp=hero.xp,
        gold=hero.gold,
        seed=room.seed,
        elite=room.elite,
        doors=[_door(turn, door) for door in run.doors if not perks and not relics],
        perks=[of_boon(perk) for perk in perks],
        relics=[of_boon(relic) for relic in relics],
        weapon=hero.weapon.icon,
        armour=hero.armour.icon,
        shield=hero.shield,
    )


def _door(turn: Turn, room: Room) -> models.DoorView:
    danger = hints.danger(turn.run, turn.dungeon, room)
    return models.DoorView(hints.kind(room), danger, hints.hint(turn.run, room))


def preview(stats: Stats) -> models.Preview:
    costs = {str(score): cost for score, cost in creation.COSTS.items()}
    sheets = [
        _sheet(creation.new_hero("", stats, hero_class), depth=1) for hero_class in sheet.CLASSES
    ]
    return models.Preview(creation.POOL, costs, sheets)


def of_options(options: list[Option]) -> list[models.Choice]:
    return [
        models.Choice(each.move, each.label, each.detail, each.slot, note=each.note)
        for each in options
    ]


def _sheet(hero: Hero, depth: int) -> models.Sheet:
    return models.Sheet(
        hero_class=hero.hero_class,
        max_hp=sheet.max_hp(hero),
        ac=sheet.armour_class(hero),
        accuracy=sheet.accuracy(hero),
        damage=str(sheet.damage(hero)),
        spell_power=sheet.spell_power(hero),
        max_focus=sheet.max_focus(hero),
        spots_traps=sheet.chance(features.wits(hero), features.difficulty(depth)),
        ability=f"{sheet.CLASSES[hero.hero_class].ability}: {sheet.describe_ability(hero)}",
    )


def of_boon(boon: Boon) -> models.BoonView:
    return models.BoonView(boon.name, boon.icon, *phrases.of_boon(boon))


def of_hero(run: Run, dungeon: Dungeon) -> models.HeroView:
    hero, turn = run.hero, Turn(run, dungeon)
    conditions = {
        "Poisoned": hero.poisoned,
        "Mighty": hero.might,
        "Stone-skinned": hero.hardness > 0,
        "Corroded": hero.hardness < 0,
        "Shaken": traits.hero_is_shaken(turn),
        "Dazed": hero.stunned and run.rules.intents,
        "Spare life": hero.bonus("lives") > 0,
    }
    return models.HeroView(
        name=hero.name,
        stats=hero.stats,
        sheet=replace(_sheet(hero, turn.run.depth), accuracy=traits.hero_accuracy(turn)),
        focus=hero.focus,
        next_level_at=next(iter(sheet.LEVELS_AT_XP[hero.level :]), None),
        conditions=[name for name, applies in conditions.items() if applies],
        weapon=_item(hero, hero.weapon),
        armour=_item(hero, hero.armour),
        pack=[_item(hero, item) for item in hero.pack],
        pack_size=sheet.PACK_SIZE,
        perks=[of_boon(perk) for perk in hero.perks],
        relics=[of_boon(relic) for relic in hero.relics],
        handicaps=[of_boon(handicap) for handicap in hero.handicaps],
    )


def _item(hero: Hero, item: Item) -> models.ItemView:
    return models.ItemView(item.name, item.icon, item.kind, gear.describe(hero, item), item.price)


def _monster(turn: Turn, monster: Monster) -> models.MonsterView:
    species = monster.species
    return models.MonsterView(
        name=monster.name,
        icon=species.icon,
        guardian=species.guardian,
        hp=monster.hp,
        max_hp=species.hp,
        ac=species.ac,
        damage=traits.describe_damage(turn.hero, monster),
        traits=traits.describe(monster),
        chance_to_hit=blows.chance_to_hit(turn, monster),
        chance_to_be_hit=sheet.chance(
            traits.accuracy(turn, monster), sheet.armour_class(turn.hero)
        ),
        intent=_intent(turn.hero, monster),
        elite=turn.room.elite and not monster.summoned,
        phase=monster.phase,
        poison=monster.poison,
        exposed=monster.exposed,
        summoned=monster.summoned,
        fled=monster.fled,
    )


def _intent(hero: Hero, monster: Monster) -> models.IntentView | None:
    if not monster.intent or not monster.hp:
        return None
    span = intents.span(hero, monster)
    return models.IntentView(
        kind=monster.intent,
        text=intents.describe(monster, span),
        low=span.low,
        high=span.high,
        blows=intents.BLOWS.get(monster.intent, 0),
        breaks_at=intents.breaks_at(monster),
    )
