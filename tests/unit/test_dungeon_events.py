"""An event's answers have the odds and the outcomes that they show."""

import re

import pytest
from msgspec.structs import asdict, replace

from chalicelib.games.dungeon.rules import boons, sheet
from chalicelib.games.dungeon.rules.content import Answer, Boon, Consequence
from chalicelib.games.dungeon.rules.powers import Bonus, Change
from chalicelib.games.dungeon.rules.state import Room, Stats
from tests.support.dungeon import dungeon
from tests.support.staged_dungeon import begin, choices, play, told, view_of, world

LUCKY = Boon(
    "Lucky",
    "",
    [
        Bonus("checks", 2),
        Bonus("max_focus", 20),
        *(Bonus(f"{to}_percent", 50) for to in ("gold", "xp", "healing")),
    ],
)
UNEVEN = Stats(strength=8, intelligence=11, dexterity=14, constitution=17)
each_event = pytest.mark.parametrize("event", dungeon().events, ids=lambda e: e.chamber.title)


def meeting(event, *, depth=3, gold=500):
    """Return a hurt hero of the top level, with room for every figure to rise or fall."""
    run = begin(stats=UNEVEN)
    hero = run.hero
    boons.grant(hero, LUCKY, hero.perks)
    hero.level, hero.xp, hero.gold = len(sheet.LEVELS_AT_XP), 5000, gold
    hero.vigour, hero.hp, hero.focus = 500, 250, 10
    run.room, run.phase, run.depth = Room(event.chamber, answers=event.answers), "feature", depth
    return run


def figures(run):
    hero = run.hero
    return {
        **{name.title(): score for name, score in asdict(hero.stats).items()},
        "HP": hero.hp,
        "maximum HP": hero.vigour,
        "gold": hero.gold,
        "XP": hero.xp,
        "focus": hero.focus,
        "accuracy": hero.blessings,
        "item": len(run.room.items),
        "relic": len(run.room.relics),
    }


def promised(outcome):
    found = {}
    for part in outcome.replace("−", "-").lower().removesuffix("nothing happens").split(", "):
        if part:
            count, what = re.fullmatch(r"(?:a choice of )?([+-]?\d+|an?) (.+?)s?", part).groups()
            found[what] = 1 if count in ("a", "an") else int(count)
    return found


@each_event
def test_an_answer_succeeds_as_often_as_it_says(event):
    for number, answer in enumerate(event.answers):
        move = f"answer:{number}"
        odds = re.match(r"(\w+), (\d+)%", choices(meeting(event))[move].detail)
        faces = range(1, 21) if odds else [1]
        won = [answer.success.text in told(play(meeting(event), move, d20)) for d20 in faces]
        assert 100 * sum(won) / len(won) == (int(odds[2]) if odds else 100)
        assert (odds and odds[1].lower()) == answer.test


@each_event
def test_an_answer_does_just_what_it_says(event):
    for number in range(len(event.answers)):
        detail = choices(meeting(event))[f"answer:{number}"].detail
        outcomes = detail.rpartition("%: ")[2].split(". Otherwise ")
        for d20, outcome in zip((20, 1), outcomes, strict=False):
            run = meeting(event)
            before, most = figures(run), sheet.max_hp(run.hero)
            play(run, f"answer:{number}", d20)
            moved = {k.lower().removesuffix("s"): v - before[k] for k, v in figures(run).items()}
            moved["hp"] -= max(0, sheet.max_hp(run.hero) - most)  # new maximum HP comes filled
            assert {k: by for k, by in moved.items() if by} == promised(outcome)
            assert run.phase == "cleared"


def offering(*changes):
    event = world().events[0]
    return replace(event, answers=[Answer("Do", Consequence("So.", [*changes])), *event.answers])


@pytest.mark.parametrize(("gold", "barred"), [(29, ["Needs 30 gold"]), (30, [])])
def test_a_price_grows_with_the_depth_and_must_be_in_hand(gold, barred):
    run = meeting(offering(Change("gold", -10)), gold=gold)
    assert [choice.detail for choice in view_of(run).unavailable] == barred


def test_an_event_never_takes_the_last_hp():
    run = meeting(offering(Change("hurt", 999)))
    play(run, "answer:0")
    assert (run.hero.hp, run.status) == (1, "active")


def test_an_event_is_met_once_in_a_run():
    content = replace(world(), events=world().events[:1])

    def doors_after(event, seed):
        run = meeting(event)
        run.rooms_key = str(seed)
        play(run, "answer:0", content=content)
        return [room.chamber for room in run.doors]

    for event, again in zip(world().events, (False, True), strict=False):
        assert any(content.events[0].chamber in doors_after(event, n) for n in range(30)) == again
