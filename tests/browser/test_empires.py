import re

import pytest
from playwright.sync_api import expect

from chalicelib.live import connections
from chalicelib.stores import mongo
from chalicelib.stores.outages import Unavailable
from tests.support.account_page import board_rows, dialog, sign_up_with_google
from tests.support.checks import eventually
from tests.support.empires import complete, realm_of
from tests.support.empires_page import CROWS, WOOL, held, marker
from tests.support.pages import DESKTOP, PHONE, assert_presentable, button

pytestmark = pytest.mark.usefixtures("lucky_dice")


def found_as_guest(page):
    page.goto("/empires")
    expect(page.get_by_role("radio", checked=True)).to_have_count(1)
    assert_presentable(page)
    page.get_by_label("Foxglen").check()
    button(page, "Found your realm").click()
    expect(page.locator(".marker")).to_have_count(20)


def test_from_google_sign_up_to_the_medium_map(page, api, lucky_dice, clock):
    page.clock.install()
    page.goto("/empires")
    sign_up_with_google(page)
    with page.expect_request("**/api/empires/realm") as founding:
        button(page, "Found your realm").click()
    api.headers["Authorization"] = founding.value.headers["authorization"]
    for _ in range(10):
        button(page, "More Fear").click()
    button(page, "Spend 10 points").click()

    marker(page, CROWS).hover()
    crows = realm_of(api)["actions"][0]
    expect(page.get_by_role("region", name=CROWS)).to_contain_text(f"{crows['chance']:.0%}")
    assert_presentable(page)
    marker(page, CROWS).click()
    expect(page).to_have_title(re.compile(f"0:0\\d {CROWS}"))
    clock.advance(seconds=8)
    page.clock.fast_forward(8200)
    expect(page.get_by_text(f"Success: {CROWS}")).to_be_visible()
    expect(held(page, "renown")).to_have_text("15")

    for lucky_dice.succeeds, told in ((False, "Failed"), (True, "Success")):
        page.get_by_role("complementary", name="Adventures").get_by_text(WOOL).click()
        with page.expect_request("**/speed-up") as paying:
            page.locator(".marker-price").click()
        assert paying.value.post_data_json == {"attempt": 1 + lucky_dice.succeeds, "max_price": 1}
        expect(page.get_by_text(f"{told}: {WOOL}")).to_be_visible()
    expect(held(page, "coins")).to_have_text(f"{realm_of(api)['resources']['coins']:g}")

    complete(api, clock)
    page.reload()
    expect(dialog(page)).to_contain_text("While you were away")
    button(page, "To the map").click()
    button(page, "Unroll the map").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The Amber Coast medium")
    button(page, "Leaderboard").click()
    expect(board_rows(page)).to_contain_text(["Ada"])
    assert_presentable(page)


@pytest.mark.full_only
def test_it_does_not_poll_and_a_stale_tab_catches_up(page, clock):
    found_as_guest(page)
    stale = page.context.new_page()
    stale.route_web_socket("**/ws?*", lambda socket: socket.close())  # so it hears nothing
    stale.add_init_script("delete window.BroadcastChannel")  # as on another device
    stale.goto("/empires")
    marker(stale, "Light the great beacon").wait_for()
    marker(page, "Light the great beacon").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("timer")).to_have_text(re.compile("1:5"))
    asked = []
    page.on("request", lambda request: "/api/empires" in request.url and asked.append(request.url))
    shown = page.get_by_role("timer").inner_text()
    page.wait_for_timeout(2000)
    expect(page.get_by_role("timer")).not_to_have_text(shown)
    assert asked == []

    clock.advance(minutes=3)
    page.reload()
    button(page, "To the map").click()
    marker(stale, "Light the great beacon").click()
    expect(stale.get_by_text("“Light the great beacon” is complete.")).to_be_visible()
    expect(held(stale, "coins")).to_have_text(held(page, "coins").inner_text())


