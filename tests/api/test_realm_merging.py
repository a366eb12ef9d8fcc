"""A guest with a realm logs in."""

import pytest
from pymongo.collection import Collection

from chalicelib.games.empires import merging, service, store
from chalicelib.stores import mongo
from tests.support.accounts import log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.empires import (
    ALLIANCE,
    Loaded,
    act,
    alliance_of,
    ally,
    assert_ledger_adds_up,
    call_raid,
    found,
    pledge,
    realm_of,
)

START, STAKED, PAID = (20, 100, 10), (17, 85, 9), (24, 130, 12)


@pytest.fixture(autouse=True)
def lucky(monkeypatch, clock):
    monkeypatch.setattr(service, "new_dice", lambda: Loaded(succeeds=True))


@pytest.fixture
def new_guest(new_client):
    def with_realm():
        found(api := new_client(), house="foxglen")
        return api

    return with_realm


@pytest.fixture
def ada(api):
    sign_up(api)
    return api


def id_of(api):
    return ok(api.get("/api/me"))["id"]


def bring(guest, account):
    guest_id = id_of(guest)
    ok(log_in(guest))
    merging.merge_guest(guest_id, id_of(account))  # again, as the sweep will
    assert guest_id not in documents()


def documents():
    with mongo.database() as database:
        return str(
            [list(database[name].find()) for name in (store.REALMS, store.LEDGER, store.ALLIANCES)]
        )


def options(api):
    return ok(api.get("/api/empires/realms"))["realms"]


def choice(api, *, current):
    realms = options(api)
    keep = next(each["id"] for each in realms if each["current"] == current)
    return {"keep": keep, "give_up": [each["id"] for each in realms if each["id"] != keep]}


def choose(api, body):
    return api.post("/api/empires/realms/choice", json=body)


def goods(api):
    return tuple(realm_of(api)["resources"].values())


def names(api):
    return [member["name"] for member in alliance_of(api)["members"]]


def best(api):
    return [entry["score"] for entry in ok(api.get("/api/boards/empires"))["entries"]]


def test_an_account_with_no_realm_gets_the_guests_whole(ada, new_guest, clock):
    guest, friend = new_guest(), new_guest()
    assert (merging.summarise(id_of(guest)), merging.summarise(id_of(ada))) == ("a realm", None)
    ally(guest, friend)
    ok(call_raid(guest))
    ok(act(guest, realm_of(guest)["actions"][0]))
    clock.advance(seconds=30)
    assert merging.summarise(id_of(guest)) == "a realm with 15 renown"

    bring(guest, ada)
    assert best(ada) == [15]
    assert (realm_of(ada)["set_aside"], names(friend)) == (0, ["Ada", "Guest of Foxglen"])
    ok(pledge(friend))
    clock.advance(seconds=45)
    assert [entry["kind"] for entry in realm_of(ada)["news"]] == ["success", "success"]
    assert_ledger_adds_up(ada)


@pytest.mark.parametrize("current", [True, False], ids=["the account's", "the guest's"])
def test_either_realm_can_be_chosen_and_the_others_renown_stays(ada, new_guest, clock, current):
    guest = new_guest()
    found(ada)
    kept, other = (ada, guest) if current else (guest, ada)
    ok(kept.post("/api/empires/skills", json={"magic": 3}))
    ok(act(other, realm_of(other)["actions"][0]))
    before = realm_of(ada)
    bring(guest, ada)
    waiting = realm_of(ada)
    assert waiting == before | {"set_aside": 1, "version": waiting["version"]}

    body = choice(ada, current=current)
    clock.advance(minutes=1)  # the other's party is home, and nothing has read that realm since
    for reply in at_once(lambda _: choose(ada, body), range(3)):
        realm = ok(reply)
        assert (realm["skills"]["magic"], realm["renown"], realm["set_aside"]) == (3, 0, 0)
        assert realm["version"] > waiting["version"]
    assert (best(ada), len(options(ada))) == ([15], 1)
    problem(choose(ada, {"keep": body["give_up"][0], "give_up": [body["keep"]]}), 409, "realm_gone")
    assert_ledger_adds_up(ada)


