"""Perks, relics and tiers: how they are come by, and that each does what it says."""

from typing import NamedTuple, get_args

import pytest
from msgspec.structs import replace

from chalicelib.games.dungeon.rules import boons, phrases, rewards, sheet
from chalicelib.games.dungeon.rules.content import Boon, DiceFormula
from chalicelib.games.dungeon.rules.powers import Bonus, Condition, Passive, Reaction, Trigger
from chalicelib.games.dungeon.rules.state import Room, Turn
from tests.support.dungeon import dungeon
from tests.support.staged_dungeon import (
    at_the_doors,
    begin,
    choices,
    fight,
    foe,
    play,
    told,
    view_of,
    world,
)

SEEDS_BOONS = dungeon().perks + dungeon().relics + dungeon().tiers


def reach_level(run, level):
    rewards.earn(Turn(run, world()), sheet.LEVELS_AT_XP[level - 1] - run.hero.xp, 0)


def offered(run, prefix):
    return [each.label for move, each in choices(run).items() if move.startswith(prefix)]


@pytest.mark.parametrize("seed", range(5))
def test_each_level_offers_three_new_perks_of_the_heros_class_before_the_doors(seed):
    run = at_the_doors(seed)
    reach_level(run, len(sheet.LEVELS_AT_XP))
    for _ in sheet.LEVELS_AT_XP[1:]:
        perks, owned = offered(run, "perk"), [perk.name for perk in run.hero.perks]
        assert len(set(perks) - {"Sorcery", *owned}) == len(perks) == 3
        assert [perk.name for perk in view_of(run).scene.perks] == perks
        assert (offered(run, "door"), view_of(run).scene.doors) == ([], [])
        play(run, "perk:1")
        assert [perk.name for perk in run.hero.perks] == [*owned, perks[1]]
    assert (offered(run, "perk"), bool(offered(run, "door"))) == ([], True)


def test_a_second_ability_is_offered_by_the_third_level_and_only_one_can_be_had():
    for seed in range(20):
        run = at_the_doors(seed)
        reach_level(run, 4)
        for wanted in ("Knack", "Stun"):
            perks = offered(run, "perk")
            play(run, f"perk:{next(at for at, name in enumerate(perks) if wanted in name)}")
        assert [name[:5] for name in offered(run, "perk")] == ["Knack"] * 3


def test_a_second_ability_costs_its_focus_and_can_interrupt():
    stun = next(perk for perk in world().perks if perk.ability)
    run = fight(foe("summon"), perks=[stun])
    run.hero.focus = 1
    assert choices(run)["special:0"].note == "Interrupts"
    assert "is interrupted" in told(play(run, "special:0"))
    assert ("special:0", "Needs 1 focus") in [(c.move, c.detail) for c in view_of(run).unavailable]


@pytest.mark.parametrize("move", ["relic:1", "relic:none"])
def test_one_relic_or_none_is_taken_after_the_perks_and_none_is_offered_twice(move):
    run = fight(foe(hp=1, xp=sheet.LEVELS_AT_XP[1]))
    run.room.relic_count, run.hero.relics = 4, world().relics[2:]
    play(run, "attack:0")
    assert (offered(run, "relic"), view_of(run).scene.relics) == ([], [])
    play(run, "perk:0")
    *rings, _ = offered(run, "relic")
    assert sorted(rings) == sorted(run.relics_met) == ["Ring 0", "Ring 1"]
    play(run, move)
    assert [each.name for each in run.hero.relics[4:]] == (rings[1:] if move == "relic:1" else [])
    assert (offered(run, "relic"), bool(offered(run, "door"))) == ([], True)


class Scene(NamedTuple):
    """A move of a fight, with the faces of its first dice and what the first monster intends."""

    move: str
    faces: tuple[int, ...] = ()
    intent: str = "strike"
    hp: int = 40


SETS_OFF = {
    "fight": Scene("fight", (20, 1, 1)),
    "turn": Scene("attack:0", (1,), "guard"),
    "hit": Scene("attack:0", (15,)),
    "critical": Scene("attack:0", (20,)),
    "miss": Scene("attack:0", (1,)),
    "kill": Scene("attack:0", (15,), hp=1),
    "defend": Scene("defend", intent="guard"),
    "block": Scene("defend"),
    "parry": Scene("defend", intent="smash"),
    "interrupt": Scene("attack:0", (20,), "summon", hp=30),
    "hurt": Scene("attack:0", (1, 19)),
    "ability": Scene("ability"),
    "item": Scene("use:0"),
    "healed": Scene("use:0"),
    "win": Scene("attack:0", (15,), hp=1),
}
SHOWS = {
    "ac": "hurt", "accuracy": "miss", "damage": "hit", "ability_damage": "ability",
    "spell_power": "healed", "initiative": "fight", "toughness": "hurt", "gold_percent": "win",
    "healing_percent": "healed", "xp_percent": "win", "monster_damage_percent": "parry",
    "monster_hp_percent": "hit", "max_hp": "hit", "max_focus": "hit",
}  # fmt: skip


