"""A new version of the rules, released while runs and reigns are under way."""

import pytest

from chalicelib.games.cybertyper.rules.versions import VERSIONS as TYPER
from chalicelib.games.dungeon import store as dungeon_store
from chalicelib.games.dungeon.rules.versions import VERSIONS as DUNGEON
from chalicelib.games.empires import service as empires_service
from chalicelib.games.empires import store as empires_store
from chalicelib.games.platformer.rules.versions import VERSIONS as HOPPER
from chalicelib.runs import results
from chalicelib.stores import mongo
from tests.support import dungeon, empires, hopper, typer
from tests.support.accounts import sign_up
from tests.support.checks import ok, problem
from tests.support.sockets import ticket_for
from tests.support.versions import NEXT, release_next

STARTS = {
    f"{typer.API}/runs": {"player_name": "Ann", "level": 1},
    "/api/platformer/runs": {"stage": "1-1"},
}
BOTH = {"rules_versions": [1, NEXT]}


@pytest.mark.parametrize("path", STARTS)
def test_a_caller_gets_the_newest_version_that_it_can_play_and_else_the_first(
    api, path, monkeypatch
):
    def version_for(**said):
        return ok(api.post(path, json=STARTS[path] | said), 201)["rules_version"]

    assert version_for(**BOTH) == 1
    release_next(monkeypatch)
    assert [version_for(), version_for(rules_version=1), version_for(**BOTH)] == [1, 1, NEXT]
    for unplayable in ([], [NEXT + 1]):
        reply = api.post(path, json=STARTS[path] | {"rules_versions": unplayable})
        problem(reply, 409, "rules_changed")


def test_a_stage_is_judged_and_watched_by_its_tickets_rules(api, clock, tmp_path, monkeypatch):
    hopper.load_stage(tmp_path, "1-1")
    old = hopper.start(api, **BOTH)
    release_next(monkeypatch)
    new = hopper.start(api, **BOTH)
    runs = [ok(hopper.finish(api, clock, each, hopper.stroll(each))) for each in (old, new)]
    assert runs[0]["score"] - runs[1]["score"] == runs[0]["coins"] * (50 - 7) > 0
    watched = [ok(api.get(f"/api/platformer/replays/{run['id']}"))["about"] for run in runs]
    assert [each["rules_version"] for each in watched] == [1, NEXT]


def test_a_typing_run_is_judged_by_its_tickets_rules(api, clock, monkeypatch):
    def ticks_lasted(ticket):
        game = typer.play(api, ticket).shoot()
        log = game.log | {"ticks": 4000}
        clock.advance(minutes=2)
        ok(api.post(f"{typer.API}/ranking", json={"run": ticket["id"], "inputs": log}), 201)
        return results.find(ticket["id"]).summary["ticks"]

    path = f"{typer.API}/runs"
    old = ok(api.post(path, json=STARTS[path] | BOTH), 201)
    release_next(monkeypatch)
    new = ok(api.post(path, json=STARTS[path] | BOTH), 201)
    assert ticks_lasted(old) - ticks_lasted(new) == (10 - 4) * 120  # six more words, at level 1


def test_a_run_of_newer_rules_waits_through_a_rollback(api, clock, tmp_path, monkeypatch):
    hopper.load_stage(tmp_path, "1-1")
    with monkeypatch.context() as newer:
        release_next(newer)
        ticket, delve = hopper.start(api, **BOTH), dungeon.start(api)
        empires.found(api, house="foxglen")
    assert NEXT not in HOPPER | TYPER
    problem(hopper.finish(api, clock, ticket, hopper.stroll(ticket)), 503, "newer_release")
    problem(dungeon.send(api, delve, "become:mage"), 503, "newer_release")
    problem(api.get("/api/empires/realm"), 503, "newer_release")
    release_next(monkeypatch)
    ok(hopper.finish(api, clock, ticket, hopper.stroll(ticket)))
    ok(dungeon.send(api, delve, "become:mage"))


