"""Replays, held runs, achievements and profiles."""

from collections import Counter

from chalicelib import catalog
from chalicelib.jobs import sweep
from chalicelib.operations import moderation
from tests.support import dungeon, hopper, typer
from tests.support.accounts import sign_up
from tests.support.checks import ok, problem


def typed(api, clock, words, **options):
    return ok(typer.send(api, typer.start(api, **options).shoot(words), clock), 201)


def watch(api, record):
    return api.get(f"/module_c/api/replays/{record['id']}")


def earned(api):
    return {a["id"] for a in ok(api.get("/api/achievements"))["achievements"] if a["earned_at"]}


def test_there_are_enough_achievements_for_every_game():
    ids = Counter(
        (game.id, each.id) for game in catalog.GAMES for each in game.scoring.achievements
    )
    assert (len(ids) >= 24, max(ids.values())) == (True, 1)
    assert all(game.scoring.achievements for game in catalog.SHIPPED)


def test_a_replay_is_public_carries_its_versions_and_goes_with_a_ban(api, new_client, clock):
    sign_up(api)
    record, stranger = typed(api, clock, 2), new_client()
    about = ok(watch(stranger, record))["about"]
    assert (about["name"], about["score"], about["rules_version"]) == ("Ada", record["score"], 1)
    assert len(about["content_version"]) == 16
    problem(watch(stranger, typed(api, clock, 2, mode="practice")), 404, "no_replay")
    moderation.ban("Ada", True)
    problem(watch(stranger, record), 404, "no_replay")
    problem(stranger.get("/api/players/Ada"), 404, "unknown_player")


def test_replays_that_nothing_refers_to_expire(api, clock, monkeypatch):
    sign_up(api)
    records = sorted((typed(api, clock, count) for count in range(1, 7)), key=lambda r: r["score"])
    runs = []
    for until, last in ((dungeon.at_checkpoint, ["leave"]), (lambda run: run.status == "dead", [])):
        made = dungeon.rigged(monkeypatch, until, flees="always" if not last else "wisely")
        runs.append(dungeon.follow(api, dungeon.start(api), made + last))
    clock.advance(days=29)
    sweep.run_jobs()
    ok(watch(api, records[0]))
    ok(api.get("/api/me"))
    clock.advance(days=2)
    sweep.run_jobs()
    assert [watch(api, record).status_code for record in records] == [404] + [200] * 5
    assert (
        len(ok(api.get(f"/api/dungeon/replays/{runs[0]['id']}"))["frames"])
        == runs[0]["version"] + 1
    )
    assert ok(api.get(f"/api/dungeon/runs/{runs[1]['id']}")) == runs[1] | {"log": []}


def test_inhuman_typing_is_held_until_it_is_released(api, clock):
    sign_up(api)
    human = typer.start(api, level=3)
    for _ in range(45):
        while not human.run.falling:
            human.wait()
        human.wait(30).shoot()
    instant = typed(api, clock, 45, level=3)
    assert (instant["held"], typer.ranking(api), earned(api)) == (True, [], set())
    assert ok(api.get("/api/boards/cybertyper-classic"))["entries"] == []
    (held,) = moderation.held()
    assert "45 of 45 words" in held.reason
    moderation.release(held.run)
    assert (len(typer.ranking(api)), moderation.held()) == (1, [])
    assert earned(api) == {"first-shot", "combo-25", "flawless"}
    moderation.remove_score(held.run)
    assert earned(api) == set()
    assert ok(typer.send(api, human, clock), 201)["held"] is False


def test_inhuman_button_changes_are_held(api, clock):
    ticket, flutter = hopper.start(api), [[1, 0], [1, 8]] * 150
    rest = hopper.played("1-1", ticket["seed"], [*flutter, [70_000, 2]]).tick - 300
    assert ok(hopper.finish(api, clock, ticket, [*flutter, [rest, 2]]))["held"]


def test_a_profile_has_bests_ranks_a_streak_and_progress_and_nothing_private(
    api, new_client, clock
):
    clock.now = clock.now.replace(hour=12)
    sign_up(api)
    scores = []
    for days, words in ((0, 2), (2, 5), (1, 3)):
        clock.advance(days=days)
        scores.append(typed(api, clock, words)["score"])
    clock.advance(days=1)
    reply = new_client().get("/api/players/aDA")
    profile = ok(reply)
    assert (profile["streak"], [point["score"] for point in profile["progress"]]) == (2, scores)
    assert [(best["board"], best["score"], best["rank"]) for best in profile["bests"]] == [
        (board, max(scores), 1) for board in ("cybertyper-classic", "cybertyper-classic-1")
    ]
    assert "example.com" not in reply.text
    assert "first-shot" in api.get("/api/me/export").text
    clock.advance(days=1)
    assert ok(api.get("/api/players/Ada"))["streak"] == 0
