import pytest

from chalicelib.accounts import players
from chalicelib.games.platformer import store
from chalicelib.games.platformer.game import PLATFORMER
from chalicelib.stores import mysql
from tests.support.accounts import registered, sign_up
from tests.support.checks import ok, problem
from tests.support.hopper import clear, finish, losing_log, played, start


def locked(api):
    return [stage["locked"] for stage in ok(api.get("/api/platformer/stages"))["stages"]]


def scores(api, board):
    return [entry["score"] for entry in ok(api.get(f"/api/boards/{board}"))["entries"]]


def lose(api, clock, stage="1-1", buttons=2, **more):
    ticket = start(api, stage)
    return ok(finish(api, clock, ticket, losing_log(stage, ticket["seed"], buttons), **more))


def test_stages_open_in_order_and_boards_keep_bests_and_their_sum(api, clock):
    assert locked(api) == [False] + [True] * 8
    lost = lose(api, clock)
    assert (lost["won"], lost["lives"], lost["ranked"]) == (False, 0, False)
    problem(api.post("/api/platformer/runs", json={"stage": "1-2"}), 403, "stage_locked", "stage")
    problem(api.post("/api/platformer/runs", json={"stage": "9"}), 422, "invalid_field", "stage")

    won = clear(api, clock)
    assert (locked(api)[:3], scores(api, "platformer")) == ([False, False, True], [])
    sign_up(api)
    assert lose(api, clock)["ranked"]
    lose(api, clock, "1-2")
    assert scores(api, "platformer-1-1") == [won["score"]]
    assert locked(api)[:3] == [False, False, True]
    second = clear(api, clock, "1-2")
    assert scores(api, "platformer-1-2") == [second["score"]]
    assert scores(api, "platformer") == [won["score"] + second["score"]]
    assert "1-2" in str(ok(api.get("/api/me/export"))).split("platformer_progress")[1]


def test_only_the_callers_open_stages_are_given_whole(api, new_client, clock):
    clear(api, clock)
    reply = api.get("/api/platformer/open-stages")
    first, second = ok(reply)["stages"]
    ticket = start(api, "1-2")
    assert (second["stage"], second["medals"]) == (ticket["stage"], ticket["trial"]["medals"])
    assert ticket["rules_version"] in second["rules_versions"]
    assert reply.headers["cache-control"] == "no-store"
    assert ok(new_client().get("/api/platformer/open-stages"))["stages"] == [first]


def test_a_guests_stages_and_secrets_are_joined_with_the_accounts(api):
    holding, *_ = PLATFORMER.holdings
    guest, member = players.create_guest().id, registered("Ada")
    store.advance(guest, "1-1", cleared=False, secret_found=False)
    assert holding.summarise(guest) is None
    store.advance(guest, "1-1", cleared=True, secret_found=False)
    store.advance(guest, "1-2", cleared=True, secret_found=True)
    store.advance(member, "1-1", cleared=False, secret_found=True)
    assert holding.summarise(guest) == "2 cleared stages and 1 secret in Pipe Hopper"

    holding.guest_logged_in(guest, member)
    joined = [(each.stage, each.cleared, each.secret_found) for each in store.progress(member)]
    assert joined == [("1-1", True, True), ("1-2", True, True)]


def test_an_assisted_run_opens_the_next_stage_but_is_not_ranked(api, clock):
    sign_up(api)
    assert clear(api, clock, assist=True)["ranked"] is False
    assert (locked(api)[1], scores(api, "platformer-1-1")) == (False, [])


def test_the_servers_own_score_stands_and_a_run_counts_once(api, new_client, clock, log_lines):
    ticket = start(api)
    log = losing_log("1-1", ticket["seed"])
    stranger = new_client()
    start(stranger)
    problem(finish(stranger, clock, ticket, log), 404, "unknown_run")
    first = ok(finish(api, clock, ticket, log, score=999_999))
    assert first["score"] == played("1-1", ticket["seed"], log).score
    assert any("disagreement" in line for line in log_lines)
    assert ok(finish(api, clock, ticket, log)) == first
    problem(finish(api, clock, ticket, losing_log("1-1", ticket["seed"], 0)), 409, "ticket_used")


@pytest.mark.parametrize(
    ("inputs", "code", "cause"),
    [
        ([], "bad_log", "before the run is won or lost"),
        ([[60_000, 2]], "bad_log", "but the log goes on"),
        ([[72_000, 0]] * 500, "log_too_long", "A run ends after 72000 ticks"),
        ([[0, 2]], "invalid_field", "inputs[0][0]"),
        ([[5, 32]], "invalid_field", "inputs[0][1]"),
    ],
)
def test_a_log_that_no_play_could_give_is_refused(api, clock, inputs, code, cause):
    assert cause in problem(finish(api, clock, start(api), inputs), 422, code)


def test_a_log_may_not_be_longer_than_the_time_that_has_passed(api, clock):
    ticket = start(api)
    body = {"inputs": losing_log("1-1", ticket["seed"])}
    problem(api.post(f"/api/platformer/runs/{ticket['id']}/finish", json=body), 422, "log_too_long")
    outdated = {"stage": "1-1", "rules_version": 0}
    problem(api.post("/api/platformer/runs", json=outdated), 409, "rules_changed")


def test_world_3_opens_after_the_boiler_and_its_boss_is_an_achievement(api, clock):
    ada = sign_up(api)["id"]
    store.advance(ada, "2-3", cleared=True, secret_found=False)
    assert locked(api)[6:] == [False, True, True]
    store.advance(ada, "3-2", cleared=True, secret_found=False)
    run = clear(api, clock, "3-3", rules_versions=[2])
    assert scores(api, "platformer-3-3") == scores(api, "platformer") == [run["score"]]
    assert "platformer:heron" in mysql.column("SELECT id FROM achievements")
