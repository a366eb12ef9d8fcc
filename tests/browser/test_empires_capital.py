"""The capital on the map and in its panel, and what else a reign adds to the map."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.games.empires import store
from chalicelib.games.empires.rules import time_passing
from chalicelib.games.empires.rules.content import NOTHING, Goods
from tests.support.checks import ok
from tests.support.empires import act, ally, found, realm_of, world
from tests.support.empires_page import BEACON, CROWS, PAUSE_MS, marker, open_as, press_twice
from tests.support.pages import DESKTOP, PHONE, assert_presentable, button

RICH = Goods(5000, 500_000, 5000)


def stage(api, goods=RICH, *, level="hard", complete=19, edicts=()):
    """By default, a realm that has heard of every building that needs no skill."""
    saved = store.require(ok(api.get("/api/me"))["id"])
    time_passing.open_level(saved.realm, world(), level)
    for site in list(saved.realm.sites.values())[:complete]:
        site.complete = True
    saved.realm.goods, saved.realm.edicts = goods, list(edicts)
    store.save((saved, []))


def building(api, id):
    return next(each for each in realm_of(api)["buildings"] if each["id"] == id)


def build(api, id):
    ok(api.post(f"/api/empires/buildings/{id}/build", json={}))


def capital(page):
    return page.get_by_role("region", name="Map").get_by_role("button", name="Capital")


def panel(page):
    return page.get_by_role("dialog", name="Your capital")


def row(page, name):
    return panel(page).get_by_role("listitem", name=name)


@pytest.fixture(autouse=True)
def realm(api):
    found(api, house="owlmoor")


def test_a_double_click_builds_one_level_and_it_stands_on_the_map(page, api):
    stage(api)
    open_as(page, api)
    known = [each for each in realm_of(api)["buildings"] if each["known"]]
    expect(capital(page)).to_have_accessible_name(f"Capital: {len(known)} can be raised")
    capital(page).click()
    expect(panel(page).locator(".building")).to_have_count(len(known))

    mint = row(page, "Royal mint")
    pay = mint.get_by_role("button").last
    press_twice(page, DESKTOP, pay, mint.get_by_text("Level 1 of 3"))
    expect(page.locator(".capital [data-building=mint]")).to_have_attribute("data-level", "1")
    expect(panel(page).locator("[data-free-plot]")).to_have_count(realm_of(api)["plots"] - 1)
    assert building(api, "mint")["level"] == 1


@pytest.mark.full_only
def test_by_keyboard_a_building_is_pulled_down_only_when_confirmed(page, api):
    stage(api)
    build(api, "farms")
    open_as(page, api)
    capital(page).press("Enter")
    page.wait_for_timeout(PAUSE_MS)
    button(page, "Pull down: Home farms").press("Enter")
    expect(button(page, "Keep it")).to_be_focused()
    assert_presentable(page)
    page.keyboard.press("Space")
    expect(button(page, "Keep it")).to_have_count(0)
    assert building(api, "farms")["level"] == 1

    button(page, "Pull down: Home farms").press("Enter")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(page.locator("[data-building]")).to_have_count(0)
    button(page, "Build: Home farms").click()
    expect(button(page, "Raise: Home farms")).to_be_visible()
    page.go_back()
    expect(panel(page)).to_have_count(0)
    expect(capital(page)).to_be_focused()


@pytest.mark.full_only
def test_a_phone_is_told_what_is_missing_until_income_covers_it(arcade, new_page, api, clock):
    stage(api)
    for id in ("farms", "mint", "scriptorium"):
        build(api, id)
    stage(api, NOTHING)
    page = new_page(arcade, PHONE)
    page.clock.install()
    open_as(page, api)
    expect(capital(page)).to_have_accessible_name("Capital")
    capital(page).tap()
    expect(row(page, "Hospice")).to_contain_text("Short of")
    expect(row(page, "Hospice")).to_contain_text("Income covers it in")
    expect(button(page, "Build: Hospice")).to_be_disabled()
    expect(panel(page).get_by_text("In all").filter(visible=True)).to_have_count(1)
    assert_presentable(page)

    clock.advance(hours=3)
    page.clock.fast_forward("03:00:00")
    button(page, "Build: Hospice").tap()
    expect(row(page, "Hospice")).to_contain_text("Level 1 of 3")


@pytest.mark.full_only
def test_a_stale_tab_is_refused_in_the_panel_and_an_unknown_picture_is_drawn(page, api):
    def with_strange_pictures(route):
        view = realm_of(api)
        for each in view["buildings"]:
            each["picture"] = "constructor"
        route.fulfill(json=view)

    stage(api)
    page.route_web_socket("**/ws?*", lambda socket: socket.close())
    page.route("**/api/empires/realm", with_strange_pictures)
    open_as(page, api)
    capital(page).click()
    build(api, "mint")
    button(page, "Build: Royal mint").click()
    expect(panel(page).get_by_role("alert")).to_contain_text("Nothing was charged")
    expect(panel(page).locator("[data-building=mint] path").first).to_be_visible()
    assert building(api, "mint")["level"] == 1


@pytest.mark.full_only
def test_the_map_begins_bare_and_gains_settlements_roads_and_the_wonder(page, api):
    open_as(page, api)
    expect(page.locator("[data-roads]")).to_have_attribute("data-roads", "0")
    expect(page.locator(".capital, .settlement, [data-wonder]")).to_have_count(0)

    stage(api, level="easy", complete=20)
    ally(api)
    page.reload()
    expect(marker(page, CROWS, "complete").locator(".settlement")).to_be_visible()
    expect(page.locator("[data-roads]")).to_have_attribute("data-roads", "20")
    expect(page.locator("[data-wonder] svg")).to_be_visible()
    button(page, "Your allies' lighthouse").click()
    expect(page.get_by_role("region", name="The Great Lighthouse")).to_be_visible()
    assert_presentable(page)


@pytest.mark.full_only
def test_markers_show_the_queue_and_offer_no_finish_under_patience(page, api):
    stage(api, level="easy", complete=0)
    *_, second, first, out = realm_of(api)["actions"]
    ok(act(api, out))
    open_as(page, api)
    expect(page.locator(".marker-price")).to_have_count(1)

    stage(api, NOTHING, level="easy", complete=0, edicts=["patience"])
    for action in (first, second):
        ok(act(api, action, "queue", json={}))
    page.reload()
    expect(marker(page, second["title"])).to_have_accessible_description("Number 2 in the queue")
    expect(page.locator(f"[data-site={first['id']}] .marker-queued")).to_have_text("1")
    expect(page.locator(".marker-countdown")).to_have_count(1)
    expect(page.locator(".marker-price")).to_have_count(0)


@pytest.mark.full_only
def test_the_capitals_button_passes_axe_and_set_out_is_in_view_on_the_smallest_phone(
    arcade, new_page, api
):
    stage(api, level="easy", complete=5)
    page = open_as(new_page(arcade, PHONE, reduced_motion="reduce"), api)
    expect(capital(page)).to_have_accessible_name(re.compile("can be raised"))
    assert_presentable(page)
    marker(page, BEACON).tap()
    page.set_viewport_size({"width": 320, "height": 568})
    expect(button(page, "Set out")).to_be_in_viewport(ratio=1)
