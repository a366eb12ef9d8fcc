"""During a deploy, this release's code runs on the next release's tables."""

import re

from arcade_ops import project
from arcade_ops.local import backend
from chalicelib.content import kinds
from chalicelib.jobs import sweep
from chalicelib.stores import mysql
from tests.support import dungeon, empires, hopper, typer
from tests.support.accounts import log_in, sign_up
from tests.support.checks import ok


def test_every_insert_names_its_columns():
    sources = [f for f in (project.root() / "chalicelib").rglob("*") if f.suffix in (".py", ".sql")]
    inserts = [
        (file.name, *found)
        for file in sources
        for found in re.findall(
            r"(?:INSERT|REPLACE)(?: IGNORE)? INTO (\S+)\s+(\S)", file.read_text()
        )
    ]
    assert len(inserts) > 20
    assert [insert for insert in inserts if insert[2] != "("] == []


def test_everything_works_with_a_column_added_to_every_table(
    api, new_client, servers, usual_content, clock, monkeypatch, tmp_path
):
    with backend.scratch_databases(servers):
        backend.migrate()
        for table in mysql.column("SHOW TABLES"):
            mysql.execute(f"ALTER TABLE {table} ADD COLUMN added INT NOT NULL DEFAULT 7 FIRST")
        mysql.execute("DELETE FROM migrations WHERE name LIKE '%%achievement_namespaces.sql'")
        backend.migrate()
        kinds.load(usual_content, from_seed_folder=True)
        hopper.load_stage(tmp_path, "1-1")

        sign_up(new_client())
        mysql.execute("UPDATE accounts SET email_verified = TRUE")
        ok(typer.send(api, typer.start(api, "Visitor").shoot(), clock), 201)
        ticket = hopper.start(api)
        ok(hopper.finish(api, clock, ticket, hopper.stroll(ticket)))
        ok(log_in(api))
        daily = {"player_name": "Ada", "level": 1, "daily": True}
        ticket = ok(api.post(f"{typer.API}/runs", json=daily), 201)
        ok(typer.send(api, typer.play(api, ticket).shoot(), clock), 201)
        made = dungeon.rigged(monkeypatch, dungeon.at_checkpoint)
        dungeon.follow(api, dungeon.start(api), [*made, "leave"])
        empires.found(api)

        profile = ok(api.get("/api/players/Ada"))
        assert (len(profile["bests"]), len(profile["dailies"])) == (6, 1)
        assert sum(bool(each["earned_at"]) for each in profile["achievements"]) >= 3
        for path in ("/api/me/export", "/api/boards/platformer-1-1", f"{typer.API}/ranking"):
            ok(api.get(path))
        ok(api.delete("/api/me"))
        sweep.run_jobs()
