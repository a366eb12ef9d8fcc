"""The dungeon's screens are current, true, and in view."""

import pytest
from playwright.sync_api import expect

from chalicelib.games.dungeon import store
from chalicelib.games.dungeon.rules import phrases
from chalicelib.games.dungeon.rules.content import DiceFormula
from chalicelib.stores import mysql
from tests.support import account_page as account
from tests.support import dungeon
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.dungeon_page import (
    assert_fits_phones,
    at_an_event,
    at_version,
    by_keys,
    choice,
    choices,
    facing,
    foe,
    hold_back,
    log,
    on_the_floor,
    played,
    press,
    show,
    staged,
    winning,
    with_second_ability,
)
from tests.support.pages import assert_presentable, button

LONGEST_NAME = "W" * 24


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


UPRIGHT, SIDEWAYS = phone(390, 720), phone(844, 340)
LAPTOP = {"viewport": {"width": 1366, "height": 650}}


def assert_in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def past_runs(page):
    return page.get_by_role("list", name="Past runs").get_by_role("link")


def test_logging_in_during_a_run_goes_on_with_it(arcade, new_page, api, new_client, monkeypatch):
    owner = new_client()
    sign_up(owner)
    run, _ = played(api, monkeypatch, dungeon.at_checkpoint)
    page = new_page(arcade, reduced_motion="reduce")
    show(page, api, run)
    account.open_entrance(page)
    account.submit_login(page)
    expect(account.shown_name(page)).to_have_text("Ada")
    expect(page.get_by_role("dialog")).to_have_count(0)
    by_keys(page, "Leave")
    expect(account.board_rows(page)).to_contain_text([str(run["score"])])
    assert ok(owner.get("/api/dungeon/runs"))["runs"][0]["status"] == "escaped"


def test_signed_out_a_run_asks_for_its_login_and_then_goes_on(page, api):
    sign_up(api)
    page.goto(f"/dungeon/{dungeon.start(api)['id']}")
    expect(page.get_by_role("alert")).to_contain_text("Log in to go on")
    expect(page.get_by_role("link", name="Make a character")).to_be_visible()
    button(page.get_by_role("alert"), "Log in").click()
    account.submit_login(page)
    expect(page.get_by_role("heading", name="Choose a class")).to_be_visible()


def test_a_refused_name_is_said_beside_it_until_it_is_changed(page):
    page.goto("/dungeon")
    name = page.get_by_label("Your character's name")
    name.fill(" ")
    choice(page, "Buy from a pool").click()
    page.get_by_role("button", name="Keep these scores").click()
    expect(page.get_by_role("alert")).to_contain_text("1 to 24")
    expect(name).to_have_attribute("aria-invalid", "true")
    name.fill("Bo")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_unfinished_daily_is_marked_and_resumed(arcade, new_page, api, monkeypatch):
    sign_up(api)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    run = dungeon.start(api, daily=True)
    page = new_page(arcade, reduced_motion="reduce")
    mark = page.get_by_text(f"Daily, {run['day']}", exact=True)
    show(page, api, run)
    expect(mark).to_be_visible()

    page.goto("/dungeon")
    expect(past_runs(page)).to_contain_text([f"Ada, no class yet Daily, {run['day']}"])
    expect(choice(page, "Resume")).to_contain_text("Daily")
    expect(choice(page, "Daily challenge")).to_contain_text("Under way")
    press(page, "Daily challenge")
    run = by_keys(page, "Mage")
    at_version(page, 1)
    expect(mark).to_be_visible()

    page.goto("/dungeon/daily")
    page.get_by_role("dialog").get_by_role("link", name="Resume").click()
    at_version(page, 1)
    while run["status"] == "active":
        offered = [each["move"] for each in run["choices"]]
        run = ok(dungeon.send(api, run, "flee" if "flee" in offered else offered[0]))
    page.reload()
    expect(choice(page, "Another character")).to_be_visible()
    expect(mark).to_be_visible()
    press(page, "Another character")
    expect(choice(page, "Daily challenge")).to_contain_text("Played today")


def test_a_tab_that_catches_up_or_reloads_has_the_whole_log(arcade, new_page, api, monkeypatch):
    first, *rest = dungeon.rigged(monkeypatch, dungeon.at_checkpoint)
    views = [dungeon.start(api)]
    views.append(ok(dungeon.send(api, views[0], first)))
    page = new_page(arcade, reduced_motion="reduce")
    show(page, api, views[-1])
    hold_back(page)
    for move in rest:
        views.append(ok(dungeon.send(api, views[-1], move)))
    assert len(views) > store.RECENT_FRAMES + 2
    press(page, "Fight")
    expect(page.get_by_role("alert")).to_contain_text("You have caught up")
    views.append(by_keys(page, "Go deeper"))
    told = [event["text"] for view in views for event in view["events"]]
    expect(log(page).locator("p")).to_have_text(told)
    page.reload()
    expect(log(page).locator("p")).to_have_text(told)


def test_every_past_run_can_be_reached(page, api, clock):
    for number in range(31):
        clock.advance(seconds=1)
        run = dungeon.start(api, f"Hero {number}")
    show(page, api, run)
    page.goto("/dungeon")
    button(page, "Show older runs").click()
    expect(past_runs(page)).to_contain_text([f"Hero {n}, no class yet" for n in range(30, -1, -1)])
    expect(button(page, "Show older runs")).to_have_count(0)


