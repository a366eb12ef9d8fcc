import json

import pytest

from chalicelib.accounts import players
from chalicelib.operations import audit, dispatch, report_queue, requests
from chalicelib.reports import store as name_reports
from chalicelib.stores import mysql
from tests.support import hopper_sharing as sharing
from tests.support import typer
from tests.support.accounts import everything, log_in, registered, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.clubs import Club
from tests.support.doodles import as_member
from tests.support.staff import CONSOLE, as_moderator, as_owner

REPORTS = f"{CONSOLE}/reports"


@pytest.fixture
def staff(new_client):
    return as_moderator(new_client())


@pytest.fixture
def ada(new_client):
    return as_member(new_client(), "Ada")


def report(api, about, target, reason="offensive"):
    return api.post("/api/reports", json={"about": about, "target": target, "reason": reason})


def queue(staff, **query):
    return ok(staff.get(REPORTS, params=query))["things"]


def act(staff, verb, thing, **body):
    return staff.post(f"{REPORTS}/{thing['id']}/{verb}", json=body)


def told(api):
    notices = ok(api.get("/api/auth/visit")).get("notices", [])
    return [(each["text"], each["reason"]) for each in notices]


def logged():
    return [(each.action, each.actor, each.player) for each in audit.page(None).entries[::-1]]


def nickname(api):
    return ok(api.get("/api/me"))["nickname"]


def test_a_stage_is_seen_retitled_hidden_and_brought_back(staff, ada, api, clock):
    stage = sharing.publish(ada, clock, title="Rude")
    ok(api.post(f"/api/creations/{stage['id']}/report", json={"reason": "offensive"}))
    (thing,) = queue(staff)
    assert (thing["kind"], thing["author"]["nickname"]) == ("hopper-stage", "Ada")
    problem(act(staff, "rename", thing, name="Rude"), 409, "same_name")
    problem(act(staff, "rename", thing, name="\u202eHop"), 422, "invalid_field", "name")
    assert ok(act(staff, "rename", thing, name="Kind", reason="Be nice.")) == {"closed": 1}
    assert told(ada) == [
        ("The arcade's staff have changed your title “Rude” to “Kind”.", "Be nice.")
    ]
    run = sharing.play(api, clock, stage["address"])["id"]
    for seen in (
        ok(api.get(stage["address"])),
        sharing.start(api, stage["address"]),
        *(ok(api.get(f"{sharing.API}/replays/{id}")) for id in (stage["id"], run)),
    ):
        assert seen["stage"]["title"] == "Kind"

    for reason in (" ", "\u202eRude."):
        problem(act(staff, "hide", thing, reason=reason), 422, "invalid_field", "reason")
    for _ in range(2):
        ok(act(staff, "hide", thing, reason="Still rude."))
    problem(staff.get(stage["address"]), 404, "unknown_creation")
    assert ("hidden “Kind”" in told(ada)[0][0], told(ada)[0][1]) == (True, "Still rude.")
    assert (queue(staff), [each["name"] for each in queue(staff, show="hidden")]) == ([], ["Kind"])
    document = ok(staff.get(f"{REPORTS}/{thing['id']}/content"))["document"]
    assert json.loads(document)["rows"] == stage["stage"]["rows"]

    ok(act(staff, "unhide", thing))
    ok(api.get(stage["address"]))
    assert (len(told(ada)), queue(staff, show="hidden")) == (2, [])
    assert logged()[1:] == [(verb, "Morris", "Ada") for verb in ("rename", "hide", "unhide")]


def test_a_players_reports_of_a_name_count_once_until_the_name_changes(staff, ada, new_client):
    bob, cy = as_member(new_client(), "Bob"), as_member(new_client(), "Cyd")
    at_once(lambda who: ok(report(who, "nickname", "ada")), [bob, bob, bob, cy])
    ok(report(bob, "nickname", "Ada", "other"))
    (thing,) = queue(staff)
    assert (thing["name"], thing["reports"], thing["reasons"]) == ("Ada", 2, {"offensive": 2})
    assert ok(act(staff, "dismiss", thing)) == {"closed": 2}
    ok(report(bob, "nickname", "Ada"))
    assert (queue(staff), told(ada)) == ([], [])

    ok(ada.patch("/api/me", json={"nickname": "Worse"}))
    ok(report(bob, "nickname", "Worse"))
    ok(act(staff, "rename", thing, name="Better"))
    assert nickname(ada) == "Better"
    problem(report(bob, "nickname", "Nobody"), 404, "unknown_name")


