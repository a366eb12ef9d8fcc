"""Every `tests/fixtures/release-*` was written by a release, and must keep working."""

import gzip
import json
from datetime import datetime
from pathlib import Path

import pytest

from arcade_ops.admin import restoring
from arcade_ops.local import backend
from chalicelib import catalog
from chalicelib.games.cybertyper.boards import LEVEL_BOARDS
from chalicelib.games.dungeon import tiers
from chalicelib.games.dungeon.achievements import WINS
from chalicelib.games.platformer import trials
from chalicelib.games.platformer.rules import replay, setup
from chalicelib.runs import results
from tests.support import dungeon, empires, hopper, record_release, typer, versions
from tests.support.accounts import bearer, log_in
from tests.support.checks import ok

RELEASES = sorted((Path(__file__).parents[1] / "fixtures").glob("release-*"))
LIMITS = {"maxLength": 1, "maximum": 1, "maxItems": 1, "minLength": -1, "minimum": -1}
ADDED = [game.id for game in catalog.GAMES if game not in catalog.SHIPPED]
ADDED += ["cybertyper-siege", "platformer-stage", *(board.id for board in LEVEL_BOARDS)]
ADDED += ["collector", "second-ability", *WINS[1:], *(board.id for board in tiers.BOARDS[1:])]
ADDED += ["3-1", "3-2", "3-3", "heron"]


def read(release, name):
    return json.loads(gzip.decompress((release / f"{name}.json.gz").read_bytes()))


def is_added(row):
    if not isinstance(row, dict):
        return False
    by_time = str(row.get("board", row.get("id"))).startswith(trials.BOARD_PREFIX)
    return by_time or any(row.get(name) in ADDED for name in ("game", "board", "id"))


def trimmed(now, like):
    """Without the fields, games, boards and dailies that have been added since."""
    if isinstance(now, dict) and isinstance(like, dict):
        return {key: trimmed(now[key], like[key]) for key in like if key in now}
    if isinstance(now, list) and isinstance(like, list):
        unknown = not any(map(is_added, like))  # a later release has them
        now = [each for each in now if not (unknown and is_added(each))]
    if isinstance(now, list) and isinstance(like, list) and len(now) == len(like):
        return list(map(trimmed, now, like))
    return now


def assert_level_boards_are_filled(api):
    best = ok(api.get("/api/boards/cybertyper-classic"))["entries"][0]
    level = ok(api.get(f"/module_c/api/replays/{best['run']}"))["level"]
    for each in (1, 2, 3):
        page = ok(api.get(f"/api/boards/cybertyper-classic-{each}"))
        assert (best in page["entries"]) == (each == level)
        assert page["total"] == len(page["entries"])


def assert_time_boards_are_filled(api):
    (entry, *_) = ok(api.get("/api/boards/platformer-time-1-1"))["entries"]
    run = ok(api.get(f"/api/platformer/replays/{entry['run']}"))
    world = setup.new_world(run["stage"]["rows"], run["stage"]["seconds"], run["seed"], False)
    replay.play(world, run["inputs"])
    assert (world.outcome, world.tick) == ("won", entry["score"])


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
@pytest.mark.parametrize("later_rules", [False, True], ids=["today", "beside later rules"])
def test_its_data_opens_whole_and_its_games_go_on(
    release, later_rules, api, new_client, issuer, servers, clock, tmp_path, monkeypatch
):
    if later_rules:
        versions.release_next(monkeypatch)
    saved, has_first_rules = read(release, "replies"), release in RELEASES[:2]
    clock.now = datetime.fromisoformat(saved["now"])
    with backend.scratch_databases(servers):
        restoring.restore(release / "databases.gz", tmp_path)
        ok(log_in(api))
        for path, reply in saved["replies"].items():
            assert trimmed(ok(api.get(path)), reply) == reply, path
        for other in saved.get("others", []):
            token = bearer(issuer.token(other["google"])) if "google" in other else {}
            client = new_client(cookies=other.get("cookies"), headers=token)
            for path, reply in other["replies"].items():
                assert trimmed(ok(client.get(path)), reply) == reply, path
        assert_level_boards_are_filled(api)
        assert_time_boards_are_filled(api)
        practised = ok(api.get("/module_c/api/progress"))["total"]
        assert (practised["runs"], practised["accuracy"]) == (2, 1)
        assert (practised["wpm"] is None) == has_first_rules

        game = typer.play(api, saved["typing"]).shoot(2)
        assert ok(typer.send(api, game, clock), 201)["score"] == game.score
        assert (
            ok(hopper.finish(api, clock, saved["hopping"], saved["hop"]))["score"]
            == saved["hop_score"]
        )
        moved = ok(dungeon.send(api, saved["delving"], saved.get("next_move", "fight")))
        assert moved["events"] == saved["next_events"]
        while moved["choices"]:
            moved = ok(dungeon.send(api, moved, moved["choices"][0]["move"]))
        ended = results.find(moved["id"])
        assert (ended.rules_version == 1, ended.score) == (has_first_rules, moved["score"])
        clock.advance(hours=1)
        assert {entry["kind"] for entry in empires.realm_of(api)["news"]} >= {"refund", "labour"}
        if has_first_rules:
            empires.assert_it_takes_orders_and_has_no_capital(api, clock)
        empires.assert_ledger_adds_up(api)


