"""Word lists: making one, playing it, and what happens when it goes."""

import base64
import json
import random
from collections import Counter

import pytest

from arcade_ops.admin import backup, restoring
from arcade_ops.bench import typists
from chalicelib.dice import Dice
from chalicelib.games.cybertyper.lists import shipped as shipped_lists
from chalicelib.games.cybertyper.models import RunOptions
from chalicelib.games.cybertyper.rules import sprint
from chalicelib.games.cybertyper.rules.siege import waves
from chalicelib.games.cybertyper.rules.versions import VERSIONS
from chalicelib.games.cybertyper.words import Lap
from chalicelib.operations import creations as moderate
from chalicelib.stores import mysql
from tests.support import typer
from tests.support.accounts import everything, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.doodles import as_member
from tests.support.typer import API, load_words

LISTS = f"{API}/lists"
THREE = ["quokka", "ice cream, please!", "שלום"]
CHOICES = {
    "classic-1": {"mode": "classic", "level": 1},
    "overdrive-3": {"mode": "overdrive", "level": 3},
    "sprint-30": {"mode": "sprint", "seconds": 30},
    "siege": {"mode": "siege"},
    "practice": {"mode": "practice", "level": 2},
}


@pytest.fixture
def ada(new_client):
    return as_member(new_client(), "Ada")


def make(api, entries=THREE, title="Week 3"):
    return ok(api.post(LISTS, json={"title": title, "text": "\n".join(entries)}), 201)


def start(api, list_id, discipline="classic-1"):
    body = {"player_name": "Zed", "list": list_id, **CHOICES[discipline]}
    return api.post(f"{API}/runs", json=body)


def played(api, list_id, discipline="classic-1"):
    """Return the body that finishes a run, and the words that it was dealt."""
    ticket = ok(start(api, list_id, discipline), 201)
    pages = (typer.words(api, run=ticket["id"], count=200, offset=at) for at in (0, 200))
    deck, chance = [entry["word"] for page in pages for entry in page], random.Random(1)
    if discipline == "siege":
        run = waves.new_siege(deck, Dice(ticket["seed"]), VERSIONS[1], taunting=False)
        log = typists.play_siege(run, 80, 1, chance, until=lambda run: run.wave > 1)
    elif discipline == "sprint-30":
        log = typists.play_sprint(sprint.Sprint(deck, 30 * 60), 40, chance)
    else:
        return {"run": ticket["id"], "inputs": typer.play(api, ticket).shoot(4).log}, deck
    inputs = {"ticks": log.ticks, "keys": log.keys, "gaps": log.gaps}
    return {"run": ticket["id"], "inputs": inputs}, deck


def finish(api, clock, body):
    clock.advance(seconds=body["inputs"]["ticks"] / 60)
    return api.post(f"{API}/ranking", json=body)


def scores(api, board):
    return [entry["score"] for entry in ok(api.get(f"/api/boards/{board}"))["entries"]]


def test_a_member_makes_a_list_that_anyone_with_its_link_can_read(ada, api):
    made = make(ada, ["Zebra", "ice cream", "zebra", "Route 66"])
    assert made["entries"] == ["zebra", "ice cream", "route 66"]
    assert [note["line"] for note in made["notes"]] == [3]
    assert make(ada, made["entries"])["id"] == made["id"]

    seen = ok(api.get(f"{LISTS}/{made['id']}?limit=1"))
    assert (seen["entries"], seen["count"], seen["creation"]["author"]) == (["zebra"], 3, "Ada")
    assert [scores(api, board) for board in seen["boards"].values()] == [[]] * 9
    assert ok(api.get("/api/creations?kind=word-list"))["creations"] == []
    problem(api.get(f"{LISTS}/nothing"), 404, "unknown_creation")


def test_only_a_member_saves_but_anyone_previews(api):
    body = {"title": "Pets", "text": "cat\n" + "x" * 61}
    problem(api.post(LISTS, json=body), 401, "sign_in_required")
    preview = ok(api.post(f"{LISTS}/preview", json=body))
    assert (preview["entries"], [each["line"] for each in preview["mistakes"]]) == (["cat"], [2])
    ok(api.post("/api/auth/guest"))
    problem(api.post(LISTS, json=body), 403, "account_required")


