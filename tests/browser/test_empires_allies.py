"""Alliances, and the choice between two realms, as the page shows them."""

import pytest
from playwright.sync_api import expect

from chalicelib.games.empires import store
from chalicelib.games.empires.rules.content import Goods
from tests.support.account_page import dialog, open_entrance, submit_login
from tests.support.checks import ok
from tests.support.empires import ALLIANCE, act, ally, call_raid, pledge, realm_of
from tests.support.empires_page import CROWS, held, marker, open_as, open_drawer
from tests.support.pages import PHONE, assert_presentable, button

pytestmark = pytest.mark.usefixtures("lucky_dice", "clock")


@pytest.mark.full_only
def test_a_guest_who_logs_in_is_asked_which_realm_until_they_answer(
    page, ruler, guest_ruler, clock
):
    ok(act(guest_ruler, realm_of(guest_ruler)["actions"][0]))
    open_as(page, guest_ruler)
    open_entrance(page)
    submit_login(page)
    question = page.get_by_role("heading", name="Which realm will you go on with?")
    expect(question).to_be_visible()
    clock.advance(minutes=1)
    page.reload()
    own, brought = (page.locator("label", has_text=text) for text in ("account's", "as a guest"))
    for text in ("The Home Shires", "0 renown", "100 coins", "Begun "):
        expect(own).to_contain_text(text)
    expect(brought).to_contain_text("15 renown")
    assert_presentable(page)

    second_tab = page.context.new_page()
    second_tab.goto("/empires")
    expect(button(second_tab, "Go on with this realm")).to_be_disabled()
    brought.click()
    button(page, "Go on with this realm").click()
    for each in (page, second_tab):
        expect(held(each, "renown")).to_have_text("15")


@pytest.mark.full_only
def test_an_invitation_says_whose_it_is_or_that_it_has_expired(page, ruler):
    page.goto(f"/empires/join/{ally(ruler)}")
    expect(page.get_by_text("You are invited to the alliance of Ada")).to_be_visible()
    page.get_by_label("Foxglen").check()
    button(page, "Found your realm").click()
    expect(dialog(page)).to_contain_text("the alliance of Ada. It has 1 realm.")
    ok(ruler.delete(ALLIANCE))
    button(page, "Accept the invitation").click()
    expect(button(page, "Found an alliance")).to_be_visible()
    expect(page.get_by_text("This invitation has expired")).to_have_count(1)
    button(page, "Close").click()
    expect(page).to_have_url("/empires")


def test_back_from_an_accepted_invitation_shows_the_map(page, ruler, guest_ruler):
    open_as(page, guest_ruler, f"/empires/join/{ally(ruler)}")
    button(page, "Accept the invitation").click()
    expect(page.get_by_role("list", name="Allies")).to_be_visible()
    page.wait_for_function("() => history.state?.spare")
    page.go_back()
    expect(dialog(page)).to_have_count(0)
    expect(marker(page, CROWS)).to_be_visible()


@pytest.mark.full_only
def test_a_phone_shows_a_raid_being_called_and_how_it_ends(
    arcade, new_page, ruler, guest_ruler, clock
):
    ally(ruler, guest_ruler)
    saved = store.require(ok(guest_ruler.get("/api/me"))["id"])
    saved.realm.goods = Goods(peasants=2, coins=1000, scrolls=1)
    store.save((saved, []))
    page = open_as(new_page(arcade, PHONE), guest_ruler)
    expect(page.get_by_role("list", name="Resources").first.get_by_text("scroll")).to_have_text(
        "scroll"
    )
    open_drawer(page, "Adventures")
    ok(call_raid(ruler))
    expect(page.get_by_text("Ada has called a raid")).to_be_in_viewport()
    button(page, "See the raid").tap()
    button(page, "Pledge").tap()
    expect(dialog(page).get_by_role("alert")).to_have_text("You are short of 1 peasant.")
    expect(dialog(page).get_by_role("alert")).to_be_in_viewport()
    ok(guest_ruler.post("/api/empires/market", json={"peasants": 1}))
    expect(dialog(page).get_by_role("alert")).to_have_count(0)

    ok(pledge(guest_ruler))
    ok(act(ruler, realm_of(ruler)["actions"][0]))
    expect(dialog(page)).to_contain_text("Back in 0:4")
    clock.advance(seconds=45)
    realm_of(ruler)
    expect(dialog(page).get_by_text("Success: Storm the smugglers' cove")).to_be_in_viewport()
    expect(page.get_by_role("list", name="Allies")).to_contain_text("15 renown")
    assert_presentable(page)


@pytest.mark.full_only
def test_the_founder_calls_off_a_raid_and_removes_a_member(
    page, arcade, new_page, ruler, guest_ruler
):
    ally(ruler, guest_ruler)
    other = open_as(new_page(arcade), guest_ruler)
    open_as(page, ruler).get_by_role("button", name="Alliance").click()
    button(page, "Call: Storm the smugglers' cove").click()
    expect(held(page, "coins")).to_have_text("85")
    button(page, "Call off").click()
    expect(dialog(page)).to_contain_text("Called off: Storm the smugglers' cove")
    expect(held(page, "coins")).to_have_text("100")

    button(page, "Remove Guest of Foxglen").click()
    button(page, "Remove").click()
    expect(page.get_by_role("list", name="Allies").get_by_role("listitem")).to_have_count(1)
    expect(other.get_by_text("Its founder has removed you.")).to_be_visible()
    expect(button(other, "Alliance")).to_be_visible()


def test_a_move_after_the_login_has_ended_offers_the_way_back_to_the_realm(page, ruler):
    open_as(page, ruler)
    ok(ruler.post("/api/auth/logout"))
    # The page may have found out already, and taken the map away.
    marker(page, CROWS).evaluate_all("all => all[0]?.click()")
    page.get_by_role("main").get_by_role("button", name="Log in").click()
    submit_login(page)
    expect(marker(page, CROWS)).to_be_visible()


def test_with_cookies_blocked_founding_says_why_nothing_happens(page, new_client):
    def without_cookies(route):
        request = route.request
        reply = new_client().request(
            request.method, request.url, headers=request.headers, content=request.post_data
        )
        headers = {name: value for name, value in reply.headers.items() if name != "set-cookie"}
        route.fulfill(status=reply.status_code, headers=headers, body=reply.content)

    page.route("**/api/empires/realm", without_cookies)
    page.goto("/empires")
    page.get_by_label("Foxglen").check()
    button(page, "Found your realm").click()
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("cannot tell who you are")
    expect(page.get_by_text("cookies")).to_be_visible()