def test_a_hidden_nickname_comes_back_unless_its_player_has_chosen_another(staff, ada, api):
    ok(report(api, "nickname", "Ada"))
    (thing,) = queue(staff)
    for _ in range(2):
        ok(act(staff, "hide", thing, reason="Rude."))
    assert (nickname(ada)[:6], api.get("/api/players/Ada").status_code) == ("Player", 404)
    assert [reason for _, reason in told(ada)] == ["Rude."]
    assert [each["hidden_name"] for each in queue(staff, show="hidden")] == ["Ada"]
    ok(act(staff, "unhide", thing))
    assert nickname(ada) == "Ada"

    ok(act(staff, "hide", thing, reason="Rude after all."))
    ok(ada.patch("/api/me", json={"nickname": "Adele"}))
    ok(act(staff, "unhide", thing))
    assert (nickname(ada), queue(staff, show="hidden")) == ("Adele", [])


def test_a_hidden_club_loses_its_name_and_takes_nobody_new(staff, api, new_client):
    club = Club(new_client, name="Rude club")
    pupil = club.join("Cy")
    problem(report(api, "club", club.id), 404, "unknown_club")
    problem(report(api, "club_code", "CCCCCCC"), 404, "unknown_code")
    ok(report(api, "club_code", club.code))
    ok(report(pupil, "club", club.id))
    ok(report(pupil, "club_code", club.code))
    (thing,) = queue(staff)
    assert (thing["reports"], thing["members"], thing["author"]["nickname"]) == (2, 2, "Teacher")

    ok(act(staff, "hide", thing, reason="Rude."))
    assert ok(pupil.get(club.url))["name"].startswith("Club ")
    problem(club.knock(api, "Di"), 404, "unknown_code")
    for change in ({"name": "Rude club"}, {"code_open": True}):
        problem(club.leader.patch(club.url, json=change), 409, "club_hidden")
    problem(club.leader.post(f"{club.url}/code"), 409, "club_hidden")
    ((text, reason),) = told(club.leader)
    assert ("nobody new can join" in text, reason, told(pupil)) == (True, "Rude.", [])

    ok(act(staff, "unhide", thing))
    assert ok(club.leader.patch(club.url, json={"code_open": True}))["name"] == "Rude club"
    ok(club.knock(api, "Di"))


def test_only_its_club_can_report_a_members_name(staff, api, new_client):
    club = Club(new_client)
    rude, other = club.join("Rude"), club.join("Cy")
    member_id = rude.member.rpartition("/")[2]
    problem(report(api, "member", member_id), 404, "unknown_name")
    ok(report(other, "member", member_id))
    (thing,) = queue(staff)
    assert (thing["place"], thing["author"]["player_id"]) == ("Class 4B", rude.player_id)
    ok(club.leader.patch(rude.member, json={"name": "Ruder"}))
    assert [(each["name"], each["reported_as"]) for each in queue(staff)] == [("Ruder", "Rude")]
    problem(act(staff, "rename", thing, name="Cy"), 409, "name_taken", "name")
    ok(act(staff, "hide", thing, reason="Rude."))
    assert ("Ruder" in club.names(), len(told(rude))) == (False, 1)
    ok(act(staff, "unhide", thing))
    assert "Ruder" in club.names()


def test_a_typed_name_goes_from_the_ranking_the_hall_and_the_replay(staff, api, ada, clock):
    run = ok(typer.send(api, typer.start(api, name="Rudeness").shoot(), clock), 201)["id"]
    ok(report(ada, "typed_name", run))
    (thing,) = queue(staff)
    ok(act(staff, "hide", thing, reason="Rude."))
    for path in (f"{typer.API}/ranking", "/api/hall", f"{typer.API}/replays/{run}"):
        shown = ada.get(path).text
        assert ("Rudeness" in shown, "Player " in shown) == (False, True), path
    ok(act(staff, "unhide", thing))
    assert typer.ranking(api)[0]["player_name"] == "Rudeness"