def test_a_file_is_known_by_what_it_holds(ada):
    for data in [
        "front;back\r\ncafé;x\r\n".encode("cp1252"),
        '{"words": ["Café"]}'.encode("utf-16"),
    ]:
        body = {"title": "Café", "file": base64.b64encode(data).decode()}
        assert ok(ada.post(LISTS, json=body), 201)["entries"] == ["café"]
        assert "afé" in ok(ada.post(f"{LISTS}/preview", json=body))["text"]


def test_a_refusal_names_its_field_and_cause_and_stores_nothing(ada):
    for body, field, cause in [
        ({"text": "cat\n\n" + "x" * 61}, "text", "Line 3: "),
        ({"text": ""}, "text", "no words"),
        ({}, "text", "one of text and file"),
        ({"text": "cat", "file": "Y2F0"}, "text", "one of text and file"),
        ({"file": "café!"}, "file", "base64"),
        ({"file": "UEsDBA=="}, "file", "workbook"),
        ({"text": "cat", "title": " "}, "title", "1 to 40"),
    ]:
        reply = ada.post(LISTS, json={"title": "Pets"} | body)
        assert cause in problem(reply, 422, "invalid_field", field)
    problem(ada.post(LISTS, json={"title": "Pets", "text": "x" * 2**21}), 413, "body_too_large")
    assert (
        mysql.column("SELECT id FROM creations UNION SELECT id FROM boards WHERE id LIKE 'li%%'")
        == []
    )


def test_the_largest_list_fits_a_request_in_a_script_of_three_bytes_a_letter(ada):
    entries = [chr(0x4E00 + n) * 60 for n in range(5000)]
    text = "\r\n".join(entries)
    for source in ({"text": text}, {"file": base64.b64encode(text.encode()).decode()}):
        escaped = json.dumps({"title": "All"} | source)
        assert ok(ada.post(LISTS, content=escaped), 201)["entries"] == entries


@pytest.mark.parametrize(
    "entries", [["on & on"], THREE, [f"word {n}" for n in range(5000)]], ids=len
)
def test_a_list_plays_in_every_mode_and_ranks_only_on_its_own_boards(ada, api, clock, entries):
    made, twin = make(ada, entries), make(ada, entries, title="The same words")
    for discipline in CHOICES:
        body, deck = played(ada, made["id"], discipline)
        record = ok(finish(ada, clock, body), 201)
        assert record["score"] > 0
        assert set(deck) <= set(entries)
        assert len(set(deck)) == min(len(entries), 400)
        if discipline != "practice":
            assert scores(api, made["boards"][discipline]) == [record["score"]]
            assert scores(api, twin["boards"][discipline]) == []
            assert ok(api.get(f"{API}/replays/{body['run']}"))["words"][0]["word"] == deck[0]

    assert ok(api.get(f"/api/creations/{made['id']}"))["plays"] == len(CHOICES)
    assert typer.ranking(api) == typer.ranking(api, mode="overdrive") == []
    assert mysql.column("SELECT board FROM board_entries WHERE board NOT LIKE 'list-%%'") == []
    assert mysql.column("SELECT player_id FROM achievements") == []
    assert not [b for b in ok(api.get("/api/boards"))["boards"] if b["id"].startswith("list-")]


def test_practice_on_a_short_list_is_dealt_a_whole_deck(ada):
    options = RunOptions("Zed", 1, "practice", focus="q", word_list=make(ada)["id"])
    lap = Lap("", seed=1, options=options)
    assert Counter(lap[index].word for index in range(lap.size)) == dict.fromkeys(THREE, 134)


def test_a_hidden_list_lets_a_run_finish_but_shows_its_entries_to_nobody_else(ada, api, clock):
    id = make(ada)["id"]
    under_way, _ = played(api, id)
    moderate.hide(id, "Rude")
    assert typer.words(api, run=under_way["run"])
    ok(finish(api, clock, under_way), 201)

    for path in (f"lists/{id}", f"replays/{under_way['run']}", f"words?run={under_way['run']}"):
        problem(api.get(f"{API}/{path}"), 404, "unknown_creation")
    problem(start(api, id), 404, "unknown_creation")
    assert ok(ada.get(f"{LISTS}/{id}"))["creation"]["hidden_because"] == "Rude"
    moderate.unhide(id)
    ok(api.get(f"{API}/replays/{under_way['run']}"))


