import re

import pytest
from playwright.sync_api import expect

from tests.support.accounts import PASSWORD, score, sign_up
from tests.support.checks import ok
from tests.support.pages import PHONE, assert_presentable, button, share_login
from tests.support.staff import as_owner

PAST_THE_GUARD_MS = 450


def press(page, name, within=None):
    page.wait_for_timeout(PAST_THE_GUARD_MS)
    button(within or page, name).click()


@pytest.mark.full_only
def test_an_owner_deals_with_a_player_from_a_phone(arcade, api, new_client, new_page, clock):
    page, theirs = new_page(arcade, PHONE), new_page(arcade, PHONE)
    share_login(as_owner(new_client()), page)
    score(sign_up(api, "Stinker")["id"], 1200)
    share_login(api, theirs)
    dialog = page.get_by_role("dialog").last

    page.goto("/console/players")
    page.get_by_role("searchbox").fill("sti")
    expect(page).to_have_url(re.compile(r"\?q=sti$"))
    page.get_by_role("link", name="Stinker").click()
    press(page, "Rename")
    page.get_by_label("New nickname").fill("Rose")
    press(page, "Rename", dialog)
    expect(page.get_by_role("heading", name="Rose", exact=True)).to_be_visible()

    press(page, "Ban")
    page.get_by_label("Reason").fill("<b>Rude</b> stages")
    press(page, "Ban", dialog)
    expect(button(page, "Lift the ban")).to_be_visible()
    assert_presentable(page)
    theirs.goto("/")
    told = theirs.get_by_role("status").filter(has_text="You are banned until")
    expect(told).to_contain_text("<b>Rude</b> stages")

    clock.advance(hours=1)
    press(page, "Remove 1,200 in CyberTyper 2026")
    press(page, "Remove", dialog)
    page.get_by_label("Your password").fill(PASSWORD)
    press(page, "Log in and go on")
    expect(page.get_by_text("removed", exact=True)).to_be_visible()

    press(page, "Reset link")
    press(page, "Make the link")
    theirs.goto(page.get_by_role("textbox", name="Reset link").input_value())
    expect(theirs.get_by_label("New password", exact=True)).to_be_visible()
    press(page, "Done")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_timeout(PAST_THE_GUARD_MS)
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("sti")


def test_a_new_nickname_reaches_other_tabs_and_old_links(api, page):
    sign_up(api)
    share_login(api, page)
    other = page.context.new_page()
    other.goto("/players/Ada")
    page.goto("/privacy")
    press(page, "Ada: your account")
    press(page, "Change nickname")
    page.get_by_label("New nickname").fill("Grace")
    page.keyboard.press("Enter")
    expect(page.get_by_text("You can next change your nickname on")).to_be_focused()
    expect(button(other, "Grace: your account")).to_be_visible()
    expect(other).to_have_url(re.compile("/players/Grace$"))
    assert ok(api.get("/api/me"))["nickname"] == "Grace"
