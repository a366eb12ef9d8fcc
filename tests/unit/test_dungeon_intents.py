"""What a monster shows that it will do is what it does, unless the hero answers it."""

import copy
from functools import partial

import pytest
from msgspec.structs import replace

from chalicelib.games.dungeon.rules import intents, moves
from chalicelib.games.dungeon.rules.content import Boon, BossPhase, DiceFormula
from chalicelib.games.dungeon.rules.powers import Bonus
from chalicelib.games.dungeon.rules.state import HERO
from tests.support.staged_dungeon import (
    Loaded,
    choices,
    fight,
    first_release,
    foe,
    play,
    told,
    view_of,
    world,
)

STURDY = Boon("Sturdy", "", [Bonus("max_hp", 500)])
facing = partial(fight, perks=[STURDY])


def shown(run, place=0):
    return view_of(run).scene.monsters[place].intent


def wait(run):
    """Miss the first monster, so that all of them do as they intended."""
    return play(run, "attack:0", 1)


def sequence(run, turns):
    return [(shown(run).kind, wait(run))[0] for _ in range(turns)]


def blows_taken(run, move, d20, face):
    run = copy.deepcopy(run)
    run.dice = Loaded(d20, face)
    events = moves.play(run, world(), move)
    return [event.amount for event in events if event.who == HERO and event.kind == "hit"]


def about_to(intent, **options):
    run = facing(foe("wind_up" if intent == "smash" else intent, hp=400), **options)
    if intent == "smash":
        wait(run)
    assert shown(run).kind == intent
    return run


def hit_for(run, amount, place=0):
    run.hero.weapon = replace(run.hero.weapon, power=DiceFormula(bonus=amount - 1))
    return play(run, f"attack:{place}", 15)


@pytest.mark.parametrize("intent", ["strike", "flurry", "smash"])
@pytest.mark.parametrize(
    "bonuses", [[], [Bonus("monster_damage_percent", 35)], [Bonus("toughness", 2)]]
)
def test_a_blow_does_from_the_least_to_the_most_shown_and_is_never_critical(intent, bonuses):
    run = about_to(intent, handicaps=[Boon("Odds", "", bonuses)])
    said = shown(run)
    assert f"for {said.low}–{said.high}" in said.text
    assert blows_taken(run, "attack:0", 20, 1) == [said.low] * said.blows
    assert blows_taken(run, "attack:0", 20, 6) == [said.high] * said.blows
    assert said.blows == (2 if intent == "flurry" else 1)


@pytest.mark.parametrize("intent", ["strike", "smash"])
def test_a_strike_hits_as_often_as_its_card_says_and_a_smash_always(intent):
    run = about_to(intent)
    hits = sum(len(blows_taken(run, "attack:0", d20, 1)) for d20 in range(1, 21))
    card = view_of(run).scene.monsters[0]
    assert hits / 20 == (1 if intent == "smash" else card.chance_to_be_hit)


def test_a_wind_up_does_no_harm_and_gives_the_figures_of_its_smash():
    run = about_to("wind_up")
    warning, hp = shown(run), run.hero.hp
    wait(run)
    smash = shown(run)
    assert (run.hero.hp, smash.low, smash.high) == (hp, warning.low, warning.high)
    assert smash.low > shown(about_to("strike")).low


def test_rage_waits_for_the_next_intent_so_that_the_figures_hold():
    run = facing(foe(traits=["enrages"]))
    calm, hp = shown(run), run.hero.hp
    hit_for(run, 25)
    assert (hp - run.hero.hp, shown(run).high) == (calm.high, calm.high + 2)


def test_defending_against_a_feeble_blow_says_that_it_takes_nothing():
    run = facing(foe("strike", damage=DiceFormula(bonus=3)))
    assert choices(run)["defend"].detail == "Take nothing, not 3"


def test_defending_takes_the_most_that_it_says():
    run = facing(foe("flurry"), foe("wind_up", hp=400), foe("strike"))
    wait(run)
    defended, open_ = (sum(blows_taken(run, move, 20, 6)) for move in ("defend", "attack:1"))
    assert 0 < defended < open_ / 2
    assert choices(run)["defend"].detail == f"Take at most {defended}, not {open_}"


def test_defending_gains_focus_but_not_twice_running():
    run = about_to("strike")
    run.hero.focus, seen = 0, []
    for move in ("defend", "defend", "attack:0", "defend"):
        promised = "+1 focus" in choices(run)[move].detail
        play(run, move)
        seen.append((promised, run.hero.focus))
    assert seen == [(True, 1), (False, 1), (False, 1), (True, 2)]


