"""Sprint and Siege through the API."""

import random

import msgspec
import pytest

from arcade_ops.bench import typists
from chalicelib.dice import Dice
from chalicelib.games.cybertyper.models import KeyLog
from chalicelib.games.cybertyper.rules import sprint
from chalicelib.games.cybertyper.rules.siege import waves
from chalicelib.games.cybertyper.rules.versions import VERSIONS
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.typer import API, load_words, ranking, words


def start(api, **choices):
    ticket = ok(api.post(f"{API}/runs", json={"player_name": "Ada", **choices}), 201)
    pages = (words(api, run=ticket["id"], offset=offset, count=200) for offset in (0, 200))
    return ticket, [entry["word"] for page in pages for entry in page]


def send(api, clock, ticket, log, **extra):
    clock.advance(seconds=log.ticks / 60)
    body = {"run": ticket["id"], "inputs": msgspec.to_builtins(log), **extra}
    return ok(api.post(f"{API}/ranking", json=body), 201)


def run_sprint(api, clock, wpm, **choices):
    ticket, deck = start(api, mode="sprint", **choices)
    log = typists.play_sprint(sprint.Sprint(deck, ticket["seconds"] * 60), wpm, random.Random(1))
    return send(api, clock, ticket, log, score=999), deck


def scores_on(api, board):
    return [entry["score"] for entry in ok(api.get(f"/api/boards/cybertyper-{board}"))["entries"]]


def test_a_sprint_is_scored_in_wpm_on_the_board_for_its_length(api, clock):
    sign_up(api)
    dash, deck = run_sprint(api, clock, 90)
    minute, _ = run_sprint(api, clock, 40, seconds=60, level=3)
    assert (dash["score"], minute["score"]) == pytest.approx((90, 40), rel=0.03)
    assert (dash["wpm"], dash["standard_wpm"], dash["accuracy"]) == (dash["score"],) * 2 + (1,)
    assert scores_on(api, "sprint-30") + scores_on(api, "sprint-60") == [
        dash["score"],
        minute["score"],
    ]
    assert (ranking(api), scores_on(api, "classic"), scores_on(api, "classic-1")) == ([], [], [])
    replay = ok(api.get(f"{API}/replays/{dash['id']}"))
    assert ([entry["word"] for entry in replay["words"]], replay["seconds"]) == (deck, 30)


def test_progress_gives_a_sprint_the_accuracy_of_its_result(api, clock):
    ticket, deck = start(api, mode="sprint")
    keys = f"00\b\b{deck[0]} {deck[1]}0 "  # two of the wrong keys are no word's first slip
    record = send(api, clock, ticket, KeyLog(ticks=1800, keys=keys, gaps=[10] * len(keys)))
    right = len(deck[0]) + len(deck[1]) + 2
    shown = ok(api.get(f"{API}/progress"))
    accuracies = {
        each["accuracy"] for each in (record, shown["total"], *shown["runs"], *shown["days"])
    }
    assert accuracies == {round(right / (right + 3), 4)}


def test_a_sprint_beyond_a_persons_speed_is_held(api, clock):
    sign_up(api)
    assert (run_sprint(api, clock, 350)[0]["held"], scores_on(api, "sprint-30")) == (True, [])


def test_a_siege_gets_the_servers_score_and_a_board(api, clock):
    sign_up(api)
    ticket, deck = start(api, mode="siege")
    run = waves.new_siege(deck, Dice(ticket["seed"]), VERSIONS[1], taunting=True)
    log = typists.play_siege(run, 130, 0.95, random.Random(1))
    record = send(api, clock, ticket, log, score=run.score * 2)
    assert (record["score"], record["held"], record["level"]) == (run.score, False, None)
    assert record["accuracy"] == pytest.approx(0.95, abs=0.02)
    assert ok(api.get(f"{API}/progress"))["total"]["accuracy"] == record["accuracy"]
    assert (scores_on(api, "siege"), ranking(api)) == ([run.score], [])
    earned = {
        each["id"] for each in ok(api.get("/api/achievements"))["achievements"] if each["earned_at"]
    }
    assert ("words-100" in earned, "flawless" in earned) == (True, False)
    assert {len(word) for word in deck} >= {3, 7, 10}


def test_missed_words_are_practised_without_rank_or_achievement(api, clock):
    sign_up(api)
    record, deck = run_sprint(api, clock, 60, words=["Cat", "cat", " buenos  días "])
    assert (set(deck), len(deck), record["score"] > 50) == ({"cat", "buenos días"}, 400, True)
    assert scores_on(api, "sprint-30") == []
    assert not any(each["earned_at"] for each in ok(api.get("/api/achievements"))["achievements"])
    assert api.get(f"{API}/replays/{record['id']}").status_code == 404


def test_both_play_an_operators_few_long_words(api, clock, tmp_path):
    load_words(tmp_path, "word,level\nextraordinary,3\nnevertheless,3\n")
    assert set(run_sprint(api, clock, 60)[1]) == {"extraordinary", "nevertheless"}
    assert len(start(api, mode="siege")[1]) == 400


@pytest.mark.parametrize(
    ("choices", "field"),
    [
        ({"mode": "sprint", "seconds": 45}, "seconds"),
        ({"mode": "classic"}, "level"),
        ({"mode": "sprint", "words": []}, "words"),
        ({"mode": "sprint", "words": [" "]}, "words"),
        ({"mode": "sprint", "words": ["a\bb"]}, "words"),
        ({"mode": "sprint", "words": ["cat"], "list": "common"}, "words"),
        ({"mode": "siege", "daily": True, "list": "common"}, "daily"),
    ],
)
def test_a_bad_choice_is_named(api, choices, field):
    refused = ok(api.post(f"{API}/runs", json={"player_name": "Ada", **choices}), 422)
    assert refused["field"] == field