@pytest.mark.parametrize("route", ["/api/creations/{id}", "/api/me"])
def test_a_deleted_list_takes_its_boards_and_says_so_to_a_run_under_way(ada, api, clock, route):
    made = make(ada, [*THREE, "ocelot"])
    done, _ = played(as_member(api, "Bob"), made["id"])
    ok(finish(api, clock, done), 201)
    under_way, _ = played(api, made["id"])
    ok(ada.delete(route.format(id=made["id"])))

    assert "deleted" in problem(finish(api, clock, under_way), 410, "list_deleted")
    problem(api.get(f"{API}/words?run={under_way['run']}"), 410, "list_deleted")
    problem(api.get(f"{API}/replays/{done['run']}"), 404, "unknown_creation")
    problem(api.get(f"/api/boards/{made['boards']['classic-1']}"), 404, "unknown_board")
    assert mysql.column("SELECT player_id FROM board_entries") == []
    assert "Week 3" not in everything()


def test_a_list_with_a_slur_can_be_played_by_its_link_but_not_listed(ada, api):
    history, plants = (
        make(ada, ["treaty", "Adolf Hitler"]),
        make(ada, ["grape", "spice", "raccoon"]),
    )
    refusal = ada.patch(f"/api/creations/{history['id']}", json={"listed": True})
    assert "adolf hitler" in problem(refusal, 409, "not_listable")
    ok(start(api, history["id"]), 201)
    ok(ada.patch(f"/api/creations/{plants['id']}", json={"listed": True}))
    (listed,) = ok(api.get("/api/creations?kind=word-list"))["creations"]
    assert listed["details"] == {"count": 3, "sample": plants["entries"]}


def test_a_list_is_exported_and_comes_back_from_a_backup(ada, api, clock, tmp_path):
    made = make(ada)
    score = ok(finish(ada, clock, played(ada, made["id"])[0]), 201)["score"]
    (exported,) = ok(ada.get("/api/me/export"))["records"]["creations"]
    assert [entry["word"] for entry in json.loads(exported["content"]["document"])] == THREE
    backup.save(tmp_path / "saved.gz")
    ok(ada.delete(f"/api/creations/{made['id']}"))
    restoring.restore(tmp_path / "saved.gz", tmp_path)
    assert ok(api.get(f"{LISTS}/{made['id']}"))["entries"] == THREE
    assert scores(api, made["boards"]["classic-1"]) == [score]


def test_shipped_lists_need_no_seeding_and_keep_a_guests_progress(api, new_client, clock):
    replies = at_once(lambda client: client.get(f"{LISTS}/lesson-4"), [new_client(), new_client()])
    board = ok(replies[0])["boards"]["sprint-30"]
    assert (ok(replies[1])["creation"], scores(api, board)) == (None, [])

    wpm = ok(finish(api, clock, played(api, "lesson-4", "sprint-30")[0]), 201)["score"]
    sign_up(api)
    course = ok(api.get(LISTS))["course"]
    assert {each["id"]: each["best_wpm"] for each in course if each["best_wpm"]} == {
        "lesson-4": wpm
    }
    assert (len(course), scores(api, board)) == (12, [wpm])


def test_an_edit_of_a_shipped_list_starts_new_boards_and_leaves_earlier_runs_alone(
    ada, clock, tmp_path, monkeypatch, request
):
    under_way, deck = played(ada, "numbers")
    before = ok(ada.get(f"{LISTS}/numbers"))["boards"]["classic-1"]
    (tmp_path / "numbers.txt").write_text("one\ntwo\n")
    monkeypatch.setattr(shipped_lists, "FOLDER", tmp_path)
    shipped_lists.content.cache_clear()
    shipped_lists.STORED.at.cache_clear()
    request.addfinalizer(shipped_lists.content.cache_clear)

    edited = ok(ada.get(f"{LISTS}/numbers"))
    score = ok(finish(ada, clock, under_way), 201)["score"]
    assert edited["entries"] == ["one", "two"]
    assert (scores(ada, before), scores(ada, edited["boards"]["classic-1"])) == ([score], [])
    assert ok(ada.get(f"{API}/replays/{under_way['run']}"))["words"][0]["word"] == deck[0]


def test_the_operators_phrases_are_stored_whole_and_can_be_shot(api, clock, tmp_path):
    phrase = "é" * 30 + " " + "ü" * 29
    load_words(tmp_path, f"word,level\n{phrase},1\n")
    game = typer.start(api).shoot()
    assert (game.words[0][0], ok(typer.send(api, game, clock), 201)["max_combo"]) == (phrase, 1)
