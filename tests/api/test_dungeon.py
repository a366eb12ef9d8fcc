import json
import socket
from collections import Counter
from itertools import chain
from unittest.mock import Mock

import msgspec
import pytest

from arcade_ops.local import backend
from chalicelib.games.dungeon import service, store
from chalicelib.jobs import sweep
from chalicelib.operations import moderation
from chalicelib.runs import results
from chalicelib.stores import mongo, mysql, mysql_pool
from tests.support.accounts import log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.dungeon import at_checkpoint, follow, rigged, send, start


def board(api):
    return [entry["score"] for entry in ok(api.get("/api/boards/dungeon"))["entries"]]


def look(api, view):
    return ok(api.get(f"/api/dungeon/runs/{view['id']}"))


def scores(*values):
    return dict(zip(["strength", "intelligence", "dexterity", "constitution"], values, strict=True))


@pytest.fixture
def checkpoint(api, monkeypatch):
    sign_up(api)
    made = rigged(monkeypatch, at_checkpoint)
    return follow(api, start(api), made)


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"stats": scores(15, 15, 9, 8)}, "stats", "cost 19 points"),
        ({"stats": scores(16, 8, 8, 8)}, "stats.strength", "from 8 to 15"),
        ({"stats": scores(8, 8, 8, 8), "method": "roll"}, "stats", "only be given"),
        ({"name": " "}, "name", "1 to 24"),
        ({"name": "Hítlér"}, "name", "not allowed"),
        ({"name": "a\x00b"}, "name", "visible"),
        ({"method": "cheat"}, "method", "invalid enum"),
    ],
)
def test_a_bad_character_is_refused_with_the_cause(api, body, field, cause):
    reply = api.post("/api/dungeon/runs", json={"name": "A", "method": "points"} | body)
    assert cause in problem(reply, 422, "invalid_field", field)


def test_the_preview_is_what_the_hero_gets_and_a_retry_makes_one_run(api):
    stats = scores(15, 15, 8, 8)
    api.headers["Idempotency-Key"] = "once"
    view = start(api, "<b>$where", stats=stats)
    assert start(api, "<b>$where", stats=stats) == view
    hero = ok(send(api, view, "become:mage"))["hero"]
    assert hero["sheet"] == ok(api.get("/api/dungeon/preview", params=stats))["sheets"][2]
    assert [run["name"] for run in ok(api.get("/api/dungeon/runs"))["runs"]] == ["<b>$where"]


def test_an_illegal_stale_or_foreign_move_changes_nothing(api, new_client):
    first = start(api, method="roll")
    view = ok(send(api, first, "become:rogue"))
    assert "fight, flee" in problem(send(api, view, "leave"), 422, "illegal_move", "move")
    problem(send(api, first, "become:mage"), 409, "stale_version", "version")
    stranger = new_client()
    start(stranger)
    problem(send(stranger, view, "fight"), 404, "unknown_run")
    assert look(api, view) == view

    replies = at_once(lambda _: send(api, view, "fight"), range(12))
    assert Counter(reply.status_code for reply in replies) == {200: 1, 409: 11}


def test_a_run_resumes_on_another_device_and_no_reply_holds_its_keys(api, new_client, checkpoint):
    other = new_client()
    ok(log_in(other))
    assert look(other, checkpoint) == checkpoint
    run = store.find(checkpoint["id"]).run
    shown = json.dumps(
        [checkpoint, ok(api.get("/api/me/export")), ok(api.get("/api/dungeon/runs"))]
    )
    assert "merchant" in shown
    assert (run.dice.key in shown, run.rooms_key in shown) == (False, False)


def test_the_whole_log_can_be_read_but_a_move_carries_only_the_latest(api, monkeypatch):
    made = rigged(monkeypatch, at_checkpoint)
    views = [start(api)]
    for move in made:
        views.append(ok(send(api, views[-1], move)))
    told = [view["events"] for view in views[:-1]]
    assert len(told) > store.RECENT_FRAMES
    assert views[-1]["log"] == list(chain(*told[1 - store.RECENT_FRAMES :]))
    whole = ok(api.get(f"/api/dungeon/runs/{views[0]['id']}", params={"whole_log": "true"}))
    assert whole == views[-1] | {"log": list(chain(*told))}


