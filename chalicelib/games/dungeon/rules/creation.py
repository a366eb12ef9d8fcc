"""Making a hero."""

from collections.abc import Sequence

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules import boons, sheet
from chalicelib.games.dungeon.rules.content import Boon, Chamber, DiceFormula, Item
from chalicelib.games.dungeon.rules.state import DungeonEvent, Hero, HeroClass, Room, Run, Stats
from chalicelib.games.dungeon.rules.versions import VERSIONS, Rules
from chalicelib.problems import invalid

POOL = 18
COSTS = {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}
ROLLED_COSTS = COSTS | {16: 11}
ROLLED_WORTH = range(POOL - 1, POOL + 2)
ROLLED_MODIFIERS = 4
"""Their sum, as for even scores. An odd point is worth much less than it costs."""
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


def new_hero(
    name: str, stats: Stats, hero_class: HeroClass, handicaps: Sequence[Boon] = ()
) -> Hero:
    training = sheet.CLASSES[hero_class]
    hero = Hero(name, stats, hero_class, training.weapon, training.armour, [FLASK])
    for handicap in handicaps:
        boons.grant(hero, handicap, hero.handicaps)
    hero.hp, hero.focus = sheet.max_hp(hero), sheet.max_focus(hero)
    return hero


def is_fair(scores: Sequence[int]) -> bool:
    """Return whether rolled scores are worth about as much as the pool of points."""
    return (
        all(score in ROLLED_COSTS for score in scores)
        and sum(ROLLED_COSTS[score] for score in scores) in ROLLED_WORTH
        and sum(map(sheet.modifier, scores)) == ROLLED_MODIFIERS
    )


def roll(dice: SealedDice, rules: Rules) -> tuple[Stats, list[DungeonEvent]]:
    """Roll 4d6 for each score, and drop the lowest die."""
    while True:
        throws = [sorted(dice.below(6) + 1 for _ in range(4)) for _ in Stats.__struct_fields__]
        scores = [sum(throw[1:]) for throw in throws]
        if not rules.even_rolls or is_fair(scores):
            break
    events = []
    for stat, (lowest, *kept) in zip(Stats.__struct_fields__, throws, strict=True):
        told = f"{stat.title()}: {' + '.join(map(str, kept))} = {sum(kept)}, dropping a {lowest}"
        events.append(DungeonEvent("roll", told, die=sum(kept)))
    return Stats(*scores), events


def new_run(
    name: str,
    stats: Stats | None,
    rooms_key: str,
    dice_key: str,
    *,
    handicaps: Sequence[Boon] = (),
    rules_version: int | None = None,
) -> tuple[Run, list[DungeonEvent]]:
    """Begin a run, rolling the stats if none are given. The first move chooses the class.

    `handicaps` are those of its tier and of the tiers before it.
    """
    dice, version = SealedDice(dice_key), rules_version or max(VERSIONS)
    scores, events = (bought(stats), []) if stats else roll(dice, VERSIONS[version])
    hero = new_hero(name, scores, "warrior", handicaps)
    run = Run(rooms_key, dice, hero, Room(ENTRANCE), rules_version=version, tier=len(handicaps))
    return run, [*events, DungeonEvent("note", ENTRANCE.text)]
