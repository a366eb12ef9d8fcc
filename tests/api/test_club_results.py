"""A club's boards, recent bests, shelf, progress and spreadsheet."""

import csv
import io
from datetime import datetime, timedelta

import pytest

from arcade_ops.bench.counting import rows_read
from chalicelib import catalog
from chalicelib.boards import registry
from chalicelib.boards.board import Board
from chalicelib.clubs import shelf, spreadsheet
from chalicelib.games.cybertyper.lists import boards as list_boards
from chalicelib.operations import creations, moderation
from chalicelib.stores import mysql
from tests.support import typer
from tests.support.accounts import registered, score
from tests.support.checks import ok, problem
from tests.support.clubs import Club
from tests.support.dailies import daily_score
from tests.support.doodles import as_member
from tests.support.typer_history import NOON, typed


@pytest.fixture
def club(new_client, clock):
    clock.now = NOON  # a Wednesday
    return Club(new_client)


def word_list(api, title="Spellings"):
    return ok(api.post(f"{typer.API}/lists", json={"title": title, "text": "cat\ndog"}), 201)["id"]


def test_a_board_ranks_members_alone_and_guests_only_there(club, api, clock):
    ann, bob, cy = club.join("Ann"), club.join("Bob"), club.join("Cy")
    score(registered("Outsider"), 999)
    score(cy.player_id, 80, at=NOON - timedelta(days=8))
    score(bob.player_id, 50, at=NOON - timedelta(days=1))
    score(ann.player_id, 50)
    score(club.leader.player_id, 10)
    moderation.remove_score(score(ann.player_id, 500))

    assert club.board() == [(1, "Cy", 80), (2, "Bob", 50), (2, "Ann", 50), (4, "Teacher", 10)]
    assert club.board(period="weekly") == [(1, "Bob", 50), (1, "Ann", 50), (3, "Teacher", 10)]
    assert club.board(period="daily") == [(1, "Ann", 50), (2, "Teacher", 10)]
    own = ok(ann.get(f"{club.url}/boards/cybertyper-classic"))["me"]
    assert (own["rank"], own["of"]) == (2, 4)
    public = ok(api.get("/api/boards/cybertyper-classic"))["entries"]
    assert [entry["name"] for entry in public] == ["Outsider", "Teacher"]
    clock.advance(days=1)
    assert club.board(period="daily") == []
    problem(ann.get(f"{club.url}/boards/none"), 404, "unknown_board")


