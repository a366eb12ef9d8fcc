"""Runs, replays and programs from before doors and intents."""

import json
import random

import msgspec
import pytest

from arcade_ops import project
from chalicelib.games.dungeon import service, store
from chalicelib.games.dungeon.rules import creation
from chalicelib.games.dungeon.rules.content import Dungeon
from chalicelib.runs import results
from chalicelib.stores import mongo
from tests.support.checks import ok, problem
from tests.support.delving import overwrite
from tests.support.dungeon import send, start

PIN = json.loads((project.root() / "tests/fixtures/pins/dungeon-1.json").read_bytes())
ESCAPE, DEATH = 114, 108
ADDED_TO_SCENES = {"seed", "elite", "doors", "perks", "relics", "weapon", "armour", "shield"}


def play_pinned(api, seed):
    """Stores a run as version 1 began it, and yields it after each move, beside the pin's step."""
    pinned = next(each for each in PIN["runs"] if each["seed"] == seed)
    stats = msgspec.convert(pinned["stats"], creation.Stats | None)
    run, _ = creation.new_run("Pin", stats, f"rooms {seed}", f"dice {seed}", rules_version=1)
    view = start(api)
    overwrite(view["id"], run, content=msgspec.convert(PIN["content"], Dungeon))
    for move, *after in pinned["steps"]:
        view = ok(send(api, view, move))
        yield view, after


def test_a_run_of_version_1_finishes_by_its_rules_and_its_old_frames_play(api):
    for view, (hp, xp, gold, _) in play_pinned(api, ESCAPE):
        scene = view["scene"]
        assert (scene["hp"], scene["xp"], scene["gold"]) == (hp, xp, gold)
        assert not scene["doors"] + [each for each in scene["monsters"] if "intent" in each]
    result = results.find(view["id"])
    assert (result.rules_version, result.variant, result.status) == (1, "escape", "ranked")

    path = f"/api/dungeon/replays/{view['id']}"
    frames = ok(api.get(path))["frames"]
    for frame in frames:
        frame["scene"] = {k: v for k, v in frame["scene"].items() if k not in ADDED_TO_SCENES}
    with mongo.database() as database:
        database[store.RUNS].update_one({}, {"$set": {"frames": frames, "packed": []}})
    for old, shown in zip(frames, ok(api.get(path))["frames"], strict=True):
        assert shown["events"] == old["events"]
        assert shown["scene"].items() > old["scene"].items()


def test_a_lost_run_says_why_it_has_no_replay(api):
    *_, (dead, _) = play_pinned(api, DEATH)
    assert "was lost" in problem(api.get(f"/api/dungeon/replays/{dead['id']}"), 404, "no_replay")


@pytest.mark.parametrize("habit", ["first", "random"])
def test_a_program_that_only_picks_from_the_choices_finishes_its_run(api, habit, monkeypatch):
    monkeypatch.setattr(service, "new_key", lambda: habit)
    pick = random.Random(1).choice if habit == "random" else lambda choices: choices[0]
    view = start(api, method="roll")
    while view["choices"]:
        view = ok(send(api, view, pick(view["choices"])["move"]))
        assert view["version"] < 500
    assert results.find(view["id"]).score == view["score"]
