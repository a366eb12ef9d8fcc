"""Writes the next tests/fixtures/release-N. Run it with pytest, by name, when a format changes."""

import gzip
import json
from pathlib import Path

from arcade_ops import project
from arcade_ops.admin import backup
from chalicelib.stores import mysql
from tests.support import dungeon, empires, hopper, surface, typer
from tests.support.accounts import bearer, sign_up
from tests.support.checks import ok

FIXTURES = Path(__file__).parents[1] / "fixtures"


def record_others(guest, googler, issuer, clock):
    """A guest who has played everything, and an account that only Google opens."""
    ok(typer.send(guest, typer.start(guest, "Visitor").shoot(3), clock), 201)
    hopper.clear(guest, clock)
    dungeon.follow(guest, dungeon.start(guest, "Stray"), ["become:mage"])
    empires.found(guest, house="tidewell")
    googler.headers.update(bearer(issuer.token("grace@example.com")))
    ok(googler.post("/api/auth/signup", json={"nickname": "Grace", "house": "starfall"}), 201)
    ok(typer.send(googler, typer.start(googler, "Grace").shoot(4), clock), 201)


def test_record(api, new_client, issuer, clock, monkeypatch, tmp_path):
    mysql.execute("DELETE FROM cybertyper_words")
    typer.load_words(tmp_path, "word,level\ncat,1\ndog,1\nfern,1\nplanet,2\nrocket,2\n")
    sign_up(api)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    record_others(guest := new_client(), googler := new_client(), issuer, clock)
    typed = ok(typer.send(api, typer.start(api).shoot(5), clock), 201)
    daily = ok(
        api.post("/module_c/api/runs", json={"player_name": "Ada", "level": 1, "daily": True}), 201
    )
    ok(typer.send(api, typer.play(api, daily).shoot(2), clock), 201)
    hopped = hopper.clear(api, clock)
    made = dungeon.rigged(monkeypatch, dungeon.at_checkpoint)
    escaped = dungeon.follow(api, dungeon.start(api), [*made, "leave"])
    empires.found(api)
    empires.complete(api, clock, leaving=17)
    for resource in empires.RESOURCES:  # to pay for the raid and one more adventure
        ok(api.post(f"/api/empires/labours/{resource}/start", json={"repeat": True}))
        clock.advance(minutes=30)
    empires.found(ally := new_client(), house="foxglen")
    empires.ally(api, ally)
    ok(empires.call_raid(api))
    idle = [each for each in empires.realm_of(api)["actions"] if each["status"] == "available"]
    ok(empires.act(api, idle[0]))

    fighting = dungeon.rigged(monkeypatch, lambda run: run.phase == "combat" and run.moves > 2)
    delving = dungeon.follow(api, dungeon.start(api), fighting)

    hopping = hopper.start(api, "1-2")
    hop = hopper.losing_log("1-2", hopping["seed"])
    saved = {
        "now": clock.now.isoformat(),
        "typing": typer.start(api).ticket,
        "hopping": hopping,
        "hop": hop,
        "hop_score": hopper.played("1-2", hopping["seed"], hop).score,
        "delving": delving,
        "next_move": delving["choices"][0]["move"],
    }
    paths = [
        "/api/me", "/api/players/Ada", "/api/daily", "/module_c/api/ranking",
        "/api/boards/platformer", "/api/boards/empires", "/api/platformer/stages",
        "/api/empires/realm", "/api/empires/chronicle", "/api/empires/alliance",
        "/api/dungeon/runs", f"/api/dungeon/runs/{saved['delving']['id']}",
        f"/module_c/api/replays/{typed['id']}", f"/api/platformer/replays/{hopped['id']}",
        f"/api/dungeon/replays/{escaped['id']}",
    ]  # fmt: skip
    saved["replies"] = {path: ok(api.get(path)) for path in paths}
    own = ["/api/me", "/api/achievements", "/api/platformer/stages", "/api/dungeon/runs"]
    saved["others"] = [
        {**credentials, "replies": {path: ok(client.get(path)) for path in own}}
        for client, credentials in (
            (guest, {"cookies": dict(guest.cookies)}),
            (googler, {"google": "grace@example.com"}),
        )
    ]

    folder = FIXTURES / f"release-{len(list(FIXTURES.glob('release-*'))) + 1}"
    folder.mkdir()
    backup.save(folder / "databases.gz")
    saved["next_events"] = ok(dungeon.send(api, delving, saved["next_move"]))["events"]
    described = {
        "openapi": ok(api.get("/api/openapi.json")),
        "surface": surface.describe(project.root()),
    }
    for name, content in ({"replies": saved} | described).items():
        (folder / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(content).encode()))