def test_a_choice_gives_up_only_the_realms_that_the_player_saw(ada, new_guest):
    found(ada)
    for _ in range(2):
        bring(new_guest(), ada)
    body = choice(ada, current=False)
    bring(new_guest(), ada)
    assert (realm_of(ada)["set_aside"], ok(choose(ada, body))["set_aside"]) == (3, 1)
    swap = choice(ada, current=False) | {"give_up": []}
    assert ok(choose(ada, swap))["set_aside"] == 1
    assert [each["id"] for each in options(ada)] == [swap["keep"], body["keep"]]
    assert_ledger_adds_up(ada)


@pytest.mark.parametrize("current", [True, False], ids=["the account's", "the guest's"])
@pytest.mark.parametrize("ends_first", [True, False], ids=["raids over", "raids out"])
def test_each_realm_keeps_its_own_alliance_and_spoils(ada, new_guest, clock, current, ends_first):
    guest, adas_friend, guests_friend = new_guest(), new_guest(), new_guest()
    found(ada)
    for caller, friend in ((ada, adas_friend), (guest, guests_friend)):
        ally(caller, friend)
        ok(call_raid(caller))
        ok(pledge(friend))
    bring(guest, ada)
    assert [each["raiding"] for each in options(ada)] == [True, True]
    assert [each["founder"] for each in alliance_of(guests_friend)["members"]] == [False, True]

    clock.advance(seconds=45 * ends_first)
    ok(choose(ada, choice(ada, current=current)))
    clock.advance(seconds=45)
    stays, left = (adas_friend, guests_friend) if current else (guests_friend, adas_friend)
    assert [goods(each) for each in (ada, stays, left)] == [PAID] * 3
    assert (names(stays), names(left)) == (["Ada", "Guest of Foxglen"], ["Guest of Foxglen"])
    assert alliance_of(ada)["members"][0]["founder"]
    assert_ledger_adds_up(ada)


def test_a_realm_with_no_alliance_takes_the_seat_but_not_the_stake(ada, new_guest):
    guest, friend = new_guest(), new_guest()
    found(ada)
    ally(guest, friend, new_guest())
    ok(call_raid(guest, size=3))
    ok(pledge(friend))
    bring(guest, ada)
    ok(choose(ada, choice(ada, current=True)))
    assert (names(friend)[0], goods(ada), goods(friend)) == ("Ada", START, STAKED)
    ok(friend.post(f"{ALLIANCE}/raid/call-off", json={"number": 1}))
    assert (goods(ada), goods(friend)) == (START, START)


def test_two_seats_in_one_alliance_become_one_and_a_raid_too_large_is_refunded(ada, new_guest):
    guest, friend = new_guest(), new_guest()
    found(ada)
    ally(guest, friend, ada)
    ok(call_raid(ada, size=3))
    ok(pledge(friend))
    bring(guest, ada)
    assert len(set(names(friend))) == 3
    ok(choose(ada, choice(ada, current=True)))
    assert (names(friend), goods(ada), goods(friend)) == (["Ada", "Guest of Foxglen"], START, START)


def test_a_merge_or_a_choice_that_is_cut_short_changes_nothing(ada, new_guest, monkeypatch):
    guest = new_guest()
    found(ada)
    ally(guest, new_guest())
    before = documents()
    with monkeypatch.context() as broken:
        broken.setattr(Collection, "insert_one", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            merging.merge_guest(id_of(guest), id_of(ada))
    assert documents() == before

    bring(guest, ada)
    body, before = choice(ada, current=False), documents()
    with monkeypatch.context() as broken:
        broken.setattr(Collection, "insert_one", lambda *_, **__: 1 / 0)
        problem(choose(ada, body), 500, "internal_error")
    assert documents() == before


def test_a_realm_that_is_set_aside_is_exported_and_deleted(ada, new_guest):
    guest, friend, ada_id = new_guest(), new_guest(), id_of(ada)
    found(ada)
    ally(guest, friend)
    ok(act(guest, realm_of(guest)["actions"][0]))
    ok(call_raid(friend))
    bring(guest, ada)
    export = ada.get("/api/me/export")
    (aside,) = ok(export)["records"]["empires_set_aside"]
    assert [entry["kind"] for entry in aside["ledger"]] == ["founded", "started"]
    assert (aside["alliance"], "succeeds" in export.text) == (alliance_of(friend)["id"], False)

    ok(ada.delete("/api/me"))
    assert (ada_id in documents(), goods(friend)) == (False, START)
