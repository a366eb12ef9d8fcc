"""Logging in brings the guest along."""

import pytest

from chalicelib.accounts import merging, players
from chalicelib.games.dungeon import service as dungeon_service
from chalicelib.games.empires import service as empires_service
from chalicelib.jobs import sweep
from chalicelib.runs import owed
from chalicelib.stores import mongo, mysql
from chalicelib.stores.outages import Unavailable
from tests.support import dungeon, empires, hopper, typer
from tests.support.accounts import PASSWORD, bearer, everything, form, log_in, sign_up
from tests.support.checks import at_once, ok, problem

ADA = "ada@example.com"


@pytest.fixture
def ada(new_client, mailbox):
    """A verified account with no play, logged in on another device."""
    elsewhere = new_client()
    sign_up(elsewhere)
    ok(elsewhere.post("/api/auth/verify", json={"token": mailbox.token(ADA)}))
    return elsewhere


def own_id(api):
    return ok(api.get("/api/me"))["id"]


def on_board(api, board):
    return (ok(api.get(f"/api/boards/{board}"))["me"] or {}).get("score")


def earned(api):
    listed = ok(api.get("/api/achievements"))["achievements"]
    return {each["id"]: each["earned_at"] for each in listed if each["earned_at"]}


def sweep_later(clock):
    clock.advance(minutes=2)
    sweep.run_jobs()


@pytest.mark.parametrize("route", ["password", "Google", "reset link"])
def test_all_of_a_guests_play_is_in_the_account(
    route, api, ada, clock, issuer, mailbox, monkeypatch
):
    monkeypatch.setattr(empires_service, "new_dice", lambda: empires.Loaded(succeeds=True))
    typed = ok(typer.send(api, typer.start(api, "Visitor").shoot(3), clock), 201)
    hopped, delve = hopper.clear(api, clock), dungeon.start(api)
    ok(empires.act(api, empires.found(api, house="foxglen")["actions"][0]))
    clock.advance(minutes=1)
    renown, guest, achievements = empires.realm_of(api)["renown"], own_id(api), earned(api)
    summary = ok(api.get("/api/me/summary"))["items"]
    assert (summary[0], len(summary)) == ("3 scores", 4)

    if route == "password":
        ok(log_in(api))
    elif route == "Google":
        api.headers.update(bearer(issuer.token(ADA)))
        ok(api.post("/api/auth/login"))
    else:
        ok(api.post("/api/auth/reset-mail", json={"email": ADA}))
        ok(api.post("/api/auth/reset", json={"token": mailbox.token(ADA), "password": "abcdef"}))

    boards = [on_board(api, each) for each in ("cybertyper-classic", "platformer-1-1", "empires")]
    assert boards == [typed["score"], hopped["score"], renown]
    assert (earned(api), empires.realm_of(api)["renown"]) == (achievements, renown)
    assert ok(api.get(f"{typer.API}/replays/{typed['id']}"))["about"]["name"] == "Ada"
    hopper.start(api, "1-2")
    ok(dungeon.send(api, delve, "become:mage"))
    sweep_later(clock)
    assert guest not in everything()
    assert len(ok(api.get("/api/me/export"))["records"]["replays"]) == 2
    ok(api.delete("/api/me"))
    api.headers.pop("Authorization", None)
    assert typer.ranking(api) == []


def test_the_better_score_and_the_earlier_achievement_stand(api, ada, clock):
    low = ok(typer.send(api, typer.start(api, "Visitor").shoot(1), clock), 201)
    first = earned(api)
    clock.advance(seconds=5)
    high = ok(typer.send(ada, typer.start(ada).shoot(4), clock), 201)
    ok(log_in(api))
    page = ok(api.get("/api/boards/cybertyper-classic"))
    assert (page["total"], page["me"]["score"], earned(api)) == (1, high["score"], first)
    assert [row["id"] for row in typer.ranking(api)] == [high["id"], low["id"]]


