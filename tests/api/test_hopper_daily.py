"""The day's new stage."""

from chalicelib.games.platformer.daily import assembly
from chalicelib.games.platformer.models import Stage
from chalicelib.games.platformer.store import STAGES
from chalicelib.stores import mysql
from tests.support import hopper
from tests.support.accounts import sign_up
from tests.support.checks import at_once, ok, problem

RUNS = "/api/platformer/runs"
TODAYS = {"stage": "daily", "daily": True, "rules_versions": [1, 2]}


def member(api, nickname):
    sign_up(api, nickname)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    return api


def test_the_days_stage_outlasts_a_deploy_and_has_its_own_try_and_board(
    new_client, clock, monkeypatch
):
    clock.now = clock.now.replace(hour=12)
    ada, bob, cyd = (member(new_client(), name) for name in ("Ada", "Bob", "Cyd"))
    first, second = at_once(lambda api: ok(api.post(RUNS, json=TODAYS), 201), [ada, bob])
    monkeypatch.setattr(assembly, "PLAN", ("opening", "finish"))
    STAGES.at.cache_clear()
    third = ok(cyd.post(RUNS, json=TODAYS), 201)
    assert first["stage"] == second["stage"] == third["stage"]
    assert first["seed"] == second["seed"] == third["seed"]
    problem(ada.post(RUNS, json=TODAYS), 409, "daily_spent")

    (log,) = hopper.bot_logs([(Stage(**first["stage"]), first["seed"], {"running": True})])
    run = ok(hopper.finish(ada, clock, first, log))
    assert (run["won"], run["ranked"]) == (True, True)
    (entry,) = ok(ada.get("/api/daily/platformer-stage"))["entries"]
    assert entry["score"] == run["score"]
    assert ok(ada.get("/api/daily/platformer"))["entries"] == []
    assert ok(ada.get("/api/boards/platformer"))["entries"] == []
    assert not any(stage["cleared"] for stage in ok(ada.get("/api/platformer/stages"))["stages"])
    assert ok(ada.post(RUNS, json=TODAYS | {"stage": "1-1"}), 201)["stage"]["id"] != "daily"

    problem(bob.get(f"/api/platformer/replays/{run['id']}"), 403, "replay_sealed")
    clock.advance(days=2)
    assert ok(ada.post(RUNS, json=TODAYS), 201)["stage"]["rows"] != first["stage"]["rows"]
    assert ok(bob.get(f"/api/platformer/replays/{run['id']}"))["stage"] == first["stage"]


def test_a_refused_start_shows_no_stage_and_spends_no_try(api):
    problem(api.post(RUNS, json=TODAYS), 403, "verification_required")
    member(api, "Ada")
    problem(api.post(RUNS, json=TODAYS | {"daily": False}), 422, "invalid_field", "stage")
    problem(api.post(RUNS, json=TODAYS | {"rules_versions": [1]}), 409, "rules_changed")
    ok(api.post(RUNS, json=TODAYS), 201)
