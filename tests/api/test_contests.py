"""A club's contests: tries, places, and what can happen to those who hold them."""

from collections import Counter
from datetime import UTC, datetime

import pytest

from arcade_ops.bench.counting import rows_read
from chalicelib.clubs.contests import service
from chalicelib.games.dungeon import keeping
from chalicelib.games.dungeon import store as dungeon_store
from chalicelib.games.platformer.rules.tuning import LEFT
from chalicelib.operations import creations as moderate
from chalicelib.operations import moderation
from chalicelib.stores import mysql
from tests.support import delving, dungeon, hopper, typer
from tests.support import hopper_sharing as sharing
from tests.support.accounts import log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.clubs import Club
from tests.support.contests import Contest, ask_for, local

RANKING = f"{typer.API}/ranking"


@pytest.fixture
def club(new_client, clock):
    return Club(new_client)


def word_list(club, text="cat\ndog"):
    return ok(club.leader.post(f"{typer.API}/lists", json={"title": "Pets", "text": text}), 201)


@pytest.fixture
def contest(club):
    """Each word typed is worth 1.6 WPM."""
    link = f"https://arcade.example/cybertyper/lists/{word_list(club)['id']}"
    return Contest(club, title="=Friday", settings={"list": link}, tries=2)


def test_guests_are_placed_by_their_best_try_and_the_leader_downloads_it(club, contest, clock):
    ann, bo, cy, di = map(club.join, ("Ann", "Bo", "Cy", "Di"))
    for api, words in [(ann, 10), (bo, 5), (bo, 20), (cy, 10), (ann, 3)]:
        record = contest.sprint(api, clock, words)
    ok(contest.start(di), 201)
    typer.send(di, typer.start(di).shoot(3), clock)  # no try, and so no place

    seen = contest.seen(ann, run=record["id"])
    assert contest.places() == [(1, "Bo"), (2, "Ann"), (2, "Cy")]
    assert seen["me"] == {"tries": 2, "tries_left": 0, "place": 2, "score": 16}
    assert (seen["outcome"], seen["details"]) == ("counted", ["Sprint", "30 seconds", "Pets"])
    assert record["player_name"] == "Guest"
    problem(bo.get(contest.url, params={"run": record["id"]}), 404, "unknown_run")
    assert ok(ann.get(f"{club.url}/contests"))["contests"] == [seen | {"outcome": None}]
    heading = f"'=Friday, {contest.made['starts_at'][:10]}: "
    assert {
        row["Name"]: [row[heading + what] for what in ("place", "WPM", "tries")]
        for row in club.spreadsheet()
    } == {
        "Teacher": ["", "", ""],
        "Ann": ["2", "16", "2"],
        "Bo": ["1", "32", "2"],
        "Cy": ["2", "16", "1"],
        "Di": ["", "", "1"],
    }


def test_only_leaders_see_who_has_spent_a_try_and_has_no_score(club, contest, clock):
    ann, bo, cy = map(club.join, ("Ann", "Bo", "Cy"))
    for api in (ann, bo, bo, cy):
        ok(contest.start(api), 201)
    contest.sprint(ann, clock, 5)
    ok(cy.delete(f"{club.url}/membership"))
    assert contest.seen()["unplaced"] == [{"name": "Bo", "tries": 2}]
    assert contest.seen(ann)["unplaced"] == []


def test_a_try_that_scores_nothing_takes_no_place_and_is_no_challenge(club, contest, clock):
    ann = club.join("Ann")
    run = contest.sprint(ann, clock, 0)["id"]
    seen = contest.seen(ann, run=run)
    assert (seen["outcome"], seen["me"]["place"], seen["places"]) == ("no_score", None, [])
    assert contest.seen()["unplaced"] == [{"name": "Ann", "tries": 1}]
    problem(ann.post("/api/duels", json={"game": "cybertyper", "run": run}), 409, "not_sendable")
    contest.sprint(ann, clock, 1)
    assert contest.places() == [(1, "Ann")]


