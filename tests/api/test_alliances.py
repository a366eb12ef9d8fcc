from collections import Counter

import pytest

from chalicelib.games.empires import service, store
from chalicelib.stores import mongo
from tests.support.checks import at_once, ok, problem
from tests.support.empires import (
    ALLIANCE,
    Loaded,
    act,
    alliance_of,
    assert_ledger_adds_up,
    call_raid,
    found,
    pledge,
    realm_of,
)
from tests.support.sockets import ticket_for


@pytest.fixture
def allies(new_client, clock):
    clients = [new_client() for _ in range(8)]
    for api in clients:
        found(api, house="foxglen")
    id = ok(clients[0].post(ALLIANCE))["alliance"]["id"]
    at_once(lambda api: ok(api.post(ALLIANCE, json={"id": id})), clients)
    return clients


def call_off(api):
    return api.post(f"{ALLIANCE}/raid/call-off", json={"number": 1})


def remove(api, member):
    return api.delete(f"{ALLIANCE}/members/{own_seat(member)['id']}")


def own_seat(api):
    return next(member for member in alliance_of(api)["members"] if member["me"])


def holdings(allies):
    return Counter(tuple(realm_of(api)["resources"].values()) for api in allies)


def test_a_ninth_is_refused_until_someone_leaves(allies, api):
    found(api)
    assert alliance_of(api) is None
    invitation = {"id": alliance_of(allies[0])["id"]}
    problem(api.post(ALLIANCE, json=invitation), 409, "room_full")
    problem(pledge(api), 404, "not_a_member")
    ok(allies[1].delete(ALLIANCE))
    ok(allies[1].post(ALLIANCE))
    problem(allies[1].post(ALLIANCE, json=invitation), 409, "already_allied")
    assert len(ok(api.post(ALLIANCE, json=invitation))["alliance"]["members"]) == 8


@pytest.mark.parametrize(("succeeds", "after"), [(True, (24, 130, 12)), (False, (17, 85, 9))])
def test_concurrent_joins_conserve_every_resource(allies, clock, monkeypatch, succeeds, after):
    monkeypatch.setattr(service, "new_dice", lambda: Loaded(succeeds))
    for api in allies:
        ok(api.post("/api/empires/skills", json={"magic": 4}))
    ok(call_raid(allies[0], 4))
    replies = at_once(pledge, allies * 3)
    assert Counter(reply.status_code for reply in replies) == {200: 3, 409: 21}
    assert holdings(allies) == {(17, 85, 9): 4, (20, 100, 10): 4}
    assert alliance_of(allies[7])["raid"]["chance"] == 0.5 + 4 * 0.04
    assert "succeeds" not in allies[0].get("/api/me/export").text + allies[0].get(ALLIANCE).text
    problem(allies[0].delete(ALLIANCE), 409, "raid_under_way")

    clock.advance(seconds=45)
    at_once(realm_of, allies * 2)
    assert holdings(allies) == {after: 4, (20, 100, 10): 4}
    problem(call_raid(allies[0], 4), 409, "raid_under_way")  # a late retry calls no second raid
    for api in allies:
        assert_ledger_adds_up(api)


def test_a_raid_that_does_not_fill_refunds_everyone_who_is_left(allies, clock):
    ok(call_raid(allies[0], 8))
    for api in allies[1:3]:
        ok(pledge(api))
    ok(allies.pop(2).delete("/api/me"))
    clock.advance(minutes=10)
    assert realm_of(allies[1])["news"][0]["kind"] == "refund"
    assert (holdings(allies), len(alliance_of(allies[0])["members"])) == ({(20, 100, 10): 7}, 7)


def test_no_spoils_pass_to_an_heir(allies, clock):
    ruler = allies[0]
    saved = store.require(ok(ruler.get("/api/me"))["id"])
    saved.realm.won_at = 1
    store.save((saved, []))
    ok(call_raid(ruler, 2))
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
    assert ally.hear()["rooms"] == [f"alliance:{alliance_of(b)['id']}"]
    seen = alliance_of(b)["members"]
    assert (seen[0]["parties"][0]["title"], sum(m["online"] for m in seen)) == (action["title"], 2)


