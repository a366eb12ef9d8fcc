"""Proving, publishing, playing and browsing Pipe Hopper's shared stages."""

import msgspec
import pytest

from chalicelib import catalog
from chalicelib.accounts import deletion
from chalicelib.games.platformer import stage_files
from chalicelib.games.platformer.published import kind, routes
from chalicelib.games.platformer.rules.tuning import JUMP, LEFT, RIGHT
from chalicelib.operations import creations as moderate
from chalicelib.operations import moderation
from chalicelib.stores import mysql
from tests.support import hopper_house
from tests.support.accounts import log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.doodles import as_member
from tests.support.hopper_sharing import (
    API,
    PIT,
    draft,
    hops,
    play,
    publish,
    send,
    start,
    text,
    to_the_end,
)

OVER_THE_PIT = [[66, RIGHT], [30, RIGHT | JUMP]]


@pytest.fixture
def ada(new_client):
    return as_member(new_client(), "Ada")


@pytest.fixture
def bob(new_client):
    return as_member(new_client(), "Bob")


def counts(api, stage):
    creation = ok(api.get(stage["address"]))["creation"]
    return creation["plays"], creation["clears"]


def board(api, stage):
    entries = ok(api.get(f"/api/boards/{stage['board']}"))["entries"]
    return [(entry["name"], entry["score"]) for entry in entries]


def listed(api, **query):
    page = ok(api.get("/api/creations", params={"kind": "hopper-stage", **query}))
    return page["creations"]


def test_publishing_takes_an_account_and_a_clear_of_exactly_that_content(
    api, new_client, bob, clock
):
    sign_up(ada := new_client())
    address = draft(api, ground=PIT)
    assert not play(api, clock, address)["cleared"]
    assert ok(api.get(f"{address}/proof"))["ticks"] is None
    cleared = play(api, clock, address, OVER_THE_PIT)
    problem(api.post(f"{address}/publish"), 403, "account_required")
    ok(log_in(api))
    problem(bob.post(f"{address}/publish"), 404, "unknown_draft")

    stale = start(ada, address)
    ok(ada.patch(address, json={"text": text(hint="Jump.", ground=PIT), "revision": 1}))
    problem(ada.post(f"{address}/publish"), 409, "not_cleared")
    problem(send(ada, clock, address, stale, to_the_end(stale, OVER_THE_PIT)), 409, "draft_changed")
    ok(ada.patch(address, json={"text": text(ground=PIT), "revision": 2}))

    first, *others = at_once(lambda _: ok(ada.post(f"{address}/publish")), range(3))
    assert others == [first] * 2
    assert first["author_ticks"] == cleared["ticks"]
    assert ok(ada.get(f"{address}/proof"))["published"] == first["id"]
    ok(ada.patch(address, json={"text": text("Other"), "revision": 3}))
    assert ada.delete(address).is_success
    assert ok(bob.get(f"{API}/published/{first['id']}"))["stage"] == first["stage"]
    assert start(bob, f"{API}/published/{first['id']}")["seed"] == stale["seed"]


def test_words_and_faults_are_refused_before_any_clear(api):
    for settings, field in [
        ({"title": "faggot"}, "title"),
        ({"hint": "You faggot"}, "hint"),
        ({"hint": "See example.com"}, "hint"),
        ({"hint": "Ring 0770 090 0123"}, "hint"),
        ({"ground": "." * 23 + "#"}, "text"),
    ]:
        problem(api.post(f"{draft(api, **settings)}/runs", json={}), 422, "invalid_field", field)


def test_a_cry_of_dismay_is_no_link(api):
    ok(api.post(f"{draft(api, title='Awww.', hint='Owww... spikes')}/runs", json={}), 201)


