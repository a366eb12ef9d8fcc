"""What dungeon runs cost to send and to store, and when they go."""

from datetime import datetime, timedelta
from unittest.mock import Mock

import msgspec

from arcade_ops.bench import wire
from chalicelib.games.dungeon import keeping, service, store
from chalicelib.runs import results
from chalicelib.stores import mongo, mysql
from tests.support.accounts import sign_up
from tests.support.checks import ok, problem
from tests.support.dungeon import at_checkpoint, follow, rigged, send, start

RUNS = "/api/dungeon/runs"
KEY = "Idempotency-Key"


def listed(api):
    return {run["id"]: run for run in ok(api.get(RUNS))["runs"]}


def stored():
    with mongo.database() as database:
        return {document["_id"]: document for document in database[store.RUNS].find()}


def as_an_earlier_release_stored(run_id):
    frames = msgspec.to_builtins(store.find(run_id, service.EVERY_FRAME).frames)
    newer = ("packed", "idle_from", "idle_at_move", "capped", "rested_at")
    older = {"$set": {"frames": frames}, "$unset": dict.fromkeys(newer, 1)}
    with mongo.database() as database:
        database[store.RUNS].update_one({"_id": run_id}, older)


def die(api):
    view = ok(send(api, start(api), "become:mage"))
    while offered := [choice["move"] for choice in view["choices"]]:
        view = ok(send(api, view, "flee" if "flee" in offered else offered[0]))
    return view


def test_a_whole_run_is_small_to_send_and_to_store_and_an_older_one_reads_the_same(api):
    sign_up(api)
    id, made = wire.dungeon_run(api)
    assert len(made) >= 70
    assert sum(each.down for each in made) <= wire.MOST_PER_RUN_KB * 1000
    assert wire.stored_bytes(id) <= wire.MOST_STORED_KB * 1000

    def replies():
        paths = (f"{RUNS}/{id}", f"{RUNS}/{id}?whole_log=true", f"/api/dungeon/replays/{id}")
        return [
            ok(api.get("/api/me/export"))["records"]["dungeon_runs"],
            *(ok(api.get(p)) for p in paths),
        ]

    packed = replies()
    assert len(packed[-1]["frames"]) == packed[1]["version"] + 1
    as_an_earlier_release_stored(id)
    assert (wire.stored_bytes(id) > 70_000, replies()) == (True, packed)


def test_an_older_run_goes_on_and_every_reply_has_the_log_that_was_told(api, monkeypatch):
    made = rigged(monkeypatch, lambda run: run.moves == 60)
    view = start(api)
    told = [view["events"]]
    for move in made:
        if view["version"] == 40:
            as_an_earlier_release_stored(view["id"])
        view = ok(send(api, view, move))
        assert view["log"] == [event for events in told[-11:] for event in events]
        told.append(view["events"])
    frames = store.find(view["id"], service.EVERY_FRAME).frames
    assert msgspec.to_builtins([frame.events for frame in frames]) == told


def merged(before, changes, by_index):
    if by_index and isinstance(changes, list):
        return [before[each] if isinstance(each, int) else each for each in changes]
    if not isinstance(changes, dict):
        return changes
    return before | {name: merged(before[name], value, by_index) for name, value in changes.items()}


def test_lean_replies_add_up_to_the_run_and_so_does_a_repeat(api, monkeypatch):
    made = [*rigged(monkeypatch, at_checkpoint), "leave"]
    view = start(api)
    path = f"{RUNS}/{view['id']}"
    for move in made:
        by_index = {"by_index": True} if view["version"] % 2 else {}
        sent = {
            "json": {"version": view["version"], "move": move} | by_index,
            "headers": {KEY: move},
        }
        first, again = (ok(api.post(f"{path}/lean/moves", **sent))["changes"] for _ in range(2))
        before, view = view, ok(api.get(path)) | {"log": []}
        assert merged(before, first, by_index) == merged(before, again, by_index) == view
        assert "name" not in first.get("hero", {})
    assert results.find(view["id"]).score == view["score"]