def resolved(document, schema):
    """Its alternatives, with references followed."""
    if "$ref" in schema:
        return resolved(document, document["components"]["schemas"][schema["$ref"].split("/")[-1]])
    if "enum" in schema:  # all of ours are of text
        return [{"type": "string"} | schema]
    return (
        [one for each in schema["anyOf"] for one in resolved(document, each)]
        if "anyOf" in schema
        else [schema]
    )


def breaks(old_document, new_document):
    def compare(old, new, where, sent):
        """What is sent may be loosened; what is received may only gain fields."""
        olds, news = resolved(old_document, old), resolved(new_document, new)
        kinds = [{each.get("type") for each in side} for side in (olds, news)]
        if not (kinds[0] <= kinds[1] if sent else kinds[1] <= kinds[0]):
            yield f"{where}: its type changed"
        for a, b in ((a, b) for a in olds for b in news if a.get("type") == b.get("type")):
            needed = [set(each.get("required", [])) for each in (a, b)]
            if not (needed[1] <= needed[0] if sent else needed[0] <= needed[1]):
                yield f"{where}: what is required changed"
            if sent and not set(a.get("enum", [])) <= set(b.get("enum", a.get("enum", []))):
                yield f"{where}: a value is no longer taken"
            for limit, way in LIMITS.items():
                if sent and limit in b and (limit not in a or b[limit] * way < a[limit] * way):
                    yield f"{where}: {limit} is tighter"
            for name, field in a.get("properties", {}).items():
                if name not in b.get("properties", {}):
                    yield f"{where}.{name} is gone"
                else:
                    yield from compare(field, b["properties"][name], f"{where}.{name}", sent)
            if isinstance(a.get("items"), dict):
                yield from compare(a["items"], b["items"], f"{where}[]", sent)

    def inputs(operation):
        given = operation.get("parameters", [])
        body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
        fields = {each["name"]: each["schema"] for each in given}
        fields["body"] = body.get("schema", {"type": "object"})  # no body is read as an empty one
        return {"properties": fields, "required": [p["name"] for p in given if p["required"]]}

    for path, operations in old_document["paths"].items():
        for method, old in operations.items():
            new = new_document["paths"].get(path, {}).get(method)
            if new is None or not old["responses"].keys() <= new["responses"].keys():
                yield f"{method} {path} is gone, or has another status"
                continue
            yield from compare(inputs(old), inputs(new), f"{method} {path}", sent=True)
            for status, reply in old["responses"].items():
                for kind, content in reply["content"].items():
                    now = new["responses"][status]["content"][kind]
                    schemas = (each.get("schema", {}) for each in (content, now))  # a file has none
                    yield from compare(*schemas, f"{method} {path} {status}", sent=False)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_its_api_is_still_honoured(release, api):
    assert list(breaks(read(release, "openapi"), ok(api.get("/api/openapi.json")))) == []


@pytest.mark.full_only
def test_the_next_release_can_be_recorded(api, new_client, issuer, clock, monkeypatch, tmp_path):
    monkeypatch.setattr(record_release, "FIXTURES", tmp_path)
    record_release.test_record(api, new_client, issuer, clock, monkeypatch, tmp_path)
    recorded = read(tmp_path / "release-1", "openapi")
    assert list(breaks(recorded, ok(api.get("/api/openapi.json")))) == []


def test_a_break_would_be_noticed():
    old, new = (read(RELEASES[0], "openapi") for _ in range(2))
    schemas = new["components"]["schemas"]
    del new["paths"]["/api/houses"], schemas["RankingRow"]["properties"]["rank"]
    schemas["NewHero"]["required"].append("daily")
    schemas["WordEntry"]["properties"]["points"] = {"type": "string"}
    needed = {"content": {"application/json": {"schema": {"type": "object", "required": ["x"]}}}}
    new["paths"]["/api/empires/reign"]["post"]["requestBody"] = needed
    found = " ".join(breaks(old, new))
    assert "reign.body: what is required changed" in found
    assert all(part in found for part in ("houses is gone", "rank is gone", "required", "points"))
