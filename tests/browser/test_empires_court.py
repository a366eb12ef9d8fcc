"""Petitions, the end of a reign, edicts and the wonder, as the page shows them."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.dice import Dice
from chalicelib.games.empires import service
from chalicelib.games.empires.rules import lands
from chalicelib.games.empires.rules.content import LEVELS, Goods
from tests.support.account_page import dialog
from tests.support.checks import ok
from tests.support.empires import (
    ALLIANCE,
    Loaded,
    act,
    alliance_of,
    ally,
    chronicle,
    one_adventure_short_of_the_end_of,
    overwrite,
    realm_of,
    world,
)
from tests.support.empires_page import PAUSE_MS, held, open_as
from tests.support.pages import PHONE, assert_presentable, button, lose_replies

pytestmark = pytest.mark.usefixtures("lucky_dice", "clock")

PLENTY = Goods(peasants=5000, coins=500_000, scrolls=5000)


@pytest.fixture
def page(arcade, new_page):
    return new_page(arcade, reduced_motion="reduce")


def answer(page, label):
    return dialog(page).get_by_role("button", name=label)


def entries(api, kind):
    return [entry for entry in chronicle(api) if entry["kind"] == kind]


def read_the_news(api):
    ok(api.post("/api/empires/news/read", json={"through": realm_of(api)["news"][-1]["number"]}))


def win(api, clock):
    one_adventure_short_of_the_end_of("hard", api)
    clock.advance(minutes=30)
    read_the_news(api)


def open_wonder(page, api):
    open_as(page, api).get_by_role("button", name="Alliance").click()
    button(page, "The wonder").click()
    return page.get_by_role("region", name="The Great Lighthouse")


def finish_the_stage(api):
    wonder = alliance_of(api)["wonder"]
    needs = {name: int(amount) for name, amount in wonder["needs"].items()}
    ok(api.post(f"{ALLIANCE}/wonder", json={"stage": wonder["complete"] + 1, **needs}))


def test_a_petition_shows_its_terms_and_a_double_click_answers_it_once(page, ruler):
    overwrite(ruler, dilemmas=["outlaw", "flood"])
    open_as(page, ruler)
    expect(dialog(page)).to_have_count(0)
    button(page, "2 petitions waiting").click()
    expect(dialog(page)).to_contain_text("The poacher: Fine her family")
    expect(dialog(page).locator("[data-icon=hood]")).to_be_visible()
    for text in ("20 coins", "plunder", "It needs 10 in Trading."):
        expect(answer(page, "Hire her")).to_contain_text(text)
    expect(answer(page, "Hire her")).to_be_disabled()
    expect(answer(page, "Repay it")).to_contain_text(re.compile(r"45 coins.*\+12 peasants"))

    answer(page, "Repay it").dblclick()
    expect(dialog(page).get_by_role("status")).to_contain_text("She comes in from the hills")
    expect(held(page, "coins")).to_have_text("55")
    button(page, "To the map").click()
    expect(button(page, "1 petition waiting")).to_be_visible()
    assert len(entries(ruler, "decided")) == 1


@pytest.mark.full_only
def test_petitions_are_heard_by_keyboard_and_can_be_left_for_later(page, ruler):
    overwrite(ruler, dilemmas=["egg", "flood"], goods=Goods(coins=100))
    page.route("**/assets/icons-*.json", lambda route: route.fulfill(json={}))
    seal = button(open_as(page, ruler), "2 petitions waiting")
    seal.click(trial=True)
    seal.press("Enter")
    expect(page.get_by_role("heading", name="The warm egg")).to_be_focused()
    expect(dialog(page).locator("[data-icon=stand-in] path[d]")).to_have_count(2)
    page.keyboard.press("Tab")
    expect(answer(page, "Keep it")).to_be_focused()
    expect(answer(page, "Keep it")).to_contain_text("You are short of 5 coins.")
    assert_presentable(page)
    answer(page, "Hear: Strangers at the ford").click()
    expect(page.get_by_role("heading", name="Strangers at the ford")).to_be_focused()
    button(page, "Leave it for later").click()
    expect(seal).to_be_focused()
    seal.click()
    expect(answer(page, "Sell it")).to_be_visible()
    page.go_back()
    expect(dialog(page)).to_have_count(0)
    assert len(realm_of(ruler)["dilemmas"]) == 2


@pytest.mark.full_only
def test_an_answer_to_what_another_tab_decided_is_refused_and_tells_the_true_outcome(
    arcade, new_page, ruler
):
    overwrite(ruler, dilemmas=["egg"])
    page = open_as(new_page(arcade, PHONE), ruler)

    def beaten_to_it(route):
        ok(ruler.post("/api/empires/dilemmas/egg/answer", json={"answer": 2}))
        route.continue_()

    page.route("**/answer", beaten_to_it)
    button(page, "1 petition waiting").tap()
    answer(page, "Keep it").tap()
    expect(dialog(page).get_by_role("alert")).to_contain_text("has been decided")
    expect(dialog(page).get_by_role("status")).to_contain_text("He pays at once")
    expect(dialog(page)).not_to_contain_text("Keep it")
    assert_presentable(page)


@pytest.mark.full_only
def test_the_seals_cover_no_place_where_an_adventure_can_lie(page, ruler):
    overwrite(ruler, dilemmas=["egg"], edicts=["omens"])
    open_as(page, ruler)
    places = {
        place
        for level in LEVELS
        for seed in range(150)
        for place in lands.place_sites(level, 20, Dice(seed))
    }
    for width, height in ((1280, 800), (1024, 700), (390, 720), (320, 640), (844, 390), (667, 340)):
        page.set_viewport_size({"width": width, "height": height})
        seals, chart, marker = (
            page.locator(each).first.bounding_box()
            for each in (".court-seals", ".realm-map", ".marker")
        )

        def reaches(place, axis, length, seals=seals, chart=chart, marker=marker):
            edge = chart[axis] + chart[length] * place / 1000 - marker[length] / 2
            return edge < seals[axis] + seals[length]

        covered = [
            (x, y) for x, y in places if reaches(x, "x", "width") and reaches(y, "y", "height")
        ]
        assert covered == [], (width, height)


@pytest.mark.full_only
def test_the_end_of_a_reign_tells_its_story_as_a_chart_and_in_words(
    page, ruler, clock, monkeypatch
):
    building = next(each for each in world().buildings if each.skill is None)
    overwrite(ruler, dilemmas=["egg"], goods=PLENTY)
    with monkeypatch.context() as unlucky:
        unlucky.setattr(service, "new_dice", lambda: Loaded(succeeds=False))
        ok(act(ruler, realm_of(ruler)["actions"][0]))
    ok(ruler.post("/api/empires/dilemmas/egg/answer", json={"answer": 2}))
    clock.advance(days=3)
    realm_of(ruler)
    one_adventure_short_of_the_end_of("easy", ruler)
    clock.advance(minutes=10)
    ok(ruler.post(f"/api/empires/buildings/{building.id}/build"))
    win(ruler, clock)
    renown = realm_of(ruler)["renown"]

    page.route("**/story", lambda route: route.fulfill(status=404, json={"detail": "Mislaid."}))
    open_as(page, ruler)
    expect(dialog(page).get_by_role("alert")).to_contain_text("Mislaid.")
    page.unroute("**/story")
    button(page, "Try again").click()
    chart = page.get_by_role("img", name=f"Renown rose to {renown:,} in 3 d")
    for marks in (
        "[data-lull]",
        *(f"[data-lane={kind}] > g" for kind in ("built", "decided", "failure")),
    ):
        expect(chart.locator(marks)).to_have_count(1)
    chart.locator("[data-lane=built] > g").hover()
    expect(dialog(page)).to_contain_text(f"Built: {building.name}.")
    page.get_by_role("slider", name="Moments of the reign").press("End")
    expect(dialog(page)).to_contain_text(f"3 d. The empire is yours. {renown:,} renown.")
    assert_presentable(page)

    button(page, "In words").click()
    first, second = (page.get_by_role("list", name="Lands").locator("li").nth(n) for n in (0, 1))
    expect(first).to_contain_text(re.compile("Home Shires.*Failures: 1.*Decided: The warm egg"))
    expect(second).to_contain_text(re.compile(f"Amber Coast.*Built: {building.name}"))
    assert_presentable(page)
    button(page, "Close").click()
    button(page, "Your story, and a new reign").click()
    expect(chart).to_be_visible()


@pytest.mark.full_only
def test_a_reign_under_edicts_says_so_and_goes_on_their_board(page, ruler, clock):
    win(ruler, clock)
    open_as(page, ruler)
    expect(dialog(page)).to_contain_text("goes on the Renown board")
    button(page, "Choose edicts").click()
    for name in ("Patience", "Tariffs", "Ill Omens"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("checkbox", name="Tariffs").press("Space")
    expect(dialog(page)).to_contain_text("goes on the Edicts board only, with +30%")
    assert_presentable(page)
    button(page, "Begin under 2 edicts").click()
    button(page, "2 edicts in force").click()
    expect(dialog(page).get_by_role("listitem")).to_contain_text(["paid to finish", "Ill Omens"])
    assert_presentable(page)
    page.goto("about:blank")

    win(ruler, clock)
    score = f"{realm_of(ruler)['renown'] * 130 // 100:,}"
    open_as(page, ruler)
    expect(dialog(page)).to_contain_text(f"Under 2 edicts: {score} on the Edicts board.")
    expect(dialog(page)).to_contain_text("#1 of 1")
    button(page, "Close").click()
    button(page, "Leaderboard").click()
    button(page, "Edicts").click()
    expect(dialog(page)).to_contain_text(re.compile(f"Ada.*{score}"))
    page.goto("/")
    page.get_by_role("article").filter(has_text="Empires").get_by_text("Leaderboard").click()
    button(page, "Edicts").click()
    expect(dialog(page)).to_contain_text(re.compile(f"Ada.*{score}"))


@pytest.mark.full_only
def test_allies_give_to_the_wonder_and_watch_it_grow(page, ruler, guest_ruler):
    ally(ruler, guest_ruler)
    overwrite(guest_ruler, goods=PLENTY)
    wonder = open_wonder(page, ruler)
    expect(button(page, "Choose a gift")).to_be_disabled()
    page.get_by_label("coins to give").fill("30")
    page.get_by_label("peasants to give").fill("-x")
    button(page, "Most scrolls").click()
    button(page, "Give 30 coins and 8 scrolls").dblclick()
    expect(wonder).to_contain_text("30 of 100 coins")
    expect(held(page, "coins")).to_have_text("70")
    expect(page.get_by_role("list", name="Gifts")).to_contain_text("Ada 30 coins8 scrolls")
    assert len(entries(ruler, "gave")) == 1
    assert_presentable(page)

    page.get_by_label("coins to give").fill("9999")
    expect(button(page, "Give 70 coins")).to_be_enabled()
    ok(guest_ruler.post(f"{ALLIANCE}/wonder", json={"stage": 1, "coins": 45}))
    expect(button(page, "Give 25 coins")).to_be_enabled()
    finish_the_stage(guest_ruler)
    expect(wonder.locator("[data-stage]")).to_have_count(1)
    expect(wonder.get_by_role("status")).to_contain_text("+4% now")
    expect(button(page, "Choose a gift")).to_be_disabled()
    for _ in range(4):
        finish_the_stage(guest_ruler)
    expect(wonder.locator("[data-stage]")).to_have_count(5)
    expect(wonder.get_by_role("textbox")).to_have_count(0)


@pytest.mark.full_only
def test_a_gift_is_taken_once_if_replies_are_lost_and_never_for_a_later_stage(
    page, ruler, guest_ruler
):
    ally(ruler, guest_ruler)
    overwrite(guest_ruler, goods=PLENTY)
    wonder = open_wonder(page, ruler)
    page.get_by_label("coins to give").fill("10")
    lose_replies(page, "**/wonder", times=4)
    button(page, "Give 10 coins").click()
    expect(wonder).to_contain_text("Pressing again will not give it twice.")
    button(page, "Give 10 coins").click()
    expect(button(page, "Choose a gift")).to_be_visible()
    assert realm_of(ruler)["resources"]["coins"] == 90

    page.route("**/wonder", lambda route: (finish_the_stage(guest_ruler), route.continue_()))
    page.get_by_label("coins to give").fill("20")
    page.wait_for_timeout(PAUSE_MS)
    button(page, "Give 20 coins").click()
    expect(wonder).to_contain_text("1 of 5 stages")
    expect(wonder.get_by_role("alert")).to_contain_text("Nothing was taken.")
    assert realm_of(ruler)["resources"]["coins"] == 90


@pytest.mark.full_only
def test_the_chronicle_tells_income_buildings_answers_and_gifts(page, ruler, clock):
    building = next(each for each in world().buildings if each.skill is None)
    ally(ruler)
    overwrite(ruler, dilemmas=["egg"])
    one_adventure_short_of_the_end_of("easy", ruler)
    ok(ruler.post("/api/empires/labours/coins/start", json={"repeat": True}))
    clock.advance(minutes=10)
    ok(ruler.post(f"/api/empires/buildings/{building.id}/build"))
    ok(ruler.delete(f"/api/empires/buildings/{building.id}"))
    ok(ruler.post("/api/empires/dilemmas/egg/answer", json={"answer": 2}))
    ok(ruler.post(f"{ALLIANCE}/wonder", json={"stage": 1, "coins": 7}))
    read_the_news(ruler)
    button(open_as(page, ruler), "Chronicle").click()
    expect(dialog(page).get_by_role("listitem")).to_contain_text(
        [
            re.compile("Gave to the wonder: The Great LighthouseThe sea wall.7 coins"),
            "Decided: The warm eggHe pays at once",
            f"Pulled down: {building.name}",
            f"Built: {building.name}Level 1",
            re.compile(r"Income: \+\d+ coins"),
        ]
    )
    assert_presentable(page)