def test_defending_against_a_smash_parries_it_for_one_sure_double_blow():
    run = about_to("smash")
    assert choices(run)["defend"].note == "Parries Foe0"
    play(run, "defend")
    assert choices(run)["attack:0"].detail == "Sure to hit, for double 1d8+1"
    assert play(run, "attack:0", 1, 4)[0].amount == 10
    assert play(run, "attack:0", 1)[0].kind == "miss"


@pytest.mark.parametrize(
    ("trait", "effect"),
    [
        ("poison", "Poison burns for 1"),
        ("drains", "Foe0 drinks: 4 HP"),
        ("corrodes", "Your armour smokes"),
        ("saps", "You lose 1 focus"),
        ("stuns", "You are dazed"),
    ],
)
def test_defending_keeps_off_what_comes_with_a_blow(trait, effect):
    struck, defended = (facing(foe(traits=[trait])) for _ in range(2))
    struck.room.monsters[0].hp = defended.room.monsters[0].hp = 20
    assert effect in told(play(struck, "attack:0", 1, 15, 6, 1))
    assert effect.partition(":")[0] not in told(play(defended, "defend", 15, 6, 1))


def test_a_dazed_hero_keeps_the_turn_and_loses_abilities_for_it():
    run = facing(foe(traits=["stuns"]))
    play(run, "attack:0", 1, 15, 6, 1)
    assert [(each.move, each.detail) for each in view_of(run).unavailable] == [
        ("ability", "You are dazed")
    ]
    play(run, "defend")
    assert "ability" in choices(run)


def test_a_guard_halves_a_blow_and_strikes_none():
    run = about_to("guard")
    hp = run.hero.hp
    assert choices(run)["attack:0"].detail.endswith("half of 1d8+1")
    assert (play(run, "attack:0", 15, 7)[0].amount, run.hero.hp) == (4, hp)


@pytest.mark.parametrize(("face", "figure"), [(1, "low"), (6, "high")])
def test_a_healer_mends_the_worst_hurt_by_the_figures_shown(face, figure):
    run = facing(foe("guard", "heal"), foe("guard"))
    run.room.monsters[0].hp, run.room.monsters[1].hp = 30, 10
    wait(run)
    amount = getattr(shown(run), figure)
    play(run, "attack:0", 1, face)
    assert [monster.hp for monster in run.room.monsters] == [30, 10 + amount]


@pytest.mark.parametrize("gold", [3, 50])
def test_a_thief_takes_the_gold_shown_unless_the_hero_defends(gold):
    run = about_to("steal")
    run.hero.gold = gold
    cut = shown(run).low
    assert choices(run)["defend"].note == "Guards your purse"
    play(run, "defend")
    assert run.hero.gold == gold
    wait(run)
    assert 0 < cut == gold - run.hero.gold


@pytest.mark.parametrize("caught", [True, False])
def test_a_thief_that_gets_away_keeps_the_gold_and_earns_the_hero_nothing(caught):
    run = facing(foe("steal", "run"))
    cut = shown(run).low
    wait(run)
    assert shown(run).text == f"Runs away with {cut} gold"
    hit_for(run, 40 if caught else 1)
    assert (run.phase, run.room.monsters[0].fled) == ("cleared", not caught)
    assert (run.hero.gold, run.hero.xp) == ((57, 20) if caught else (50 - cut, 0))


def test_a_summoned_monster_shows_its_intent_before_it_acts_and_melts_with_its_master():
    run = about_to("summon")
    hp = run.hero.hp
    assert shown(run).text == "Summons: common 1x"
    wait(run)
    called = view_of(run).scene.monsters[1]
    assert (called.name, called.intent.kind, run.hero.hp) == ("common 1x", "strike", hp)
    assert "common 1x attacks" in told(wait(run))
    assert "melts away" in told(hit_for(run, 400))
    assert (run.phase, run.hero.xp) == ("cleared", 20)


def test_a_summons_fills_the_place_of_one_that_fell_and_never_makes_a_fourth():
    run = about_to("summon")
    assert sequence(run, 3) == ["summon", "summon", "strike"]
    hit_for(run, 40, place=1)
    wait(run)
    assert [(each.name, each.hp > 0) for each in run.room.monsters[1:]] == [
        ("common 1x", True),
        ("common 1x B", True),
    ]
    assert sorted(who for who, _ in run.room.order) == [HERO, 0, 1, 2]


