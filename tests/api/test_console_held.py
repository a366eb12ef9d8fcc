import pytest

from chalicelib.dailies import tries
from chalicelib.operations import audit, creations, held_runs
from chalicelib.runs import results
from chalicelib.stores import mysql
from tests.support import hopper, typer
from tests.support import hopper_sharing as sharing
from tests.support.accounts import sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.doodles import as_member
from tests.support.staff import CONSOLE, as_moderator

HELD = f"{CONSOLE}/held"


@pytest.fixture
def staff(new_client):
    return as_moderator(new_client())


def too_quick(api, clock):
    game = typer.start(api, name="Quick", level=3)
    for _ in range(45):
        game.shoot()
    record = ok(typer.send(api, game, clock), 201)
    assert record["held"]
    return record["id"]


def told(api):
    return [each["text"] for each in ok(api.get("/api/auth/visit"))["notices"]]


def test_staff_watch_a_held_run_and_release_it_once(staff, api, clock):
    run = too_quick(as_member(api, "Ada"), clock)
    (entry,) = ok(staff.get(HELD))["runs"]
    assert (entry["run"], entry["player"], "45 of 45" in entry["reason"]) == (run, "Ada", True)
    problem(staff.get(f"{typer.API}/replays/{run}"), 404, "no_replay")
    watched = staff.get(f"{HELD}/{run}/replay")
    assert "public" not in watched.headers["Cache-Control"]

    replies = at_once(lambda _: staff.post(f"{HELD}/{run}/release"), range(3))
    assert sorted(reply.status_code for reply in replies) == [200, 404, 404]
    assert ok(watched)["replay"] == ok(api.get(f"{typer.API}/replays/{run}"))
    assert [row["id"] for row in typer.ranking(api)] == [run]
    assert ["released" in text for text in told(api)] == [True]
    assert [each.action for each in audit.page(None).entries[:-1]] == ["release"]
    problem(late := staff.delete(f"{HELD}/{run}"), 404, "unknown_run")
    assert late.json()["detail"] == "That run is not held. Someone may have dealt with it."
    problem(staff.get(f"{HELD}/{run}/replay"), 404, "unknown_run")


def test_removal_is_for_good_and_needs_a_recent_login(staff, api, clock):
    run = too_quick(api, clock)
    ok(staff.delete(f"{HELD}/{run}"))
    assert (results.find(run).status, ok(staff.get(HELD))["runs"]) == ("removed", [])
    assert ["removed" in text for text in told(api)] == [True]
    problem(staff.post(f"{HELD}/{run}/release"), 404, "unknown_run")
    clock.advance(minutes=16)
    problem(staff.delete(f"{HELD}/{too_quick(api, clock)}"), 403, "recent_login_required")


def test_a_moderator_cannot_release_their_own_run(staff, clock):
    problem(staff.post(f"{HELD}/{too_quick(staff, clock)}/release"), 403, "staff_protected")


def test_held_runs_come_in_pages_and_can_be_watched_on_a_hidden_stage(
    staff, api, clock, monkeypatch
):
    stage = sharing.publish(as_member(api, "Ada"), clock)
    runs = [sharing.play(api, clock, stage["address"])["id"] for _ in range(2)]
    ticket = hopper.start(api)
    runs.append(ok(hopper.finish(api, clock, ticket, sharing.to_the_end(ticket)))["id"])
    for run in runs:
        results.set_status(run, "held")
    creations.hide(stage["id"], "Rude.")
    monkeypatch.setattr(held_runs, "PAGE_LENGTH", 2)
    first = ok(staff.get(HELD))
    second = ok(staff.get(HELD, params={"cursor": first["next"]}))
    assert ([each["run"] for each in first["runs"] + second["runs"]], second["next"]) == (
        runs,
        None,
    )
    titles = [ok(staff.get(f"{HELD}/{run}/replay"))["replay"]["stage"]["title"] for run in runs]
    assert titles == ["Hop", "Hop", ticket["stage"]["title"]]
    problem(staff.get(HELD, params={"cursor": "x"}), 422, "invalid_field", "cursor")


def test_a_held_daily_is_as_secret_from_the_staff_as_from_anyone(staff, api, clock):
    sign_up(api)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    ticket = hopper.start(api, daily=True)
    run = ok(hopper.finish(api, clock, ticket, sharing.to_the_end(ticket)))["id"]
    results.set_status(run, "held")
    problem(staff.get(f"{HELD}/{run}/replay"), 403, "replay_sealed")
    clock.advance(seconds=(tries.closes_at(tries.day_of(run)) - clock.now).total_seconds())
    ok(staff.get(f"{HELD}/{run}/replay"))
