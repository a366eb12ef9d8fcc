from datetime import UTC, datetime

import pytest

from chalicelib.operations import moderation
from chalicelib.stores import mongo, mysql
from chalicelib.stores.outages import Unavailable
from tests.support import dungeon, hopper, typer
from tests.support.accounts import sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.dailies import daily_score

STARTS = {
    "cybertyper": ("/module_c/api/runs", {"player_name": "Somebody", "level": 1}),
    "cybertyper-siege": ("/module_c/api/runs", {"player_name": "Somebody", "mode": "siege"}),
    "platformer": ("/api/platformer/runs", {"stage": "1-1"}),
    "dungeon": ("/api/dungeon/runs", {"name": "Somebody", "method": "points"}),
}


@pytest.fixture
def verified(new_client, clock):
    clock.now = datetime(2031, 3, 9, 23, 59, 50, tzinfo=UTC)

    def account(nickname):
        sign_up(api := new_client(), nickname)
        mysql.execute("UPDATE accounts SET email_verified = TRUE")
        return api

    return account


def attempt(api, game, **options):
    path, body = STARTS[game]
    return api.post(path, json=body | {"daily": True}, **options)


def standing(api, game, **query):
    return next(g for g in ok(api.get("/api/daily", params=query))["games"] if g["game"] == game)


@pytest.mark.parametrize("game", STARTS)
def test_one_try_for_each_verified_account_spent_at_the_start(verified, api, game, clock):
    ada = verified("Ada")
    problem(attempt(api, game), 403, "verification_required")
    sign_up(api, "Unverified")
    problem(attempt(api, game), 403, "verification_required")
    replies = at_once(lambda n: attempt(ada, game, headers={"Idempotency-Key": str(n)}), range(6))
    assert sorted(reply.status_code for reply in replies) == [201] + [409] * 5
    first = next(reply for reply in replies if reply.status_code == 201)
    retry = attempt(
        ada, game, headers={"Idempotency-Key": first.request.headers["Idempotency-Key"]}
    )
    assert ok(retry, 201)["id"] == first.json()["id"] == standing(ada, game)["me"]["run"]
    clock.advance(seconds=10)
    assert standing(ada, game)["me"] is None
    ok(attempt(ada, game), 201)


@pytest.mark.parametrize("game", STARTS)
def test_an_ordinary_start_that_is_sent_again_gives_the_same_run(api, game, clock):
    def start(key):
        return ok(
            api.post(STARTS[game][0], json=STARTS[game][1], headers={"Idempotency-Key": key}), 201
        )

    first = start("a")
    clock.advance(seconds=5)
    assert start("a") == first
    assert start("b")["id"] != first["id"]


def test_a_games_two_challenges_have_their_own_secrets_and_tries(verified):
    ada, bob = verified("Ada"), verified("Bob")
    first, siege = (ok(attempt(ada, id), 201) for id in ("cybertyper", "cybertyper-siege"))
    assert (first["mode"], siege["mode"], siege["day"]) == ("overdrive", "siege", first["day"])
    assert first["seed"] != siege["seed"] == ok(attempt(bob, "cybertyper-siege"), 201)["seed"]
    assert standing(bob, "cybertyper")["me"] is None
    assert list(ok(bob.get("/api/auth/visit"))["daily"]["tries"]) == ["cybertyper-siege"]


def test_a_games_two_challenges_have_their_own_boards_through_a_ban_and_a_removal(api):
    ada = sign_up(api)["id"]
    daily_score(ada, 10)
    siege = daily_score(ada, 700, name="siege")
    for banned in (True, False):
        moderation.ban("Ada", banned)

    def on_profile():
        days = ok(api.get("/api/players/Ada"))["dailies"]
        return [(day["game"], day["challenge"], day["score"]) for day in days]

    both = [("cybertyper", "cybertyper", 10), ("cybertyper", "cybertyper-siege", 700)]
    assert on_profile() == both
    board = ok(api.get("/api/daily/cybertyper-siege"))
    assert (board["game"], [row["run"] for row in board["entries"]]) == ("cybertyper", [siege])
    assert standing(api, "cybertyper-siege")["belongs_to"] == "cybertyper"
    moderation.remove_score(siege)
    assert on_profile() == both[:1]