def test_a_copy_earns_nothing_however_it_is_dressed_up(ada, new_client, api, clock):
    sign_up(bob := new_client(), "Bob")
    authors = [[20, 0], *hops()]
    stage = publish(ada, clock, authors)
    address, ghost = stage["address"], ok(api.get(f"{API}/replays/{stage['id']}"))["inputs"]
    resplit = [[1, buttons] for ticks, buttons in ghost for _ in range(ticks)]
    less_waiting = [[2, LEFT | RIGHT], *ghost[1:]]
    idle_buttons = [[ticks, buttons | 16] for ticks, buttons in ghost]
    last_tick_changed = [*resplit[:-1], [1, 0]]
    for log in (ghost, resplit, less_waiting, idle_buttons, last_tick_changed):
        result = ok(send(bob, clock, address, start(bob, address), log))
        assert [result[fact] for fact in ("won", "copied", "cleared", "ranked")] == [1, 1, 0, 0]
    assert (counts(bob, stage), board(bob, stage)) == ((0, 0), [])

    his_draft = draft(bob, title="Mine now")
    assert play(bob, clock, his_draft, authors)["copied"]
    problem(bob.post(f"{his_draft}/publish"), 409, "not_cleared")

    assert play(api, clock, address, hops(12))["cleared"]  # as a guest
    assert play(bob, clock, address, hops(12))["copied"]
    ok(log_in(api, "bob@example.com"))
    assert play(bob, clock, address, hops(12))["ranked"]
    assert play(ada, clock, address, authors)["ranked"]
    assert play(ada, clock, address, hops(12))["copied"]


def test_two_players_who_just_hold_right_both_rank_and_the_arcade_is_untouched(ada, bob, clock):
    stage = publish(ada, clock)
    ticks = stage["author_ticks"]
    ticket = start(bob, stage["address"])
    log = to_the_end(ticket)
    wrong_route = bob.post(f"{API}/runs/{ticket['id']}/finish", json={"inputs": log})
    problem(wrong_route, 404, "unknown_run")
    result, again = (ok(send(bob, clock, stage["address"], ticket, log)) for _ in range(2))
    assert result == again
    assert play(ada, clock, stage["address"])["ranked"]
    assert not play(bob, clock, stage["address"], assist=True)["cleared"]
    assert board(bob, stage) == [("Bob", ticks), ("Ada", ticks)]
    assert (counts(bob, stage), ok(bob.get(stage["address"]))["best_ticks"]) == ((1, 1), ticks)
    assert ok(ada.get(f"{API}/replays/{result['id']}"))["stage"] == stage["stage"]

    mysql.execute("UPDATE results SET status = 'held' WHERE run_id = %s", result["id"])
    moderation.release(result["id"])  # which applies the game's own scoring
    profile = ok(bob.get("/api/players/Bob"))
    assert profile["bests"] == profile["progress"] == []
    for table in ("achievements", "platformer_progress"):
        assert not mysql.column(f"SELECT 1 FROM {table}")


def test_its_author_sees_where_others_fell(ada, bob, clock):
    stage = publish(ada, clock, OVER_THE_PIT, ground=PIT)
    for player in (ada, bob, bob):
        assert not play(player, clock, stage["address"])["won"]
    (fall,) = ok(ada.get(f"{stage['address']}/falls"))["falls"]
    assert (PIT[fall["x"]], fall["y"], fall["lives"]) == (".", 14, 6)
    assert (counts(ada, stage), board(ada, stage)) == ((2, 0), [])
    problem(bob.get(f"{stage['address']}/falls"), 403, "not_the_author")
    (exported,) = ok(ada.get("/api/me/export"))["records"]["platformer_published"]
    assert exported["falls"] == [fall]


def test_a_code_is_forgiving_to_type_and_slow_to_guess(ada, bob, clock):
    stage = publish(ada, clock)
    typed = stage["code"].lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert ok(bob.get(f"{API}/codes/{typed}")) == {"id": stage["id"]}
    for _ in range(routes.CODES.times - 1):
        problem(bob.get(f"{API}/codes/UUUU-UUUU"), 404, "unknown_code")
    problem(bob.get(f"{API}/codes/{stage['code']}"), 429, "rate_limited")


