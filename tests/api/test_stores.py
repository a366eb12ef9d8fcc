import json
import re
import signal
from contextlib import contextmanager

import pymysql
import pytest

from arcade_ops.bench import counting
from arcade_ops.local import backend, databases
from chalicelib import catalog
from chalicelib.content import kinds
from chalicelib.stores import migrations, mongo, mysql, mysql_pool
from tests.support.checks import at_once, eventually, ok, problem
from tests.support.typer import API, ranking, send, start


def schema():
    tables = mysql.column("SHOW TABLES")
    with mongo.database() as database:
        indexes = {c: database[c].index_information() for c in database.list_collection_names()}
    return [mysql.rows(dict, f"SHOW CREATE TABLE {table}") for table in tables], indexes


def test_an_unmigrated_arcade_says_what_to_do(api, servers):
    with backend.scratch_databases(servers):
        assert "arcade seed" in problem(api.get(f"{API}/ranking"), 503, "not_migrated")
        assert ok(api.get("/api/health"))["status"] == "migrations_pending"
        backend.migrate()
        assert "arcade seed" in problem(api.get(f"{API}/words?level=1"), 503, "not_seeded")


def test_racing_migrators_apply_each_migration_once(servers):
    with backend.scratch_databases(servers):
        due = migrations.pending(catalog.SCHEMAS)
        applied = at_once(lambda _: migrations.migrate(catalog.SCHEMAS), range(3))
        assert sorted(applied, key=len) == [[], [], due]


def test_migrations_interrupted_after_every_step_end_in_the_same_schema(servers, monkeypatch):
    with backend.scratch_databases(servers):
        backend.migrate()
        undisturbed = schema()
    steps, cut_after = migrations.statements, set()

    def interrupted(file):
        for step in steps(file):
            yield step
            if step not in cut_after:
                cut_after.add(step)
                raise KeyboardInterrupt

    with backend.scratch_databases(servers), monkeypatch.context() as patch:
        patch.setattr(migrations, "statements", interrupted)
        while migrations.pending(catalog.SCHEMAS):
            with pytest.raises(KeyboardInterrupt):  # noqa: PT012
                migrations.migrate(catalog.SCHEMAS)
                raise KeyboardInterrupt
        with mongo.database() as database:  # as if cut off between a command and its record
            database.migrations.delete_many({})
        migrations.migrate(catalog.SCHEMAS)
        assert len(cut_after) > 5
        assert schema() == undisturbed


def test_a_killed_connection_is_replaced_unnoticed(api):
    ranking(api)
    with mysql_pool.connect() as other, other.cursor() as cursor:
        cursor.execute(
            "SELECT id FROM information_schema.processlist"
            " WHERE db = DATABASE() AND id != CONNECTION_ID()"
        )
        victims = cursor.fetchall()
        for victim in victims:
            cursor.execute("KILL %s", victim)
    assert victims
    ok(api.post(f"{API}/ranking", json={"player_name": "A", "score": 1, "max_combo": 1}), 201)


def test_a_score_committed_between_two_reads_shows_in_the_second(api):
    assert ranking(api) == []
    with mysql_pool.connect() as other, other.cursor() as cursor:
        cursor.execute(
            """INSERT INTO cybertyper_ranking (id, verified, mode, player_name, score, max_combo,
               achieved_at) VALUES ('x', FALSE, 'classic', 'Elsewhere', 5, 1, NOW())"""
        )
    assert [row["player_name"] for row in ranking(api)] == ["Elsewhere"]


def test_a_transaction_that_raises_leaves_nothing(arcade):
    @mysql.transactional
    def half_done():
        mysql.execute("DELETE FROM content")
        mysql.execute("not sql")

    with pytest.raises(pymysql.ProgrammingError):
        half_done()
    assert mysql.column("SELECT kind FROM content")


def test_statements_that_are_put_off_share_a_trip_and_one_failure_undoes_them_all(arcade):
    add = "INSERT INTO deletions (player_id, requested_at) VALUES (%s, NOW())"
    odd = "x'; DO 1; -- 100%s"
    mysql.tuples("SELECT 1")  # which opens a connection
    with counting.round_trips() as trips, mysql.transaction():
        mysql.defer(add, odd)
        found = mysql.later("SELECT player_id FROM deletions -- a comment")
    assert (trips.made, found().tuples) == (1, ((odd,),))
    with pytest.raises(mysql.Duplicate), mysql.transaction():  # noqa: PT012
        mysql.defer(add, "y")
        mysql.defer(add, odd)
    assert mysql.column("SELECT player_id FROM deletions") == [odd]


@pytest.fixture(scope="module")
def own_servers(usual_content):
    """Servers that only this module uses, and may therefore freeze."""
    with databases.throwaway({}) as running:
        with backend.configured(running.urls):
            backend.migrate()
            kinds.load(usual_content, from_seed_folder=True)
        yield running


@contextmanager
def frozen(running, name):
    (server,) = [server for server in running.servers if server.name == name]
    server.child.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.child.send_signal(signal.SIGCONT)


def test_a_frozen_mysql_is_a_503_until_it_returns(api, own_servers, configure, log_lines):
    configure(**own_servers.urls)
    ranking(api)
    with frozen(own_servers, "MySQL"):
        for _ in range(2):
            assert "MySQL" in problem(api.get(f"{API}/ranking"), 503, "database_unavailable")
        # The first waited for its deadline; the second was refused without trying.
        assert ["timed out" in line.get("cause", "") for line in log_lines[-2:]] == [True, False]
        ok(api.get("/api/openapi.json"))
    eventually(lambda: api.get(f"{API}/ranking").status_code == 200)


def test_a_run_sent_while_mongodb_is_frozen_counts_once_afterwards(
    api, own_servers, configure, clock
):
    configure(**own_servers.urls)
    game = start(api).shoot(3)
    with frozen(own_servers, "MongoDB"):
        for _ in range(4):
            assert "MongoDB" in problem(send(api, game, clock), 503, "database_unavailable")
        assert ranking(api) == []
    eventually(lambda: send(api, game).status_code == 201)
    assert [row["score"] for row in ranking(api)] == [game.score]


def test_migrations_only_add_so_that_the_running_code_survives_an_upgrade():
    additions = r"CREATE (TABLE|(UNIQUE )?INDEX)|ALTER TABLE \w+\s+ADD |INSERT IGNORE|UPDATE "
    widenings = [
        "ALTER TABLE achievements MODIFY id VARCHAR(96) NOT NULL",
        "ALTER TABLE cybertyper_words MODIFY text VARCHAR(60) NOT NULL",
        "ALTER TABLE creations MODIFY author_id VARCHAR(32) NULL",
    ]
    for migration in migrations.known(catalog.SCHEMAS):
        if migration.file.suffix == ".sql":
            statements = [each.strip() for each in migrations.statements(migration.file)]
            assert [
                s for s in statements if not re.match(additions, s) and s not in widenings
            ] == []
        elif migration.file.suffix == ".json":
            assert {next(iter(c)) for c in json.loads(migration.file.read_text())} == {
                "createIndexes"
            }
