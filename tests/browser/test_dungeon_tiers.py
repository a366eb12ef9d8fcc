"""What a win leaves behind on the page: the next tier, and a fuller bestiary."""

import pytest
from playwright.sync_api import expect

from tests.support.accounts import sign_up
from tests.support.delving import win
from tests.support.dungeon_page import by_keys, press, show
from tests.support.pages import PHONE, assert_presentable, button


@pytest.mark.full_only
def test_a_win_fills_the_bestiary_and_leads_to_a_run_on_the_next_tier(arcade, new_page, api):
    sign_up(api)
    page, won = new_page(arcade, PHONE), win(api)
    show(page, api, won)
    expect(page.get_by_text("Tier 1 has opened")).to_be_visible()
    press(page, "Try tier 1")
    expect(page.get_by_role("list", name="Handicaps").get_by_role("listitem")).to_have_count(1)
    expect(button(page, "Tier 2")).to_have_count(0)
    assert_presentable(page)

    page.get_by_role("link", name="Bestiary").click()
    boss = next(each for each in won["scene"]["monsters"] if each["guardian"])
    expect(page.get_by_role("article").filter(has_text=boss["name"])).to_contain_text("% HP")
    assert_presentable(page)
    page.get_by_role("button", name="Relics").click()
    expect(page.get_by_role("img", name="Relic, not yet met").first).to_be_visible()

    page.go_back()
    assert by_keys(page, "Roll the dice")["tier"] == 1
