"""A club's screens, for its leaders and its members."""

import csv
import io
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from chalicelib.games.cybertyper.lists import boards as list_boards
from chalicelib.stores import mysql
from tests.support import account_page, hopper, hopper_sharing
from tests.support import typer_page as typer
from tests.support.account_page import board_rows, dialog, shown_name
from tests.support.accounts import PASSWORD, score
from tests.support.checks import ok
from tests.support.clubs import Club
from tests.support.contests import Contest
from tests.support.doodles import as_member
from tests.support.empires_page import press_twice
from tests.support.pages import (
    DESKTOP,
    PHONE,
    assert_presentable,
    button,
    lose_replies,
    share_login,
)

WORDS = {"because", "friend", "island"}
MOMENT_MS = 400  # a sooner press on the same spot is taken for a double tap, and dropped


@pytest.fixture
def club(new_client):
    return Club(new_client)


@pytest.fixture
def page_of(arcade, new_page):
    """Opens a page that is logged in as a client is."""

    def open_page(api, path, screen=DESKTOP, **options):
        page = new_page(arcade, screen, reduced_motion="reduce", **options)
        sent = api.build_request("GET", "/").headers["Cookie"]
        name, _, value = sent.partition("=")
        page.context.add_cookies([{"name": name, "value": value, "url": arcade}])
        page.goto(path)
        return page

    return open_page


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def rows(page, name):
    return page.get_by_role("list", name=name).get_by_role("listitem")


def confirm(page, verb):
    button(dialog(page), verb).click()


def download(page):
    with page.expect_download() as saved:
        button(page, "Download CSV").click()
    content = saved.value.path().read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return {row["Name"]: row for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))}


