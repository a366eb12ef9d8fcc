"""Playing a fight out with one press."""

import pytest

from chalicelib.dice import SealedDice
from chalicelib.games.dungeon.rules import moves
from chalicelib.games.dungeon.rules.content import Boon, DiceFormula
from chalicelib.games.dungeon.rules.powers import Bonus
from tests.support.staged_dungeon import Loaded, choices, fight, foe, play, told, world

PECK = DiceFormula(bonus=1)
STURDY = Boon("Sturdy", "", [Bonus("max_hp", 200)])


def test_a_fight_that_is_not_in_doubt_is_won_in_one_move():
    run = fight(*[foe(hp=4, damage=PECK)] * 2)
    before = run.moves
    assert told(play(run, "finish")).count("is slain") == 2
    assert (run.phase, run.hero.xp, run.moves) == ("cleared", 40, before + 1)


@pytest.mark.parametrize(
    ("species", "hp"),
    [
        (foe(hp=400, damage=PECK), 30),
        (foe(hp=4, damage=DiceFormula(bonus=15)), 30),
        (foe(hp=4, damage=PECK, accuracy=-10), 1),
        (foe("steal", hp=4, damage=PECK), 30),
        (foe("summon", hp=4, damage=PECK), 30),
        (foe("run", hp=4, damage=PECK), 30),
    ],
    ids=["long", "costly", "could be fatal", "thief", "summoner", "runner"],
)
def test_it_is_not_offered_while_something_is_at_stake(species, hp):
    run = fight(species)
    run.hero.hp = hp
    assert "finish" not in choices(run)


def test_it_defends_against_a_smash():
    run = fight(foe("wind_up", hp=12, damage=PECK))
    assert "You parry" in told(play(run, "finish"))


@pytest.mark.parametrize("traits", [[], ["poison"], ["twice", "enrages"], ["thorns", "explodes"]])
def test_it_hands_back_before_the_worst_luck_could_kill(traits):
    endings = set()
    for hp in range(1, 30):
        run = fight(foe(hp=8, damage=DiceFormula(1, 6), accuracy=-10, traits=traits))
        run.hero.hp = hp
        if finish := choices(run).get("finish"):
            # Every blow of the monster lands for its most, and every one of the hero's misses.
            run.hero.hardness, run.hero.blessings, run.dice = -30, -30, Loaded(19, 6)
            endings.add(moves.play_option(run, world(), finish)[-1].text)
            assert (run.status, run.phase, run.hero.hp < hp) == ("active", "combat", True)
    assert endings == {"This is harder than it looked. You take stock."}


def test_it_costs_about_what_it_says():
    costs, said = [], set()
    for seed in range(150):
        run = fight(foe(hp=8), perks=[STURDY])
        hp, run.dice = run.hero.hp, SealedDice(str(seed))
        said.add(choices(run)["finish"].detail)
        moves.play(run, world(), "finish")
        costs.append(hp - run.hero.hp)
    (detail,) = said
    assert int(detail.split()[-2]) == pytest.approx(sum(costs) / len(costs), rel=0.3)


def test_it_warns_of_a_monster_that_may_run_before_the_fight_is_out():
    runner = fight(foe("strike", "run", hp=4, damage=PECK))
    assert choices(runner)["finish"].note == "One may run off"
    assert not choices(fight(foe(hp=4, damage=PECK)))["finish"].note
