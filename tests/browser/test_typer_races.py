"""Races that go badly. The page is one racer, and the others play through the API."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.jobs import sweep
from chalicelib.live import rooms
from tests.support import account_page, typer_page
from tests.support.accounts import sign_up
from tests.support.checks import eventually, ok
from tests.support.pages import PHONE, assert_presentable, button
from tests.support.sockets import ticket_for
from tests.support.typer import API, play, send
from tests.support.typer_page import racers


class Race:
    def __init__(self, new_client, open_socket):
        self._new_client, self._open_socket = new_client, open_socket
        self.host = new_client()
        opened = self.host.post(f"{API}/races", json={"player_name": "Ann", "level": 3})
        self.id = ok(opened, 201)["id"]
        self.path, self.room = f"{API}/races/{self.id}", f"race:{self.id}"
        self.host.socket = open_socket(ticket_for(self.host, self.room))

    def add(self, name):
        api = self._new_client()
        ok(api.post(f"{self.path}/join", json={"player_name": name}))
        api.socket = self._open_socket(ticket_for(api, self.room))
        return api

    def enter(self, page):
        page.goto(f"/cybertyper/race/{self.id}")
        page.get_by_label("Your name").fill("Bo")
        button(page, "Join").click()
        expect(racers(page).last).to_have_text(re.compile("Bo.*ready"))

    def start(self, number=1):
        """Return the host's game."""
        started = ok(self.host.post(f"{self.path}/start", json={"round": number}))
        return play(self.host, started["ticket"])

    def skip(self, clock, seconds):
        """Move the server's clock, and have the pages read it."""
        clock.advance(seconds=seconds)
        rooms.changed(self.room)


@pytest.fixture
def race(new_client, open_socket, clock):
    return Race(new_client, open_socket)


def under_way(race, page, clock):
    race.enter(page)
    game = race.start()
    race.skip(clock, 10)
    typer_page.falling(page).first.wait_for(state="attached")
    return game


def heading(page):
    return page.get_by_role("heading", level=1)


@pytest.mark.full_only
def test_an_invitation_says_whose_it_is_or_that_it_has_expired(race, page, clock):
    page.goto(f"/cybertyper/race/{race.id}")
    expect(page.get_by_text("Ann's race, on level 3, with 1 racer so far.")).to_be_visible()
    page.get_by_label("Your name").fill("x" * 21)
    button(page, "Join").click()
    expect(page.get_by_role("alert")).to_have_text("A name has 1 to 20 characters.")
    page.get_by_label("Your name").fill("Ann")
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "Join").click()
    expect(racers(page).last).to_contain_text("Ann (2)ready")  # so its socket is open

    clock.advance(days=2)
    sweep.run_jobs()
    page.reload()
    expect(heading(page)).to_have_text("This invitation has expired")


def test_a_racer_who_closes_the_tab_is_counted_out(race, page, clock):
    under_way(race, page, clock)
    race.host.socket.close()
    typer_page.end_run(page)
    expect(
        page.get_by_text(re.compile(r"Ann went offline. Places within 0:(0|1[0-2])"))
    ).to_be_visible()
    race.skip(clock, 13)
    expect(heading(page)).to_have_text("Final places")
    expect(racers(page)).to_contain_text(["#1Bo", "Anndid not finish"])


@pytest.mark.parametrize("by_the_logo", [False, True])
def test_nobody_waits_for_a_racer_who_leaves(race, page, clock, by_the_logo):
    game = under_way(race, page, clock)
    ok(send(race.host, game.shoot(), clock), 201)
    if by_the_logo:
        page.get_by_role("link", name="Lambda Arcade").click()
        expect(account_page.dialog(page)).to_contain_text("forfeit your place")
    button(account_page.dialog(page) if by_the_logo else page, "Leave").click()
    expect(typer_page.entry(page)).to_have_count(0)
    eventually(lambda: ok(race.host.get(race.path))["status"] == "over")


