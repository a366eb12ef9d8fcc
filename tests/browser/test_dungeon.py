import re

import pytest
from playwright.sync_api import expect

from tests.support.account_page import board_rows, sign_up_with_google
from tests.support.dungeon import at_checkpoint, rigged
from tests.support.dungeon_page import buy_even_scores, by_keys, choices, follow, log, press
from tests.support.pages import PHONE, assert_presentable, button


def test_rolling_a_character_a_fight_and_a_flight(arcade, new_page, monkeypatch):
    rigged(monkeypatch, lambda run: run.phase == "combat" and run.room.monsters[0].hp > 7)
    page = new_page(arcade, PHONE)
    page.goto("/dungeon")
    page.get_by_label("Your character's name").fill("<i>Bo 1")
    assert_presentable(page)
    choices(page).filter(has_text="Roll the dice").tap()
    expect(
        page.get_by_text(re.compile(r"Strength: \d \+ \d \+ \d = \d+, dropping"))
    ).to_be_visible()
    assert_presentable(page)
    press(page, "Warrior")
    expect(page.get_by_role("heading", name="<i>Bo 1")).to_be_visible()
    expect(page.get_by_role("list", name="Monsters")).to_contain_text(re.compile(r"You hit \d+%"))

    by_keys(page, "Fight")
    button(page, "Skip").tap()
    expect(page.get_by_role("list", name="Turn order")).to_contain_text("You")
    expect(choices(page).filter(has_text="Flee")).to_contain_text("Lose 1d4 HP")
    assert_presentable(page)
    told = log(page).inner_text()
    page.reload()
    expect(log(page)).to_have_text(told, use_inner_text=True)
    by_keys(page, "Flee")
    expect(log(page)).to_contain_text("You flee, and")
    expect(page.get_by_role("img", name="0 of 5 rooms cleared")).to_be_visible()


def test_buying_scores_looting_and_a_ranked_escape_by_number_keys(arcade, new_page, monkeypatch):
    made = rigged(monkeypatch, at_checkpoint)
    page = new_page(arcade, reduced_motion="reduce")
    page.goto("/dungeon")
    sign_up_with_google(page)
    run = follow(page, buy_even_scores(page), made)
    for line in (r"\d+ \+ \d against AC \d+: hit for \d", "You take the", "You equip the"):
        expect(log(page)).to_contain_text(re.compile(line))
    assert_presentable(page)
    follow(page, run, ["leave"])
    expect(page.get_by_role("heading", name="You escaped")).to_be_visible()
    expect(board_rows(page)).to_contain_text([str(run["score"])])
    assert_presentable(page)
    press(page, "Another character")
    expect(page.get_by_role("list", name="Past runs")).to_contain_text("Escaped")


@pytest.mark.full_only
def test_going_deeper_and_dying(arcade, new_page, monkeypatch):
    made = rigged(monkeypatch, lambda run: (run.status, run.depth) == ("dead", 2), flees="never")
    page = new_page(arcade, reduced_motion="reduce")
    assert "deeper" in made
    follow(page, buy_even_scores(page), made)
    page.reload()
    expect(page.get_by_role("heading", name="You died")).to_be_visible()
    expect(page.get_by_text("Here lies Wanderer").first).to_contain_text("in the medium depths")
    expect(page.get_by_text("unranked")).to_be_visible()
    assert_presentable(page)


def test_flee_keeps_its_key_and_its_place_as_monsters_fall(arcade, new_page, monkeypatch):
    def one_down(run):
        return run.phase == "combat" and sum(each.hp == 0 for each in run.room.monsters) == 1

    made = rigged(monkeypatch, one_down)
    page = new_page(arcade, PHONE, reduced_motion="reduce")
    run = follow(page, buy_even_scores(page), made[:-1])
    flee, before = choices(page).filter(has_text="Flee"), choices(page).count()
    row = flee.evaluate("button => getComputedStyle(button).gridRowStart")
    assert row.isdigit()
    follow(page, run, made[-1:])
    assert choices(page).count() < before
    expect(flee).to_have_attribute("aria-keyshortcuts", "9")
    expect(flee).to_have_css("grid-row-start", row)
    with page.expect_request("**/moves") as pointing:
        page.get_by_role("list", name="Monsters").get_by_role("listitem").filter(
            visible=True
        ).first.tap()
    assert pointing.value.post_data_json["move"].startswith("attack:")