def test_a_run_goes_when_the_list_says_unless_it_is_played_or_finished(api, clock):
    sign_up(api)
    left, played, dead = start(api), start(api), die(api)
    deadline = datetime.fromisoformat(listed(api)[left["id"]]["expires_at"])
    assert timedelta(days=30) < deadline - clock.now <= timedelta(days=31)
    assert "expires_at" not in listed(api)[dead["id"]]
    clock.advance(days=20)
    ok(send(api, played, "become:mage"))
    clock.now = deadline - timedelta(seconds=1)
    assert (keeping.forget_abandoned(), len(listed(api))) == (0, 3)
    clock.now = deadline
    problem(send(api, left, "become:mage"), 404, "unknown_run")
    assert listed(api).keys() == {played["id"], dead["id"]}
    assert [keeping.forget_abandoned(), keeping.forget_abandoned()] == [1, 0]
    assert stored().keys() == {played["id"], dead["id"]}


def test_an_older_unfinished_run_gets_the_full_time_from_the_upgrade(api, clock):
    as_an_earlier_release_stored(start(api)["id"])
    clock.advance(days=400)
    assert keeping.forget_abandoned() == 0
    clock.advance(days=30)
    assert keeping.forget_abandoned() == 0
    clock.advance(days=1)
    assert keeping.forget_abandoned() == 1


def test_a_move_made_during_a_rollback_puts_the_end_off(api, clock):
    run = start(api)
    with mongo.database() as database:
        database[store.RUNS].update_one({}, {"$inc": {"run.moves": 1}})
    clock.advance(days=31)
    assert (list(listed(api)), keeping.forget_abandoned()) == ([run["id"]], 0)
    clock.advance(days=31)
    assert keeping.forget_abandoned() == 1


def test_runs_from_before_the_caps_are_outside_them(api, monkeypatch):
    for run in (start(api), die(api)):
        as_an_earlier_release_stored(run["id"])
    before = stored()
    for cap, most in {"MOST_UNFINISHED": 1, "MOST_LOGS": 0, "MOST_LOST": 0}.items():
        monkeypatch.setattr(keeping, cap, most)
    start(api)
    assert {id: run for id, run in stored().items() if id in before} == before


def test_a_daily_is_outside_the_cap_and_its_try_stays_spent(api, clock, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_UNFINISHED", 1)
    sign_up(api)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    _, daily, second = start(api), start(api, daily=True), start(api)
    assert stored().keys() == {daily["id"], second["id"]}
    clock.advance(days=31)
    assert keeping.forget_abandoned() == 2
    assert mysql.column("SELECT run_id FROM daily_tries") == [daily["id"]]


def test_at_the_cap_an_unplayed_run_makes_way_or_else_the_longest_idle(api, clock, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_UNFINISHED", 3)
    runs = [clock.advance(seconds=1) or start(api) for _ in range(3)]
    ok(send(api, runs[0], "become:mage"))
    hero, same = {"name": "Ada", "method": "roll"}, {KEY: "k"}
    runs.append(ok(api.post(RUNS, json=hero, headers=same), 201))
    del runs[1]
    assert ok(api.post(RUNS, json=hero, headers=same), 201)["id"] == runs[-1]["id"]
    assert stored().keys() == {run["id"] for run in runs}
    for run in reversed(runs[1:]):
        clock.advance(days=1)
        ok(send(api, run, "become:mage"))
    newest = start(api)
    assert stored().keys() == {run["id"] for run in (*runs[1:], newest)}


def test_older_finished_runs_lose_their_logs_and_then_lost_ones_go(api, clock, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_LOGS", 1)
    monkeypatch.setattr(keeping, "MOST_LOST", 2)
    sign_up(api)
    with monkeypatch.context() as rigging:
        made = rigged(rigging, at_checkpoint)
        best = follow(api, start(api), [*made, "leave"])
    lost = [clock.advance(seconds=1) or die(api) for _ in range(3)]
    start(api)
    service.forget_unwanted_replays()
    kept = stored()
    assert [run["id"] in kept for run in lost] == [False, True, True]
    assert [bool(kept[run["id"]]["packed"]) for run in (best, *lost[1:])] == [True, False, True]
    assert results.find(lost[0]["id"]).status == "unranked"


def test_a_run_that_owes_its_result_is_not_trimmed(api, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_LOGS", 0)
    monkeypatch.setattr(keeping, "MOST_LOST", 0)
    with monkeypatch.context() as broken:
        broken.setattr(type(service.DEBTS), "try_delivery", Mock())
        dead = die(api)
    before = stored()[dead["id"]]
    start(api)
    assert stored()[dead["id"]] == before
    service.DEBTS.sweep()
    start(api)
    assert (dead["id"] in stored(), results.find(dead["id"]).score) == (False, dead["score"])
