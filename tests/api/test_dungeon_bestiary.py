import json
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from arcade_ops.bench import counting
from chalicelib.games.dungeon import bestiary_store, store
from chalicelib.stores import mysql
from tests.support.accounts import log_in, sign_up
from tests.support.checks import ok
from tests.support.delving import one_move_before, win
from tests.support.dungeon import dungeon, send, start


def bestiary(api):
    return ok(api.get("/api/dungeon/bestiary"))


def met(api, kind="monsters"):
    return {each["met"]["name"]: each["met"] for each in bestiary(api)[kind] if each["met"]}


def test_a_stranger_sees_only_outlines(api):
    shown, content = bestiary(api), dungeon()
    species = content.monsters + content.elites
    assert (len(shown["monsters"]), len(shown["relics"])) == (len(species), len(content.relics))
    assert not [each.name for each in species + content.relics if each.name in json.dumps(shown)]


def test_it_holds_just_what_the_room_showed_with_the_same_figures(api):
    monsters = ok(send(api, start(api), "become:mage"))["scene"]["monsters"]
    entries = met(api).values()
    assert {(each["hp"], each["ac"]) for each in entries} == {
        (each["max_hp"], each["ac"]) for each in monsters
    }
    assert all(each["pattern"] for each in entries)
    assert met(api, "relics") == {}


@pytest.mark.parametrize("perks", [True, False], ids=["after any perk", "in content without perks"])
def test_a_relic_is_met_when_it_is_offered(api, perks, monkeypatch):
    if not perks:
        content = replace(dungeon(), perks=[])
        version = store.DUNGEONS.add(content)
        monkeypatch.setattr(store.DUNGEONS, "current", lambda: (version, content))
    view = ok(send(api, *one_move_before(api, lambda run: run.relics_met)))
    while not (offer := view["scene"]["relics"]):
        assert met(api, "relics") == {}
        view = ok(send(api, view, "perk:0"))
    assert met(api, "relics") == {each["name"]: each for each in offer} != {}


def test_only_a_move_that_meets_something_new_to_the_player_makes_another_trip(api, monkeypatch):
    def trips_to_the_first_room():
        view = start(api)
        with counting.round_trips() as trips:
            ok(send(api, view, "become:mage"))
        return trips.made

    monkeypatch.setattr("chalicelib.games.dungeon.service.new_key", lambda: "the same rooms")
    assert [trips_to_the_first_room() for _ in range(2)] == [4, 3]


def test_a_failed_write_is_made_good_by_the_moves_repeat(api, monkeypatch):
    view, same = start(api), {"headers": {"Idempotency-Key": "k"}}
    with monkeypatch.context() as broken:
        broken.setattr(bestiary_store, "add", Mock(side_effect=mysql.Contended))
        assert send(api, view, "become:mage", **same).is_error
    assert met(api) == {}
    assert ok(send(api, view, "become:mage", **same))["version"] == 1
    assert set(met(api)) == set(store.find(view["id"]).run.monsters_met) != set()


def test_a_guests_bestiary_joins_the_accounts_and_is_exported(api, new_client):
    sign_up(account := new_client())
    win(account)
    win(api)
    both = {kind: met(account, kind) | met(api, kind) for kind in ("monsters", "relics")}
    ok(log_in(api))
    [exported] = ok(api.get("/api/me/export"))["records"]["dungeon_bestiary"]
    for kind, entries in both.items():
        assert (met(account, kind), sorted(exported[kind])) == (entries, sorted(entries))
        assert entries
