"""Buildings, orders, dilemmas, edicts and the wonder, over HTTP and on content of their own."""

import json
from collections import Counter

import pytest

from chalicelib.games.empires import service, store
from chalicelib.games.empires.rules import parties
from chalicelib.games.empires.rules.content import Goods
from chalicelib.operations import moderation
from chalicelib.stores import mongo
from tests.support.accounts import log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.empires import (
    Loaded,
    alliance_of,
    ally,
    assert_ledger_adds_up,
    call_raid,
    chronicle,
    pledge,
    realm_of,
)
from tests.support.empires_content import COST, PLENTY, found_on, small

API = "/api/empires"
STAKE = Goods(3, 150, 1)


@pytest.fixture(autouse=True)
def lucky(monkeypatch, clock):
    """Raids and parties that are sent by hand succeed, and every order has the same seed."""
    monkeypatch.setattr(service, "new_dice", lambda: Loaded(succeeds=True))


def post(api, path, **body):
    return api.post(f"{API}/{path}", json=body)


def give(api, stage=1, **goods):
    return post(api, "alliance/wonder", stage=stage, **goods)


def test_a_building_is_shown_raised_and_pulled_down(api, clock):
    farm = found_on(api, small())["buildings"][0]
    assert (farm["id"], farm["level"], farm["cost"]["coins"], farm["plot"]) == ("farm", 0, 1, None)
    replies = at_once(lambda _: post(api, "buildings/farm/build", level=1), range(4))
    assert Counter(reply.status_code for reply in replies) == {200: 1, 409: 3}
    farm = ok(post(api, "buildings/farm/build"))["buildings"][0]
    assert (farm["level"], farm["cost"], farm["plot"]) == (2, None, 0)
    problem(post(api, "buildings/bazaar/build"), 409, "not_open")
    problem(post(api, "buildings/palace/build"), 404, "unknown_building")
    clock.advance(minutes=2)
    realm = ok(api.delete(f"{API}/buildings/farm"))
    assert (realm["resources"], realm["effects"]) == (
        {"peasants": 18, "coins": 27, "scrolls": 6},
        [],
    )
    assert_ledger_adds_up(api)


def test_a_read_shows_income_and_what_it_will_cover_but_writes_nothing(api, clock):
    found_on(api, small(start=Goods(0, 110, 2)))
    ok(post(api, "buildings/farm/build"))
    before = ok(post(api, "labours/peasants/start", repeat=True))
    assert before["income"]["per_minute"] == {"peasants": 9, "coins": 0, "scrolls": 0}
    assert before["actions"][0]["covered_at"] == before["labours"][0]["ends_at"]
    clock.advance(hours=11)
    after = realm_of(api)
    assert after["resources"]["peasants"] == 11 * 120 * 4 + 10 * 60
    assert after["income"]["gathered"]["peasants"] == after["resources"]["peasants"]
    assert (after["version"], after["news"]) == (before["version"], [])
    assert after["income"]["per_minute"]["peasants"] == 8
    assert ok(post(api, "stores/empty"))["income"]["per_minute"]["peasants"] == 9


def test_no_reply_gives_away_an_orders_seed_or_its_outcome(new_client, clock, monkeypatch):
    seen = []
    for succeeds in (True, False):
        monkeypatch.setattr(service, "new_dice", lambda: Loaded(succeeds=False))
        monkeypatch.setattr(parties, "SealedDice", lambda _, luck=succeeds: Loaded(luck))
        found_on(api := new_client(), small())
        ally(api)
        realm = ok(post(api, "actions/easy-0/queue", retry=True))
        seen.append([realm, ok(api.get(f"{API}/story")), alliance_of(api)["members"][0]["parties"]])
        told = json.dumps([seen, ok(api.get("/api/me/export"))])
        assert "tries_left" in told
        assert str(2**32 - 1) not in told
    assert seen[0] == seen[1]


