"""Hurried presses, Back and small screens in Game of Empires."""

import pytest
from playwright.sync_api import expect

from chalicelib.games.empires.rules import odds
from tests.support.account_page import dialog
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.empires import (
    act,
    ally,
    chronicle,
    found,
    one_adventure_short_of_the_end_of,
    realm_of,
)
from tests.support.empires_page import (
    BEACON,
    CROWS,
    PAUSE_MS,
    WOOL,
    held,
    marker,
    open_as,
    open_drawer,
    press_twice,
    rows,
)
from tests.support.pages import DESKTOP, PHONE, assert_presentable, button

pytestmark = pytest.mark.usefixtures("lucky_dice", "clock")

SCREENS = pytest.mark.parametrize(
    "screen", [pytest.param(DESKTOP, marks=pytest.mark.full_only), PHONE], ids=["mouse", "touch"]
)


@pytest.fixture
def cheap(monkeypatch):
    """The page's price falls with its own clock, and would soon be under the stopped server's."""
    monkeypatch.setattr(odds, "price_to_finish", lambda *_: 1)


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def moves(api):
    return [e["kind"] for e in reversed(chronicle(api)) if e["kind"] in ("started", "hastened")]


def finish_in(row):
    return row.get_by_role("button", name="Finish")


@SCREENS
def test_a_double_press_in_the_list_pays_once_and_moves_no_row(
    arcade, new_page, api, lucky_dice, screen, clock, cheap
):
    first, second, third, *_ = found(api, house="foxglen")["actions"]
    for action, lucky_dice.succeeds in ((third, False), (second, True), (first, True)):
        ok(act(api, action))
    clock.advance(seconds=-50)  # a whole minute back would meet the limit on moves
    page = open_as(new_page(arcade, screen, reduced_motion="reduce"), api)
    if screen is PHONE:
        open_drawer(page, "Adventures")
    expect(rows(page).first).to_be_in_viewport(ratio=1)
    places = "all => all.map((row) => row.offsetTop)"
    before = rows(page).evaluate_all(places)

    press_twice(page, screen, finish_in(rows(page).first), page.get_by_text("1 of 20 complete"))
    if screen is DESKTOP:
        assert rows(page).first.evaluate("row => row.contains(document.activeElement)")
    press_twice(page, screen, finish_in(rows(page).nth(2)), page.get_by_text("Failed: "))
    assert moves(api) == ["started"] * 3 + ["hastened"] * 2
    assert rows(page).evaluate_all(places) == before

    row = rows(page).nth(3)
    shown = button(page, "Set out") if screen is PHONE else finish_in(row)
    press_twice(page, screen, row.get_by_text("%"), shown)
    assert moves(api)[5:] == ([] if screen is PHONE else ["started"])

    if screen is DESKTOP:
        page.mouse.move(0, 0)
        expect(rows(page)).to_have_count(19)


@SCREENS
def test_a_double_press_on_the_map_or_the_card_is_one_action(
    arcade, new_page, api, lucky_dice, screen, cheap
):
    lucky_dice.succeeds = False
    found(api, house="foxglen")
    page = open_as(new_page(arcade, screen, reduced_motion="reduce"), api)
    running = marker(page, WOOL, "running")
    if screen is PHONE:
        press_twice(page, screen, marker(page, WOOL), button(page, "Set out"))
        assert moves(api) == []
        press_twice(page, screen, button(page, "Set out"), running)
        page.wait_for_timeout(PAUSE_MS)
        running.tap()
        finish = page.get_by_role("button", name="Finish now for")
    else:
        press_twice(page, screen, marker(page, WOOL), running)
        finish = page.locator(".marker-price")
    press_twice(page, screen, finish, page.get_by_text("Failed: "))
    assert moves(api) == ["started", "hastened"]


@pytest.mark.full_only
def test_quick_deliberate_presses_all_count_and_a_refusal_is_beside_its_control(page, api):
    found(api, house="foxglen")
    open_as(page, api)
    button(page, "More Fear").click(click_count=4)
    expect(button(page, "Spend 4 points")).to_be_visible()
    for index in range(3):
        rows(page).nth(index).get_by_role("button").first.click()
    expect(page.get_by_role("timer")).to_have_count(3)

    coins, market = realm_of(api)["resources"]["coins"], page.get_by_role("region", name="Market")
    market.get_by_role("button", name="scroll").click(click_count=6)
    expect(market.get_by_role("alert")).to_contain_text("You are short of")
    expect(market.get_by_role("alert")).to_be_in_viewport()
    expect(held(page, "coins")).to_have_text(f"{coins % 19:g}")
    button(market, "Dismiss").click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_party_sent_offline_is_marked_and_its_refusal_names_it_and_hides_no_marker(
    arcade, new_page, api
):
    found(api, house="foxglen")
    page = open_as(new_page(arcade, phone(390, 720), reduced_motion="reduce"), api)
    marker(page, BEACON).tap()
    label, first = (page.locator(f"dt:text('Reward'){part}").first for part in ("", " + dd b"))
    assert label.bounding_box()["y"] == pytest.approx(first.bounding_box()["y"], abs=8)
    slow = []
    page.route("**/start", lambda route: slow.append(route))
    with page.expect_request("**/start"):
        button(page, "Set out").tap()
    expect(marker(page, BEACON)).to_have_attribute("aria-busy", "true")
    slow[0].fulfill(status=409, json={"code": "cannot_afford", "detail": "You are short."})
    expect(page.get_by_role("alert")).to_have_text(f"{BEACON}: You are short.")
    lowest = max(each.bounding_box()["y"] for each in page.locator(".marker").all())
    assert page.get_by_role("alert").bounding_box()["y"] > lowest + 30


