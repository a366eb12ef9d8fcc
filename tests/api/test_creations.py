import codecs
import json
import re

import pytest

from arcade_ops.admin import backup, restoring
from chalicelib import catalog
from chalicelib.creations import favourites, listings, service
from chalicelib.creations.kinds import CreationKind, Deleted
from chalicelib.creations.models import ListedCreationsQuery
from chalicelib.jobs import sweep
from chalicelib.operations import creations as moderate
from chalicelib.operations import moderation, report_queue
from chalicelib.stores import mysql
from tests.support import commands
from tests.support.accounts import everything, log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.doodles import as_member, dropped, id_of, served

API = "/api/creations"

game = pytest.fixture(served)


@pytest.fixture
def ada(new_client):
    return as_member(new_client(), "Ada")


@pytest.fixture
def bob(new_client):
    return as_member(new_client(), "Bob")


def titles(api, path="", **query):
    """Follow the cursors, two to a page."""
    found, query = [], {"kind": "doodle", "limit": 2} | query
    while query.get("cursor", True):
        page = ok(api.get(API + path, params=query))
        found += [each["title"] for each in page["creations"]]
        query["cursor"] = page["next"]
    return found


def counts(api, path):
    creation = ok(api.get(path))
    return creation["plays"], creation["clears"], creation["favourites"]


def test_it_is_reached_only_by_its_link_until_its_author_lists_it(game, ada, bob, api):
    path = game.made(ada, text="=^.^=")
    seen = ok(api.get(path))
    assert re.fullmatch("[0-9a-z]{16}", seen["id"])
    assert (seen["author"], seen["details"], seen["mine"]) == ("Ada", {"length": 5}, False)
    assert ok(game.read(api, path))["document"] == "=^.^="
    assert (titles(api), titles(api, author="Ada"), titles(ada, "/mine")) == ([], [], ["Cat"])

    problem(bob.patch(path, json={"listed": True}), 403, "not_the_author")
    problem(bob.delete(path), 403, "not_the_author")
    ok(ada.patch(path, json={"listed": True, "title": "Dog", "document": "woof"}))
    assert titles(api) == titles(api, author="ADA") == ["Cat"]
    assert titles(api, author="Bob") == titles(api, author="Nobody") == titles(bob, "/mine") == []
    assert ok(game.read(api, path))["document"] == "=^.^="
    assert ada.player_id not in api.get(path).text
    ok(ada.patch(path, json={"listed": False}))
    assert titles(api) == []

    problem(game.read(api, game.made(ada, stamp="abc")), 404, "unknown_creation")
    problem(api.get(f"{API}/é\U0001f600"), 404, "unknown_creation")
    assert "doodle, stamp" in problem(api.get(f"{API}?kind=opera"), 404, "unknown_kind")


def test_a_title_is_short_filtered_text(game, ada):
    slur = codecs.decode("shpx", "rot13")
    for bad in ["", " ", "x" * 41, "a\u202eb", "a\x1b[2J", "\u3164", "???", f"My {slur}ing list"]:
        problem(game.draw(ada, bad), 422, "invalid_field", "title")
    for given, kept in [("<b>'%s\n x ", "<b>'%s x"), ("می\u200cروم",) * 2, ("語" * 40,) * 2]:
        assert ok(ada.get(game.made(ada, given)))["title"] == kept


def test_the_limit_holds_at_once_and_the_same_creation_is_made_once(game, ada, bob):
    assert len(set(at_once(lambda _: game.made(ada), range(4)))) == 1
    replies = at_once(lambda n: game.draw(ada, f"Cat {n}"), range(6))
    assert sorted(reply.status_code for reply in replies) == [201] * 2 + [409] * 4
    problem(game.draw(ada, text="edited"), 409, "too_many_creations")
    game.made(ada, stamp="another kind")
    game.made(bob)
    ok(ada.delete(game.made(ada)))
    game.made(ada, text="edited")