@pytest.mark.parametrize(
    "screen", [pytest.param(DESKTOP, marks=pytest.mark.full_only), PHONE], ids=["desktop", "phone"]
)
def test_markers_never_overlap_and_stay_put(arcade, new_page, screen):
    page = new_page(arcade, screen)
    found_as_guest(page)
    before = [each.bounding_box() for each in page.locator(".marker").all()]
    for index, one in enumerate(before):
        for other in before[:index]:
            assert abs(complex(one["x"] - other["x"], one["y"] - other["y"])) > one["width"]
    page.reload()
    expect(page.locator(".marker")).to_have_count(20)
    assert [each.bounding_box() for each in page.locator(".marker").all()] == before


@pytest.mark.full_only
def test_on_a_phone_a_tap_shows_the_terms_first_and_panels_are_drawers(arcade, new_page, clock):
    page = new_page(arcade, PHONE)
    found_as_guest(page)
    button(page, "Adventures").tap()
    quests = page.get_by_role("complementary", name="Adventures").get_by_role("listitem")
    for index in (19, 18, 17, 16):
        quests.nth(index).get_by_role("button").first.tap()
        expect(page.get_by_role("timer")).to_have_count(19 - index)
        button(page, "Set out").tap()
    expect(quests.nth(15)).to_contain_text("Short of ")
    assert_presentable(page)

    button(page, "Realm 10").tap()
    page.get_by_role("button", name="Clear new farmland").tap()
    expect(page.get_by_role("button", name="Clear new farmland")).to_contain_text("Stop")
    button(page, "Chronicle").tap()
    expect(dialog(page).get_by_role("listitem")).to_have_count(5)
    assert_presentable(page)


@pytest.mark.full_only
def test_placed_points_go_with_the_first_parties_and_the_market_sells(page, clock):
    found_as_guest(page)
    marker(page, CROWS).hover()
    foreseen = page.get_by_role("region", name=CROWS).locator("dt:text-is('Chance') + dd > b")
    expect(foreseen).to_have_text("50%")
    for _ in range(10):
        button(page, "More Fear").click()
    marker(page, CROWS).hover()
    expect(foreseen).not_to_have_text("50%")
    chance = foreseen.text_content()
    beacon = marker(page, "Light the great beacon")
    # In one task, so that the second press comes before any reply.
    beacon.or_(marker(page, CROWS)).evaluate_all("all => all.forEach((each) => each.click())")
    expect(page.get_by_role("timer")).to_have_count(2)
    realm = page.request.get("/api/empires/realm").json()
    assert (realm["skills"]["fear"], realm["actions"][0]["chance"] > 0.5) == (10, True)
    assert chance == f"{realm['actions'][0]['chance'] * 100:g}%"
    buy = page.get_by_role("button", name=re.compile("Buy 1 peasant"))
    buy.evaluate("button => { button.click(); button.click(); }")
    expect(held(page, "peasants")).to_have_text(str(realm["resources"]["peasants"] + 2))


def test_in_an_outage_the_page_says_so_and_retries_until_the_move_is_made(page, monkeypatch):
    def away():
        raise Unavailable("MongoDB")

    found_as_guest(page)
    me = page.request.get("/api/me").json()["id"]
    eventually(lambda: connections.of_player(me))  # Chromium complains of a socket that is refused
    with monkeypatch.context() as patch:
        patch.setattr(mongo.breaker, "admit", away)
        marker(page, "Light the great beacon").click()
        expect(
            page.get_by_text(re.compile("The arcade is not answering.*Retrying"))
        ).to_be_visible()
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.get_by_text("Retrying")).to_have_count(0)


@pytest.mark.full_only
def test_a_hover_card_keeps_off_an_open_drawer(page):
    found_as_guest(page)
    page.set_viewport_size({"width": 700, "height": 720})
    button(page, "Adventures").click()
    drawer = page.get_by_role("complementary", name="Adventures")
    card = page.locator(".adventure-card")
    for row in drawer.locator(".quest").all()[:4]:
        row.hover()
        expect(card).to_be_in_viewport(ratio=1)
        box = card.bounding_box()
        assert box["x"] + box["width"] <= drawer.bounding_box()["x"]
    page.set_viewport_size({"width": 500, "height": 720})
    row.hover()
    expect(card).to_be_attached()
    expect(card).to_be_hidden()