def test_back_closes_a_dialog_then_the_card_then_the_drawer(arcade, new_page, api):
    found(api, house="foxglen")
    page = open_as(new_page(arcade, PHONE), api)

    def back(closing):
        expect(closing).to_be_visible()
        page.evaluate("history.back()")
        expect(closing).to_be_hidden()
        page.wait_for_function("history.state?.spare")

    open_drawer(page, "Realm")
    button(page, "Chronicle").tap()
    back(dialog(page))
    back(button(page, "Chronicle"))
    open_drawer(page, "Adventures")
    rows(page).first.tap()
    back(button(page, "Set out"))
    back(rows(page).first)
    expect(marker(page, CROWS)).to_be_visible()


def test_the_devices_clock_changes_no_timer_or_price(page, api):
    found(api, house="foxglen")
    page.clock.install()
    open_as(page, api)
    marker(page, BEACON).click()
    expect(page.get_by_role("timer")).to_be_visible()
    for hours in (8, -16):
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + hours * 3600)
        page.clock.run_for(1000)
        minutes, seconds = map(int, page.get_by_role("timer").inner_text().split(":"))
        price = float(page.locator(".marker-price > span.flex").inner_text())
        assert (90 < minutes * 60 + seconds < 120, 9 < price < 12) == (True, True)


def test_each_skill_has_a_sign_of_its_own_on_the_map(page, api):
    found(api, house="foxglen")
    open_as(page, api)
    signs = page.locator(".marker").evaluate_all(
        """all => all.map((marker) => [
             marker.querySelector(".marker-skill path"),
             document.querySelector(`[data-counter=${marker.dataset.skill}] path`),
           ].map((sign) => sign.getAttribute("d")))"""
    )
    assert all(on_marker == in_panel for on_marker, in_panel in signs)
    assert len({on_marker for on_marker, _ in signs}) == 4


@pytest.mark.full_only
def test_set_out_is_in_view_sideways(arcade, new_page, api):
    found(api, house="foxglen")
    page = open_as(new_page(arcade, phone(844, 340), reduced_motion="reduce"), api)
    open_drawer(page, "Realm")
    button(page, "More Fear").tap()  # which adds a line to the card
    open_drawer(page, "Realm")
    for size in ({"width": 844, "height": 340}, {"width": 750, "height": 342}):
        page.set_viewport_size(size)
        for title in (CROWS, BEACON):
            marker(page, title).tap()
            for shown in (button(page, "Set out"), page.get_by_text("Chance", exact=True)):
                expect(shown).to_be_in_viewport(ratio=1)
            assert page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")
            button(page, "Close").tap()
    assert_presentable(page)


@pytest.mark.full_only
def test_the_away_summary_adds_up_and_stays_and_the_victory_fits(arcade, new_page, api, clock):
    found(api, house="foxglen")
    one_adventure_short_of_the_end_of("hard", api)
    clock.advance(minutes=30)
    page = open_as(new_page(arcade, reduced_motion="reduce"), api)
    in_all, renown = dialog(page).get_by_text("In all:"), realm_of(api)["renown"]
    expect(in_all).to_contain_text(f"+{renown:,} renown")
    page.reload()
    expect(in_all).to_contain_text(f"+{renown:,} renown")
    with page.expect_response("**/news/read"):
        button(page, "To the map").click()
    page.reload()

    expect(dialog(page)).to_contain_text("rank")
    for width, height in ((1366, 650), (844, 340), (750, 342)):
        page.set_viewport_size({"width": width, "height": height})
        expect(button(page, "Begin a new reign")).to_be_in_viewport(ratio=1)
        assert dialog(page).evaluate("box => box.scrollHeight <= box.clientHeight"), height
    button(page, "Begin a new reign").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Home Shires easy")


def test_the_widest_nickname_fits_the_narrowest_phone(arcade, new_page, api, new_client):
    sign_up(api, "W" * 12)
    found(api)
    found(friend := new_client(), house="foxglen")
    ally(api, friend)
    page = open_as(new_page(arcade, phone(320, 640), reduced_motion="reduce"), api)
    open_drawer(page, "Realm")
    panel = page.get_by_role("complementary", name="Your realm")
    expect(panel.get_by_text("W" * 12)).to_be_in_viewport(ratio=1)
    assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    page.get_by_role("button", name="Alliance").tap()
    for shown in (dialog(page).get_by_text("W" * 12), button(page, "Remove Guest of Foxglen")):
        expect(shown).to_be_in_viewport(ratio=1)
    assert_presentable(page)