def test_an_allys_renown_is_current_whether_they_are_away_or_playing(
    allies, clock, monkeypatch, open_socket
):
    monkeypatch.setattr(service, "new_dice", lambda: Loaded(succeeds=True))
    a, b, *_ = allies
    ok(act(a, realm_of(a)["actions"][0]))
    listener = open_socket(ticket_for(b, "realm"))
    listener.drain()
    clock.advance(seconds=20)
    assert alliance_of(b)["members"][0]["renown"] == 15
    assert realm_of(a)["renown"] == 15
    assert [heard["is"] for heard in listener.drain()] == ["changed"]


def test_no_two_allies_share_a_name_in_the_list_or_in_their_emotes(allies, open_socket):
    alliance = alliance_of(allies[0])
    assert len({member["name"] for member in alliance["members"]}) == 8
    socket = open_socket(ticket_for(allies[3], "realm"))
    socket.drain()
    socket.say("emote", room=f"alliance:{alliance['id']}", emote="ready")
    assert socket.hear()["name"] == own_seat(allies[3])["name"] != "Guest of Foxglen"


def test_an_invitation_says_whose_it_is_until_the_last_member_leaves(allies, api):
    path = f"/api/empires/invitations/{alliance_of(allies[0])['id']}"
    whose = {"founder": "Guest of Foxglen", "house": "foxglen", "members": 8, "full": True}
    assert ok(api.get(path)) == whose
    for member in allies:
        ok(member.delete(ALLIANCE))
    assert "expired" in problem(api.get(path), 404, "unknown_alliance")


def test_the_founder_removes_a_member_who_gets_their_stake_back(allies, clock):
    founder, caller, member, *_ = allies
    invitation, seat = {"id": alliance_of(founder)["id"]}, own_seat(member)["id"]
    ok(call_raid(caller, 3))
    ok(pledge(member))
    problem(remove(caller, member), 403, "not_the_founder")
    problem(remove(founder, founder), 409, "own_seat")
    for _ in range(2):
        assert len(ok(founder.delete(f"{ALLIANCE}/members/{seat}"))["alliance"]["members"]) == 7
    assert (alliance_of(member), holdings([member])) == (None, {(20, 100, 10): 1})
    assert [entry["kind"] for entry in realm_of(member)["news"]] == ["removed"]
    problem(member.post(ALLIANCE, json=invitation), 403, "removed_from_alliance")

    for api in allies[3:5]:
        ok(pledge(api))
    problem(remove(founder, caller), 409, "raid_under_way")
    clock.advance(days=1)
    ok(member.post(ALLIANCE, json=invitation))
    assert_ledger_adds_up(member)


def test_the_caller_calls_off_a_raid_that_an_earlier_release_stored(allies):
    founder, caller, member, *_ = allies
    ok(call_raid(caller, 4))
    for api in (member, founder):
        ok(pledge(api))
    with mongo.database() as database:
        added_since = dict.fromkeys(("last_raid", "barred_until", "raid.called_off"), "")
        database[store.ALLIANCES].update_many({}, {"$unset": added_since})
    assert alliance_of(member)["raid"]["caller"] == own_seat(caller)["id"]
    problem(call_off(founder), 403, "not_the_caller")
    for reply in at_once(call_off, [caller] * 3):
        assert ok(reply)["alliance"]["last_raid"]["kind"] == "refund"
    assert holdings(allies) == {(20, 100, 10): 8}

    ok(call_raid(caller, 2, number=2))
    assert ok(call_off(caller))["alliance"]["raid"]["number"] == 2  # a late retry
    ok(pledge(member, number=2))
    late = caller.post(f"{ALLIANCE}/raid/call-off", json={"number": 2})
    problem(late, 409, "raid_under_way")
