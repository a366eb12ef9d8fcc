"""Adding and editing stages, with no change to the code."""

import pytest

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.content import kinds
from chalicelib.dailies import tries
from chalicelib.games.platformer import store
from chalicelib.operations import moderation
from chalicelib.stores import mysql
from tests.support.accounts import sign_up
from tests.support.checks import ok, problem
from tests.support.hopper import STAGE_IDS, clear, finish, load_stage, start, stroll


@pytest.fixture
def ada(api):
    return sign_up(api)["id"]


def scores(api, board):
    return [each["score"] for each in ok(api.get(f"/api/boards/{board}"))["entries"]]


def listed(api):
    return {each["id"]: each for each in ok(api.get("/api/platformer/stages"))["stages"]}


def play(api, clock, stage):
    ticket = start(api, stage)
    return ok(finish(api, clock, ticket, stroll(ticket)))


def test_a_tenth_stage_is_listed_opened_played_ranked_and_watched(api, ada, clock, tmp_path):
    first = clear(api, clock)
    load_stage(tmp_path, "4-1")
    assert list(listed(api)) == [*STAGE_IDS, "4-1"]
    said = problem(api.post("/api/platformer/runs", json={"stage": "4-1"}), 403, "stage_locked")
    assert "3-3" in said
    for cleared in ("3-2", "3-3"):
        store.advance(ada, cleared, cleared=True, secret_found=False)
    assert start(api, "3-3", rules_versions=[2])["next_stage"] == "4-1"

    run = play(api, clock, "4-1")
    assert scores(api, "platformer-4-1") == [run["score"]] == [listed(api)["4-1"]["best"]]
    assert scores(api, "platformer") == [first["score"] + run["score"]]
    assert ok(api.get(f"/api/platformer/replays/{run['id']}"))["stage"]["id"] == "4-1"
    boards = [each["id"] for each in ok(api.get("/api/boards"))["boards"]]
    assert boards[boards.index("platformer-3-3") + 1] == "platformer-4-1"
    assert "platformer-4-1" in [each["board"] for each in ok(api.get("/api/players/Ada"))["bests"]]


def test_stages_are_ordered_by_number_and_a_new_one_locks_none_that_was_played(api, ada, tmp_path):
    store.advance(ada, "2-1", cleared=False, secret_found=False)
    load_stage(tmp_path, "1-10", "10-1")
    stages = listed(api)
    assert list(stages) == [*STAGE_IDS[:3], "1-10", *STAGE_IDS[3:], "10-1"]
    assert [id for id, stage in stages.items() if not stage["locked"]] == ["1-1", "2-1"]


def test_the_daily_can_be_a_new_stage_but_keeps_the_stages_that_its_day_began_with(
    api, ada, new_client, clock, tmp_path, monkeypatch
):
    sign_up(bob := new_client(), "Bob")
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    monkeypatch.setattr(tries.secrets, "token_hex", lambda size=16: "00000006".ljust(size * 2, "0"))
    load_stage(tmp_path, "4-1")
    ticket = start(api, daily=True)
    kinds.load(seeding.check([]), from_seed_folder=True)
    assert ticket["stage"]["id"] == start(bob, daily=True)["stage"]["id"] == "4-1"
    run = ok(finish(api, clock, ticket, stroll(ticket)))
    assert ok(api.get("/api/daily/platformer"))["me"]["score"] == run["score"]


def test_an_edited_stage_gets_a_new_board_and_no_result_is_lost(api, ada, clock, tmp_path):
    def item_of(stage):
        ticket = start(api, stage)["id"]
        return mysql.column("SELECT content_version FROM tickets WHERE id = %s", ticket)

    old = clear(api, clock)
    others_item, under_way = item_of("1-2"), start(api)
    load_stage(tmp_path, "1-1")
    assert item_of("1-2") == others_item
    assert (scores(api, "platformer-1-1"), scores(api, "platformer-1-1~1")) == ([], [old["score"]])
    assert (listed(api)["1-1"]["best_run"], listed(api)["1-2"]["locked"]) == (None, False)
    watched = ok(api.get(f"/api/platformer/replays/{old['id']}"))
    assert watched["stage"] == under_way["stage"] != start(api)["stage"]

    new = play(api, clock, "1-1")
    ok(finish(api, clock, under_way, stroll(under_way)))
    moderation.rebuild_boards()
    assert scores(api, "platformer-1-1") == scores(api, "platformer-1-1~2") == [new["score"]]
    assert scores(api, "platformer") == [max(old["score"], new["score"])]
    assert (new["stage"], listed(api)["1-1"]["best_run"]) == ("1-1", new["id"])

    kinds.load(seeding.check([]), from_seed_folder=True)
    assert scores(api, "platformer-1-1") == [old["score"]]


def test_a_new_title_keeps_the_board(api, ada, clock, tmp_path):
    run, file = clear(api, clock), tmp_path / "renamed.txt"
    shipped = (project.root() / "seed/platformer/1-1.txt").read_text()
    file.write_text(shipped.replace("Clover Meadow", "Daisy Meadow"))
    kinds.load(seeding.check([file]), from_seed_folder=False)
    first = listed(api)["1-1"]
    assert (first["title"], first["best_run"]) == ("Daisy Meadow", run["id"])
    assert scores(api, "platformer-1-1") == [run["score"]]
