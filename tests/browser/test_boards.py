"""Boards, dailies, profiles and replays, as every game and the hall show them."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.stores import mysql
from tests.support import dungeon, typer, typer_page
from tests.support.account_page import board_rows, dialog
from tests.support.accounts import registered, score, sign_up
from tests.support.checks import ok
from tests.support.dailies import daily_score
from tests.support.pages import assert_presentable, button, share_login

WIDEST = "W" * 12
SIDEWAYS = {"width": 844, "height": 340}
NARROW = {"width": 320, "height": 640}


@pytest.fixture
def page(arcade, new_page):
    return new_page(arcade, reduced_motion="reduce")


def log_in_as_new_member(page, api, nickname="Ada", *, verified=True):
    player_id = sign_up(api, nickname)["id"]
    mysql.execute("UPDATE accounts SET email_verified = %s", verified)
    share_login(api, page)
    return player_id


def come_back_to(page):
    page.evaluate("dispatchEvent(new Event('focus'))")


def open_classic_board(page):
    page.goto("/")
    button(page.get_by_role("article", name="CyberTyper 2026"), "Leaderboard").click()


def assert_all_in_view(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)


@pytest.mark.full_only
def test_show_higher_and_a_fresh_score_keep_the_readers_place(page, api):
    rivals = [registered(f"P{number:02}") for number in range(1, 61)]
    for points, rival in enumerate(rivals, start=10):
        score(rival, points)
    score(log_in_as_new_member(page, api), 5)
    open_classic_board(page)
    button(page, "Around me").click()
    button(page, "Show higher").scroll_into_view_if_needed()
    read = board_rows(page).filter(has_text="P12")
    place = read.bounding_box()["y"]
    button(page, "Show higher").click()
    expect(board_rows(page)).to_have_count(13 + 25)
    assert read.bounding_box()["y"] == pytest.approx(place, abs=1)

    score(rivals[11], 21.5)
    come_back_to(page)
    expect(read).to_contain_text("21.5")
    expect(board_rows(page)).to_have_count(13 + 25)
    assert read.bounding_box()["y"] == pytest.approx(place, abs=1)


def test_a_board_that_is_loading_says_nothing_of_the_player(page, api):
    score(log_in_as_new_member(page, api), 5)
    open_classic_board(page)
    expect(dialog(page)).to_contain_text("You are #1 of 1")
    held = []
    page.route("**/api/boards/*overdrive*", lambda route: held.append(route))
    with page.expect_request("**/api/boards/*overdrive*"):
        button(page, "Overdrive").click()
    expect(dialog(page)).to_contain_text(re.compile("Loading$"))
    page.unroute_all()  # which lets the held requests go
    expect(dialog(page)).to_contain_text("You have no score on this board yet.")


def test_links_on_a_board_inside_a_game_leave_the_run_paused(page):
    score(registered("Rival"), 5000)
    page.goto("/module_c/")
    typer_page.begin(page)
    button(page, "Pause").click()
    button(page, "Leaderboard").click()
    for name, address in (("Rival", "/players/Rival"), ("Watch Rival", "/cybertyper/watch/")):
        with page.expect_popup() as opened:
            page.get_by_role("link", name=name, exact=True).click()
        expect(opened.value).to_have_url(re.compile(address))
        opened.value.close()
    page.keyboard.press("Escape")
    expect(button(page, "Resume")).to_be_visible()


def test_the_hall_follows_new_scores_and_a_deletion(page, api):
    player_id = log_in_as_new_member(page, api)
    page.goto("/")
    daily = page.get_by_role("list", name="Daily scores")
    expect(page.get_by_text("One try today")).to_have_count(5)
    daily_score(player_id, 1)
    come_back_to(page)
    expect(daily).to_have_text("1Ada ★1")
    button(page, "Settings").click()
    button(page, "Account and data").click()
    button(page, "Delete my account").click()
    dialog(page).get_by_role("textbox").last.fill("Ada")
    button(page, "Delete for good").click()
    expect(daily).to_have_count(0)
    expect(page.get_by_text("For verified members")).to_have_count(5)


def test_the_daily_dialog_follows_a_verification_and_traps_no_history(page, api, arcade):
    log_in_as_new_member(page, api, verified=False)
    page.goto("/")
    page.get_by_role("link", name="Daily challenge: Dungeon Escape").click()
    expect(button(page, "Verify your e-mail to enter")).to_be_visible()
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    come_back_to(page)
    expect(button(page, "Take today's try")).to_be_visible()
    button(page, "Close").click()
    expect(page).to_have_url(f"{arcade}/dungeon")

    for close in (page.go_back, button(page, "Close").click):
        page.get_by_role("button", name="Daily challenge").click()
        expect(button(page, "Take today's try")).to_be_visible()
        close()
        expect(page).to_have_url(f"{arcade}/dungeon")
        expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_back()
    expect(page).to_have_url(f"{arcade}/")


@pytest.mark.parametrize("game", ["cybertyper", "platformer"])
def test_a_daily_that_cannot_start_says_why(page, api, game):
    log_in_as_new_member(page, api)
    page.goto(f"/{game}/daily")
    expect(button(page, "Take today's try")).to_be_visible()
    ok(api.post(f"{typer.API}/runs", json={"player_name": "Ada", "level": 1, "daily": True}), 201)
    ok(api.post("/api/platformer/runs", json={"stage": "1-1", "daily": True}), 201)
    button(page, "Take today's try").click()
    said = page.get_by_role("alert").filter(has_text="You have had today's try").first
    said.click()  # which fails if a dialog covers it


def test_an_unfinished_dungeon_daily_is_under_way(page, api):
    log_in_as_new_member(page, api)
    run = dungeon.start(api, daily=True)["id"]
    page.goto("/")
    expect(page.get_by_role("link", name="Under way: Resume")).to_have_attribute(
        "href", f"/dungeon/{run}"
    )
    page.goto("/dungeon/daily")
    expect(dialog(page)).to_contain_text("Under way")
    dialog(page).get_by_role("link", name="Resume").click()
    expect(page.get_by_text("Choose a class")).to_be_visible()


def test_a_long_daily_board_and_its_profile_fit_small_screens(page, api, clock):
    for number in range(1, 31):
        daily_score(registered(f"P{number:02}"), number + 1)
    player_id = log_in_as_new_member(page, api, WIDEST)
    daily_score(player_id, 1)
    day = clock.now.date()
    page.set_viewport_size(SIDEWAYS)
    page.goto("/cybertyper/daily")
    expect(dialog(page)).to_contain_text("1 point, #31 of 31")
    expect(board_rows(page)).to_have_count(25)
    button(page, "Around me").click()
    own = board_rows(page).filter(has_text=WIDEST)
    assert_all_in_view(own, button(page, "Show the top"), button(page, "Copy"))

    clock.advance(days=1, minutes=31)
    page.set_viewport_size(NARROW)
    page.goto(f"/players/{WIDEST}")
    record = page.get_by_role("region", name="CyberTyper 2026")
    expect(record.get_by_role("listitem").first).to_have_text(f"Daily, {day}#31 of 311")
    expect(record).not_to_contain_text(re.compile("No ranked score yet|Recent scores"))
    assert_all_in_view(page.get_by_role("heading", name=WIDEST), record.get_by_title("Watch"))
    assert_presentable(page)


def test_the_widest_name_leaves_room_for_the_rest_of_a_board_and_a_replay(page, api, clock):
    player_id = log_in_as_new_member(page, api, WIDEST)
    run = ok(typer.send(api, typer.start(api, name=WIDEST).shoot(2), clock), 201)["id"]
    score(player_id, 1_234_567.5)
    open_classic_board(page)
    row = board_rows(page)
    for size in (NARROW, SIDEWAYS):
        page.set_viewport_size(size)
        button(page, "Around me").scroll_into_view_if_needed()  # it is under the top 5
        star, watch = row.get_by_role("img", name="you"), row.get_by_title("Watch")
        assert_all_in_view(star, row.get_by_text("1,234,567.5"), watch, button(page, "Around me"))
    page.goto(f"/cybertyper/watch/{run}")
    for size in (NARROW, SIDEWAYS):
        page.set_viewport_size(size)
        shown = page.get_by_label("Score", exact=True), page.get_by_label("Position")
        assert_all_in_view(*shown, page.get_by_role("link", name="Beat it"))
        assert_presentable(page)
    assert page.locator("canvas").bounding_box()["height"] > 240


def test_a_replays_slider_moves_a_second_at_a_time_and_reaches_both_ends(page, api, clock):
    played = typer.start(api).shoot(3)
    played.wait((30 - played.run.tick) % 60 + 120)
    page.goto(f"/cybertyper/watch/{ok(typer.send(api, played, clock), 201)['id']}")
    button(page, "Pause").click()
    slider = page.get_by_label("Position")
    length = int(slider.get_attribute("max"))
    assert length % 60
    for keys, position in (
        (["Home", "ArrowRight", "ArrowRight"], 120),
        (["ArrowLeft"] * 3, 0),
        (["End", "ArrowLeft"], length - 60),
        (["ArrowRight"] * 2, length),
    ):
        for key in keys:
            slider.press(key)
        expect(slider).to_have_value(str(position))
        said = f"0:{position // 60:02} of 0:{length // 60:02}"
        expect(slider).to_have_attribute("aria-valuetext", said)
