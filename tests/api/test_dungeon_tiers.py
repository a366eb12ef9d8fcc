import pytest
from msgspec.structs import replace

from chalicelib.games.dungeon import store
from chalicelib.operations import moderation
from chalicelib.stores import mysql
from tests.support.accounts import log_in, sign_up
from tests.support.checks import ok, problem
from tests.support.delving import one_move_before, overwrite, win
from tests.support.dungeon import at_checkpoint, dungeon, send, start


def tiers(api):
    return ok(api.get("/api/dungeon/tiers"))["tiers"]


def opened(api):
    return {each["tier"]: each["opened_by"] for each in tiers(api) if each["open"]}


def ask_for(api, tier, **more):
    return api.post("/api/dungeon/runs", json={"name": "A", "method": "roll", "tier": tier, **more})


def runs_on(api, board):
    return [entry["run"] for entry in ok(api.get(f"/api/boards/{board}"))["entries"]]


def test_each_win_opens_the_next_tier_and_stands_on_its_own_board(api):
    sign_up(api)
    listed, wins = tiers(api), []
    assert [each["tier"] for each in listed] == [1, 2, 3, 4, 5]
    for tier in range(6):
        if tier < 5:
            detail = problem(ask_for(api, tier + 1), 403, "tier_locked", "tier")
            assert (f"on tier {tier}" if tier else "plain dungeon") in detail
        won = win(api, tier=tier)
        wins.append(won["id"])
        assert won["hero"]["handicaps"] == [each["handicap"] for each in listed[:tier]]
        assert opened(api) == dict(enumerate(wins[:5], start=1))
    boards = ["dungeon", *(each["board"] for each in listed)]
    assert [runs_on(api, board) for board in boards] == [[id] for id in wins]
    assert [run["tier"] for run in ok(api.get("/api/dungeon/runs"))["runs"]] == [5, 4, 3, 2, 1, 0]
    assert [id for id in ok(api.get("/api/hall"))["boards"] if id in boards] == ["dungeon"]
    assert ok(api.get(f"/api/dungeon/replays/{wins[5]}"))["about"]["variant"] == "tier-5"


def test_leaving_at_a_checkpoint_is_ranked_on_the_tier_and_opens_nothing(api):
    sign_up(api)
    won = win(api)
    checkpoint = ok(send(api, *one_move_before(api, at_checkpoint, tier=1)))
    left = ok(send(api, checkpoint, "leave"))
    assert (runs_on(api, "dungeon-tier-1"), opened(api)) == ([left["id"]], {1: won["id"]})


def test_a_guests_tiers_follow_them_and_go_with_a_removed_result(api, new_client):
    sign_up(new_client())
    won = win(api)
    ok(log_in(api))
    assert opened(api) == {1: won["id"]}
    moderation.remove_score(won["id"])
    problem(ask_for(api, 1), 403, "tier_locked", "tier")


def test_a_win_as_the_first_release_stored_it_opens_the_first_tier(api):
    won = win(api)
    mysql.execute("UPDATE achievements SET id = TRIM(LEADING 'dungeon:' FROM id)")
    mysql.execute(
        """UPDATE results SET rules_version = 1,
           summary = JSON_REMOVE(summary, '$.tier', '$.relics_held', '$.second_ability')"""
    )
    assert opened(api) == {1: won["id"]}
    assert start(api, tier=1)["tier"] == 1


@pytest.mark.parametrize(
    ("tier", "more", "cause"), [(6, {}, "5"), (-1, {}, "0"), (1, {"daily": True}, "daily")]
)
def test_a_tier_that_cannot_be_is_refused_with_the_cause(api, tier, more, cause):
    assert cause in problem(ask_for(api, tier, **more), 422, "invalid_field", "tier")


def test_content_without_tiers_offers_none(api, monkeypatch):
    win(api)
    plain = replace(store.DUNGEONS.current()[1], tiers=[])
    version = store.DUNGEONS.add(plain)
    monkeypatch.setattr(store.DUNGEONS, "current", lambda: (version, plain))
    assert tiers(api) == []
    assert "no tier 1" in problem(ask_for(api, 1), 422, "invalid_field", "tier")


@pytest.mark.parametrize(("relics", "earned"), [(3, set()), (4, {"collector", "second-ability"})])
def test_an_escape_earns_the_achievements_for_its_build(api, relics, earned):
    view = ok(send(api, *one_move_before(api, at_checkpoint)))
    run = store.find(view["id"]).run
    run.hero.relics = dungeon().relics[:relics]
    run.hero.perks = [next(perk for perk in dungeon().perks if bool(perk.ability) == bool(earned))]
    overwrite(view["id"], run)
    ok(send(api, view, "leave"))
    held = {a["id"] for a in ok(api.get("/api/achievements"))["achievements"] if a["earned_at"]}
    assert held & {"collector", "second-ability"} == earned