@pytest.mark.full_only
def test_a_full_pack_asks_for_room_only_when_that_would_help(arcade, new_page, api):
    def laden(turn):
        turn.hero.pack = turn.hero.pack[:1] * size

    size = staged(api)["hero"]["pack_size"]
    page = new_page(arcade, reduced_motion="reduce")
    for kind, advice in (("weapon", "Use, equip"), ("potion", "make room")):
        show(page, api, staged(api, winning, on_the_floor(kind), laden))
        expect(choice(page, "Pack")).to_contain_text(advice)


def in_dire_straits(turn):
    """The most marks and notes, and the longest details."""
    turn.hero.hp, turn.hero.gold, turn.hero.shield, turn.hero.poisoned = 3, 1234, 12, 2
    turn.room.elite = True
    for monster, intent in zip(turn.room.monsters, ["smash", "smash", "heal"], strict=True):
        monster.intent, monster.poison, monster.exposed = intent, 12, True


@pytest.mark.full_only
def test_the_worst_fight_is_all_in_view(arcade, new_page, api):
    names = ["Berserk lizardman A", "Berserk lizardman B", "Wraith"]
    figures = {"hp": 30, "damage": DiceFormula(2, 6, 3), "traits": ["enrages", "ethereal"]}
    fight = facing(*(foe(name, **figures) for name in names))
    run = staged(api, fight, with_second_ability, in_dire_straits, hero_class="mage")
    for screen in (UPRIGHT, phone(390, 660), phone(844, 390), SIDEWAYS, LAPTOP):
        page = new_page(arcade, screen, reduced_motion="reduce")
        show(page, api, run)
        expect(page.locator(".intent")).to_have_count(3)
        assert_in_view(log(page), page.get_by_text("HP 3 /"), *choices(page).all())
        assert_in_view(*page.locator(".foe-card, .intent").all())
        order = page.get_by_role("list", name="Turn order").bounding_box()
        for badge in page.locator(".intent").all():
            assert badge.bounding_box()["y"] >= order["y"] + order["height"]
        assert_presentable(page)


@pytest.mark.full_only
def test_the_smallest_phone_has_every_class_and_the_ways_out_of_a_fight(arcade, new_page, api):
    page = new_page(arcade, phone(320, 568), reduced_motion="reduce")
    show(page, api, dungeon.start(api))
    assert_in_view(choice(page, "Mage"))
    show(page, api, staged(api, facing(foe("Ogre"), foe("Wraith"))))
    assert_in_view(choice(page, "Flee"), choice(page, "Pack"))


@pytest.mark.full_only
def test_every_event_and_the_wordiest_relics_fit_a_phone(arcade, new_page, api):
    def meeting(event):
        def change(turn):
            at_an_event(turn)
            turn.room.chamber, turn.room.answers = event.chamber, event.answers
            turn.hero.gold = 1234

        return change

    def wordiest_relics(turn):
        relics = sorted(turn.dungeon.relics, key=lambda each: len(str(phrases.of_boon(each))))
        turn.room.relics = relics[-3:]

    stages = {each.chamber.title: [meeting(each)] for each in dungeon.dungeon().events}
    stages["Choose a relic"] = [winning, wordiest_relics]
    page = new_page(arcade, UPRIGHT, reduced_motion="reduce")
    for title, changes in stages.items():
        show(page, api, staged(api, *changes))
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        assert_fits_phones(page, title)


@pytest.mark.full_only
def test_an_ending_has_its_score_and_buttons_in_view(arcade, new_page, api, monkeypatch):
    sign_up(api, "W" * 12)
    landed, _ = played(api, monkeypatch, dungeon.at_checkpoint, name=LONGEST_NAME)
    left = ok(dungeon.send(api, landed, "leave"))
    dead, _ = played(
        api, monkeypatch, lambda run: run.status == "dead", name=LONGEST_NAME, flees="always"
    )
    for screen in (LAPTOP, SIDEWAYS, phone(320, 640)):
        page = new_page(arcade, screen, reduced_motion="reduce")
        for run in (dead, left):
            show(page, api, run)
            expect(account.board_rows(page)).to_have_count(int(run is left))
            assert_in_view(page.get_by_text("gold =").first, choice(page, "Back to the hall"))
    assert_presentable(page)
    page.goto("/dungeon")
    expect(past_runs(page)).to_have_count(2)
    assert_presentable(page)


@pytest.mark.full_only
def test_an_endings_sum_is_right_from_its_first_frame(page, api, monkeypatch):
    landed, _ = played(api, monkeypatch, dungeon.at_checkpoint)
    left = ok(dungeon.send(api, landed, "leave"))
    page.add_init_script("window.requestAnimationFrame = () => 0")
    show(page, api, left)
    expect(page.get_by_text("gold =").first).to_contain_text(f"gold = {left['score']:,}")


@pytest.mark.full_only
def test_a_bestiary_first_opened_offline_waits_for_the_network(page, api):
    page.add_init_script("console.error = () => {}")  # React reports what it catches
    show(page, api, dungeon.start(api))
    page.goto("/dungeon")
    link = page.get_by_role("link", name="Bestiary")
    expect(link).to_be_visible()
    page.context.set_offline(True)
    link.click()
    expect(page.get_by_role("heading", name="This needs a network")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_role("button", name="Relics")).to_be_visible()