def test_listings_are_in_order_across_pages_and_ties(game, ada, bob, api):
    paths = {t: game.made(ada if t < "D" else bob, t, listed=True) for t in "ABCDE"}
    for run, title in enumerate("BBDA"):
        game.play(api, paths[title], str(run))
    for player, title in [(api, "C"), (api, "A"), (api, "E"), (bob, "A")]:
        ok(player.post(f"{paths[title]}/favourite"))
    assert titles(api) == [*"EDCBA"]
    assert titles(api, order="most_played") == [*"BDAEC"]
    assert titles(api, order="most_liked") == [*"AECDB"]
    assert titles(api, order="most_played", author="Ada") == [*"BAC"]
    assert (titles(api, "/favourites"), titles(ada, "/mine", kind="")) == ([*"EAC"], [*"CBA"])
    assert titles(api, "/favourites", kind="stamp") == titles(api, kind="stamp") == []
    for cursor in ("x", "1.2", "٣"):
        problem(api.get(API, params={"kind": "doodle", "cursor": cursor}), 422, "invalid_field")


@pytest.mark.no_erasure_check  # one author has thousands, far past the limit
def test_a_page_deep_in_a_large_table_reads_few_rows(game, ada):
    mysql.execute(
        """INSERT INTO creations
               (id, kind, author_id, title, item, details, created_at, listed, plays, clears)
           WITH RECURSIVE n (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < 60)
           SELECT a.n * 100 + b.n, 'doodle', %s, ELT(b.n %% 3 + 1, 'Cat', 'Old cat', 'Dog'),
                  '', '{}', NOW(), b.n = 1 OR a.n < 30, 5, IF(b.n = 1, 1, 5)
           FROM n AS a, n AS b""",
        ada.player_id,
    )
    (middle,) = mysql.column("SELECT ROUND(AVG(number)) FROM creations")

    def rows_read():
        return sum(int(n) for _, n in mysql.tuples("SHOW SESSION STATUS LIKE 'Handler_read%'"))

    cursors = {"newest": f"{middle}", "most_played": f"5.{middle}", "most_liked": f"0.{middle}"}
    ways = [
        ({"order": order, "difficulty": difficulty}, cursor, 80)
        for order, cursor in cursors.items()
        for difficulty in (None, "hard")
    ]
    for way, deep, most in [*ways, ({"title": "ca"}, f"{middle}.cat", 160)]:
        for cursor in (None, deep):
            query = ListedCreationsQuery(kind="doodle", cursor=cursor, limit=10, **way)
            with mysql.transaction():
                before = rows_read()
                assert len(listings.listed(query, None, catalog.CREATION_KINDS).creations) == 10
                assert rows_read() - before < most, query


def test_listed_creations_are_found_by_a_word_of_the_title_and_by_difficulty(game, ada, bob, api):
    clears = {"Lava Castle": 6, "castle run": 3, "A b c Cástle": 1, "Newcastle": 0, "100% cave": 0}
    for title, cleared in clears.items():
        sql = "UPDATE creations SET plays = %s, clears = %s WHERE id = %s"
        author = ada if cleared else bob
        plays = 4 if "%" in title else 10
        mysql.execute(sql, plays, cleared, id_of(game.made(author, title, listed=True)))
    game.made(bob, "Castle, unlisted")
    found, query = [], {"kind": "doodle", "title": " CAST ", "limit": 1}
    while query.get("cursor", True):
        page = ok(api.get("/api/creations", params=query))
        found, query["cursor"] = found + [each["title"] for each in page["creations"]], page["next"]
    assert found == ["Lava Castle", "A b c Cástle", "castle run"]
    assert [titles(api, title=text) for text in ("%", "100%", "lava  c")] == [
        [],
        ["100% cave"],
        ["Lava Castle"],
    ]
    by_difficulty = [titles(api, difficulty=each) for each in ("easy", "normal", "hard", "expert")]
    assert by_difficulty == [[title] for title in list(clears)[:4]]
    both = api.get("/api/creations", params={"kind": "doodle", "title": "a", "author": "Ada"})
    problem(both, 422, "invalid_field")


