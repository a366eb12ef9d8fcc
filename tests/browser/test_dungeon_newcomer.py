"""The dungeon explains itself, and a curious tap costs nothing."""

import pytest
from playwright.sync_api import expect

from chalicelib.games.dungeon.rules import moves
from tests.support.dungeon_page import (
    assert_fits_phones,
    choice,
    choices,
    facing,
    foe,
    make,
    press,
    show,
    staged,
    winning,
)
from tests.support.pages import PHONE, assert_presentable, button

pytestmark = pytest.mark.full_only


def test_on_a_phone_a_badge_explains_itself_and_spends_no_turn(arcade, new_page, api):
    page = new_page(arcade, PHONE, reduced_motion="reduce")
    show(page, api, staged(api, facing(foe("Rat"))))
    sent = []
    page.on("request", lambda request: request.url.endswith("/moves") and sent.append(request))
    expect(page.get_by_text("Score", exact=True)).to_be_in_viewport()
    page.locator(".intent").tap()
    expect(page.get_by_role("dialog", name="Rat")).to_contain_text("Your answer: Kill it first")
    button(page, "Close").tap()
    button(page, "How to play").tap()
    expect(page.get_by_role("heading", name="Interrupts")).to_be_visible()
    assert_presentable(page)
    assert sent == []


def test_the_start_screen_has_help_and_the_pool_warns_of_unspent_points(page):
    page.goto("/dungeon")
    button(page, "How to play").click()
    expect(page.get_by_role("heading", name="Doors and insight")).to_be_visible()
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Buy from a pool")
    expect(page.get_by_text("above 8 has cost 8 points")).to_be_visible()
    keep = page.get_by_role("button", name="Keep these scores")
    expect(keep).to_contain_text("lose 10 unspent points")
    for key in "1122333444":
        page.keyboard.press(key)
    expect(keep).not_to_contain_text("unspent")


def test_the_pack_stays_in_view_and_escape_closes_it(page, api):
    def laden(turn):
        turn.hero.relics = turn.dungeon.relics[:10]

    show(page, api, staged(api, winning, laden))
    sheet = page.get_by_role("region", name="Character")
    expect(sheet.get_by_role("button", name="Flask of broth")).to_be_in_viewport(ratio=0.99)
    press(page, "Pack")
    expect(choice(page, "Flask of broth")).to_contain_text("it would heal nothing")
    page.keyboard.press("Escape")
    expect(choice(page, "Pack")).to_be_visible()


def test_wares_keep_their_places_after_a_purchase(arcade, new_page, api):
    def at_a_stall(turn):
        turn.run.cleared = turn.dungeon.rooms_per_checkpoint - 1
        winning(turn)
        moves.play(turn.run, turn.dungeon, "onward")
        turn.run.moves -= 1
        turn.hero.gold = sum(item.price for item in turn.room.items[:2]) + 1

    page, run = new_page(arcade, PHONE, reduced_motion="reduce"), staged(api, at_a_stall)
    show(page, api, run)
    assert_fits_phones(page, "The stall")
    make(page, run, "buy:0")
    second = choice(page, f"Buy {run['scene']['items'][1]['name']}")
    for look in (lambda: None, page.reload):
        look()
        expect(choices(page)).to_contain_text(["Go deeper", "Leave", "Sold", "Buy"])
        expect(second).to_have_attribute("aria-keyshortcuts", "4")
        expect(second).to_have_attribute("data-move", "buy:0")


def test_one_button_stands_out_and_a_tap_on_a_hero_chooses_the_class(arcade, new_page):
    page = new_page(arcade, PHONE, reduced_motion="reduce")
    main = page.locator("[data-look=main]")
    page.goto("/dungeon")
    expect(main).to_contain_text("Roll the dice")
    assert_presentable(page)
    press(page, "Roll the dice")
    expect(rogue := page.get_by_role("columnheader", name="rogue")).to_be_visible()
    page.wait_for_timeout(450)
    rogue.tap()
    expect(page.get_by_role("region", name="Character")).to_contain_text("Level 1 rogue")
    page.goto("/dungeon")
    expect(main).to_contain_text("Resume")
