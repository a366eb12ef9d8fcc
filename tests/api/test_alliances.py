from collections import Counter

import pytest

from chalicelib.games.empires import service, store
from tests.support.checks import at_once, ok, problem
from tests.support.empires import Loaded, act, assert_ledger_adds_up, found, realm_of
from tests.support.sockets import ticket_for

PATH = "/api/empires/alliance"


@pytest.fixture
def allies(new_client, clock):
    clients = [new_client() for _ in range(8)]
    for api in clients:
        found(api, house="foxglen")
    id = ok(clients[0].post(PATH))["alliance"]["id"]
    at_once(lambda api: ok(api.post(PATH, json={"id": id})), clients)
    return clients


def alliance(api):
    return ok(api.get(PATH))["alliance"]


def call(api, size):
    return api.post(f"{PATH}/raid", json={"number": 1, "target": "cove", "size": size})


def pledge(api):
    return api.post(f"{PATH}/raid/join", json={"number": 1})


def holdings(allies):
    return Counter(tuple(realm_of(api)["resources"].values()) for api in allies)


def test_a_ninth_is_refused_until_someone_leaves(allies, api):
    found(api)
    assert alliance(api) is None
    invitation = {"id": alliance(allies[0])["id"]}
    problem(api.post(PATH, json=invitation), 409, "room_full")
    problem(pledge(api), 404, "not_a_member")
    ok(allies[1].delete(PATH))
    ok(allies[1].post(PATH))
    problem(allies[1].post(PATH, json=invitation), 409, "already_allied")
    assert len(ok(api.post(PATH, json=invitation))["alliance"]["members"]) == 8


@pytest.mark.parametrize(("succeeds", "after"), [(True, (24, 130, 12)), (False, (17, 85, 9))])
def test_concurrent_joins_conserve_every_resource(allies, clock, monkeypatch, succeeds, after):
    monkeypatch.setattr(service, "new_dice", lambda: Loaded(succeeds))
    for api in allies:
        ok(api.post("/api/empires/skills", json={"magic": 4}))
    ok(call(allies[0], 4))
    replies = at_once(pledge, allies * 3)
    assert Counter(reply.status_code for reply in replies) == {200: 3, 409: 21}
    assert holdings(allies) == {(17, 85, 9): 4, (20, 100, 10): 4}
    assert alliance(allies[7])["raid"]["chance"] == 0.5 + 4 * 0.04
    assert "succeeds" not in allies[0].get("/api/me/export").text + allies[0].get(PATH).text
    problem(allies[0].delete(PATH), 409, "raid_under_way")

    clock.advance(seconds=45)
    at_once(realm_of, allies * 2)
    assert holdings(allies) == {after: 4, (20, 100, 10): 4}
    problem(call(allies[0], 4), 409, "raid_under_way")  # a late retry calls no second raid
    for api in allies:
        assert_ledger_adds_up(api)


def test_a_raid_that_does_not_fill_refunds_everyone_who_is_left(allies, clock):
    ok(call(allies[0], 8))
    for api in allies[1:3]:
        ok(pledge(api))
    ok(allies.pop(2).delete("/api/me"))
    clock.advance(minutes=10)
    assert realm_of(allies[1])["news"][0]["kind"] == "refund"
    assert (holdings(allies), len(alliance(allies[0])["members"])) == ({(20, 100, 10): 7}, 7)


def test_no_spoils_pass_to_an_heir(allies, clock):
    ruler = allies[0]
    saved = store.require(ok(ruler.get("/api/me"))["id"])
    saved.realm.won_at = 1
    store.save((saved, []))
    ok(call(ruler, 2))
    ok(pledge(allies[1]))
    problem(ruler.post("/api/empires/reign"), 409, "raid_under_way")
    clock.advance(seconds=45)
    ok(ruler.post("/api/empires/reign"))
    assert holdings([ruler]) == {(20, 100, 10): 1}


def test_a_second_tab_hears_every_move_and_allies_hear_of_parties(allies, open_socket):
    a, b, *_ = allies
    ally, tab = open_socket(ticket_for(b, "realm")), open_socket(ticket_for(a, "realm"))
    ally.drain()
    version = ok(a.post("/api/empires/skills", json={"fear": 1}))["version"]
    assert (tab.hear()["version"], ally.drain()) == (version, [])
    action = realm_of(a)["actions"][3]
    ok(act(a, action))
    assert ally.hear()["rooms"] == [f"alliance:{alliance(b)['id']}"]
    seen = alliance(b)["members"]
    assert (seen[0]["parties"][0]["title"], sum(m["online"] for m in seen)) == (action["title"], 2)