def test_a_run_a_favourite_and_a_report_each_count_once(game, ada, bob, monkeypatch):
    path = game.made(ada)
    at_once(lambda _: game.play(bob, path, "run"), range(4))
    assert counts(bob, path) == (1, 0, 0)
    at_once(lambda _: game.play(bob, path, "run", cleared=True), range(4))
    game.play(bob, path, "run")
    at_once(lambda _: ok(bob.post(f"{path}/favourite")), range(4))
    at_once(lambda _: ok(bob.post(f"{path}/report", json={"reason": "copied"})), range(4))
    assert counts(bob, path) == (1, 1, 1)
    assert [ok(api.get(path))["favourite"] for api in (ada, bob)] == [False, True]
    assert [(each.reports, each.reasons) for each in report_queue.lines()] == [(1, {"copied": 1})]

    monkeypatch.setattr(favourites, "MOST_PER_PLAYER", 1)
    problem(bob.post(f"{game.made(ada, 'Dog')}/favourite"), 409, "too_many_favourites")
    at_once(lambda _: ok(bob.delete(f"{path}/favourite")), range(4))
    assert counts(bob, path) == (1, 1, 0)


@pytest.mark.parametrize("by", ["hiding", "a ban"])
def test_it_is_gone_for_all_but_its_author_until_that_is_undone(game, ada, bob, api, by):
    path = game.made(ada, listed=True, text="kept")
    ok(bob.post(f"{path}/favourite"))
    moderate.hide(id_of(path), "Rude.") if by == "hiding" else moderation.ban("Ada", True)
    for reply in [
        *(api.get(path), bob.get(path), game.read(bob, path), bob.delete(path)),
        *(bob.post(f"{path}/favourite"), bob.post(f"{path}/report")),
    ]:
        problem(reply, 404, "unknown_creation")
    assert titles(bob) == titles(ada) == titles(bob, "/favourites") == []
    assert (titles(bob, author="Ada"), titles(ada, "/mine")) == ([], ["Cat"])
    assert service.content_of(id_of(path)).document == "kept"
    if by == "hiding":
        assert ok(ada.get(path))["hidden_because"] == "Rude."
        assert "Rude." in problem(ada.patch(path, json={"listed": True}), 409, "creation_hidden")

    moderate.unhide(id_of(path)) if by == "hiding" else moderation.ban("Ada", False)
    assert titles(api) == titles(bob, "/favourites") == ["Cat"]


def test_an_admin_works_through_reports(game, ada, bob, api, database_urls, tmp_path):
    def admin(*arguments):
        done = commands.arcade("admin", *arguments, "--data", tmp_path, **database_urls)
        return done.stdout if done.returncode == 0 else done.stderr

    cat, dog = game.made(ada), game.made(ada, "Dog")
    for player, path in [(bob, cat), (bob, dog), (api, dog)]:
        ok(player.post(f"{path}/report", json={"reason": "offensive"}))
    queue = json.loads(admin("reports", "--json"))
    assert [(each["title"], each["author"], each["reports"]) for each in queue] == [
        ("Dog", "Ada", 2),
        ("Cat", "Ada", 1),
    ]
    assert admin("hide", id_of(dog), "--reason", "Rude.") == "Hidden. Reports closed: 2.\n"
    assert admin("dismiss", id_of(cat)) == "Reports closed: 1.\n"
    ok(bob.post(f"{cat}/report"))
    assert (report_queue.lines(), bob.get(dog).status_code) == ([], 404)
    admin("unhide", id_of(dog))
    ok(bob.get(dog))
    assert "No creation has the id 'x'" in admin("hide", "x")


