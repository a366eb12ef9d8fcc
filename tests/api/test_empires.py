import json
from collections import Counter
from unittest.mock import Mock

import pytest

from arcade_ops.admin import seeding
from chalicelib.content import kinds
from chalicelib.games.empires import service, settling, store
from chalicelib.jobs import sweep
from chalicelib.operations import moderation
from chalicelib.runs import results
from chalicelib.stores import mongo, mysql
from tests.support.accounts import sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.empires import (
    EVEN,
    Loaded,
    act,
    assert_ledger_adds_up,
    chronicle,
    complete,
    found,
    realm_of,
)


@pytest.fixture
def dice(monkeypatch):
    loaded = Loaded(succeeds=True)
    monkeypatch.setattr(service, "new_dice", lambda: loaded)
    return loaded


def board(api):
    return [(e["name"], e["score"]) for e in ok(api.get("/api/boards/empires"))["entries"]]


def lasting(realm, seconds):
    return next(action for action in realm["actions"] if action["time"] == seconds)


def test_a_guest_founds_one_realm_with_the_house_they_pick(api, new_client, clock):
    problem(api.get("/api/empires/realm"), 401, "sign_in_required")
    problem(api.post("/api/empires/realm", json={"house": "x"}), 422, "invalid_field", "house")
    problem(api.get("/api/empires/realm"), 404, "no_realm")
    first, *others = at_once(lambda _: found(api, house="foxglen"), range(8))
    assert others == [first] * 7
    assert first["resources"] == {"peasants": 20, "coins": 100, "scrolls": 10}
    assert (first["house"], first["skill_points"], len(first["actions"])) == ("foxglen", 10, 20)
    assert len(chronicle(api)) == 1

    member = new_client()
    sign_up(member)
    theirs = found(member, house="foxglen")
    assert (theirs["house"], theirs["resources"]) == ("owlmoor", first["resources"])
    assert [a["x"] for a in theirs["actions"]] != [a["x"] for a in first["actions"]]


def test_the_chance_is_the_sum_of_its_reasons(api):
    found(api)
    realm = ok(api.post("/api/empires/skills", json=EVEN))
    assert len(realm["actions"]) == 20
    for action in realm["actions"]:
        added = sum(reason["adds"] for reason in action["reasons"])
        assert 0.5 < action["chance"] == pytest.approx(realm["base_chance"] + added)


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"fear": 11}, 409, "not_enough_points"),
        ({"fear": 5, "magic": -1}, 422, "invalid_field"),
        ({"fear": 1.5}, 422, "invalid_field"),
        ({"luck": 1}, 422, "invalid_field"),
        ({}, 422, "invalid_field"),
    ],
)
def test_bad_skills_change_nothing(api, body, status, code):
    found(api)
    problem(api.post("/api/empires/skills", json=body), status, code)
    assert realm_of(api)["skill_points"] == 10


def test_no_reply_gives_an_outcome_away(new_client, dice, clock):
    seen = []
    for dice.succeeds in (True, False):
        api = new_client()
        ok(act(api, found(api)["actions"][0]))
        realm, export = realm_of(api), ok(api.get("/api/me/export"))
        assert "succeeds" not in json.dumps(export)
        assert realm["actions"][0]["title"] in json.dumps(export)
        seen.append([realm["actions"][0] | {"x": 0, "y": 0}, realm["resources"], chronicle(api)])
    assert seen[0] == seen[1]


def test_time_passes_while_away_and_resolves_once(api, dice, clock):
    action = lasting(found(api), 60)
    ends_at = lasting(ok(act(api, action)), 60)["running"]["ends_at"]
    clock.advance(seconds=90)
    realms = at_once(lambda _: realm_of(api), range(10))
    (news,) = realms[0]["news"]
    assert (news["kind"], news["at"], realms) == ("success", ends_at, [realms[0]] * 10)
    assert ok(api.post("/api/empires/news/read", json={"through": news["number"]}))["news"] == []
    problem(act(api, action), 409, "already_complete")  # from a tab that has not caught up
    assert_ledger_adds_up(api)


def test_a_speed_up_charges_what_remains_and_never_more_than_was_shown(api, dice, clock):
    dice.succeeds = False
    action = lasting(found(api), 30)
    coins = ok(act(api, action))["resources"]["coins"]
    clock.advance(seconds=5.5)
    assert lasting(realm_of(api), 30)["running"]["price"] == 2.5
    problem(act(api, action, "speed-up", json={"max_price": 2.4}), 409, "price_too_high")
    paid = ok(act(api, action, "speed-up", json={"attempt": 1, "max_price": 2.6}))
    assert (paid["resources"]["coins"], paid["news"][0]["kind"]) == (coins - 2.5, "failure")

    coins = ok(act(api, action))["resources"]["coins"]
    problem(act(api, action, "speed-up", json={"attempt": 1}), 409, "not_running")
    clock.advance(seconds=30)
    problem(act(api, action, "speed-up"), 409, "not_running")
    assert realm_of(api)["resources"]["coins"] == coins


def test_refusals_name_their_cause(api, clock):
    realm = found(api)
    problem(act(api, {"id": "nowhere"}), 404, "unknown_action")
    problem(act(api, {"id": "harpoon-the-kraken"}), 409, "other_level")
    problem(api.post("/api/empires/labours/gold/start"), 404, "unknown_action")
    problem(api.post("/api/empires/reign"), 409, "reign_not_won")
    replies = [act(api, action) for action in realm["actions"]]
    assert "You are short of " in problem(replies[-1], 409, "cannot_afford")


