import hashlib
import json

import pytest

from arcade_ops.admin import backup, restoring
from chalicelib import catalog
from chalicelib.accounts import callers
from chalicelib.jobs import sweep
from chalicelib.stores import migrations, mongo, mysql
from tests.support import commands, dungeon, empires
from tests.support.accounts import registered, score, sign_up
from tests.support.checks import ok, problem
from tests.support.typer import API, ranking, send, start


@pytest.fixture
def admin(database_urls, tmp_path):
    def run(*arguments, status=0):
        done = commands.arcade("admin", *arguments, "--data", tmp_path, **database_urls)
        assert done.returncode == status, done.stderr
        return done.stdout if status == 0 else done.stderr

    return run


def board(api):
    return [
        (e["name"], e["score"]) for e in ok(api.get("/api/boards/cybertyper-classic"))["entries"]
    ]


def played(api, clock, hits):
    return ok(send(api, start(api).shoot(hits), clock), 201)


def test_grant_makes_an_owner_and_revoke_spares_the_last_unless_forced(api, admin):
    sign_up(api)
    assert admin("grant", "ada") == "Ada is an owner, and can open /console.\n"
    ok(api.get("/api/console/staff"))
    assert "--force" in admin("revoke", "Ada", status=1)
    assert admin("revoke", "Ada", "--force") == "Ada has no role now.\n"
    problem(api.get("/api/console/staff"), 403, "staff_only")


def test_a_ban_hides_a_player_and_stops_their_play_until_it_is_lifted(api, admin, clock):
    sign_up(api)
    record, unsent = played(api, clock, 2), start(api).shoot()
    assert admin("ban", "ADA") == "Banned Ada.\n"
    assert board(api) == ranking(api) == []
    problem(send(api, unsent), 403, "banned")
    ok(api.get("/api/me/export"))
    admin("unban", record["id"])
    assert (board(api), len(ranking(api))) == ([("Ada", record["score"])], 1)


def test_a_ban_with_terms_a_rename_and_a_reset_link_are_logged(api, admin):
    sign_up(api)
    assert "future" in admin("ban", "Ada", "--until", "2001-01-01", status=1)
    admin("ban", "Ada", "--reason", "Rude.", "--until", "2999-01-01 12:30")
    assert admin("rename", "Ada", "Grace", "--not-offensive") == "Renamed to Grace.\n"
    token = admin("reset-link", "Ada").split("#")[1].split()[0]
    me = ok(api.post("/api/auth/reset", json={"token": token, "password": "a new one"}))
    assert me["ban"] == {"reason": "Rude.", "until": "2999-01-01T12:30:00Z"}
    logged = mysql.column("SELECT action FROM audit_log ORDER BY number")
    assert logged == ["ban", "rename", "issue_reset_link"]


def test_removing_a_score_restores_the_next_best(api, admin, clock):
    sign_up(api)
    lower, best = played(api, clock, 1), played(api, clock, 5)
    plain = ok(
        api.post(f"{API}/ranking", json={"player_name": "X", "score": 1, "max_combo": 1}), 201
    )
    assert json.loads(admin("scores", "Ada", "--json"))[0]["run"] == best["id"]
    for record in (best, plain):
        admin("remove-score", record["id"])
    assert (board(api), [row["id"] for row in ranking(api)]) == (
        [("Ada", lower["score"])],
        [lower["id"]],
    )
    assert "no score with the id" in admin("remove-score", "nothing", status=1)
    assert json.loads(admin("usage", "--json"))["cybertyper_runs_in_1d"] == 2


def test_removing_a_score_takes_only_the_achievements_that_no_other_run_earned(api, admin, clock):
    def earned():
        listed = ok(api.get("/api/achievements"))["achievements"]
        return {achievement["id"] for achievement in listed if achievement["earned_at"]}

    sign_up(api)
    first, _ = played(api, clock, 25), played(api, clock, 1)
    assert earned() == {"first-shot", "combo-25"}
    admin("remove-score", first["id"])
    assert earned() == {"first-shot"}