@pytest.mark.full_only
def test_a_pause_shows_the_real_time_left_and_the_run_ends_with_it(race, page, clock):
    under_way(race, page, clock)
    typer_page.shoot(page)
    page.keyboard.press("Escape")
    race.skip(clock, 54)
    expect(page.get_by_role("timer")).to_have_text(re.compile("0:(2|30)"))
    page.clock.set_system_time("2001-01-01")
    shown = page.get_by_role("timer").text_content()
    expect(page.get_by_role("timer")).not_to_have_text(shown)
    expect(page.get_by_role("timer")).to_have_text(re.compile("0:2"))
    race.skip(clock, 30)
    expect(racers(page).first).to_contain_text("Bofinished")
    for key in ("Enter", "Space"):  # the end of the last word
        page.keyboard.press(key)
    expect(heading(page)).to_be_focused()


def test_offline_at_the_start_sees_the_race_and_plays_the_rematch(race, page, clock):
    other = race.add("Cy")
    race.enter(page)
    page.context.set_offline(True)
    eventually(lambda: page.wait_for_timeout(20) or len(rooms.online(race.room)) == 2)
    game = race.start()
    page.context.set_offline(False)
    expect(page.get_by_text("you have a seat in the rematch")).to_be_visible()
    ok(other.post(f"{race.path}/leave"))
    ok(send(race.host, game.shoot(), clock), 201)
    button(page, "Rematch").click()
    expect(typer_page.entry(page)).to_be_visible()


def test_the_last_to_finish_sees_the_places_through_an_instant_rematch(race, page, clock):
    game = under_way(race, page, clock)
    ok(send(race.host, game.shoot(), clock), 201)

    def rematch_first(route):
        reply = route.fetch()
        race.start(number=2)
        route.fulfill(response=reply)

    page.route(f"**{API}/ranking", rematch_first)
    held = []  # without its words the rematch waits, however slow this machine is
    page.route(f"**{API}/words?*", lambda route: held.append(route), times=1)
    typer_page.end_run(page)
    expect(page.get_by_text("A rematch is starting")).to_be_visible()
    expect(racers(page)).to_contain_text(["#1Ann", "#2Bo"])
    held[0].continue_()
    expect(typer_page.entry(page)).to_be_visible()
    page.keyboard.press("Escape")
    last_round = page.get_by_role("list", name="Last round").get_by_role("listitem")
    expect(last_round).to_contain_text(["#1Ann", "#2Bo"])


def test_a_racer_who_lost_the_network_hears_why_they_have_no_place(race, page, clock):
    game = under_way(race, page, clock)
    typer_page.shoot(page)
    page.context.set_offline(True)
    typer_page.end_run(page)
    expect(page.get_by_text("You are offline")).to_be_visible()
    expect(heading(page)).to_have_text("Race on")
    ok(send(race.host, game.shoot(), clock), 201)
    clock.advance(seconds=100)
    page.context.set_offline(False)
    expect(page.get_by_text("The round closed before your run reached")).to_be_visible()
    expect(racers(page)).to_contain_text(["#1Ann", "Botoo late"])


def test_logging_in_keeps_the_seat_and_the_run(race, page, api, clock):
    sign_up(api)
    game = under_way(race, page, clock)
    typer_page.shoot(page)
    account_page.open_entrance(page)
    account_page.submit_login(page)
    expect(account_page.dialog(page)).to_have_count(0)
    button(page, "Resume").click()
    expect(page.get_by_text("Connecting…")).to_have_count(0)
    typer_page.shoot(page)
    typer_page.end_run(page)
    ok(send(race.host, game, clock), 201)
    expect(racers(page)).to_contain_text(["#1Bofinished", "#2Annfinished"])