def test_fifty_simultaneous_starts_and_speed_ups_never_overspend_or_repeat(api, dice, clock):
    dice.succeeds = False
    actions = found(api)["actions"]
    ok(api.post("/api/empires/labours/coins/start"))
    clock.advance(seconds=29)
    replies = at_once(lambda n: act(api, actions[n % 10]), range(50))
    running = [action for action in realm_of(api)["actions"] if action["running"]]
    assert Counter(r.status_code for r in replies) == {200: len(running), 409: 50 - len(running)}
    assert [action["attempts"] for action in running] == [1] * len(running) != []

    clock.advance(seconds=1)  # the tolls arrive, since the starts that won may have left no coin
    replies = at_once(lambda n: act(api, running[n % len(running)], "speed-up"), range(50))
    paid = [entry["subject"] for entry in chronicle(api) if entry["kind"] == "hastened"]
    assert Counter(r.status_code for r in replies) == {200: len(paid), 409: 50 - len(paid)}
    assert len(set(paid)) == len(paid) > 0
    assert_ledger_adds_up(api)


def test_fifty_simultaneous_skill_points_spend_ten(api):
    found(api)
    replies = at_once(lambda _: api.post("/api/empires/skills", json={"magic": 1}), range(50))
    assert Counter(reply.status_code for reply in replies) == {200: 10, 409: 40}
    assert realm_of(api)["skills"]["magic"] == 10
    assert_ledger_adds_up(api)


def test_a_retry_with_the_same_key_is_done_once(api, dice, clock):
    dice.succeeds = False
    action, same = found(api)["actions"][0], {"headers": {"Idempotency-Key": "k"}}
    for _ in range(2):
        ok(api.post("/api/empires/skills", json={"fear": 2}, **same))
        realm = ok(act(api, action, **same))
        clock.advance(minutes=1)
    assert (realm["skills"]["fear"], realm["actions"][0]["attempts"]) == (2, 1)


def test_a_realm_is_not_written_without_its_ledger(api, monkeypatch):
    from pymongo.collection import Collection

    before = found(api)
    with monkeypatch.context() as broken:
        broken.setattr(Collection, "insert_many", lambda *_, **__: 1 / 0)
        problem(act(api, before["actions"][0]), 500, "internal_error")
    assert realm_of(api)["resources"] == before["resources"]


def test_a_whole_reign_is_ranked_and_a_second_cannot_add_to_it(api, dice, clock):
    found(api)
    assert complete(api, clock)["level"] == "medium"
    assert board(api) == []
    sign_up(api)
    assert board(api) == [("Ada", 300)]
    complete(api, clock)
    won = complete(api, clock)
    assert (won["won_at"] is not None, won["news"][-1]["kind"]) == (True, "victory")

    again = ok(api.post("/api/empires/reign"))
    assert (again["reign"], again["resources"]["coins"], again["renown"]) == (2, 100, 0)
    complete(api, clock)
    assert board(api) == [("Ada", won["renown"])]
    leader = ok(api.get("/api/empires/houses"))["houses"][0]
    assert leader == {"id": "owlmoor", "name": "Owlmoor", "realms": 1, "renown": won["renown"]}
    assert_ledger_adds_up(api)


def test_renown_that_mysql_missed_is_delivered_by_the_sweep(api, dice, clock, monkeypatch):
    sign_up(api)
    ends_at = ok(act(api, found(api)["actions"][0]))["actions"][0]["running"]["ends_at"]
    clock.advance(minutes=1)
    with monkeypatch.context() as broken:
        broken.setattr(results, "record_if_higher", Mock(side_effect=mysql.Contended))
        assert realm_of(api)["renown"] == 15
    assert board(api) == []
    sweep.run_jobs()
    (entry,) = ok(api.get("/api/boards/empires"))["entries"]
    assert (entry["score"], entry["achieved_at"], settling.DEBTS.sweep()) == (15, ends_at, 0)

    moderation.remove_score(entry["run"])
    complete(api, clock, leaving=15)
    assert board(api) == []


def test_new_content_reaches_new_realms_only(api, new_client, tmp_path):
    before = found(api)["actions"]
    entry = {"action": "<b>Nap</b>", "cost": {}, "success_rate": {}, "time": 1}
    (tmp_path / "easy.json").write_text(json.dumps([entry]))
    kinds.load(seeding.check([tmp_path / "easy.json"]), from_seed_folder=False)
    assert realm_of(api)["actions"] == before
    assert [action["title"] for action in found(new_client())["actions"]] == ["<b>Nap</b>"]


def test_deleting_the_player_deletes_the_realm_and_its_ledger(api):
    found(api)
    ok(api.delete("/api/me"))
    with mongo.database() as database:
        assert [database[name].count_documents({}) for name in (store.REALMS, store.LEDGER)] == [
            0,
            0,
        ]


def test_simultaneous_purchases_never_overspend_and_a_retry_buys_once(api):
    def buy(key):
        return api.post(
            "/api/empires/market", json={"scrolls": 2}, headers={"Idempotency-Key": key}
        )

    assert found(api)["market"] == {"peasants": 10, "scrolls": 19}
    at_once(lambda _: ok(buy("same")), range(5))
    assert realm_of(api)["resources"] == {"peasants": 20, "coins": 62, "scrolls": 12}
    assert sorted(reply.status_code for reply in at_once(buy, "abcd")) == [200, 409, 409, 409]
    assert_ledger_adds_up(api)
