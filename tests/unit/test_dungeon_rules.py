"""Version 1 of the rules, on the content that it was released with, and what version 2 keeps."""

import copy
from collections import Counter
from functools import partial
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon import views
from chalicelib.games.dungeon.rules import creation, health, moves
from chalicelib.games.dungeon.rules.content import DiceFormula
from chalicelib.games.dungeon.rules.rooms import next_room as room_ahead
from chalicelib.games.dungeon.rules.state import Stats, Turn
from chalicelib.games.dungeon.rules.versions import VERSIONS
from tests.support import staged_dungeon as staged
from tests.support.staged_dungeon import first_release

new_run = partial(staged.begin, content=first_release(), rules_version=1)
in_every_version = pytest.mark.parametrize("version", VERSIONS)


def facing(*traits, count=1, hp=40, hero_class="warrior", phase="combat", version=1):
    """A hero with AC 13, +3 to hit and 1d8+1, whose turn it is. Monsters deal 4 and have AC 12."""
    species = staged.foe(hp=hp, damage=DiceFormula(bonus=4), traits=[*traits])
    run = staged.fight(*[species] * count, hero_class=hero_class, rules_version=version)
    run.phase = phase
    return run


def play(run, move, *faces):
    return staged.told(staged.play(run, move, *faces, content=first_release()))


def offered(run):
    return list(staged.choices(run, first_release()))


def test_rolled_scores_are_four_dice_less_the_lowest():
    rolls = [creation.roll(SealedDice(str(seed)), VERSIONS[1])[0] for seed in range(1500)]
    scores = [score for stats in rolls for score in msgspec.structs.astuple(stats)]
    assert (min(scores) >= 3, max(scores), mean(scores)) == (
        True,
        18,
        pytest.approx(12.24, abs=0.1),
    )


@pytest.mark.parametrize(
    ("stat", "improves"),
    [
        ("strength", {"accuracy", "damage"}),
        ("intelligence", {"spell_power", "max_focus", "spots_traps"}),
        ("dexterity", {"ac", "accuracy"}),
        ("constitution", {"max_hp"}),
    ],
)
def test_each_score_matters(stat, improves):
    plain = Stats(10, 10, 10, 10)
    before, after = (views.preview(s).sheets[0] for s in (plain, replace(plain, **{stat: 14})))
    assert {
        n for n in before.__struct_fields__ if getattr(before, n) != getattr(after, n)
    } == improves


@pytest.mark.parametrize(
    ("faces", "ac", "told"),
    [
        ((9, 5), 12, "9 + 3 against AC 12: hit for 6"),
        ((8,), 12, "8 + 3 against AC 12: miss"),
        ((20, 5, 2), 40, "20 + 3 against AC 40: critical for 8"),
        ((1,), 2, "1 + 3 against AC 2: miss"),
    ],
)
@in_every_version
def test_an_attack_hits_at_or_above_armour_class(faces, ac, told, version):
    run = facing(version=version)
    run.room.monsters[0].species = replace(run.room.monsters[0].species, ac=ac)
    assert told in play(run, "attack:0", *faces)


@in_every_version
def test_initiative_goes_highest_first_and_fleeing_is_offered_every_turn(version):
    run = facing(count=2, phase="encounter", version=version)
    assert offered(run)[:2] == ["fight", "flee"]
    told = play(run, "fight", 10, 3, 15)
    assert told.startswith("Initiative: Foe1 15, you 11, Foe0 3 | Foe1 attacks")
    assert ("Foe0 attacks" in told, "flee" in offered(run)) == (False, True)


@pytest.mark.parametrize(
    ("trait", "told"),
    [
        ("poison", "Poison burns for 1"),
        ("thief", "steals 8 gold"),
        ("regenerates", "Foe0 regenerates: 2 HP"),
        ("drains", "Foe0 drinks: 2 HP"),
        ("thorns", "pricks you for 1"),
        ("winds_up", "draws back"),
        ("pack", "10 + 8 against"),
        ("corrodes", "against AC 12: hit for 4"),
        ("saps", "You lose 1 focus"),
        ("ethereal", "hit for 4 | Foe0 attacks"),
        ("dread", "10 + 1 against"),
    ],
)
def test_a_trait_changes_a_round(trait, told):
    assert told in play(facing(trait, count=2), "attack:0")
    assert told not in play(facing(count=2), "attack:0")


def test_the_other_traits():
    assert "heals" not in play(facing("healer", count=2, hp=12), "attack:0")
    tended = facing("healer", count=2, hp=12)
    tended.room.monsters[0].species = replace(tended.room.monsters[0].species, traits=[])
    assert "Foe1 heals Foe0" in play(tended, "attack:0")
    assert play(facing("twice"), "attack:0").count("Foe0 attacks") == 2
    assert "lose your turn" in play(facing("stuns"), "attack:0", 1, 15, 2)
    assert "hit for 6" in play(facing("enrages", hp=12), "attack:0")
    assert "bursts, for 4" in play(facing("explodes", hp=1), "attack:0")
    assert "rises again" in play(facing("undying", hp=1), "attack:0")
    assert "Initiative: Foe0 21" in play(facing("ambush", phase="encounter"), "fight", 19, 1)
    assert "Fire strikes Foe0 for 4" in play(facing("warded", hero_class="mage"), "ability")