def test_an_untitled_contest_is_named_after_its_list_until_that_is_hidden(club):
    contest = Contest(club, settings={"list": word_list(club)["id"]})
    ann = club.join("Ann")
    ok(contest.start(ann), 201)
    assert contest.made["title"] == "Pets"
    assert f"Pets, {contest.made['starts_at'][:10]}: tries" in club.spreadsheet()[0]
    assert ok(ann.get("/api/me/export"))["records"]["contests"][0]["contest"] == "Pets"
    moderate.hide(contest.made["creation"], "Rude")
    assert contest.seen(ann)["title"] == "Sprint"
    assert Contest(club, settings={"list": "lesson-1"}).made["title"].startswith("Lesson 1: ")
    assert Contest(club).made["title"] == "Sprint"


def test_tries_survive_many_tabs_abandoning_and_leaving_but_a_retry_is_free(club, contest):
    ann = club.join("Ann")
    same = at_once(lambda _: contest.start(ann, headers={"Idempotency-Key": "k"}), range(3))
    assert len({ok(reply, 201)["id"] for reply in same}) == 1
    replies = at_once(contest.start, [ann] * 6)
    assert Counter(reply.json().get("code") for reply in replies) == {None: 1, "no_tries_left": 5}
    ok(ann.delete(f"{club.url}/membership"))
    problem(contest.start(club.join("Anne", ann)), 409, "no_tries_left")
    assert len(mysql.column("SELECT id FROM tickets")) == 2


def test_a_start_that_fails_spends_no_try(club, contest):
    ann = club.join("Ann")
    path = f"{typer.API}/clubs/{club.id}/contests/{contest.id}/runs"
    problem(ann.post(path, json={"rules_versions": [99]}), 409, "rules_changed")
    problem(contest.start(ann, "/api/platformer"), 404, "unknown_contest")
    moderate.hide(contest.made["creation"], "Rude")
    problem(contest.start(ann), 409, "creation_gone")
    seen = contest.seen(ann)
    assert (seen["me"]["tries_left"], seen["playable"], "Pets" in str(seen)) == (2, False, False)


def test_a_run_counts_only_if_the_server_sees_it_start_and_end_in_time(club, clock):
    clock.now = clock.now.replace(second=0)
    contest, ann = Contest(club, starts=local(hours=1)), club.join("Ann")
    clock.advance(minutes=59, seconds=59)
    assert contest.seen()["state"] == "upcoming"
    problem(contest.start(ann), 409, "contest_closed")
    clock.advance(seconds=1)
    in_time, late = contest.begin_sprint(ann, 2), contest.begin_sprint(ann, 20)
    clock.advance(minutes=59, seconds=59)
    score = ok(ann.post(RANKING, json=in_time), 201)["score"]
    clock.advance(seconds=1)
    ok(ann.post(RANKING, json=late), 201)
    seen = contest.seen(ann, run=late["run"])
    assert (seen["state"], seen["outcome"], seen["me"]["score"]) == ("over", "late", score)
    problem(contest.start(ann), 409, "contest_closed")


def held_run(contest, api, clock):
    run = contest.begin_sprint(api, 150)
    run["inputs"]["gaps"] = [1] * len(run["inputs"]["gaps"])
    clock.advance(seconds=31)
    assert ok(api.post(RANKING, json=run), 201)["held"]
    return run["run"]


def test_open_places_follow_holds_removals_bans_and_leaving(club, contest, clock):
    ann, bo = club.join("Ann"), club.join("Bo")
    contest.sprint(ann, clock, 5)
    contest.sprint(bo, clock, 10)
    run = held_run(contest, ann, clock)
    assert contest.seen(ann, run=run)["outcome"] == "held"
    assert contest.places() == [(1, "Bo"), (2, "Ann")]
    moderation.release(run)
    assert contest.places() == [(1, "Ann"), (2, "Bo")]
    moderation.remove_score(run)
    assert contest.places() == [(1, "Bo"), (2, "Ann")]
    moderation.ban(bo.player_id, True)
    assert contest.places() == [(1, "Ann")]
    moderation.ban(bo.player_id, False)
    ok(club.leader.delete(ann.member))
    assert contest.places() == [(1, "Bo")]
    club.join("Anne", ann)
    assert contest.places() == [(1, "Bo"), (2, "Anne")]
    ok(bo.delete("/api/me"))
    assert contest.places() == [(1, "Anne")]