@pytest.mark.parametrize("route", ["login", "signup"])
def test_a_guest_who_is_declined_stays_apart_and_is_back_after_logout(route, api, ada, clock):
    ok(typer.send(api, typer.start(api, "Visitor").shoot(), clock), 201)
    guest = own_id(api)
    body = form("Bob") if route == "signup" else {"email": ADA, "password": PASSWORD}
    assert api.post(f"/api/auth/{route}", json=body | {"bring_guest": False}).json()["id"] != guest
    assert (ok(api.get("/api/me/summary"))["items"], own_id(api) == guest) == ([], False)
    ok(api.post("/api/auth/logout"))
    assert (own_id(api), ok(api.get("/api/me/summary"))["items"]) == (guest, ["1 score"])
    ok(log_in(api))
    assert on_board(api, "cybertyper-classic") > 0


@pytest.mark.parametrize("finished_by", ["the retry", "the sweep"])
def test_a_kill_between_the_two_databases_loses_nothing(
    finished_by, api, ada, new_client, clock, monkeypatch
):
    def killed(*_):
        raise SystemError

    def away(*_):
        raise Unavailable("MySQL")

    made = dungeon.rigged(monkeypatch, dungeon.at_checkpoint)
    with monkeypatch.context() as patch:  # so that MongoDB still owes the escape
        patch.setattr(owed.Debts, "_record", away)
        escaped = dungeon.follow(api, dungeon.start(api), [*made, "leave"])
    began_at, guest = empires.found(api, house="foxglen")["began_at"], own_id(api)
    with monkeypatch.context() as patch:
        patch.setattr(merging, "try_documents", killed)
        assert log_in(new_client(cookies=dict(api.cookies))).status_code == 500
    problem(ada.get("/api/empires/realm"), 404, "no_realm")

    assert dungeon_service.DEBTS.sweep() == 1  # while the run is still the guest's
    assert on_board(ada, "dungeon") == escaped["score"]
    ok(log_in(api)) if finished_by == "the retry" else sweep_later(clock)
    assert empires.realm_of(ada)["began_at"] == began_at
    assert ok(ada.get(f"/api/dungeon/runs/{escaped['id']}"))["status"] == "escaped"
    sweep_later(clock)
    assert guest not in everything()


def test_a_login_does_not_wait_for_mongodb_and_deleting_the_account_leaves_no_guest(
    api, ada, clock, monkeypatch
):
    def away():
        raise Unavailable("MongoDB")

    empires.found(api, house="foxglen")
    ids = own_id(api), own_id(ada)
    with monkeypatch.context() as patch:
        patch.setattr(mongo.breaker, "admit", away)
        ok(log_in(api))
    ok(api.delete("/api/me"))
    sweep_later(clock)
    assert [id in everything() for id in ids] == [False, False]


def test_tabs_that_log_in_at_once_merge_the_guest_once(api, ada, new_client, clock):
    ok(typer.send(api, typer.start(api, "Visitor").shoot(), clock), 201)
    empires.found(api, house="foxglen")
    replies = at_once(log_in, [new_client(cookies=dict(api.cookies)) for _ in range(4)])
    assert {ok(reply)["id"] for reply in replies} == set(mysql.column("SELECT id FROM players"))
    assert ok(ada.get("/api/me/summary"))["items"][0] == "1 score"
    empires.assert_ledger_adds_up(ada)


def test_a_banned_guests_scores_and_another_members_stay_out(api, ada, clock):
    ok(typer.send(api, typer.start(api, "Visitor").shoot(), clock), 201)
    players.set_banned(own_id(api), True)
    ok(log_in(api))
    sign_up(api, "Bob")
    ok(typer.send(api, typer.start(api, "Bob").shoot(), clock), 201)
    ok(log_in(api))
    assert ok(api.get("/api/me/summary"))["items"] == []