def test_every_past_run_is_on_one_page_though_some_began_together(api, new_client, clock):
    began = {}
    for number in range(33):
        clock.advance(seconds=number % 5 == 0)
        began[start(api)["id"]] = clock.now
    first = ok(api.get("/api/dungeon/runs"))
    start(api)
    second = ok(api.get("/api/dungeon/runs", params={"before": first["next"]}))
    listed = [run["id"] for run in first["runs"] + second["runs"]]
    assert (len(first["runs"]), second["next"], sorted(listed)) == (30, None, sorted(began))
    assert [began[id] for id in listed] == sorted(began.values(), reverse=True)
    stranger = new_client()
    start(stranger)
    problem(stranger.get("/api/dungeon/runs", params={"before": first["next"]}), 404, "unknown_run")


def test_a_past_run_says_whether_its_class_has_been_chosen(api):
    def has_class():
        return ok(api.get("/api/dungeon/runs"))["runs"][0]["has_class"]

    view = start(api)
    assert not has_class()
    ok(send(api, view, "become:warrior"))
    assert has_class()


def test_buying_costs_score_and_leaving_ranks_the_rest(api, checkpoint):
    bought = ok(send(api, checkpoint, "buy:0"))
    assert bought["score"] == checkpoint["score"] - checkpoint["scene"]["items"][0]["price"]
    left = ok(send(api, bought, "leave"))
    assert (left["status"], left["choices"], board(api)) == ("escaped", [], [bought["score"]])
    problem(send(api, left, "deeper"), 409, "run_over")


def test_death_is_recorded_but_not_ranked(api, monkeypatch):
    sign_up(api)
    made = rigged(monkeypatch, lambda run: run.status == "dead" and run.hero.xp, flees="never")
    dead = follow(api, start(api), made)
    assert dead["ending"].startswith("Here lies Ada")
    assert (results.find(dead["id"]).score, board(api), look(api, dead)) == (
        dead["score"],
        [],
        dead,
    )


@pytest.mark.parametrize("meanwhile", ["nothing", "banned", "deleted"])
def test_an_escape_that_mysql_missed_is_delivered_once(
    api, checkpoint, clock, monkeypatch, meanwhile
):
    with monkeypatch.context() as broken:
        broken.setattr(results, "record_if_higher", Mock(side_effect=mysql.Contended))
        left = ok(send(api, checkpoint, "leave"))
    escaped_at = clock.now
    assert board(api) == []
    if meanwhile == "banned":
        moderation.ban("Ada", True)
    if meanwhile == "deleted":
        mysql.execute("DELETE FROM players")
    clock.advance(minutes=5)
    sweep.run_jobs()
    assert (board(api), service.DEBTS.sweep()) == ([left["score"]] * (meanwhile == "nothing"), 0)
    assert mysql.column("SELECT achieved_at FROM results") == [escaped_at] * (
        meanwhile != "deleted"
    )


def test_a_damaged_debt_holds_up_no_other(api, checkpoint, monkeypatch, log_lines):
    with mongo.database() as database:  # first, whether by age or by the index on run ids
        runs = database[store.RUNS]
        own = runs.find_one_and_delete({})
        runs.insert_many([{"_id": "damaged", "owed": [{"run_id": ""}]}, own])
    with monkeypatch.context() as broken:
        broken.setattr(results, "record_if_higher", Mock(side_effect=mysql.Contended))
        left = ok(send(api, checkpoint, "leave"))
    with pytest.raises(msgspec.ValidationError):
        sweep.run_jobs()
    assert log_lines[-1]["failed_on"] == ["damaged"]
    assert board(api) == [left["score"]]


def test_in_a_full_outage_the_move_gets_a_503_and_its_retry_scores_once(api, checkpoint):
    same = {"headers": {"Idempotency-Key": "k"}}
    with socket.socket() as nobody:  # bound, so that it is ours, but not listening
        nobody.bind(("127.0.0.1", 0))
        gone = f"mysql://root@127.0.0.1:{nobody.getsockname()[1]}/none"
        with backend.configured({"ARCADE_MYSQL_URL": gone}):
            problem(send(api, checkpoint, "leave", **same), 503, "database_unavailable")
    mysql_pool.breaker.reset()
    left = ok(send(api, checkpoint, "leave", **same))
    assert ok(send(api, checkpoint, "leave", **same)) == left
    assert (board(api), mysql.column("SELECT COUNT(*) FROM results")) == ([left["score"]], [1])