def test_final_places_are_kept_though_nobody_looked_before_it_all_changed(club, contest, clock):
    names = ["Deleted", "Banned", "Left", "Removed", "Last", "Early", "Held"]
    deleted, banned, left, removed, last, early, held = map(club.join, names)
    runs = [
        contest.sprint(api, clock, words)["id"]
        for api, words in [
            (deleted, 9),
            (banned, 8),
            (left, 7),
            (removed, 6),
            (last, 5),
            (early, 20),
        ]
    ]
    too_fast = held_run(contest, held, clock)
    ok(early.delete(f"{club.url}/membership"))
    clock.advance(hours=2)

    ok(deleted.delete("/api/me"))
    moderation.ban(banned.player_id, True)
    ok(left.delete(f"{club.url}/membership"))
    moderation.remove_score(runs[3])
    moderation.release(too_fast)
    club.join("Early", early)
    ok(club.leader.delete(f"/api/creations/{contest.made['creation']}"))

    gone = "Former member"
    assert contest.places() == [(1, gone), (2, gone), (3, gone), (4, "Removed"), (5, "Last")]
    assert runs[0] not in mysql.column("SELECT run_id FROM contest_tries")
    (entry,) = ok(last.get("/api/me/export"))["records"]["contests"]
    assert (entry["contest"], entry["score"], entry["tries"]) == ("=Friday", 8, 1)


@pytest.mark.parametrize("account_plays", [False, True])
def test_a_guest_brings_their_tries_and_gains_none(club, contest, clock, api, account_plays):
    sign_up(api)
    guest = club.join("Ann")
    contest.sprint(guest, clock, 10)
    if account_plays:
        contest.sprint(club.join("Ada", api), clock, 5)
    unsent = contest.begin_sprint(guest, 20)
    ok(log_in(guest))
    clock.advance(seconds=31)
    ok(guest.post(RANKING, json=unsent), 201)
    best = 16 if account_plays else 32  # then it was the third try of two
    assert contest.seen(api)["me"] == {"tries": 2, "tries_left": 0, "place": 1, "score": best}
    assert contest.places() == [(1, "Ada" if account_plays else "Ann")]


def test_a_weekly_contest_comes_round_by_local_time_with_no_sweep(new_client, clock):
    clock.now = datetime(2027, 3, 22, 8, tzinfo=UTC)
    club, times = Club(new_client), {"starts": "2027-03-22T09:00", "ends": "2027-03-22T10:00"}
    contest = Contest(club, zone="Europe/Paris", weekly=True, tries=1, **times)
    ann, bo = club.join("Ann"), club.join("Bo")
    contest.sprint(ann, clock, 5)
    clock.now = datetime(2027, 3, 29, 6, 59, tzinfo=UTC)
    seen = contest.seen()
    assert (seen["state"], seen["next_starts_at"]) == ("over", "2027-03-29T07:00:00Z")
    problem(club.leader.get(contest.url, params={"round": 2}), 422, "invalid_field", "round")
    clock.advance(weeks=1, minutes=1)
    contest.sprint(bo, clock, 20)
    contest.sprint(ann, clock, 1)

    ok(club.leader.patch(contest.url, json={"stop": "repeating"}))
    assert contest.seen()["state"] == "open"
    clock.advance(weeks=1)
    seen = contest.seen()
    assert (seen["rounds"], seen["state"], seen["next_starts_at"]) == (3, "over", None)
    rounds = [contest.places(round=number) for number in (1, 2, 3)]
    assert rounds == [[(1, "Ann")], [], [(1, "Bo"), (2, "Ann")]]
    anns = next(row for row in club.spreadsheet() if row["Name"] == "Ann")
    assert [anns[f"Sprint, 2027-{day}: place"] for day in ("03-22", "04-05")] == ["1", "2"]


def test_a_leader_ends_a_contest_early_or_deletes_it(club, contest, clock, new_client):
    ann, rival = club.join("Ann"), Club(new_client, "Rival")
    run = contest.begin_sprint(ann, 5)
    clock.advance(seconds=31)
    for method in ("GET", "PATCH", "DELETE"):
        elsewhere = rival.leader.request(method, f"{rival.url}/contests/{contest.id}", json={})
        problem(elsewhere, 404, "unknown_contest")
    seen = ok(club.leader.patch(contest.url, json={"stop": "now", "title": "Done"}))
    ok(ann.post(RANKING, json=run), 201)
    assert (seen["state"], seen["title"], contest.places()) == ("over", "Done", [])
    ok(club.leader.delete(contest.url))
    assert mysql.column("SELECT run_id FROM contest_tries") == []