@in_every_version
def test_each_class_has_its_ability(version):
    assert play(facing(count=3, version=version), "ability").count("You attack") == 3
    assert "17 + 5 against" in play(facing(hero_class="rogue", version=version), "ability:0", 2, 17)
    mage = facing(count=2, hero_class="mage", version=version)
    mage.hero.focus = 1
    assert play(mage, "ability").count("Fire strikes") == 2
    assert "ability" not in offered(mage)


def test_a_win_pays_for_every_monster_and_returns_what_was_stolen():
    run = facing("thief", count=3, hp=1)
    for place in range(3):
        play(run, f"attack:{place}")
    assert (run.hero.xp, run.hero.gold, run.hero.level) == (60, 50 + 21, 2)
    assert (run.cleared, "leave" in offered(run), "onward" in offered(run)) == (1, False, True)


@pytest.mark.parametrize(("face", "lost"), [(1, (4, 0, 0)), (2, (0, 10, 0)), (3, (0, 0, 1))])
@in_every_version
def test_fleeing_costs_a_wound_gold_or_an_item_and_earns_nothing(face, lost, version):
    run = facing(count=2, version=version)
    run.room.monsters[0].hp = 0
    run.cleared = 4
    hero = copy.deepcopy(run.hero)
    play(run, "flee", face)
    assert (hero.hp - run.hero.hp, 50 - run.hero.gold, 1 - len(run.hero.pack)) == lost
    assert (run.hero.xp, run.cleared, run.room.monsters[0].species.guardian) == (0, 4, True)


@pytest.mark.parametrize(
    "item", [i for i in first_release().items if i.effect], ids=lambda i: i.name
)
@in_every_version
def test_every_potion_and_scroll_does_something(item, version):
    used, idle = facing(version=version), facing(version=version)
    for run in (used, idle):
        run.hero.pack, run.hero.hp, run.hero.focus = [item], 20, 0
    play(used, "use:0")
    play(idle, "attack:0", 1)
    idle.hero.pack = []
    assert (used.hero, used.room) != (idle.hero, idle.room)


@pytest.mark.parametrize("rooms", [1, 5])
@in_every_version
def test_a_whole_descent(rooms, version):
    world, run = (
        replace(first_release(), rooms_per_checkpoint=rooms),
        new_run(3, rules_version=version),
    )
    stops, cleared = [], 0
    while run.status == "active":
        run.hero.vigour, run.hero.hp, run.hero.might = 500, 500, 50
        before = run.cleared
        onward = {"onward", "door:0", "deeper", "fight", "attack:0", "attack:1", "attack:2"}
        listed = [option.move for option in moves.options(run, world)]
        moves.play(run, world, next((move for move in listed if move in onward), listed[0]))
        cleared += run.cleared > before
        if run.phase == "checkpoint":
            stops.append((run.depth, cleared))
    assert stops == [(1, rooms), (2, 2 * rooms), (3, 3 * rooms)]
    assert (run.status, run.depth, run.hero.gold > world.relic_bonus) == ("escaped", 4, True)


def test_rooms_vary_and_do_not_depend_on_the_dice():
    def next_room(rooms_key, dice_key, cleared=1):
        run = facing(hp=1)
        run.cleared = cleared
        run.rooms_key, run.dice.key = rooms_key, dice_key
        while run.phase != "cleared" and run.status == "active":
            moves.play(run, first_release(), "attack:0")
        moves.play(run, first_release(), "onward")
        return run.room.chamber.kind, len(run.room.monsters), len(run.room.items)

    rooms = [next_room(str(seed), "a") for seed in range(200)]
    assert rooms == [next_room(str(seed), "b") for seed in range(200)]
    kinds, monsters, items = map(Counter, zip(*rooms, strict=True))
    assert (len(kinds), len(monsters), len(items)) == (4, 4, 3)
    assert max(next_room(str(seed), "a", cleared=0)[1] for seed in range(200)) == 2


def test_a_depth_repeats_no_monster_room_and_a_flight_leads_somewhere_else():
    def chamber(run, cleared, flights=0):
        run.cleared, run.flights = cleared, flights
        return room_ahead(run, first_release()).chamber

    for run in map(new_run, range(100)):
        dens = [each for n in range(4) if (each := chamber(run, n)).kind == "monsters"]
        assert len(set(dens)) == len(dens)
        for cleared in range(5):
            assert chamber(run, cleared, 0) != chamber(run, cleared, 1) != chamber(run, cleared, 2)


@pytest.mark.parametrize("gold", [0, 100])
def test_only_the_rich_are_remembered_as_rich(gold):
    endings = []
    for run in map(new_run, range(60)):
        run.hero.gold = gold
        health.wound(Turn(run, first_release()), 999, "a fall", "You fall.")
        endings.append(run.ending)
    assert any("Rich, briefly." in ending for ending in endings) == bool(gold)