def raiders(new_client):
    """Return a realm whose queue waits on the spoils of a raid and on its labour, and its ally."""
    api, friend = new_client(), new_client()
    for each in (api, friend):
        found_on(each, small(start=STAKE + COST))
    ally(api, friend)
    ok(call_raid(api)), ok(pledge(friend))
    ok(post(api, "labours/peasants/start", repeat=True))
    for number in range(5, 0, -1):  # the first is still out when the raid returns
        ok(post(api, f"actions/easy-{number}/queue", retry=True))
    return api, friend


def history(api):
    realm = realm_of(api)
    return realm | {"version": 0, "house": None, "set_aside": 0}, chronicle(api)


def test_an_absence_with_a_raid_equals_watching_whoever_looks_first(new_client, clock):
    (watcher, _), (away, _), (told, friend) = (raiders(new_client) for _ in range(3))
    for seconds in (29, 1, 14, 1, 1, 30, 100, 7 * 3600):
        clock.advance(seconds=seconds)
        realm_of(watcher)
    realm_of(friend)
    realm, ledger = history(watcher)
    assert history(away) == history(told) == (realm, ledger)
    (spoils,) = [each for each in ledger if each["kind"] == "success" and not each["subject"]]
    assert (
        ledger[ledger.index(spoils) - 1].items() >= {"kind": "started", "at": spoils["at"]}.items()
    )
    assert realm["dilemmas"]


@pytest.mark.full_only
def test_logging_in_after_a_raid_keeps_what_happened_in_its_order(api, new_client, clock):
    sign_up(api)
    (guest, _), (other, _) = raiders(new_client), raiders(new_client)
    clock.advance(hours=1)
    ok(log_in(guest))
    assert history(api) == history(other)


@pytest.mark.full_only
@pytest.mark.parametrize("first", ["choice", "export"])
def test_a_realm_that_is_set_aside_is_paid_for_its_raid_in_turn(api, new_client, clock, first):
    sign_up(api)
    found_on(api, small())
    (guest, _), (other, _) = raiders(new_client), raiders(new_client)
    ok(log_in(guest))
    _, aside = ok(api.get(f"{API}/realms"))["realms"]
    clock.advance(hours=1)
    if first == "export":
        (exported,) = ok(api.get("/api/me/export"))["records"]["empires_set_aside"]
        assert exported["ledger"] == chronicle(other)[::-1]
    ok(post(api, "realms/choice", keep=aside["id"], give_up=[]))
    assert history(api) == history(other)


def post_until_not_busy(api, path, body):
    """Retry as the page does: on a slow machine, a move can lose every race in its time."""
    for _ in range(4):
        if (reply := post(api, path, **body)).status_code != 503:
            break
        assert reply.json()["code"] == "busy"
    return reply


def test_the_ledger_adds_up_under_racing_tabs(api, new_client, clock, full):
    found_on(api, small(start=COST * 4))
    found_on(friend := new_client(), small(start=COST * 4))
    ally(api, friend)
    ok(post(api, "labours/coins/start", repeat=True))
    clock.advance(hours=18)
    for turn in range(12 if full else 2):
        realm = realm_of(api)
        requests = [
            *((api, f"actions/{each['id']}/queue", {"retry": True}) for each in realm["actions"]),
            *[(api, f"dilemmas/{each['id']}/answer", {"answer": 1}) for each in realm["dilemmas"]]
            * 2,
            *[(api, f"buildings/{id}/build", {"level": turn + 1}) for id in ("farm", "mint")] * 2,
            *[(each, "alliance/wonder", {"stage": 1, "peasants": 3}) for each in (api, friend)] * 2,
            (api, f"actions/{realm['actions'][-1]['id']}/start", {}),
            (api, f"labours/{('peasants', 'scrolls')[turn % 2]}/start", {"repeat": True}),
            (api, "market", {"scrolls": 1, "peasants": 4}),
            (api, "news/read", {"through": 10**6}),
        ]
        replies = at_once(lambda each: post_until_not_busy(*each), requests)
        assert {reply.status_code for reply in replies} == {200, 409}
        clock.advance(minutes=3)
    ledger, alliance = chronicle(api), alliance_of(api)
    assert [each["number"] for each in ledger] == list(range(len(ledger), 0, -1))
    done = Counter((each["kind"], each["subject"]) for each in ledger)
    assert {count for (kind, _), count in done.items() if kind in ("decided", "success")} == {1}
    realm = realm_of(api)
    assert all(done["built", each["id"]] == each["level"] for each in realm["buildings"])
    assert all(done["started", each["id"]] == each["attempts"] for each in realm["actions"])
    assert done["built", "mint"] == 2
    gifts = [each for each in ledger + chronicle(friend) if each["kind"] == "gave"]
    given = -sum(each["change"]["resources"]["peasants"] for each in gifts)
    assert given == sum(each["given"]["peasants"] for each in alliance["members"]) > 0
    assert given == 20 - alliance["wonder"]["needs"]["peasants"]
    assert_ledger_adds_up(api), assert_ledger_adds_up(friend)