def test_contests_are_capped_and_paged(club, clock, monkeypatch):
    monkeypatch.setattr(service, "MOST_UNFINISHED", 2)
    monkeypatch.setattr(service, "PER_PAGE", 2)
    made = {Contest(club).id for _ in range(2)}
    problem(ask_for(club), 409, "too_many_contests")
    clock.advance(hours=2)
    newest = Contest(club).id
    first = ok(club.leader.get(f"{club.url}/contests"))
    rest = ok(club.leader.get(f"{club.url}/contests", params={"before": first["next"]}))
    listed = [each["id"] for each in first["contests"] + rest["contests"]]
    assert (listed, rest["next"]) == ([newest, *sorted(made, reverse=True)], None)


def test_no_request_reads_more_for_earlier_tries_and_rounds(club, clock):
    contest, ann = Contest(club, weekly=True), club.join("Ann")

    def cost():
        paths = (contest.url, f"{club.url}/contests")
        reads = [rows_read(lambda path=path: ok(ann.get(path))) for path in paths]
        return [rows_read(lambda: contest.sprint(ann, clock, 1)), *reads]

    contest.sprint(ann, clock, 2)
    few = cost()
    for _ in range(25):
        clock.advance(weeks=1)
        ok(contest.start(ann), 201)
    for _ in range(25):
        ok(contest.start(ann), 201)
    contest.sprint(ann, clock, 2)
    many = cost()
    assert max(after - before for before, after in zip(few, many, strict=True)) < 15, (few, many)


def test_no_text_in_a_leaders_form_is_a_server_error(club):
    for text in (" ", "\0", "%s", "../..", "posixrules/", "zone.tab", "__init__.py", "a\u202eb"):
        forms = [{field: text} for field in ("kind", "zone", "starts", "ends")]
        for form in [*forms, {"settings": {"list": text}}, {"settings": {text: text}}]:
            problem(ask_for(club, **form), 422, "invalid_field")
    problem(ask_for(club, title="a\u202eb"), 422, "invalid_field", "title")


def test_every_kind_can_be_set_from_its_description_and_started(club):
    words = word_list(club)["id"]
    for kind, wrong in [
        ("empires.conquest", {}),
        ("cybertyper.sprint", {"seconds": "45"}),
        ("cybertyper.sprint", {"level": "1"}),
        ("platformer.time", {"stage": words}),
    ]:
        problem(ask_for(club, kind=kind, settings=wrong), 422, "invalid_field")
    kinds = ok(club.leader.get(f"{club.url}/contest-kinds"))["kinds"]
    assert {kind["game"] for kind in kinds} >= {"cybertyper", "platformer", "empires", "dungeon"}
    for kind in (each for each in kinds if each["game"] == "cybertyper"):
        last = {setting["id"]: setting["choices"][-1]["value"] for setting in kind["settings"]}
        ticket = ok(Contest(club, kind=kind["id"], settings=last).start(club.leader), 201)
        assert f"cybertyper.{ticket['mode']}" == kind["id"]
        assert {name: str(ticket[name]) for name in last} == last


def test_a_locked_stage_can_be_played_for_a_contest_and_stays_locked(club, clock):
    by_score = Contest(club, kind="platformer.score", settings={"stage": "1-3"})
    by_time, ann = Contest(club, kind="platformer.time"), club.join("Ann")
    for contest, stage, outcome in [(by_score, "1-3", "counted"), (by_time, "1-1", "no_score")]:
        ticket = ok(contest.start(ann, sharing.API), 201)
        inputs = sharing.to_the_end(ticket, hopper.SCORING_ON_1_3)
        assert not ok(hopper.finish(ann, clock, ticket, inputs))["won"]
        seen = contest.seen(ann, run=ticket["id"])
        assert (ticket["stage"]["id"], seen["outcome"]) == (stage, outcome)
    assert ok(ann.get(f"{sharing.API}/stages"))["stages"][2]["locked"]