@pytest.mark.parametrize(("guests_page", "version"), [({}, 1), (BOTH, NEXT)])
def test_a_race_is_run_by_the_newest_rules_that_every_racer_has(
    api, new_client, open_socket, monkeypatch, guests_page, version
):
    release_next(monkeypatch)
    race = ok(api.post(f"{typer.API}/races", json={"player_name": "Ann", "level": 1} | BOTH), 201)
    path, guest = f"{typer.API}/races/{race['id']}", new_client()
    ok(guest.post(f"{path}/join", json={"player_name": "Bo"} | guests_page))
    open_socket(ticket_for(guest, f"race:{race['id']}"))
    ok(api.post(f"{path}/start", json={"round": 1} | BOTH))
    assert [ok(each.get(path))["ticket"]["rules_version"] for each in (api, guest)] == [version] * 2


def test_a_dungeon_run_ends_under_the_rules_that_it_began_with(api, monkeypatch):
    def healed_at_checkpoint(view, made):
        events = dungeon.follow(api, view, made)["events"]
        return next(each["amount"] for each in events if each["kind"] == "heal")

    sign_up(api)
    made = dungeon.rigged(monkeypatch, dungeon.at_checkpoint)
    old = dungeon.start(api)
    dungeon.rigged(monkeypatch, dungeon.at_checkpoint)
    today = max(DUNGEON)
    monkeypatch.setitem(DUNGEON, NEXT, DUNGEON[today]._replace(checkpoint_thirds=0))
    new = dungeon.start(api)
    assert healed_at_checkpoint(old, made) > healed_at_checkpoint(new, made) == 0
    for view in (old, new):
        ok(dungeon.send(api, view | {"version": len(made)}, "leave"))
    assert [results.find(view["id"]).rules_version for view in (old, new)] == [today, NEXT]


def test_a_reign_goes_on_under_the_rules_that_it_began_with(api, new_client, clock, monkeypatch):
    def renown_after_one_adventure(ruler):
        ok(empires.act(ruler, empires.realm_of(ruler)["actions"][0]))
        clock.advance(minutes=1)
        return empires.realm_of(ruler)["renown"]

    monkeypatch.setattr(empires_service, "new_dice", lambda: empires.Loaded(succeeds=True))
    empires.found(api, house="foxglen")
    release_next(monkeypatch)
    empires.found(later := new_client(), house="foxglen")
    assert [renown_after_one_adventure(each) for each in (api, later)] == [15, 30]


@pytest.mark.no_erasure_check  # it leaves a save that this release cannot read
def test_saves_are_upgraded_once_as_they_are_read_and_a_newer_format_is_left_alone(
    api, monkeypatch
):
    def pay_the_hero(document):
        document["run"]["hero"]["gold"] += 100

    def pay_the_ruler(document):
        document["realm"]["points"] += 100

    delve = ok(dungeon.send(api, dungeon.start(api), "become:mage"))
    points = empires.found(api, house="foxglen")["skill_points"]
    with monkeypatch.context() as newer:
        for saves, step in (
            (dungeon_store.SAVES, pay_the_hero),
            (empires_store.SAVES, pay_the_ruler),
        ):
            newer.setattr(saves, "upgrades", [*saves.upgrades, step])
        assert dungeon_store.find(delve["id"]).run.hero.gold == 100
        moved = ok(dungeon.send(api, delve, delve["choices"][0]["move"]))
        assert dungeon_store.find(delve["id"]).run.hero.gold == moved["scene"]["gold"]
        ok(api.post("/api/empires/labours/coins/start"))
        assert empires.realm_of(api)["skill_points"] == points + 100
    with mongo.database() as database:
        before = database.empires_realms.find_one()
        problem(api.post("/api/empires/market", json={"scrolls": 1}), 503, "newer_release")
        assert database.empires_realms.find_one() == before
