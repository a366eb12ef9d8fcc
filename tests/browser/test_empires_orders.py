"""Labours, the queue, the list and time away in Game of Empires."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.games.empires.rules.content import Goods
from tests.support.account_page import dialog
from tests.support.checks import ok
from tests.support.empires import act, found, overwrite, realm_of
from tests.support.empires_page import (
    BEACON,
    CROWS,
    PAUSE_MS,
    WOOL,
    held,
    marker,
    open_as,
    open_drawer,
    press_twice,
    rows,
)
from tests.support.pages import DESKTOP, PHONE, assert_presentable, button

pytestmark = pytest.mark.usefixtures("lucky_dice", "clock")

HIDE = "Object.defineProperty(document, 'hidden', { value: true })"


def stage(api, **fields):
    """Found a realm with these fields changed, and return its view."""
    found(api, house="foxglen")
    overwrite(api, **fields)
    return realm_of(api)


def action(realm, title):
    return next(each for each in realm["actions"] if each["title"] == title)


def labour(page, title):
    return page.get_by_role("region", name="Labours").get_by_role("button", name=title)


def wait(page, clock, seconds):
    clock.advance(seconds=seconds)
    page.clock.fast_forward(seconds * 1000)


def titles(page):
    return rows(page).locator(".quest b.flex-1")


def test_a_labour_repeats_without_a_request_and_pays_for_a_queued_adventure(page, api, clock):
    realm = stage(api, goods=Goods(0, 10_000, 100), powers={"labour_percent": -50})
    cost = action(realm, BEACON)["cost"]
    each_round = realm["labours"][0]["yields"]["peasants"]
    rounds = -(-cost["peasants"] // each_round)
    assert rounds > 1
    page.clock.install()
    open_as(page, api)
    labour(page, "Clear new farmland").click()
    expect(page.locator("[data-counter=peasants]:visible")).to_contain_text(
        f"+{each_round * 2}/min"
    )
    marker(page, BEACON).click()
    button(page, "Queue it").click()
    queue = page.get_by_role("group", name="Queue")
    expect(queue).to_contain_text("Sets out in")

    asked = []
    page.on("request", lambda request: "/empires/realm" in request.url and asked.append(request))
    wait(page, clock, 30)
    expect(held(page, "peasants")).to_have_text(str(each_round))
    expect(rows(page).filter(has_text=BEACON).first).to_contain_text(
        f"Short of {cost['peasants'] - each_round} peasant"
    )
    assert asked == []
    wait(page, clock, 30 * (rounds - 1))
    expect(marker(page, BEACON, "running")).to_be_visible()
    expect(queue).to_be_hidden()
    expect(held(page, "peasants")).to_have_text(str(rounds * each_round - cost["peasants"]))


@pytest.mark.full_only
def test_gangs_are_started_moved_and_stopped_and_a_double_press_stops_none(page, api):
    def repeating():
        return [each["id"] for each in realm_of(api)["labours"] if each["repeats"]]

    stage(api, powers={"gangs": 1})
    open_as(page, api)
    press_twice(
        page, DESKTOP, labour(page, "Collect the road tolls"), page.get_by_text("1 of 2 gangs")
    )
    labour(page, "Clear new farmland").click()
    expect(page.get_by_text("2 of 2 gangs at work")).to_be_visible()
    scribes = labour(page, "Set the scribes copying")
    expect(scribes).to_contain_text("Switch the gang from coins")
    scribes.click()
    expect(scribes).to_contain_text("Stop")
    assert repeating() == ["peasants", "scrolls"]
    page.wait_for_timeout(PAUSE_MS)
    scribes.click()
    expect(scribes).to_contain_text("last round")
    assert repeating() == ["peasants"]


@pytest.mark.full_only
def test_the_list_sorts_and_filters_and_remembers_how(page, api):
    actions = stage(api)["actions"]
    open_as(page, api)
    page.get_by_label("Show", exact=True).select_option("Out or queued")
    button(page, "Show all").click()
    expect(titles(page)).to_have_count(20)
    page.get_by_label("Sort").select_option("Likeliest")
    page.get_by_label("Show", exact=True).select_option("Magic")
    for _ in range(10):
        button(page, "More Fear").click()
    button(page, "Spend 10 points").click()
    expect(button(page, "Spend 10 points")).to_be_hidden()
    magic = [each for each in realm_of(api)["actions"] if each["best_skill"] == "magic"]
    likeliest = [each["title"] for each in sorted(magic, key=lambda each: -each["chance"])]
    assert likeliest != [each["title"] for each in actions if each["best_skill"] == "magic"]
    expect(titles(page)).to_have_text(likeliest)
    page.reload()
    expect(titles(page)).to_have_text(likeliest)


@pytest.mark.full_only
def test_on_a_phone_the_queue_takes_retries_gives_up_and_fills(arcade, new_page, api):
    realm = stage(api, goods=Goods())
    dear = [each for each in realm["actions"] if any(each["missing"].values())]
    for each in dear[2:6]:
        ok(act(api, each, "queue"))
    first, second = (f"“{each['title']}”" for each in dear[:2])
    page = open_as(new_page(arcade, PHONE, reduced_motion="reduce"), api)
    open_drawer(page, "Adventures")
    button(page, f"Queue {first}").tap()
    retry = button(page, f"Retry {first} if it fails")
    expect(retry).to_be_visible()
    page.wait_for_timeout(PAUSE_MS)
    retry.tap()
    expect(retry).to_have_attribute("aria-pressed", "true")
    assert realm_of(api)["queue"][-1] == {"id": dear[0]["id"], "retry": True, "tries_left": 20}
    assert_presentable(page)
    expect(button(page, f"Queue {second}")).to_be_disabled()
    button(page, f"Take {first} out of the queue").tap()
    expect(page.get_by_role("group", name="Queue")).to_contain_text("4 of 5")


@pytest.mark.full_only
def test_by_keyboard_the_market_sells_what_is_short_and_in_lots(page, api):
    realm = stage(api, goods=Goods(0, 90_000, 0), powers={"chance": 4, "peasants_back": 50})
    open_as(page, api)
    button(page, "More Fear").click()
    marker(page, BEACON).press("Enter")
    card = page.get_by_role("region", name=BEACON)
    expect(card).to_be_focused()
    expect(card).to_contain_text("Salvage")
    foreseen = card.locator("dt:text-is('Chance') + dd > b").text_content()
    page.wait_for_timeout(PAUSE_MS)
    card.get_by_role("button", name="Buy the rest").press("Enter")
    expect(button(card, "Set out")).to_be_visible()
    page.wait_for_timeout(PAUSE_MS)
    button(card, "Set out").press("Enter")
    expect(marker(page, BEACON, "running")).to_be_focused()
    after = realm_of(api)
    assert (after["resources"]["peasants"], after["resources"]["scrolls"]) == (0, 0)
    assert foreseen == f"{action(after, BEACON)['chance'] * 100:g}%"

    button(page, "×100").click()
    page.get_by_role("button", name="Buy 100 peasants").click()
    expect(held(page, "peasants")).to_have_text("100")
    spent = after["resources"]["coins"] - realm_of(api)["resources"]["coins"]
    assert spent == 100 * realm["market"]["peasants"]


@pytest.mark.full_only
def test_edicts_hide_finish_and_hold_back_a_fifth_party(page, api):
    actions = stage(api, goods=Goods(99, 9999, 99), edicts=["patience", "captains"])["actions"]
    for each in actions[-4:]:
        ok(act(api, each))
    open_as(page, api)
    marker(page, actions[-1]["title"], "running").click()
    expect(page.get_by_label("Retry if it fails")).to_be_visible()
    expect(page.get_by_role("button", name="Finish")).to_have_count(0)
    button(page, "Close").click()
    marker(page, CROWS).click()
    expect(page.get_by_role("region", name=CROWS)).to_contain_text("No captain is free")
    button(page, "Queue it").click()
    expect(page.get_by_role("group", name="Queue")).to_contain_text("Waits for a captain")


@pytest.mark.full_only
def test_a_hidden_tabs_title_counts_what_is_ready(page, api, clock):
    wool = action(stage(api), WOOL)
    ok(act(api, wool))
    page.add_init_script(HIDE)
    page.clock.install()
    open_as(page, api)
    expect(page).to_have_title(re.compile(rf"^\(1\) 0:\d\d {WOOL} · Game of Empires"))
    wait(page, clock, wool["time"] + 1)
    expect(page).to_have_title("(2) Game of Empires · Lambda Arcade")
    page.locator("a[href='/']:visible").first.click()
    expect(page).to_have_title("Lambda Arcade")


@pytest.mark.full_only
def test_the_away_summary_counts_what_queued_parties_paid(page, api, clock):
    wool = action(stage(api, goods=Goods(20, 0, 10), powers={"coins_a_minute": 5}), WOOL)
    before = ok(act(api, wool, "queue"))["resources"]["coins"]
    clock.advance(hours=1)
    gained = realm_of(api)["resources"]["coins"] - before
    open_as(page, api)
    paid = dialog(page).get_by_role("listitem").filter(has_text="Parties sent from the queue")
    expect(paid).to_contain_text(f"−{wool['cost']['coins']:g} coins")
    expect(dialog(page).get_by_text("In all:")).to_contain_text(f"+{gained:,g} coins")


@pytest.mark.full_only
@pytest.mark.parametrize("party", [True, False], ids=["with news", "income alone"])
def test_a_long_absence_is_summed_up_and_full_stores_can_be_emptied(page, api, clock, party):
    stage(api, powers={"coins_a_minute": 5})
    if party:
        ok(act(api, action(realm_of(api), WOOL)))
    before = realm_of(api)["resources"]["coins"]
    clock.advance(hours=12)
    gained = realm_of(api)["resources"]["coins"] - before
    open_as(page, api)
    expect(dialog(page)).to_contain_text("Your stores were full after 10 hours")
    expect(dialog(page).get_by_text("In all:" if party else "+3,000 coins")).to_contain_text(
        f"+{gained:,g} coins"
    )
    page.wait_for_timeout(PAUSE_MS)
    button(page, "To the map").click()
    button(page, "Empty the stores").click()
    expect(page.locator("[data-counter=coins]:visible")).to_contain_text("+5/min")
    expect(button(page, "Empty the stores")).to_be_hidden()