def test_deleting_one_leaves_nothing_and_tells_its_game(game, ada, bob):
    ada.headers["Idempotency-Key"] = "k"
    path, twin = game.made(ada, "Tabby", stamp="abc"), game.made(bob, stamp="abc")
    game.play(bob, path, "run")
    for verb in ("favourite", "report"):
        ok(bob.post(f"{path}/{verb}"))
    ok(ada.delete(path))
    game.play(bob, path, "a run that was under way")
    assert (id_of(path) in everything(), "Tabby" in everything()) == (False, False)
    problem(game.draw(ada, "Tabby", stamp="abc"), 410, "outcome_deleted")
    ok(bob.delete(twin))
    assert dropped == [Deleted(id_of(path), None), Deleted(id_of(twin), "abc")]


def test_a_hook_that_fails_is_called_again_by_the_sweep(game, ada, monkeypatch):
    path = game.made(ada, stamp="abc")
    with monkeypatch.context() as patch:
        broken = CreationKind("stamp", on_delete=lambda _: 1 / 0)
        patch.setitem(catalog.CREATION_KINDS, "stamp", broken)
        ok(ada.delete(path))
    problem(ada.get(path), 404, "unknown_creation")
    sweep.run_jobs()
    assert (dropped, id_of(path) in everything()) == ([Deleted(id_of(path), "abc")], False)


def test_a_players_part_is_exported_and_goes_with_them(game, ada, bob, api, clock):
    hers, his = game.made(ada, "Tabby", text="purr"), game.made(bob, "Dog")
    for n, (player, path) in enumerate([(ada, his), (ada, his), (api, his), (bob, hers)]):
        game.play(player, path, f"run {n}", cleared=n > 0)
        for verb in ("favourite", "report"):
            ok(player.post(f"{path}/{verb}"))
    records = ok(ada.get("/api/me/export"))["records"]
    assert [(c["title"], c["content"]["document"]) for c in records["creations"]] == [
        ("Tabby", "purr")
    ]
    for name, count in [("plays", 2), ("favourites", 1), ("reports", 1)]:
        assert [r["creation_id"] for r in records[f"creation_{name}"]] == [id_of(his)] * count

    ok(ada.delete("/api/me"))
    assert (counts(bob, his), [each.reports for each in report_queue.lines()]) == ((1, 1, 1), [1])
    assert [each.id for each in dropped] == [id_of(hers)]
    clock.advance(minutes=2)
    sweep.run_jobs()
    assert not [word for word in (ada.player_id, id_of(hers), "Tabby") if word in everything()]


def test_a_guest_brings_everything_into_their_account(game, bob, api, new_client):
    member, (both, one) = new_client(), (game.made(bob), game.made(bob, "Dog"))
    sign_up(member)
    problem(game.draw(api), 403, "account_required")
    stamp = game.made(api, "Seal", stamp="abc")
    problem(api.patch(stamp, json={"listed": True}), 403, "account_required")
    for n, (player, path) in enumerate([(member, both), (api, both), (api, one)]):
        game.play(player, path, str(n))
        for verb in ("favourite", "report"):
            ok(player.post(f"{path}/{verb}"))
    assert ok(api.get("/api/me/summary"))["items"] == ["a creation"]

    ok(log_in(api))
    assert (counts(api, both), counts(api, one)) == ((2, 0, 1), (1, 0, 1))
    assert [each.reports for each in report_queue.lines()] == [1, 1]
    assert titles(member, "/favourites") == ["Dog", "Cat"]
    assert (ok(member.patch(stamp, json={"listed": True}))["author"], dropped) == ("Ada", [])
    ok(member.delete("/api/me"))
    assert counts(bob, both) == counts(bob, one) == (0, 0, 0)


def test_a_backup_restores_listings(game, ada, tmp_path):
    game.made(ada, listed=True)
    backup.save(tmp_path / "saved.gz")
    restoring.restore(tmp_path / "saved.gz", tmp_path)
    game.made(ada, "Dog", listed=True)
    assert titles(ada) == ["Dog", "Cat"]