def arrange(run, condition, *, holds=True):
    hero, (monster, *others) = run.hero, run.room.monsters
    match condition:
        case "wounded":
            hero.hp = sheet.max_hp(hero) // 2 + (not holds)
        case "unhurt":
            hero.hp = sheet.max_hp(hero) - (not holds)
        case "shielded":
            hero.shield = 30 * holds
        case "spent":
            hero.focus = int(not holds)
        case "duel" | "outnumbered" if holds == (condition == "duel"):
            others[0].hp = 0
        case "poisoned":
            monster.poison = 3 * holds
        case "exposed":
            monster.exposed = holds
        case "busy":
            monster.intent = "wind_up" if holds else "strike"
        case "fresh":
            monster.hp -= not holds
        case "mighty":
            run.room.elite = holds


def staged(trigger, perks, only=None, *, holds=True):
    """Return a hurt warrior, short of focus, who is one move from setting off the trigger."""
    scene, roomy = SETS_OFF[trigger], Boon("Roomy", "", [Bonus("max_hp", 200)])
    heavy = DiceFormula(bonus=20)
    run = fight(
        foe(hp=scene.hp, damage=heavy, gold=heavy, xp=30), foe("guard"), perks=[roomy, *perks]
    )
    run.hero.hp, run.hero.focus = run.hero.hp - 60, run.hero.focus - 3
    run.room.monsters[0].intent = scene.intent
    run.room.monsters[1].hp *= trigger != "win"
    run.phase = "encounter" if trigger == "fight" else "combat"
    arrange(run, only, holds=holds)
    return run


def outcome(trigger, perks, only=None, *, holds=True):
    run, scene = staged(trigger, perks, only, holds=holds), SETS_OFF[trigger]
    rolls = [
        e.text for e in play(run, scene.move, *scene.faces) if e.kind in ("roll", "hit", "miss")
    ]
    return rolls, replace(run.hero, perks=[], bonuses={}), run.room


def passive_outcome(bonus, perks):
    if bonus.to in SHOWS:
        return outcome(SHOWS[bonus.to], perks, bonus.only)
    run = staged("hit", perks)
    match bonus.to:
        case "critical_range":
            return [play(staged("hit", perks), "attack:0", d20)[0].kind for d20 in range(2, 21)]
        case "poison_damage":
            run.room.monsters[0].poison = 5
        case "lives":
            run.hero.hp = 1
        case "checks":
            trap = next(room for room in world().rooms if room.kind == "trap")
            run.room, run.phase = Room(trap), "feature"
            return told(play(run, "disarm"))
        case "insight":
            runs = [at_the_doors(3, intelligence=score) for score in (10, 14, 16)]
            for each, perk in ((each, perk) for each in runs for perk in perks):
                boons.grant(each.hero, perk, each.hero.perks)
            return [view_of(each).scene.doors for each in runs]
    return told(play(run, "attack:0", 1, 19))


@pytest.mark.parametrize("boon", SEEDS_BOONS, ids=lambda boon: boon.name)
def test_every_part_of_every_perk_relic_and_tier_changes_the_game(boon):
    for bonus in boon.bonuses:
        without = replace(boon, bonuses=[each for each in boon.bonuses if each != bonus])
        assert passive_outcome(bonus, [boon]) != passive_outcome(bonus, [without]), bonus
    for reaction in boon.reactions:
        without = replace(boon, reactions=[each for each in boon.reactions if each != reaction])
        with_it, bare = (outcome(reaction.when, [b], reaction.only) for b in (boon, without))
        assert with_it != bare, reaction
    if ability := boon.ability:
        lesser = [[each for each in ability.then if each != change] for change in ability.then]
        abilities = [ability, *(replace(ability, then=then) for then in lesser)]
        ends = []
        for each in abilities:
            run = fight(foe("summon", hp=400), perks=[replace(boon, ability=each)])
            run.hero.focus, run.hero.hp = ability.focus, 10
            play(run, "special" if ability.aim == "all" else "special:0", 15)
            ends.append((replace(run.hero, perks=[]), run.room))
            assert (run.room.monsters[0].hp < 400) >= (ability.by != "nothing")
        assert ends[0] not in ends[1:]


@pytest.mark.parametrize("to", get_args(Passive))
def test_every_kind_of_bonus_changes_the_game(to):
    bonus = Bonus(to, 50 if to.endswith("percent") else 2)
    assert passive_outcome(bonus, [Boon("Gift", "", [bonus])]) != passive_outcome(bonus, [])


def reacting(*reactions, name="Gift"):
    return Boon(name, "", reactions=[Reaction(*each) for each in reactions])


@pytest.mark.parametrize("trigger", get_args(Trigger))
def test_a_reaction_is_made_once_on_its_trigger_and_not_on_another(trigger):
    gift = [reacting((trigger, "blessing", 1))]
    other = "win" if trigger in ("turn", "miss") else "turn"
    assert [outcome(scene, gift)[1].blessings for scene in (trigger, other)] == [1, 0]


