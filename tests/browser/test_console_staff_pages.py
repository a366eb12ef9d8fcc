import pytest
from playwright.sync_api import expect

from tests.support.account_page import dialog, shown_name
from tests.support.accounts import PASSWORD, sign_up
from tests.support.checks import ok
from tests.support.pages import PHONE, assert_presentable, button, share_login
from tests.support.staff import as_owner


def menu(page):
    return page.get_by_role("navigation", name="Console").get_by_role("link")


def test_an_owner_logs_in_again_to_appoint_a_moderator_who_only_then_loads_the_console(
    arcade, new_page, api, new_client, clock
):
    sign_up(ada := new_client())
    theirs, fetched = new_page(arcade), []
    share_login(ada, theirs)
    theirs.on("request", lambda request: fetched.append(request.url))
    theirs.goto("/console")
    expect(theirs.get_by_role("heading", name="Staff only")).to_be_visible()
    assert not [url for url in fetched if "/Console-" in url]

    page = new_page(arcade, PHONE)
    share_login(as_owner(api), page)
    clock.advance(minutes=16)
    page.goto("/")
    shown_name(page).click()
    dialog(page).get_by_role("link", name="Console").click()
    menu(page).get_by_text("Staff").click()
    page.get_by_label("Their nickname").fill("ada")
    button(page, "Appoint").click()
    expect(dialog(page).get_by_label("Your password")).to_be_focused()
    page.keyboard.insert_text(PASSWORD)
    button(page, "Log in and go on").click()
    expect(button(page, "Remove: Ada")).to_be_visible()
    assert_presentable(page)
    menu(page).get_by_text("Log").click()
    expect(page.get_by_role("list", name="Log").get_by_role("listitem")).to_contain_text(
        ["Appointed a moderator · AdaOlive", "Appointed an owner · OliveCommand line"]
    )
    assert_presentable(page)

    theirs.reload()
    expect(menu(theirs)).to_have_text(["Reports", "Held runs", "Players"])
    assert [url for url in fetched if "/Console-" in url]


@pytest.mark.full_only
def test_the_way_into_the_console_says_when_reports_are_waiting(page, api, new_client):
    share_login(as_owner(api), page)
    sign_up(new_client(), "Stinker")
    ok(api.post("/api/reports", json={"about": "nickname", "target": "Stinker"}))
    asked = []
    page.on("request", lambda sent: "/api/console" in sent.url and asked.append(sent.url))
    page.goto("/", wait_until="networkidle")
    assert asked == []
    shown_name(page).click()
    expect(way_in := dialog(page).get_by_role("link", name="Console")).to_contain_text("waiting")
    assert_presentable(page)
    way_in.click()
    button(page, "Dismiss").click()
    expect(page.get_by_text("No reports are waiting")).to_be_visible()
    shown_name(page).click()
    expect(way_in).to_have_text("Console")

    page.goto("/console/players/nobody")
    expect(page.get_by_role("alert")).to_contain_text("no such player")
    expect(button(page, "Try again")).to_have_count(0)


@pytest.mark.full_only
def test_a_held_enter_sends_a_form_once(page, api, new_client):
    share_login(as_owner(api), page)
    sign_up(new_client())
    page.goto("/console/staff")
    page.get_by_label("Their nickname").fill("Ada")
    page.evaluate("window.sent = 0; addEventListener('submit', () => sent++)")
    page.keyboard.down("Enter")
    expect(button(page, "Remove: Ada")).to_be_visible()
    page.keyboard.down("Enter")
    assert page.evaluate("sent") == 1