def test_a_leader_sets_a_contest_a_pupil_plays_in_three_presses_and_the_results_download(
    arcade, api, new_page, page_of, clock
):
    leader = page_of(as_member(api, "Teacher"), "/clubs")
    leader.get_by_label("Club name").fill("Class 4B")
    button(leader, "Open the club").click()
    button(leader, "Add a word list").click()
    leader.get_by_label("Title").fill("Spellings")
    leader.get_by_label("Words or phrases").fill("\n".join(WORDS))
    button(leader, "Put it on the shelf").click()
    button(leader, "New contest").click()
    expect(leader.get_by_label("Words", exact=True).locator(":checked")).to_have_text("Spellings")
    leader.get_by_label("Title").fill("Friday")
    button(leader, "Set the contest").click()
    expect(link(leader, "Play Friday")).to_be_visible()
    leader.get_by_role("link", name="Invite").click()
    expect(leader.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    expect(leader.get_by_text("works only on this computer")).to_be_in_viewport(ratio=1)

    pupil = new_page(arcade, PHONE, reduced_motion="reduce")
    pupil.clock.install()
    pupil.goto(leader.get_by_label("Link to join").input_value())
    expect(rows(pupil, "Who sees what").filter(has_text="typing speed")).to_be_in_viewport(ratio=1)
    pupil.get_by_label("Your name").fill("Zoë")
    for press in (button(pupil, "Join"), link(pupil, "Play Friday"), button(pupil, "Start")):
        expect(press).to_be_in_viewport(ratio=1)
        pupil.wait_for_timeout(MOMENT_MS)
        press.tap()
    expect(typer.entry(pupil)).to_be_focused()
    words = rows(pupil, "Words to type").all_text_contents()
    assert set(words) == WORDS
    pupil.keyboard.type(f"{words[0]} ")
    clock.advance(seconds=31)
    pupil.clock.run_for(31_000)
    expect(pupil.get_by_text("#1 of 1 in the contest")).to_be_visible()

    link(leader, "Back to the club").click()
    expect(rows(leader, "Standings")).to_contain_text(["Zoë"])
    link(leader, "Progress").click()
    results = download(leader)
    assert set(results) == {"Teacher", "Zoë"}
    in_contest = [cell for title, cell in results["Zoë"].items() if "Friday" in title]
    assert f"{(len(words[0]) + 1) * 0.4:.1f}" in in_contest


@pytest.mark.full_only
@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_screen_is_presentable_with_the_longest_names(
    arcade, new_client, new_page, page_of, clock, screen
):
    club = Club(new_client, name="W" * 40)
    contest = Contest(club, title="M" * 40, tries=3, weekly=True)
    contest.sprint(club.join("W" * 20), clock, 5)
    page = page_of(club.leader, "/clubs", screen)

    def check(page):
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        expect(page.get_by_text("Loading", exact=True)).to_have_count(0)
        assert_presentable(page)

    check(page)
    for part in ("invite", "boards", "progress", "settings", f"contests/{contest.id}", "members"):
        page.goto(f"/clubs/{club.id}/{part}")
        check(page)
    button(page, f"Manage {'W' * 20}").click()
    button(page, "Login code").click()
    check(page)
    page.goto(f"/clubs/{club.id}")
    button(page, "Call a race").click()
    for opener in ("New contest", "Add a word list"):
        button(page, opener).click()
        check(page)
        page.keyboard.press("Escape")
    check(page)
    stranger = new_page(arcade, screen)
    for path in (f"/join/{club.code}", "/join", "/clubs/login", f"/clubs/{club.id}"):
        stranger.goto(path)
        check(stranger)
    expect(stranger.get_by_role("heading", level=1)).to_have_text("Members only")


@pytest.mark.full_only
def test_joining_from_the_hall_past_a_wrong_code_a_taken_name_and_a_lost_reply(page, club):
    club.join("Zoë")
    page.goto("/")
    link(page, "Clubs").click()
    code = page.get_by_label("Club code")
    code.fill("CCCCCCC")
    code.press("Enter")
    expect(code).to_have_accessible_description(re.compile("No club is open"))
    code.fill(f" {club.code[:3]}-{club.code[3:]}".lower())
    code.press("Enter")
    name = page.get_by_label("Your name")
    name.fill("Zoe")
    button(page, "Join").click()
    expect(name).to_have_accessible_description(re.compile("Someone in this club"))
    lose_replies(page, "**/api/clubs/join", 1)
    name.fill("Zoe B")
    name.press("Enter")
    expect(page.get_by_text("You are Zoe B")).to_be_visible()
    expect(link(page, "Progress")).to_have_count(0)

    page.goto(f"/join/{club.code}")
    button(page, "I am someone else").click()
    confirm(page, "Log them out")
    name.fill("Amir")
    name.press("Enter")
    expect(page.get_by_text("You are Amir")).to_be_visible()
    assert sorted(club.names()) == ["Amir", "Teacher", "Zoe B", "Zoë"]


@pytest.mark.full_only
def test_a_pupil_adds_a_password_logs_in_by_nickname_and_is_let_back_in(
    arcade, club, new_page, page_of
):
    pupil = page_of(club.join("Zoë"), f"/clubs/{club.id}", PHONE)
    button(pupil, "Add a password").click()
    pupil.get_by_label("Nickname").fill("Comet")
    dialog(pupil).get_by_label("Password").fill(PASSWORD)
    button(pupil, "Save").click()
    expect(pupil.get_by_text("Log in anywhere as Comet")).to_be_visible()

    home = new_page(arcade)
    home.goto(f"/clubs/{club.id}")
    button(home, "I have a password").click()
    home.get_by_label("E-mail, or nickname if you have none").fill("comet")
    dialog(home).get_by_label("Password").fill(PASSWORD)
    home.keyboard.press("Enter")
    expect(home.get_by_text("You are Zoë")).to_be_visible()
    shown_name(home).click()
    expect(dialog(home)).to_contain_text("no e-mail address, so log in as Comet")
    expect(button(home, "Add an address")).to_be_visible()

    leader = page_of(club.leader, f"/clubs/{club.id}/members")
    button(leader, "Manage Zoë").click()
    button(leader, "Login code").click()
    code = dialog(leader).get_by_text(re.compile(r"^\w{5}-\w{5}$")).text_content()
    library = new_page(arcade)
    library.goto("/join")
    expect(library.get_by_label("Club code")).to_have_accessible_description(
        re.compile("login code")
    )
    library.get_by_label("Club code").fill(code)
    library.keyboard.press("Enter")
    button(library, "Get back in").click()
    expect(library.get_by_label("New password")).to_be_focused()
    library.keyboard.type("another horse\n")
    expect(library.get_by_text("You are Zoë")).to_be_visible()
    expect(shown_name(library)).to_have_text("Comet")


@pytest.mark.full_only
def test_the_phone_that_a_login_code_logged_out_is_told_of_login_codes(club, api, page_of):
    zoe = club.join("Zoë")
    phone = page_of(zoe, f"/clubs/{club.id}", PHONE)
    expect(phone.get_by_text("You are Zoë")).to_be_visible()
    code = club.leader.post(f"{zoe.member}/login-code").json()["code"]
    ok(api.post("/api/clubs/login", json={"code": code}))
    phone.reload()
    expect(phone.get_by_text("Ask the leader for a new login code")).to_be_visible()
    assert_presentable(phone)
    link(phone, "I have a login code").click()
    expect(phone.get_by_label("Login code")).to_be_focused()


@pytest.mark.full_only
def test_a_contests_page_shows_a_leader_unfinished_tries_and_downloads_them(club, page_of):
    contest = Contest(club, title="Friday")
    ok(contest.start(club.join("Zoë")), 201)
    page = page_of(club.leader, f"/clubs/{club.id}/contests/{contest.id}", PHONE)
    expect(rows(page, "Started, but no score")).to_have_text([re.compile("Zoë.*1 try")])
    assert_presentable(page)
    assert download(page)["Zoë"][f"Friday, {contest.made['starts_at'][:10]}: tries"] == "1"


@pytest.mark.full_only
def test_a_leader_manages_the_members_and_the_code_and_closes_the_club(club, new_client, page_of):
    pupil = page_of(club.join("Zoë"), f"/clubs/{club.id}/members")
    helper = club.join(api=as_member(new_client(), "Helper"))
    page = page_of(club.leader, f"/clubs/{club.id}/settings")
    button(page, "Leave the club").click()
    confirm(page, "Leave")
    expect(dialog(page).get_by_role("alert")).to_contain_text("A club needs a leader")
    confirm(page, "Cancel")
    button(page, "Close the code").click()
    expect(page.get_by_text("is closed: nobody can join")).to_be_visible()
    button(page, "Change the code").click()
    confirm(page, "Change it")
    expect(page.get_by_text("is open")).not_to_contain_text(club.code)

    link(page, "Members").click()
    button(page, "Manage Zoë").click()
    expect(button(page, "Make a leader")).to_be_disabled()
    page.get_by_label("Name in the club").fill("Zoë B")
    page.keyboard.press("Enter")
    expect(pupil.get_by_text("You are Zoë B")).to_be_visible()
    button(page, "Remove").click()
    expect(dialog(page)).to_contain_text("Zoë B goes")
    confirm(page, "Remove")
    expect(pupil.get_by_role("heading", name="Members only")).to_be_visible()
    button(page, "Manage Helper").click()
    button(page, "Make a leader").click()
    expect(dialog(page)).to_contain_text("Helper will see")
    confirm(page, "Make a leader")
    expect(button(page, "Make a member")).to_be_visible()

    page.goto(f"/clubs/{club.id}/settings")
    button(page, "Leave the club").click()
    confirm(page, "Leave")
    expect(page).to_have_url(re.compile("/clubs$"))
    page = page_of(helper, f"/clubs/{club.id}/settings")
    shown_name(page).click()
    button(page, "Delete my account").click()
    expect(dialog(page)).to_contain_text("no other leader closes too")
    page.keyboard.press("Escape")
    button(page, "Close the club").click()
    confirm(page, "Close for good")
    expect(page).to_have_url(re.compile("/clubs$"))
    assert mysql.column("SELECT id FROM clubs") == []


@pytest.mark.full_only
def test_a_weekly_contest_is_set_in_the_leaders_zone_is_live_and_keeps_each_weeks_places(
    club, page_of, clock
):
    zone, zoe = ZoneInfo("Asia/Kathmandu"), club.join("Zoë")
    page = page_of(club.leader, f"/clubs/{club.id}", timezone_id=zone.key)
    button(page, "New contest").click()
    ends = (clock.now + timedelta(hours=2)).replace(second=0, microsecond=0)
    page.get_by_label("Ends").fill(f"{ends.astimezone(zone):%Y-%m-%dT%H:%M}")
    page.get_by_label("Repeat every week").check()
    page.get_by_label("Starts").press("1")
    button(page, "Set the contest").click()
    expect(page.get_by_label("Starts")).to_have_accessible_description(re.compile("Give both"))
    page.get_by_label("Starts").press("Backspace")
    page.get_by_label("Tries").fill("2")
    button(page, "Set the contest").click()
    link(page, "Details").click()
    (made,) = ok(club.leader.get(f"{club.url}/contests"))["contests"]
    assert (datetime.fromisoformat(made["ends_at"]), made["tries"]) == (ends, 2)

    expect(page.get_by_text("Nobody has scored yet")).to_be_visible()
    Contest(club, made=made).sprint(zoe, clock, 5)
    expect(rows(page, "Standings")).to_contain_text(["Zoë"])
    clock.advance(days=7)
    expect(page.get_by_text("Week 2 of 2")).to_be_visible()
    button(page, "Earlier week").click()
    expect(rows(page, "Final places")).to_contain_text(["Zoë"])
    button(page, "Later week").click()
    button(page, "End it now").click()
    confirm(page, "End it now")
    expect(page.get_by_text("Nobody scored.")).to_be_visible()
    button(page, "Delete it").click()
    confirm(page, "Delete it")
    expect(page.get_by_text("Pick a game and a deadline")).to_be_visible()


@pytest.mark.full_only
def test_one_press_calls_the_club_to_a_race(club, page_of, clock):
    pupil = page_of(club.join("Zoë"), f"/clubs/{club.id}/boards", PHONE)
    leader = page_of(club.leader, f"/clubs/{club.id}")
    button(leader, "Call a race").click()
    expect(button(leader, "Start the race")).to_be_disabled()
    headline = leader.get_by_role("region", name="Race").get_by_role("heading")
    expect(headline).to_have_text("The club is called to a race")
    link(pupil, "Join the race").tap()
    expect(typer.racers(pupil)).to_contain_text(["Zoë"])
    button(leader, "Start the race").click()
    expect(rows(leader, "Heats")).to_contain_text(["1 racer racing now"])
    expect(headline).to_have_text("The club is racing")
    expect(typer.entry(pupil)).to_be_visible()
    clock.advance(minutes=5)
    expect(headline).to_have_text("The race is over")


@pytest.mark.full_only
def test_a_board_in_the_hall_has_a_club_view_with_guests_on_it(club, page_of, clock):
    zoe = club.join("Zoë")
    Contest(club).sprint(zoe, clock, 5)
    page = page_of(zoe, f"/clubs/{club.id}/boards")
    page.get_by_label("Board", exact=True).select_option(label="CyberTyper 2026: Sprint, 30 s")
    expect(board_rows(page)).to_contain_text(["Zoë"])
    page.goto("/cybertyper/sprint")
    button(page, "Leaderboard").click()
    expect(board_rows(page)).to_contain_text(["Zoë"])
    expect(link(page, "Zoë")).to_have_count(0)
    assert_presentable(page)
    page.get_by_label("Whose scores").select_option(label="Everyone")
    expect(page.get_by_text("No scores here yet from a signed-up player")).to_be_visible()


@pytest.mark.full_only
def test_the_boards_open_on_the_shelfs(club, page_of, clock):
    zoe, stage = club.join("Zoë"), hopper_sharing.publish(club.leader, clock)
    hopper_sharing.play(club.join("Bob"), clock, stage["address"], opening=[[30, 0]])
    words = {"title": "Spellings", "text": "\n".join(WORDS)}
    made = ok(club.leader.post("/module_c/api/lists", json=words), 201)
    for creation in (stage, made):
        clock.advance(seconds=1)
        ok(club.leader.post(f"{club.url}/shelf", json={"creation": creation["id"]}))
    score(zoe.player_id, 12, list_boards.variant(made["id"], "sprint-30"))
    page = page_of(zoe, f"/clubs/{club.id}/boards", PHONE)
    expect(board_rows(page)).to_contain_text([re.compile("Zoë.*12.*WPM")])
    assert_presentable(page)
    page.get_by_label("Board", exact=True).first.select_option(label="Hop (stage)")
    expect(board_rows(page)).to_contain_text(["Bob"])


@pytest.mark.full_only
def test_the_shelf_takes_a_stage_by_its_link_and_refuses_an_empty_list(
    arcade, club, new_client, page_of, clock
):
    stage = hopper_sharing.publish(as_member(new_client(), "Maker"), clock)
    page = page_of(club.leader, f"/clubs/{club.id}")
    button(page, "Add a word list").click()
    page.get_by_label("Title").fill("Nothing")
    button(page, "Put it on the shelf").click()
    expect(dialog(page).get_by_role("alert")).not_to_contain_text("Something went wrong")
    page.keyboard.press("Escape")
    button(page, "Add a stage").click()
    button(page, "By link").click()
    address = f"/platformer/stage/{stage['id']}"
    page.get_by_label("The stage's link").fill(arcade + address)
    page.keyboard.press("Enter")
    shelf = page.get_by_role("region", name="Shelf")
    expect(shelf.get_by_role("link")).to_have_attribute("href", address)
    button(page, "Take Hop off the shelf").click()
    confirm(page, "Take it off")
    expect(shelf.get_by_role("link")).to_have_count(0)


@pytest.mark.full_only
def test_a_leader_who_has_only_a_google_token_can_download(page):
    page.goto("/clubs")
    account_page.sign_up_with_google(page)
    page.get_by_label("Club name").fill("Friends")
    button(page, "Open the club").click()
    link(page, "Progress").click()
    plain_link = page.url.replace("/clubs/", "/api/clubs/").replace("progress", "results.csv")
    assert page.request.get(plain_link).status == 401
    assert set(download(page)) == {"Ada"}


@pytest.mark.full_only
def test_the_hall_names_a_pupil_and_hears_the_call_to_a_race(club, arcade, new_page):
    ok((guest := club.new_client()).post("/api/auth/guest"))
    share_login(guest, page := new_page(arcade, PHONE))
    page.goto(f"/join/{club.code}")
    page.get_by_label("Your name").fill("Zoë")
    assert_presentable(page)
    button(page, "Join").tap()
    expect(button(page, "Zoë: your account")).to_be_visible()

    asked = []
    page.on("request", lambda sent: "/api/" in sent.url and asked.append(sent.url))
    page.goto("/", wait_until="networkidle")
    expect(button(page, "Zoë: your account")).to_be_visible()
    assert len(asked) == 2
    assert club.leader.post(f"{club.url}/race", json={}).is_success
    expect(page.get_by_text("Class 4B is called to a race")).to_be_visible()
    assert_presentable(page)
    link(page, "Join the race").tap()
    expect(typer.racers(page)).to_contain_text(["Zoë"])


@pytest.mark.full_only
def test_progress_is_sorted_on_a_phone(club, page_of, clock):
    club.join("Ann")
    hopper.clear(club.join("Bob"), clock)
    page = page_of(club.leader, f"/clubs/{club.id}/progress", PHONE)
    names = page.get_by_role("rowheader")
    expect(names).to_have_text(["Ann", "Bob", "Teacher"])
    button(page, "Reverse the order").tap()
    expect(names).to_have_text(["Teacher", "Bob", "Ann"])
    page.get_by_label("Sort by").select_option("Last played")
    expect(names.first).to_have_text("Bob")
    assert_presentable(page)


@pytest.mark.full_only
def test_a_recent_best_says_its_unit(club, page_of, clock):
    hopper.clear(club.join("Bob"), clock)
    page = page_of(club.leader, f"/clubs/{club.id}")
    bests = page.get_by_role("region", name="Recent bests").get_by_role("listitem")
    expect(bests.first).to_contain_text(re.compile(r"Pipe Hopper: stage 1-1[\d,]+ points"))
    expect(bests.first).not_to_contain_text("Pipe Hopper ·")


@pytest.mark.full_only
def test_a_leader_on_a_small_phone_starts_the_race_once_with_a_double_tap(club, page_of):
    ok(club.leader.post(f"{club.url}/race", json={}))
    pupil = page_of(club.join("Zoë"), f"/cybertyper/heat/{club.id}")
    expect(typer.racers(pupil)).to_contain_text(["Zoë"])
    small = PHONE | {"viewport": {"width": 320, "height": 780}}
    leader = page_of(club.leader, f"/clubs/{club.id}", small)
    expect(start := button(leader, "Start the race")).to_be_enabled()
    assert_presentable(leader)
    asked = []
    leader.route("**/race", lambda route: None)  # the heats are slow to be fetched again
    leader.on("request", lambda sent: sent.url.endswith("/race/start") and asked.append(sent))
    press_twice(leader, PHONE, start, start.and_(leader.locator("[aria-busy=false]")))
    assert len(asked) == 1


@pytest.mark.full_only
def test_a_new_contests_end_is_suggested_by_the_servers_clock(club, page_of, clock):
    page = page_of(club.leader, "/clubs", timezone_id="UTC")
    page.clock.set_system_time(clock.now + timedelta(hours=8))
    page.goto(f"/clubs/{club.id}")
    expect(page.get_by_text("Beat your own best in any game")).to_be_visible()
    button(page, "New contest").click()
    week_on = clock.now + timedelta(days=7)
    expect(page.get_by_label("Ends")).to_have_value(f"{week_on:%Y-%m-%dT%H}:00")