def test_a_summons_calls_the_common_monster_and_not_a_guardian_of_its_name():
    twin = foe(name="common 1x", guardian=True)
    run, content = about_to("summon"), replace(world(), monsters=[twin, *world().monsters])
    play(run, "attack:0", 1, content=content)
    assert not run.room.monsters[1].species.guardian


@pytest.mark.parametrize(
    ("species", "gold"),
    [
        (foe("heal"), 50),
        (foe("steal"), 0),
        (foe("run", "steal"), 50),
        (foe("run", guardian=True), 50),
    ],
)
def test_a_step_that_would_do_nothing_is_a_strike(species, gold):
    run = facing(replace(species, pattern=["guard", *species.pattern]))
    run.hero.gold = gold
    assert sequence(run, 2) == ["guard", "strike"]


@pytest.mark.parametrize("intent", ["smash", "heal", "summon", "run"])
@pytest.mark.parametrize("short_by", [0, 1])
def test_the_damage_shown_interrupts_and_one_less_does_not(intent, short_by):
    run = facing(foe(*["wind_up"] if intent == "smash" else ["guard", intent]))
    run.room.monsters[0].hp -= 1
    wait(run)
    said = shown(run)
    power = DiceFormula(bonus=said.breaks_at - short_by - 1)
    run.hero.weapon = replace(run.hero.weapon, power=power)
    note, events = choices(run)["attack:0"].note, told(play(run, "attack:0", 15))
    assert (said.kind, note) == (intent, "" if short_by else "A hit interrupts")
    assert events.endswith("Foe0 is interrupted. | Foe0 staggers.") == (not short_by)


def test_poison_adds_to_a_blow_to_interrupt():
    run = about_to("smash")
    run.room.monsters[0].poison = 2
    assert "is interrupted" in told(hit_for(run, shown(run).breaks_at - 2))


@pytest.mark.parametrize("intent", ["strike", "flurry", "wind_up", "guard", "steal"])
def test_other_intents_cannot_be_interrupted(intent):
    run = about_to(intent)
    assert (shown(run).breaks_at, "interrupted" in told(hit_for(run, 399))) == (0, False)


def test_killing_the_right_target_stops_its_blow():
    run = facing(foe("guard"), foe("flurry", hp=2))
    hp = run.hero.hp
    assert [choices(run)[f"attack:{at}"].note for at in (0, 1)] == ["", "A hit kills"]
    play(run, "attack:1", 15, 1)
    assert (run.hero.hp, shown(run, 1)) == (hp, None)


def test_sleep_ends_a_smash_and_costs_its_turns():
    run = about_to("smash")
    lullaby = next(item for item in first_release().items if item.effect == "sleep")
    run.hero.pack = [replace(lullaby, power=DiceFormula(bonus=2))]
    assert told(play(run, "use:0")).endswith("Foe0 sleeps.")
    assert sequence(run, 2) == ["idle", "wind_up"]


def test_a_pattern_repeats_with_a_smash_after_each_wind_up():
    run = facing(foe("strike", "wind_up", "guard", "flurry"))
    assert sequence(run, 10) == ["strike", "wind_up", "smash", "guard", "flurry"] * 2


def test_a_guardian_from_files_without_patterns_has_one_and_never_runs():
    for species in first_release().monsters:
        if species.guardian:
            pattern = intents.pattern_of(species)
            assert ("wind_up" in pattern, "run" in pattern) == (True, False)


PHASES = [BossPhase(50, "It wakes.", ["flurry", "guard"]), BossPhase(25, "It burns.", ["wind_up"])]


def test_a_phase_begins_at_its_share_of_hp_after_the_intent_shown():
    run = facing(foe("strike", phases=PHASES))
    assert "It wakes." not in told(hit_for(run, 19))
    events = told(hit_for(run, 1))
    assert ("It wakes." in events, events.count("Foe0 attacks")) == (True, 1)
    assert sequence(run, 3) == ["flurry", "guard", "flurry"]
    assert view_of(run).scene.monsters[0].phase == 1


def test_one_blow_can_pass_two_phases_and_healing_undoes_neither():
    run = facing(foe("strike", phases=PHASES, traits=["regenerates"]))
    assert "It wakes. | It burns." in told(hit_for(run, 30))
    assert sequence(run, 8) == ["wind_up", "smash"] * 4
    assert run.room.monsters[0].hp > 20