def test_a_job_that_fails_holds_up_no_other(arcade, monkeypatch, log_lines):
    monkeypatch.setitem(sweep.JOBS, "sessions", lambda: 1 // 0)
    with pytest.raises(ZeroDivisionError):
        sweep.run_jobs()
    (line,) = log_lines
    assert line.keys() >= sweep.JOBS.keys()
    assert (line["level"], line["dungeon_results"]) == ("error", 0)
    assert "ZeroDivisionError" in line["sessions"]


def test_boards_can_be_rebuilt_from_the_results(api, admin):
    score(registered("Ada"), 10)
    score(registered("Bob"), 20)
    before = ok(api.get("/api/boards/cybertyper-classic"))
    mysql.execute("DELETE FROM board_entries")
    admin("rebuild-boards")
    assert ok(api.get("/api/boards/cybertyper-classic")) == before


def test_a_backup_restores_both_databases_and_a_damaged_one_changes_nothing(
    api, admin, clock, tmp_path, configure
):
    def contents():
        configure()  # the restore dropped the database under the pooled connections
        tables = {
            t: sorted(map(str, mysql.tuples(f"SELECT * FROM {t}")))
            for t in set(mysql.column("SHOW TABLES")) - {"rate_limits", "keyed_writes"}
        }
        with mongo.database() as database:
            return tables | {"migrations": migrations.pending(catalog.SCHEMAS)}, list(
                database.replays.find()
            )

    sign_up(api)
    ok(send(api, start(api, name="星 'x' \\ %s").shoot(2), clock), 201)
    saved, file = contents(), tmp_path / "arcade.gz"
    admin("backup", file)
    ok(api.delete("/api/me"))
    emptied = contents()
    (tmp_path / "cut.gz").write_bytes(file.read_bytes()[:-20])
    assert "Nothing was changed" in admin("restore", tmp_path / "cut.gz", "--yes", status=1)
    assert contents() == emptied != saved
    admin("restore", file, "--yes")
    assert contents() == saved
    assert len(list(tmp_path.glob("before-restore-*"))) == 1


def test_a_backup_taken_during_play_restores_to_one_moment(
    api, clock, tmp_path, configure, monkeypatch
):
    """Before each line of the backup, an adventure starts; before the second, a hero escapes."""
    sign_up(api)
    adventures = iter(empires.found(api)["actions"])
    made = dungeon.rigged(monkeypatch, dungeon.at_checkpoint)
    run = dungeon.follow(api, dungeon.start(api), made)
    everything = backup._everything

    def interrupted():
        for number, line in enumerate(everything()):
            yield line
            if number == 0:
                dungeon.follow(api, run, ["leave"])
            if number < 4:
                ok(empires.act(api, next(adventures)))

    with monkeypatch.context() as patch:
        patch.setattr(backup, "_everything", interrupted)
        backup.save(tmp_path / "arcade.gz")
    restoring.restore(tmp_path / "arcade.gz", tmp_path)
    configure()
    empires.assert_ledger_adds_up(api)
    ok(empires.act(api, next(adventures)))
    dungeon.follow(api, run, ["leave"])
    assert [e["score"] for e in ok(api.get("/api/boards/dungeon"))["entries"]] == [run["score"]]


def test_behind_cloudfront_limits_go_by_its_word_and_elsewhere_a_header_changes_nothing(
    new_client, configure, monkeypatch
):
    def guest(viewer, forged):
        headers = {
            "X-Arcade-Origin": "secret",
            "X-Arcade-Viewer": viewer,
            "X-Forwarded-For": forged,
        }
        return new_client().post("/api/auth/guest", headers=headers).status_code

    monkeypatch.setattr("chalicelib.web.limits.CLASS_SIZE", 1)
    monkeypatch.setattr(callers, "NEW_GUESTS", callers.Limit("new guests", 1, 10**9))
    assert [guest("192.0.2.1", "1"), guest("192.0.2.2", "2")] == [200, 429]
    configure(ARCADE_ORIGIN_DIGEST=hashlib.sha256(b"secret").hexdigest())
    assert [guest("192.0.2.1", "1"), guest("192.0.2.1", "2"), guest("192.0.2.2", "1")] == [
        200,
        429,
        200,
    ]
    assert [guest("2001:db8::1", "1"), guest("2001:db8::2", "1")] == [200, 429]
