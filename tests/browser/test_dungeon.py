import re

import pytest
from playwright.sync_api import expect

from tests.support.account_page import board_rows, sign_up_with_google
from tests.support.dungeon import at_checkpoint, rigged
from tests.support.dungeon_page import (
    assert_fits_phones,
    at_version,
    buy_even_scores,
    by_keys,
    choice,
    choices,
    cut_off,
    facing,
    foe,
    follow,
    hold_back,
    key_of,
    log,
    make,
    play_whole_run,
    press,
    press_digit,
    show,
    spoken,
    staged,
    winning,
    with_rewards,
    with_second_ability,
)
from tests.support.pages import PHONE, assert_presentable, button, lose_replies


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


def test_buying_scores_a_depth_and_a_ranked_escape_by_number_keys(arcade, new_page, monkeypatch):
    made = rigged(monkeypatch, at_checkpoint)
    page = new_page(arcade, reduced_motion="reduce")
    page.goto("/dungeon")
    sign_up_with_google(page)
    run = follow(page, buy_even_scores(page), made)
    for line in (r"You gain \d+ XP", "You learn "):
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


@pytest.mark.full_only
def test_a_whole_run_by_number_keys_with_every_choice_told_and_in_view(
    arcade, new_page, monkeypatch
):
    rigged(monkeypatch, lambda run: run.status == "escaped", hero_class="warrior")
    page, verbs = new_page(arcade, PHONE, reduced_motion="reduce"), set()

    def check(run, move):
        verb, scene = move.partition(":")[0], run["scene"]
        assert cut_off(page) == [], f"before {move} in {scene['title']}"
        if verb not in verbs:
            assert_fits_phones(page, verb)
            intents = [each["intent"]["text"] for each in scene["monsters"] if "intent" in each]
            offered = [each["label"] for each in run["choices"] if each["slot"] is None]
            for words in intents or offered:
                expect(spoken(page)).to_contain_text(words)
        verbs.add(verb)

    run = play_whole_run(page, "warrior", check)
    assert {"door", "perk", "relic", "ability", "defend", "deeper"} <= verbs
    expect(page.get_by_role("heading", name="You escaped")).to_be_visible()
    for title in ("Perks", "Relics"):
        told = [f"{each['name']} {each['detail']}" for each in run["hero"][title.lower()]]
        expect(page.get_by_role("list", name=title).get_by_role("listitem")).to_contain_text(told)


def test_a_fight_is_read_and_answered_with_keys_that_stay_put(arcade, new_page, api):
    ogre, rat = foe("Ogre", hp=3, pattern=["wind_up"]), foe("Rat", hp=1)
    run = staged(api, facing(rat, ogre, foe("Imp")), with_second_ability, hero_class="rogue")
    page = new_page(arcade, PHONE, reduced_motion="reduce")
    show(page, api, run)
    expect(spoken(page)).to_contain_text(re.compile(r"Ogre, 3 HP: Winds up a smash .* 6: Defend"))
    defend = choice(page, "Defend").bounding_box()

    run = make(page, run, "defend")
    expect(page.get_by_role("img", name="Smashes for")).to_contain_text(re.compile(r"Smash *\d"))
    expect(choice(page, "Defend")).to_contain_text("Parries Ogre")
    run = make(page, run, "defend")
    expect(page.locator(".foe-card").nth(1)).to_contain_text("Exposed")
    assert_presentable(page)

    choice(page, "Backstab").tap()
    page.go_back()
    expect(choice(page, "Attack Ogre")).to_be_visible()
    run = make(page, run, "ability:1")  # one that is exposed cannot be missed
    expect(choice(page, "Ogre")).to_be_disabled()
    keys = [key_of(page, move) for move in ("attack:0", "attack:2", "defend", "flee")]
    assert keys == ["1", "3", "6", "9"]
    now = choice(page, "Defend").bounding_box()
    assert (now["x"], now["y"] + now["height"]) == (defend["x"], defend["y"] + defend["height"])

    press(page, "Venom strike")
    with page.expect_request("**/moves") as pointing:
        page.locator(".foe-figure").last.tap()
    assert pointing.value.post_data_json["move"] == "special:2"
    expect(choice(page, "Venom strike")).to_contain_text("Needs 2 focus")


def test_rewards_are_tapped_in_the_picture_and_doors_are_told(arcade, new_page, api):
    run = staged(api, winning, with_rewards)
    page = new_page(arcade, PHONE, reduced_motion="reduce")
    show(page, api, run)
    perk = run["scene"]["perks"][1]
    expect(spoken(page)).to_contain_text(f"2: {perk['name']}. {perk['detail']}")
    expect(page.locator("[data-settling=true]")).to_have_count(0)
    page.get_by_title(perk["name"], exact=True).tap()
    expect(spoken(page)).to_contain_text("Price:")
    door = by_keys(page, "Take no relic")["scene"]["doors"][0]
    danger = ["Safe", "Low risk", "Risky", "Deadly"][door["danger"]]
    expect(spoken(page)).to_contain_text(f"{danger}. {door['hint']}. 2:")
    button(page, "Sheet").tap()
    learnt = page.get_by_role("list", name="Perks").get_by_text(perk["name"]).first
    expect(learnt).to_be_in_viewport()


@pytest.mark.full_only
def test_a_second_tab_cannot_spend_a_choice_that_the_first_has_made(arcade, new_page, api):
    run = staged(api, winning, with_rewards, lambda turn: setattr(turn.run, "perks_owed", 2))
    first = new_page(arcade, reduced_motion="reduce")
    second = first.context.new_page()
    for tab in (first, second):
        show(tab, api, run)
    hold_back(second)
    run = make(first, run, "perk:0")
    press_digit(second, key_of(second, "perk:1"))
    expect(second.get_by_role("alert")).to_contain_text("You have caught up")
    expect(choices(second)).to_contain_text([perk["name"] for perk in run["scene"]["perks"]])
    assert len(make(second, run, "perk:1")["hero"]["perks"]) == 2


def test_a_move_made_offline_is_reported_and_loses_nothing(arcade, new_page, api):
    run = staged(api, facing(foe("Rat")))
    page = new_page(arcade, PHONE, reduced_motion="reduce")
    show(page, api, run)

    def goes_unanswered():
        page.evaluate("window.hurry = setTimeout; setTimeout = (then) => hurry(then); 0")
        press(page, "Defend")
        expect(page.get_by_role("alert")).to_contain_text("Your run is saved")
        page.evaluate("setTimeout = hurry; 0")

    page.context.set_offline(True)
    goes_unanswered()
    page.context.set_offline(False)
    assert make(page, run, "defend")["version"] == run["version"] + 1

    lose_replies(page, "**/moves", times=4)
    goes_unanswered()
    press(page, "Defend")
    expect(page.get_by_role("alert")).to_contain_text("Your last move did arrive")
    at_version(page, run["version"] + 2)
