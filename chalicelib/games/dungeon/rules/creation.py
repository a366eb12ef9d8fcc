"""Making a hero."""

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules import sheet
from chalicelib.games.dungeon.rules.content import Chamber, DiceFormula, Item
from chalicelib.games.dungeon.rules.state import DungeonEvent, Hero, HeroClass, Room, Run, Stats
from chalicelib.games.dungeon.rules.versions import VERSIONS
from chalicelib.problems import invalid

POOL = 18
COSTS = {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}
EVEN = Stats(strength=12, intelligence=12, dexterity=13, constitution=13)

FLASK = Item("Flask of broth", "health-potion", "potion", 1, 0, DiceFormula(2, 4, 4), effect="heal")
ENTRANCE = Chamber(
    "The threshold", "The stair behind you has fallen in. What were you, up there?", "shrine", 0,
    "dungeon-gate",
)  # fmt: skip


def bought(stats: Stats) -> Stats:
    scores = {name: getattr(stats, name) for name in Stats.__struct_fields__}
    for name, score in scores.items():
        if score not in COSTS:
            raise invalid(f"stats.{name}", f"{name} must be from 8 to 15, not {score}.")
    if (spent := sum(COSTS[score] for score in scores.values())) > POOL:
        raise invalid("stats", f"Those scores cost {spent} points, and the pool has {POOL}.")
    return stats


def new_hero(name: str, stats: Stats, hero_class: HeroClass) -> Hero:
    training = sheet.CLASSES[hero_class]
    hero = Hero(name, stats, hero_class, training.weapon, training.armour, [FLASK])
    hero.hp, hero.focus = sheet.max_hp(hero), sheet.max_focus(hero)
    return hero


def new_run(
    name: str, stats: Stats | None, rooms_key: str, dice_key: str
) -> tuple[Run, list[DungeonEvent]]:
    """Begin a run, rolling the stats if none are given. The first move chooses the class."""
    dice, events = SealedDice(dice_key), []
    scores = []
    for stat in Stats.__struct_fields__ if stats is None else ():
        lowest, *kept = sorted(dice.below(6) + 1 for _ in range(4))
        scores.append(sum(kept))
        told = f"{stat.title()}: {' + '.join(map(str, kept))} = {sum(kept)}, dropping a {lowest}"
        events.append(DungeonEvent("roll", told, die=sum(kept)))
    hero = new_hero(name, bought(stats) if stats else Stats(*scores), "warrior")
    events.append(DungeonEvent("note", ENTRANCE.text))
    return Run(rooms_key, dice, hero, Room(ENTRANCE), rules_version=max(VERSIONS)), events