def test_a_try_is_not_spent_on_a_run_that_could_not_be_stored(verified, monkeypatch):
    def away():
        raise Unavailable("MongoDB")

    ada = verified("Ada")
    with monkeypatch.context() as patch:
        patch.setattr(mongo.breaker, "admit", away)
        problem(attempt(ada, "dungeon"), 503, "database_unavailable")
    ok(attempt(ada, "dungeon"), 201)


def test_a_run_whose_try_was_not_spent_cannot_be_played(verified):
    ada = verified("Ada")
    run = ok(attempt(ada, "dungeon"), 201)
    mysql.execute("DELETE FROM daily_tries")  # as after a commit that failed
    problem(dungeon.send(ada, run, "become:mage"), 404, "unknown_run")


def test_a_run_that_spans_midnight_counts_for_the_day_it_began(verified, api, clock):
    ada, bo, cy = map(verified, ("Ada", "Bob", "Cyd"))
    first, late = (typer.play(each, ok(attempt(each, "cybertyper"), 201)) for each in (ada, bo))
    assert first.words == late.words
    peek = api.get("/module_c/api/words", params={"level": 2, "run": first.ticket["id"]})
    problem(peek, 404, "unknown_run")
    clock.advance(seconds=20)
    assert typer.play(cy, ok(attempt(cy, "cybertyper"), 201)).words != first.words

    ok(typer.send(ada, first.shoot(3)), 201)
    today = standing(ada, "cybertyper")
    assert (today["entries"], today["me"]) == ([], None)
    mine = standing(ada, "cybertyper", day="2031-03-09")["me"]
    assert (mine["score"], mine["rank"], typer.ranking(api, mode="overdrive")) == (
        first.score,
        1,
        [],
    )
    replay = f"/module_c/api/replays/{first.ticket['id']}"
    problem(api.get(replay), 403, "replay_sealed")

    clock.advance(minutes=30)
    ok(api.get(replay))
    ok(typer.send(bo, late.shoot(5)), 201)  # too late: the replays were open
    assert [e["name"] for e in standing(api, "cybertyper", day="2031-03-09")["entries"]] == ["Ada"]
    problem(api.get("/api/daily?day=2031-03-11"), 422, "invalid_field", "day")


def test_the_daily_stage_is_shared_and_opens_nothing(verified, clock):
    ada, bo = verified("Ada"), verified("Bob")
    first, second = (ok(attempt(api, "platformer"), 201) for api in (ada, bo))
    assert (first["seed"], first["stage"]) == (second["seed"], second["stage"])
    (log,) = hopper.clearing_logs([(first["stage"]["id"], first["seed"], {"running": True})])
    result = ok(hopper.finish(ada, clock, first, log))
    assert standing(ada, "platformer", day=first["day"])["me"]["score"] == result["score"]
    stages = ok(ada.get("/api/platformer/stages"))["stages"]
    assert {stage["cleared"] for stage in stages} == {False}
    problem(bo.get(f"/api/platformer/replays/{first['id']}"), 403, "replay_sealed")


def test_the_daily_dungeon_shares_its_rooms_but_not_its_dice(verified):
    rooms, initiatives = set(), set()
    for api in map(verified, ("Ada", "Bob", "Cyd", "Dee", "Eve")):
        view = dungeon.follow(api, ok(attempt(api, "dungeon"), 201), ["become:warrior"])
        rooms.add(str(view["scene"]))
        initiatives.add(str(dungeon.follow(api, view, ["fight"])["scene"]["order"]))
    assert (len(rooms), len(initiatives) > 1) == (1, True)