def test_sums_times_conditions_and_dailies_are_as_on_the_public_board(club, api, new_client):
    registry.create(Board("sum", "Sum", "cybertyper", ("a", "b")))
    registry.create(Board("time", "Time", "cybertyper", ("a",), True, True, "ticks"))
    for number, name in enumerate(["Ann", "Bob", "Cyd"], start=1):
        player_id = club.join(api=as_member(new_client(), name)).player_id
        score(player_id, 10 * number, "a", summary={"ticks": 100 * number})
        score(player_id, 25 // number, "b")
        score(player_id, number, summary={"level": 1 + number % 2})
        daily_score(player_id, number)
    for path in ("boards/sum", "boards/time", "boards/cybertyper-classic-2", "daily/cybertyper"):
        public = ok(api.get(f"/api/{path}"))
        assert ok(club.leader.get(f"{club.url}/{path}")) == public
        assert len(public["entries"]) >= 2
    daily_score(registered("Outsider"), 99)
    assert [name for _, name, _ in club.board("daily/cybertyper")] == ["Cyd", "Bob", "Ann"]
    assert club.board("daily/cybertyper", day="2026-03-03") == []


def test_no_read_grows_with_the_board_or_with_members_history(club):
    members = club.fill(10)

    def play(days):
        with mysql.transaction():
            for day in days:
                outsider = registered(f"Outsider{day}")
                score(outsider, 5)
                daily_score(outsider, 5)
                for player_id in members[:2]:
                    score(player_id, 1 + day, f"v{day}")
                    typed(player_id, days_ago=day)

    def cost(path):
        return rows_read(lambda: club.leader.get(f"{club.url}/{path}").raise_for_status())

    paths = ["boards/cybertyper-classic", "daily/cybertyper", "bests", "results.csv"]
    for player_id in members:
        score(player_id, 5)
    play(range(8))
    few = {path: cost(path) for path in paths}
    play(range(8, 40))
    assert {path: rows for path in paths if (rows := cost(path)) > few[path] + 10} == {}, few


def test_recent_bests_are_since_joining_and_give_away_no_private_link(club, new_client, clock):
    ann = as_member(new_client(), "Ann")
    score(ann.player_id, 30, "overdrive")
    clock.advance(minutes=1)
    club.join(api=ann)
    bob, private = club.join("Bob"), word_list(ann)
    for player, points, variant in [
        (bob, 50, "classic"),
        (ann, 40, "sprint-30"),
        (bob, 20, "classic"),
        (ann, 60, list_boards.variant(private, "siege")),
    ]:
        clock.advance(minutes=1)
        score(player.player_id, points, variant, summary={"level": 1})

    def shown():
        bests = ok(bob.get(f"{club.url}/bests"))["bests"]
        return [(each["name"], each["title"], each["score"], each["unit"]) for each in bests]

    own = [("Ann", "CyberTyper: Sprint, 30 s", 40, "WPM"), ("Bob", "CyberTyper: Classic", 50, None)]
    assert shown() == own
    ok(club.leader.post(f"{club.url}/shelf", json={"creation": private}))
    assert shown() == [("Ann", "Spellings", 60, None), *own]
    assert club.board(f"boards/{list_boards.ids(private)['siege']}") == [(1, "Ann", 60)]


def test_recent_bests_are_in_their_own_units_and_by_the_servers_clock(club, clock):
    ann, words = club.join("Ann"), word_list(club.leader)
    ok(club.leader.post(f"{club.url}/shelf", json={"creation": words}))
    score(ann.player_id, 12, list_boards.variant(words, "sprint-30"))
    clock.advance(minutes=1)
    score(ann.player_id, 7, "reign", game="empires")
    recent = ok(ann.get(f"{club.url}/bests"))
    assert [(each["score"], each["unit"]) for each in recent["bests"]] == [
        (7, "renown"),
        (12, "WPM"),
    ]
    assert datetime.fromisoformat(recent["now"]) == clock.now


def test_the_shelf_takes_any_link_and_drops_the_hidden_or_deleted(club, new_client, monkeypatch):
    ann, author, url = club.join("Ann"), as_member(new_client(), "Author"), f"{club.url}/shelf"
    words, more = word_list(author), word_list(author, "More")
    stage = ok(ann.get("/api/creations?kind=hopper-stage"))["creations"][0]["id"]

    def shelve(link):
        return club.leader.post(url, json={"creation": link})

    def shelved():
        return {each["id"] for each in ok(ann.get(url))["creations"]}

    monkeypatch.setattr(shelf, "MOST_SHELVED", 2)
    for link in (f"https://arcade.example/cybertyper/lists/{words}?from=chat", stage, words):
        ok(shelve(link))
    assert shelved() == {words, stage}
    problem(shelve(more), 409, "shelf_full")
    creations.hide(words, "Rude")
    for link in ("nonsense", "0" * 16, words):
        problem(shelve(link), 404, "unknown_creation")
    ok(shelve(more))
    ok(club.leader.delete(f"{url}/{stage}"))
    assert shelved() == {more}
    ok(author.delete(f"/api/creations/{more}"))
    assert shelved() == set()


def test_leaders_see_each_members_progress_and_download_it(club):
    zoe, _ = club.join('Zoë "Z", 李'), club.join("=1+1")
    typed(zoe.player_id, days_ago=7, standard_wpm=20, slips={"e": 90})
    typed(zoe.player_id, days_ago=1, standard_wpm=35)
    sql = "INSERT INTO platformer_progress (player_id, stage, cleared, secret_found) VALUES %s, %s"
    mysql.execute(sql, (zoe.player_id, "1-1", True, False), (zoe.player_id, "1-2", False, False))
    mysql.execute(
        "UPDATE results SET game = 'dungeon' WHERE run_id = %s", score(zoe.player_id, 70, "escape")
    )
    moderation.rebuild_boards()

    progress = ok(club.leader.get(f"{club.url}/progress"))
    assert {column["game"] for column in progress["columns"]} >= {g.id for g in catalog.SHIPPED}
    assert progress["members"][2]["figures"]["cybertyper.wpm"] == 27.5
    reply = club.leader.get(f"{club.url}/results.csv")
    assert reply.content.startswith(b"\xef\xbb\xbfName,")
    assert reply.content.count(b"\r\n") == 4
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    assert reply.headers["content-disposition"].endswith('"club-results-2026-03-04.csv"')
    assert reply.headers["cache-control"] == "no-store"
    teacher, formula, row = club.spreadsheet()
    assert (teacher["Role"], formula["Name"], formula["WPM"]) == ("Leader", "'=1+1", "")
    assert {heading: cell for heading, cell in row.items() if cell} == {
        "Name": 'Zoë "Z", 李',
        "Role": "Member",
        "Joined": "2026-03-04",
        "Last played": "2026-03-04",
        "WPM": "27.5",
        "Accuracy (%)": "64.3",
        "Time practised (minutes)": "2",
        "WPM, last 7 days": "35",
        "Accuracy, last 7 days (%)": "90",
        "Time practised, last 7 days (minutes)": "1",
        "Pipe Hopper stages cleared": "1",
        "Dungeon Escape best": "70",
    }


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_begins_a_formula_whichever_separator_excel_expects(separator):
    names = ["=A1", "+1", "-1", "@SUM(1)", " =A1", "\t=A1", "\uff1dA1", "a;=A1", 'a;"=A1', "a\n=A1"]
    text = spreadsheet.written([name, name] for name in names)[1:]
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    cells = [cell for row in rows for cell in row]
    assert len(cells) >= len(names)
    assert [cell for cell in cells if cell.lstrip(' \t"')[:1] in tuple("=+-@\uff1d")] == []
    assert spreadsheet.written([["Mary-Jo", -1.5, None]]) == "\ufeffMary-Jo,-1.5,\r\n"