def test_logging_in_keeps_the_seat_in_the_lobby(race, page, api, clock):
    sign_up(api)
    race.enter(page)
    account_page.open_entrance(page)
    account_page.submit_login(page)
    expect(account_page.shown_name(page)).to_have_text("Ada")
    eventually(lambda: ok(api.get("/api/me"))["id"] in rooms.online(race.room))
    game = race.start()
    race.skip(clock, 10)
    typer_page.shoot(page)
    typer_page.end_run(page)
    ok(send(race.host, game, clock), 201)
    expect(racers(page)).to_contain_text(["#1Bofinished", "#2Annfinished"])
    for width, height in ((1366, 650), (844, 340)):
        page.set_viewport_size({"width": width, "height": height})
        for shown in (racers(page).last, button(page, "Rematch")):
            expect(shown).to_be_in_viewport(ratio=1)


def test_eight_racers_leave_a_phone_with_its_keyboard_up_room_to_play(
    race, arcade, new_page, clock
):
    others = [race.add("W" * 12) for _ in range(6)]
    page = new_page(arcade, PHONE | {"viewport": {"width": 390, "height": 360}})
    under_way(race, page, clock)
    expect(page.get_by_role("list", name="Racers").locator("li")).to_have_count(len(others) + 2)
    assert page.locator("canvas").bounding_box()["height"] >= 240
    for control in (button(page, "Pause"), button(page, "Leave"), typer_page.entry(page)):
        expect(control).to_be_in_viewport(ratio=1)


def test_a_teacher_hosts_a_class_from_the_link_to_the_podium(
    classroom, page, arcade, new_page, clock
):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto("/cybertyper")
    button(page, "Race friends").click()
    page.get_by_label("Your name in the race").fill("Teacher")
    button(page, "Host on a big screen").click()
    link = page.get_by_role("textbox", name="Invitation link")
    room = classroom(id=link.input_value().rpartition("/")[2])
    button(page, "Change").click()
    page.get_by_label("Sprint, 60 s").check()
    page.get_by_role("combobox").select_option("lesson-1")
    button(page, "Save").click()
    expect(page.get_by_text("Sprint, 60 s")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    child = new_page(arcade, PHONE | {"viewport": {"width": 390, "height": 360}})
    child.goto(f"/cybertyper/race/{room.id.upper()}")
    expect(child.get_by_text(lists.title_of("lesson-1"))).to_be_visible()
    child.get_by_label("Your name").fill("Poohead")
    button(child, "Join").click()
    expect(child.get_by_text("Teacher starts each round.")).to_be_visible()
    others = room.admit(*(f"Racer {number}" for number in range(2, 31)))
    others[0].socket.say("emote", room=room.room, emote="ready")
    expect(child.get_by_text("Racer 2: Ready!")).to_be_attached()  # a crowd's comes by a poll
    expect(racers(child)).to_have_count(30)
    expect(racers(page).nth(29)).to_be_in_viewport(ratio=1)

    button(page, "Poohead").click()
    button(page, "Remove").click()
    expect(child.get_by_role("alert")).to_contain_text("If the host removed you")
    child.get_by_label("Your name").fill("Pat")
    button(child, "Join").click()
    expect(button(page, "Pat")).to_be_visible()
    assert_presentable(page)
    page.set_viewport_size({"width": 844, "height": 340})
    expect(button(page, "Start race")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1280, "height": 720})
    button(page, "Start race").click()
    lanes = page.get_by_role("list", name="Lanes").get_by_role("listitem")
    expect(lanes.nth(29)).to_be_in_viewport(ratio=1)
    clock.advance(seconds=10)
    rooms.changed(room.room)

    due = child.get_by_role("list", name="Words to type").locator("[aria-current=true]")
    child.keyboard.type(f"{due.get_attribute('data-word')} ")
    expect(lanes.last).to_have_text(re.compile(r"1Pat[1-9]"))
    expect(racers(child)).to_have_text([re.compile("#1/30Pat"), re.compile("Racer")])
    typer_page.end_run(child)
    expect(racers(child).first).to_contain_text("Patfinished")
    clock.advance(minutes=2)  # and nothing tells the pages so
    expect(page.get_by_role("list", name="Podium")).to_contain_text("Pat")
    expect(child.get_by_text("You came 1st of 30")).to_be_visible()
    expect(racers(page).nth(29)).to_be_in_viewport(ratio=1)
    assert_presentable(page)