def test_a_try_is_on_the_public_boards_only_if_its_stage_is_open(club, clock, tmp_path):
    hopper.load_stage(tmp_path, "1-1", "1-3")

    def boards():
        ids = ("platformer", "platformer-1-1", "platformer-1-3")
        return [len(ok(club.leader.get(f"/api/boards/{id}"))["entries"]) for id in ids]

    for stage, ranked, expected in [("1-3", False, [0, 0, 0]), ("1-1", True, [1, 1, 0])]:
        contest = Contest(club, kind="platformer.score", settings={"stage": stage})
        ticket = ok(contest.start(club.leader, sharing.API), 201)
        result = ok(hopper.finish(club.leader, clock, ticket, sharing.to_the_end(ticket)))
        assert (result["ranked"], boards()) == (ranked, expected)
        assert contest.places() == [(1, "Teacher")]
    stages = ok(club.leader.get(f"{sharing.API}/stages"))["stages"]
    assert [each["id"] for each in stages if each["best"]] == ["1-1"]
    assert len(ok(club.leader.get("/api/players/Teacher"))["progress"]) == 1


def test_the_fastest_clear_of_a_published_stage_wins(club, clock):
    stage = sharing.publish(club.leader, clock)
    contest = Contest(club, kind="platformer.time", settings={"stage": stage["id"]})
    ticks = {}
    for name, dawdle in [("Slow", 30), ("Quick", 5)]:
        ticket = ok(contest.start(api := club.join(name), sharing.API), 201)
        log = sharing.to_the_end(ticket, [[dawdle, LEFT]])
        ticks[name] = ok(sharing.send(api, clock, stage["address"], ticket, log))["ticks"]
    shown = [(each["name"], each["score"]) for each in contest.seen()["places"]]
    assert shown == [("Quick", ticks["Quick"]), ("Slow", ticks["Slow"])]
    assert {row[key] for row in club.spreadsheet() for key in row if key.endswith("seconds")} == {
        "",
        *(f"{round(each / 60, 2):g}" for each in ticks.values()),
    }


def test_a_dungeon_contest_has_the_same_rooms_for_all_and_is_on_no_other_board(club):
    contest, ann, bo = Contest(club, kind="dungeon.escape", tries=1), *map(club.join, ("Ann", "Bo"))
    entry = {"club_id": club.id, "id": contest.id}
    won, begun = delving.win(ann, contest=entry), dungeon.start(bo, contest=entry)
    anns, bos = (dungeon_store.find(each["id"]).run for each in (won, begun))
    assert (anns.rooms_key == bos.rooms_key, anns.dice.key == bos.dice.key) == (True, False)
    assert (won["contest"], contest.seen(ann)["me"]["score"]) == (entry, won["score"])
    assert club.board("boards/dungeon") == []
    problem(bo.get(f"/api/dungeon/replays/{won['id']}"), 404, "no_replay")
    again = {"name": "Bo", "method": "roll", "contest": entry}
    problem(bo.post("/api/dungeon/runs", json=again), 409, "no_tries_left")
    problem(bo.post("/api/dungeon/runs", json=again | {"daily": True}), 422, "invalid_field")


def test_a_dungeon_contests_known_rooms_earn_nothing(club):
    contest, ann = Contest(club, kind="dungeon.escape"), club.join("Ann")
    delving.win(ann, contest={"club_id": club.id, "id": contest.id})
    assert contest.places() == [(1, "Ann")]
    assert not any(each["earned_at"] for each in ok(ann.get("/api/achievements"))["achievements"])
    assert not any(each["open"] for each in ok(ann.get("/api/dungeon/tiers"))["tiers"])
    assert not any(each["met"] for each in ok(ann.get("/api/dungeon/bestiary"))["monsters"])


def test_a_dungeon_try_that_was_dropped_is_not_begun_again_by_its_key(club, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_UNFINISHED", 1)
    contest, ann = Contest(club, kind="dungeon.escape", tries=1), club.join("Ann")
    hero = {"name": "Ann", "method": "roll", "contest": {"club_id": club.id, "id": contest.id}}

    def start():
        return ann.post("/api/dungeon/runs", json=hero, headers={"Idempotency-Key": "a" * 32})

    assert ok(start(), 201) == ok(start(), 201)
    dungeon.start(ann)
    problem(start(), 404, "unknown_run")
