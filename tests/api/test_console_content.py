"""Seed files through the console: findings, loading, history and going back."""

import base64
import json
import shutil

import pytest

from arcade_ops import project
from arcade_ops.admin import seeding
from arcade_ops.bench.counting import rows_read
from arcade_ops.local import backend
from chalicelib.content import history, versions
from chalicelib.operations import audit, dispatch, seeds, uploads
from chalicelib.operations.requests import Seed
from chalicelib.stores import migrations, mysql
from tests.support import hopper, typer
from tests.support.checks import at_once, ok, problem
from tests.support.commands import in_process
from tests.support.staff import CONSOLE, as_owner

CONTENT = f"{CONSOLE}/content"
SEED = project.root() / "seed"
WALK = (
    f"stage: 1-1\ntitle: Walk\nlook: clouds\nseconds: 60\n\n.@...ooo....*.....F.....\n{'#' * 24}\n"
)


@pytest.fixture
def olive(api):
    return as_owner(api)


@pytest.fixture
def seed(arcade, database_urls, tmp_path):
    """Run `arcade seed` on the tests' databases."""
    with backend.configured(database_urls):
        yield lambda *flags: in_process("seed", "--data", tmp_path, *flags)


def restart():
    """Seed as `arcade play` and a deploy do, and return the kinds that were kept."""
    files = {kind.name: files for kind, files in seeding.gather([]).items()}
    return dispatch.perform(Seed(files, from_seed_folder=True, keep_chosen=True))


def upload(files):
    return {"files": [{"name": n, "data": base64.b64encode(d).decode()} for n, d in files.items()]}


def load_word(api, word):
    ok(api.post(CONTENT, json=upload({"words.txt": word.encode()})))
    return versions.current("words")


def in_use(api, kind="words"):
    return next(each for each in ok(api.get(CONTENT))["kinds"] if each["kind"] == kind)


def go_back(api, seen, to, kind="words"):
    return api.post(f"{CONTENT}/{kind}/back", json={"seen": seen, "to": to})


def logged():
    entries = reversed(audit.page(None).entries)
    return [(each.action, each.actor) for each in entries if each.action.endswith("_content")]


FILES = {
    "a code page": {"mots.csv": "word;level\r\ncafé;1\r\nélève;2\r\n".encode("cp1252")},
    "UTF-16 and a stage": {"a.txt": "cat\ndog\n".encode("utf-16"), "b.txt": WALK.encode()},
    "many mistakes": {"w.csv": b"word,level\n" + b"".join(b"w%d,9\n" % n for n in range(30))},
    "no kind": {"map.json": b'{"tilewidth": 16}', "empty": b"", "w.txt": b"cat"},
    "a clash with the folder": {"items.json": b'[{"name": "Cup", "kind": "potion", "price": 1}]'},
}


def test_the_console_and_the_command_find_the_same(olive, seed, tmp_path, monkeypatch):
    restart()
    monkeypatch.chdir(tmp_path)
    outcomes = []
    for case, files in FILES.items():
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        command = seed("--check", *files)
        found = ok(olive.post(f"{CONTENT}/check", json=upload(files)))
        refusal = str(command.exception or "").replace(f"{project.root()}/", "")
        assert found["mistakes"] == refusal.split("\n  ")[1:], case
        assert [f"warning: {each}" for each in found["warnings"]] == command.stderr.splitlines()
        checked = [f"Checked {k['summary']}, version {k['version']}" for k in found["kinds"]]
        assert checked == command.stdout.splitlines(), case
        outcomes.append((bool(found["mistakes"]), len(found["kinds"])))
    assert outcomes == [(False, 1), (False, 2), (True, 0), (True, 0), (True, 0)]
    assert logged() == []


@pytest.mark.full_only
def test_the_whole_seed_folder_fits_one_upload(olive):
    restart()
    files = {path.name: path.read_bytes() for path in sorted(SEED.rglob("*.*"))}
    found = ok(olive.post(f"{CONTENT}/check", json=upload(files)))
    assert [(kind["in_use"], kind["supplied"]) for kind in found["kinds"]] == [(True, [])] * 4


def test_a_load_is_all_or_nothing_and_needs_the_folder_only_for_missing_parts(olive):
    before = versions.current("words")
    for bad in (b"word,level\ncat,9", b"{}"):
        files = upload({"good.txt": b"cat", "bad.csv": bad})
        assert "bad.csv" in problem(olive.post(CONTENT, json=files), 422, "bad_content")
    files = upload({"good.txt": b"cat", "stage.txt": WALK.encode()})
    problem(olive.post(CONTENT, json=files), 409, "no_seed_folder")
    assert (versions.current("words"), logged()) == (before, [])


def test_too_much_is_refused_unread(olive, monkeypatch):
    monkeypatch.delattr(uploads.review, "gather")
    for files, limit in [
        ({str(n): b"cat" for n in range(51)}, "50 files"),
        ({"a": b"a" * 300_000, "b": b"b" * 300_000}, "512 KB"),
        ({"a": b"a\r" * 20_001}, "20,000 lines"),
        ({"a": b"{}," * 20_001}, "20,000 lines"),
    ]:
        for path in (CONTENT, f"{CONTENT}/check"):
            assert limit in problem(olive.post(path, json=upload(files)), 413, "upload_too_large")


def test_a_load_outlives_a_restart_and_a_run_under_way_keeps_its_words(olive, clock):
    under_way = typer.start(olive).shoot(2)
    mine = load_word(olive, "cat")
    assert load_word(olive, "CAT") == mine
    assert restart() == ["words"]
    now = in_use(olive)
    assert (now["version"], now["follows_seed_folder"]) == (mine, False)
    assert (now["since"]["owner"], now["since"]["previous"]) == ("Olive", now["usual"])
    assert logged() == [("load_content", "Olive")]
    assert "cat" in olive.get(f"{typer.API}/words?level=1").text
    ok(typer.send(olive, under_way, clock), 201)