@pytest.mark.parametrize("only", get_args(Condition))
@pytest.mark.parametrize("holds", [True, False])
def test_a_condition_limits_a_bonus_and_a_reaction(only, holds):
    gift = Boon("Gift", "", [Bonus("damage", 4, only)], [Reaction("hit", "blessing", 1, only)])
    gifted, plain = (staged("hit", perks, only, holds=holds) for perks in ([gift], []))
    more, less = (play(run, "attack:0", 15)[0].amount for run in (gifted, plain))
    assert (more > less, gifted.hero.blessings) == (holds, holds)


def test_a_shield_takes_a_blow_first_and_ends_with_the_fight():
    run = fight(foe(hp=5), perks=[reacting(("miss", "shield", 10))])
    hp = run.hero.hp
    play(run, "attack:0", 1, 19, 4)
    assert (run.hero.shield, run.hero.hp) == (4, hp)
    play(run, "attack:0")
    assert (run.phase, run.hero.shield) == ("cleared", 0)


def test_poison_wanes_and_weakness_lowers_the_figures_shown():
    run = fight(
        foe("guard", "strike"), perks=[reacting(("miss", "poison", 3), ("miss", "weaken", 2))]
    )
    play(run, "attack:0", 1)
    card = view_of(run).scene.monsters[0]
    assert (card.hp, card.poison, card.intent.low, card.intent.high) == (37, 2, 1, 6)


def test_boons_set_each_other_off_but_never_in_a_circle():
    leech, candle = (
        reacting(("kill", "heal", 3)),
        reacting(("healed", "burn_all", 4), name="Candle"),
    )
    run = fight(foe(hp=1), foe(hp=4), foe("guard", hp=8), perks=[leech, candle])
    run.hero.hp = 10
    play(run, "attack:0")
    assert (run.hero.hp, [monster.hp for monster in run.room.monsters]) == (13, [0, 0, 4])


def test_a_lasting_gain_cannot_be_farmed_by_stalling_or_by_fleeing():
    gift = reacting(("miss", "vigour", 1))
    run = fight(foe("guard"), perks=[gift])
    endless = run.room
    for _ in range(2):
        for _ in range(4):
            play(run, "attack:0", 1)
        play(run, "flee")
        run.room, run.phase = endless, "combat"
    assert run.hero.vigour == 5
    rewards.clear_room(Turn(run, world()))
    run.phase = "combat"
    play(run, "attack:0", 1)
    assert run.hero.vigour == 6
    assert phrases.of_boon(gift).gain == "When you miss: +1 maximum HP, up to 5 times a room"


def test_a_price_in_hp_never_kills_and_a_spare_life_is_spent_once():
    gift = Boon("Gift", "", [Bonus("lives", 1)], [Reaction("miss", "hurt", 99)])
    run, seen = fight(foe("guard", "strike", "strike"), perks=[gift]), []
    for _ in range(3):
        play(run, "attack:0", 1, 19)
        seen.append(run.hero.hp)
    assert (seen, run.status) == ([1, sheet.max_hp(run.hero) // 3, 0], "dead")


def test_a_drawback_is_shown_as_the_price():
    gift = Boon("Gift", "", [Bonus("damage", 4), Bonus("ac", -1)], [Reaction("ability", "hurt", 2)])
    assert phrases.of_boon(gift) == ("+4 damage", "−1 AC. After an ability: −2 HP")


def test_a_wider_critical_range_is_told_so_that_two_of_them_add_up():
    keen = Boon("Keen", "", [Bonus("critical_range", 3)])
    kinds = passive_outcome(keen.bonuses[0], [keen, keen])
    assert phrases.of_boon(keen).gain == "+15% chance of a critical hit"
    assert kinds.count("critical") * 5 == 5 + 15 + 15


@pytest.mark.parametrize("to", ["toughness", "monster_damage_percent", "ac"])
def test_a_card_says_when_boons_change_what_its_dice_do(to):
    run = fight(foe(), perks=[Boon("Gift", "", [Bonus(to, 15)])])
    assert view_of(run).scene.monsters[0].damage == ("1d6+2" if to == "ac" else "1d6+2 base")


def test_a_tier_carries_every_handicap_up_to_it_whatever_the_class():
    fed = Boon("Fed", "", [Bonus("monster_hp_percent", 50)])
    frail = Boon("Frail", "", [Bonus("monster_hp_percent", 50), Bonus("max_hp", -4)])
    for hero_class in sheet.CLASSES:
        plain, hard = (view_of(begin(1, hero_class, handicaps=h)) for h in ([], [fed, frail]))
        assert (hard.tier, [each.name for each in hard.hero.handicaps]) == (2, ["Fed", "Frail"])
        assert (hard.scene.hp, hard.scene.max_hp) == (plain.scene.hp - 4,) * 2
        assert [(each.hp, each.max_hp) for each in hard.scene.monsters] == [
            (2 * each.hp,) * 2 for each in plain.scene.monsters
        ]


def test_a_tier_strengthens_a_summoned_monster_too():
    run = fight(foe("summon"), handicaps=[Boon("Fed", "", [Bonus("monster_hp_percent", 100)])])
    play(run, "attack:0", 1)
    assert [monster.hp for monster in run.room.monsters] == [80, 12]