def test_a_moderator_cannot_settle_reports_of_the_staff(staff, api, new_client, clock):
    owner = as_owner(new_client())
    ok(report(api, "nickname", "Morris"))
    ok(api.post(f"/api/creations/{sharing.publish(owner, clock)['id']}/report", json={}))
    things = queue(staff)
    assert len(things) == 2
    for thing in things:
        for verb in ("hide", "unhide", "rename", "dismiss", "reopen"):
            problem(act(staff, verb, thing, name="New", reason="No."), 403, "staff_protected")
        ok(act(owner, "dismiss", thing))


def test_a_dismissal_can_be_undone(staff, ada, api, clock):
    ok(report(api, "nickname", "Ada"))
    ok(api.post(f"/api/creations/{sharing.publish(ada, clock)['id']}/report", json={}))
    before = queue(staff)
    for verb, left in [("dismiss", []), ("reopen", before), ("reopen", before)]:
        for thing in before:
            ok(act(staff, verb, thing))
        assert (len(before), queue(staff)) == (2, left)


def test_reports_follow_a_guest_and_go_with_either_player(staff, ada, api, new_client):
    sign_up(bob := new_client(), "Bob")
    for who, name in [(bob, "Ada"), (api, "Ada"), (api, "Morris")]:
        ok(report(who, "nickname", name))
    ok(log_in(api, "bob@example.com"))
    assert [each["reports"] for each in queue(staff)] == [1, 1]
    exported = ok(api.get("/api/me/export"))["records"]["name_reports"]
    assert sorted(each["name"] for each in exported) == ["Ada", "Morris"]
    ok(act(staff, "hide", queue(staff)[0], reason="Rude."))
    ok(ada.delete("/api/me"))
    assert "'Ada'" not in str(everything())
    ok(api.delete("/api/me"))
    assert queue(staff) == queue(staff, show="hidden") == []


def test_pages_hold_creations_and_names_each_once_with_the_most_reported_first(staff, api):
    stages = [each["id"] for each in ok(api.get("/api/creations?kind=hopper-stage"))["creations"]]
    for stage in stages:
        ok(api.post(f"/api/creations/{stage}/report", json={}))
    with mysql.transaction():
        reporters = [players.create_guest().id for _ in range(3)]
        for number in range(12):
            subject = registered(f"Name{number}")
            for id in reporters[: 1 + number % 3]:
                name_reports.add(id, kind="nickname", subject=subject, name="x", reason="other")
    seen, cursor = [], None
    while not seen or cursor:
        page = report_queue.page("open", cursor, length=3)
        seen, cursor = seen + page.things, page.next
    assert len({each.id for each in seen}) == len(seen) == 12 + len(stages)
    assert [each.reports for each in seen] == [3] * 4 + [2] * 4 + [1] * (4 + len(stages))
    problem(staff.get(REPORTS, params={"cursor": "x"}), 422, "invalid_field", "cursor")


def test_the_commands_cover_names_and_are_logged(ada, api):
    ok(report(api, "nickname", "Ada"))
    (line,) = dispatch.perform(requests.ListReports())
    assert (line.kind, line.title, line.author, line.reports) == ("nickname", "Ada", "Ada", 1)
    assert dispatch.perform(requests.Hide(line.id, "Rude.")) == 1
    assert [each.title for each in dispatch.perform(requests.ListReports(hidden=True))] == ["Ada"]
    dispatch.perform(requests.Retitle(line.id, "Adele", ""))
    assert dispatch.perform(requests.ListReports(hidden=True)) == []
    assert logged() == [(verb, None, "Adele") for verb in ("rename", "hide", "rename")]


def test_closing_reports_by_hiding_again_is_logged(staff, ada, api, clock):
    stage = sharing.publish(ada, clock)
    ok(api.post(f"/api/creations/{stage['id']}/report", json={"reason": "offensive"}))
    ok(act(staff, "hide", stage, reason="Rude."))
    ok(act(staff, "reopen", stage))
    assert [ok(act(staff, "hide", stage, reason="Rude."))["closed"] for _ in range(2)] == [1, 0]
    logged = [each.action for each in audit.page(None).entries[:-1]]
    assert logged == ["hide", "reopen_reports", "hide"]