def test_going_back_steps_through_the_versions_and_ends_following_the_folder(olive):
    restart()
    usual, cat, dog = versions.current("words"), load_word(olive, "cat"), load_word(olive, "dog")
    for seen, to, kept in [(dog, cat, ["words"]), (cat, usual, [])]:
        assert in_use(olive)["since"]["previous"] == to
        ok(go_back(olive, seen, to))
        assert (restart(), versions.current("words")) == (kept, to)
    assert in_use(olive)["since"]["previous"] is None
    changes = ok(olive.get(f"{CONTENT}/words/history"))["changes"]
    assert [each["version"] for each in changes] == [usual, cat, dog, cat, usual]
    problem(go_back(olive, usual, "0" * 16), 404, "unknown_version")
    problem(go_back(olive, usual, versions.current("stages")), 404, "unknown_version")
    problem(go_back(olive, usual, cat, "riddles"), 404, "unknown_content")


def test_two_owners_go_back_once_and_nobody_undoes_what_they_have_not_seen(olive, new_client):
    otto = as_owner(new_client(), "Otto")
    cat, dog = load_word(olive, "cat"), load_word(olive, "dog")
    for reply in at_once(lambda api: go_back(api, dog, cat), [olive, otto, olive, otto]):
        ok(reply)
    assert versions.current("words") == cat
    assert [action for action, _ in logged()].count("revert_content") == 1
    hen = load_word(otto, "hen")
    problem(go_back(olive, cat, dog), 409, "content_changed")
    assert versions.current("words") == hen

    ok(otto.delete("/api/me"))
    since = in_use(olive)["since"]
    assert (since["in_console"], since["owner"]) == (True, None)


@pytest.mark.full_only
def test_a_deploy_of_new_content_can_be_undone_and_taken_up_again(olive, tmp_path, monkeypatch):
    def deploy(word):
        (tmp_path / "seed/words_data.json").write_text(json.dumps([word]))
        return restart()

    old = versions.current("words")
    shutil.copytree(SEED, tmp_path / "seed")
    monkeypatch.setattr(project, "root", lambda: tmp_path)
    deploy("cat")
    ok(go_back(olive, versions.current("words"), old))
    assert (deploy("dog"), versions.current("words")) == (["words"], old)
    ok(go_back(olive, old, in_use(olive)["usual"]))
    assert "dog" in olive.get(f"{typer.API}/words?level=1").text
    assert deploy("hen") == []


def test_going_back_to_stages_brings_their_boards_back(olive, clock):
    def scores():
        return [each["score"] for each in ok(olive.get("/api/boards/platformer-1-1"))["entries"]]

    restart()
    usual, run = versions.current("stages"), hopper.clear(olive, clock)
    ok(olive.post(CONTENT, json=upload({"walk.txt": WALK.encode()})))
    under_way = hopper.start(olive)
    assert (scores(), under_way["stage"]["title"]) == ([], "Walk")
    assert in_use(olive, "stages")["since"]["summary"] == "9 stages"
    ok(go_back(olive, versions.current("stages"), usual, "stages"))
    assert ok(hopper.finish(olive, clock, under_way, hopper.stroll(under_way)))["score"] > 0
    assert scores() == [run["score"]]


def test_the_command_loads_lists_and_goes_back_and_is_logged(olive, seed, tmp_path):
    usual, cat = versions.current("words"), load_word(olive, "cat")
    (tmp_path / "dog.txt").write_text("dog")
    assert seed(tmp_path / "dog.txt").exit_code == 0
    dog = versions.current("words")
    assert cat in seed("--back", "words").stdout
    listed = seed("--history").stdout.splitlines()[1:5]
    assert [line[:18] for line in listed] == [f"* {cat}", f"  {dog}", f"  {cat}", f"  {usual}"]
    assert ("command line" in listed[1], "Olive" in listed[2]) == (True, True)
    words, *_ = json.loads(seed("--back", "words", "--to", dog, "--json").stdout)
    assert words["now"]["version"] == dog
    assert logged()[1:] == [("load_content", None), *[("revert_content", None)] * 2]
    for flags, refusal in [
        (["--back", "stages"], "no earlier version"),
        (["--back", "riddles"], "words, stages"),
        (["--back", "words", "--check"], "stand alone"),
        (["--to", cat], "needs --back"),
    ]:
        assert refusal in str(seed(*flags).exception)
    assert versions.current("words") == dog


@pytest.mark.full_only
def test_what_was_loaded_before_there_was_a_history_begins_it(olive):
    mysql.execute("DELETE FROM content_history")
    migration = migrations.PLATFORM_SCHEMA / "0027_featured_and_content_history.sql"
    (filling,) = [each for each in migrations.statements(migration) if "INSERT" in each]
    for _ in range(2):
        mysql.execute(filling)
    restart()
    (only,) = ok(olive.get(f"{CONTENT}/stages/history"))["changes"]
    assert (only["version"], only["summary"]) == (versions.current("stages"), "9 stages")


def test_a_long_history_is_paged_and_not_read_whole(olive):
    with mysql.transaction():
        for n in range(500):
            history.add("words", str(n), previous=None, summary="", source="files", owner_id=None)
    first = ok(olive.get(f"{CONTENT}/words/history"))
    second = ok(olive.get(f"{CONTENT}/words/history", params={"cursor": first["next"]}))
    seen = [int(each["version"]) for each in first["changes"] + second["changes"]]
    assert seen == list(range(499, 459, -1))
    assert rows_read(seeds.records) < 100
    assert rows_read(lambda: seeds.changes("words", first["next"] - 400)) < 50