def test_allies_finish_a_stage_once_and_it_outlasts_a_giver(api, new_client):
    found_on(api, small(start=PLENTY))
    found_on(friend := new_client(), small(start=PLENTY))
    problem(give(api, coins=1), 404, "not_a_member")
    ally(api, friend)
    ok(give(friend, peasants=999, coins=60))
    replies = at_once(lambda each: give(each, coins=999, scrolls=999), [api, friend] * 2)
    assert Counter(reply.status_code for reply in replies) == {200: 1, 409: 3}
    held = [realm_of(each)["resources"]["coins"] for each in (api, friend)]
    assert sum(held) == 2 * 10_000 - 100
    assert "gave" in json.dumps(ok(friend.get("/api/me/export")))
    assert ok(call_raid(api))["alliance"]["raid"]["chance"] == 0.54
    gone = ok(friend.get("/api/me"))["id"]
    ok(friend.delete("/api/me"))
    assert alliance_of(api)["wonder"]["complete"] == 1
    with mongo.database() as database:
        kept = [
            list(database[name].find()) for name in (store.REALMS, store.LEDGER, store.ALLIANCES)
        ]
    assert gone not in str(kept)


def win(api):
    for level in ("easy", "medium", "hard"):
        ok(post(api, f"actions/{level}-0/start"))
        realm = ok(post(api, f"actions/{level}-0/speed-up"))
    return realm


def scores(api, board):
    return [each["score"] for each in ok(api.get(f"/api/boards/{board}"))["entries"]]


def test_a_won_reign_tells_its_story_and_earns_until_its_heir_takes_on_edicts(api, clock):
    sign_up(api)
    assert found_on(api, small(adventures=1, start=PLENTY))["edicts"] == []
    problem(post(api, "reign", edicts=["walls"]), 409, "reign_not_won")
    ok(post(api, "buildings/farm/build"))
    won = win(api)
    told = ok(api.get(f"{API}/story"))
    story = told["milestones"]
    assert told["first_land"] == "The Home Shires"
    kinds = ["founded", "built", *["success", "level"] * 2, "success", "victory"]
    assert [each["kind"] for each in story] == kinds
    assert (story[-1]["renown"], story[-1]["complete"], len(won["edicts"])) == (1650, 3, 6)
    clock.advance(hours=1)
    assert realm_of(api)["resources"]["peasants"] == won["resources"]["peasants"] + 60

    problem(post(api, "reign", edicts=["plague"]), 422, "invalid_field")
    heir = ok(post(api, "reign", edicts=["captains", "walls"]))
    assert [each["id"] for each in heir["edicts"] if each["in_force"]] == ["walls", "captains"]
    assert (heir["resources"]["peasants"], heir["income"]["streams"]) == (20, [])
    assert [each["kind"] for each in ok(api.get(f"{API}/story"))["milestones"]] == ["founded"]
    assert_ledger_adds_up(api)

    first = heir["actions"][0]["id"]
    ok(post(api, f"actions/{first}/start")), ok(post(api, f"actions/{first}/speed-up"))
    assert (scores(api, "empires"), scores(api, "empires-edicts")) == ([1650], [21])
    moderation.rebuild_boards()
    assert (scores(api, "empires"), scores(api, "empires-edicts")) == ([1650], [21])
    bests = ok(api.get("/api/players/Ada"))["bests"]
    assert sorted(each["score"] for each in bests) == [21, 1650]
