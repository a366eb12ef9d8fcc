"""Challenging a friend, from a result screen to who won."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.games.empires import service as empires_service
from chalicelib.stores import mysql
from tests.support import delving, duels, dungeon_page, empires, hopper, hopper_page
from tests.support import hopper_sharing as sharing
from tests.support import typer_page as typer
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.pages import PHONE, assert_presentable, button, share_login

SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared }"


def challenge_link(page):
    button(page, "Challenge a friend").last.click()
    link = page.get_by_label("Challenge link").input_value()
    assert_presentable(page)
    return link


def verdict(page):
    return page.get_by_role("region", name="Who won")


@pytest.mark.full_only
def test_a_guest_is_beaten_by_a_friend_on_a_phone_and_hears_of_it(page, arcade, new_page, clock):
    page.add_init_script(SHARE_SHEET)
    page.goto("/cybertyper")
    typer.begin(page, "Zed")
    (first,) = typer.shoot(page)
    clock.advance(minutes=2)
    typer.end_run(page)
    link = challenge_link(page)
    button(page, "Share").click()
    assert page.evaluate("shared.url") == link

    friend = new_page(arcade, PHONE)
    friend.goto(link)
    expect(friend.get_by_role("heading", name="Zed challenges you")).to_be_visible()
    assert_presentable(friend)
    button(friend, "Play").tap()
    assert typer.shoot(friend, 2)[0] == first
    clock.advance(minutes=2)
    typer.end_run(friend)
    expect(verdict(friend)).to_contain_text("You win!")
    friend.get_by_label("Say who answered").tap()  # which waits for the screen to take input
    friend.keyboard.type("Cy")
    friend.keyboard.press("Enter")
    expect(button(friend, "Signed")).to_be_visible()
    assert_presentable(friend)

    page.goto("/")
    page.get_by_role("link", name="See who won").wait_for()
    with page.expect_response("**/api/duels/seen"):
        page.get_by_role("link", name="See who won").click()
    expect(page.get_by_role("list", name="Answers")).to_contain_text(re.compile("Cy New.*Beat you"))
    assert_presentable(page)
    expect(page.get_by_role("link", name="has been answered")).to_have_count(0)
    button(page, "Withdraw").click()
    button(page, "Withdraw it").click()
    expect(page.get_by_text("None yet.")).to_be_visible()
    friend.goto(link)
    expect(friend.get_by_role("heading", name="No challenge here")).to_be_visible()


@pytest.mark.full_only
def test_a_friend_races_the_ghost_on_a_shared_stage_by_keyboard(page, api, clock):
    sign_up(api)
    stage = sharing.publish(api, clock)
    run = sharing.play(api, clock, stage["address"], opening=[[30, 0]])
    page.add_init_script(hopper_page.STEPPED_FRAMES)
    page.goto(f"/platformer/duel/{duels.send(api, 'platformer', run['id'])['id']}")
    expect(button(page, "Play")).to_be_focused()
    assert_presentable(page)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Racing the ghost of Ada")).to_be_visible()
    for wait, words in ((60, "Ada wins"), (1, "You win!")):
        hopper_page.settle(page)
        clock.advance(minutes=1)
        hopper_page.play(page, [[wait, 0], [run["ticks"], 2], [200, 0]])
        expect(verdict(page)).to_contain_text(words)
        assert_presentable(page)
        page.keyboard.press("r")
        expect(verdict(page)).to_have_count(0)


@pytest.mark.full_only
def test_a_daily_is_sent_as_its_result_and_a_stage_as_a_link(
    arcade, new_page, api, clock, tmp_path
):
    clock.now = clock.now.replace(hour=12)
    hopper.load_stage(tmp_path, *hopper.STAGE_IDS)
    sign_up(api)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    share_login(api, page := new_page(arcade, PHONE))

    def clear(control):
        ticket = hopper_page.begin(page, control)
        clock.advance(seconds=10)
        hopper_page.play(page, [*hopper.stroll(ticket), [200, 0]])

    hopper_page.open_stages(page, "Ada")
    clear(hopper_page.stage_card(page, "1-1"))
    assert "/platformer/duel/" in challenge_link(page)
    page.goto("/platformer/daily")
    clear(button(page, "Take today's try"))
    button(page, "Challenge a friend").click()
    pasted = r"Pipe Hopper daily, [\d-]+: [\d,]+ points, #1 of 1\. http.*/platformer/daily$"
    expect(page.get_by_label("Daily result")).to_have_value(re.compile(pasted))
    assert_presentable(page)
    assert len(mysql.column("SELECT id FROM duels")) == 1


@pytest.mark.full_only
def test_a_friend_walks_the_same_rooms(page, arcade, new_page, api, new_client, monkeypatch):
    dungeon_page.show(page, api, delving.win(api))
    link = challenge_link(page)
    ok((friend := new_client()).post("/api/auth/guest"))
    share_login(friend, phone := new_page(arcade, PHONE))
    phone.goto(link)
    expect(button(phone, "Play")).to_be_visible()
    assert_presentable(phone)
    button(phone, "Play").tap()
    expect(phone.get_by_text(re.compile(r"^Beat [\d,]+$"))).to_be_visible()
    begun = ok(friend.get(f"/api{re.sub('.*/dungeon', '/dungeon/runs', phone.url)}"))
    monkeypatch.setattr(delving, "start", lambda api: begun)
    won = delving.win(friend)
    phone.reload()
    expect(verdict(phone)).to_contain_text(f"You{won['score']:,} points")
    assert_presentable(phone)


@pytest.mark.full_only
def test_a_friend_chases_a_reigns_renown(page, arcade, new_page, new_client, clock, monkeypatch):
    monkeypatch.setattr(empires_service, "new_dice", lambda: empires.Loaded(succeeds=True))

    def adventure(api):
        next(each for each in empires.realm_of(api)["actions"] if empires.act(api, each).is_success)
        clock.advance(hours=1)
        news = empires.chronicle(api)[0]["number"]
        ok(api.post("/api/empires/news/read", json={"through": news}))

    ada, bob = new_client(), new_client()
    empires.found(ada), empires.found(bob), adventure(ada)
    share_login(ada, page)
    page.goto("/empires")
    link = challenge_link(page)
    share_login(bob, phone := new_page(arcade, PHONE))
    phone.goto(link)
    expect(button(phone, "Accept")).to_be_visible()
    assert_presentable(phone)
    button(phone, "Accept").tap()
    button(phone, re.compile("^Realm")).tap()
    expect(phone.get_by_role("link", name="Your chase: 0 renown")).to_be_visible()
    while ok(bob.get(duels.API))["answered"][0]["own_answer"]["outcome"] == "chasing":
        adventure(bob)
    phone.reload()
    expect(verdict(phone)).to_contain_text("You win!")
    assert_presentable(phone)