def test_a_stage_that_is_hidden_banned_or_withdrawn_shows_through_nothing(ada, bob, clock):
    stage = publish(ada, clock, hops())
    run = play(bob, clock, stage["address"], hops(12))["id"]
    under_way = start(bob, stage["address"])
    ways_in = [stage["address"], f"{API}/codes/{stage['code']}"]
    ways_in += [f"{API}/replays/{id}" for id in (run, stage["id"])]

    def statuses():
        return {bob.get(address).status_code for address in ways_in}

    for hide, undo in [
        (lambda: moderate.hide(stage["id"], "Rude."), lambda: moderate.unhide(stage["id"])),
        (lambda: moderation.ban("Ada", True), lambda: moderation.ban("Ada", False)),
    ]:
        hide()
        assert statuses() == {404}
        problem(bob.post(f"{stage['address']}/runs", json={}), 404, "unknown_creation")
        undo()
        assert statuses() == {200}

    ok(ada.delete(f"/api/creations/{stage['id']}"))
    assert statuses() == {404}
    late = send(bob, clock, stage["address"], under_way, to_the_end(under_way))
    problem(late, 410, "stage_withdrawn")
    problem(bob.get(f"/api/boards/{stage['board']}"), 404, "unknown_board")
    assert not mysql.column(
        "SELECT 1 FROM platformer_fingerprints WHERE stage_id = %s", stage["id"]
    )


def test_a_deleted_player_leaves_the_counts_and_a_deleted_author_takes_the_stage(
    ada, bob, api, clock
):
    stage = publish(ada, clock)
    play(bob, clock, stage["address"], hops())
    assert len(ok(bob.get("/api/me/export"))["records"]["platformer_fingerprints"]) == 1
    deletion.delete(ok(bob.get("/api/me"))["id"], catalog.HOLDINGS)
    assert (counts(api, stage), board(api, stage)) == ((0, 0), [])
    assert play(api, clock, stage["address"], hops())["copied"]
    deletion.delete(ok(ada.get("/api/me"))["id"], catalog.HOLDINGS)
    problem(api.get(stage["address"]), 404, "unknown_creation")
    problem(api.get(f"/api/boards/{stage['board']}"), 404, "unknown_board")


def test_the_arcades_own_stages_are_there_from_the_first_look(api, bob, clock):
    first, *others = at_once(lambda _: listed(api), range(3))
    assert others == [first] * 2
    assert [each["id"] for each in first] == list(kind.shipped())
    assert {(c["author"], c["official"], c["mine"]) for c in first} == {
        ("Lambda Arcade", True, False)
    }
    assert listed(api, official=True) == first
    assert not mysql.column("SELECT 1 FROM players WHERE guest")

    id = first[0]["id"]
    address, ghost = f"{API}/published/{id}", ok(api.get(f"{API}/replays/{id}"))
    assert ok(send(bob, clock, address, start(bob, address), ghost["inputs"]))["copied"]
    problem(bob.delete(f"/api/creations/{id}"), 403, "not_the_author")
    moderate.hide(id, "Too easy.")
    assert listed(api) == first[1:]
    problem(api.get(address), 404, "unknown_creation")


def test_each_of_the_arcades_own_stages_is_cleared_by_its_stored_log():
    """After changing one, run `python -m tests.support.hopper_house`."""
    assert len(hopper_house.files()) == len(kind.shipped()) == 6
    for file, (id, clear) in zip(hopper_house.files(), kind.shipped().items(), strict=True):
        stage = stage_files.read_text(file.read_text())
        log = {name: getattr(clear, name) for name in ("seed", "rules_version", "inputs")}
        assert id == hopper_house.id_of(stage)
        assert msgspec.structs.asdict(
            hopper_house.shipped(file, stage, **log)
        ) == msgspec.structs.asdict(clear)
