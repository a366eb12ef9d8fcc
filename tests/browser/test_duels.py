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
IN_THE_BACKGROUND = """
    let hidden = true;
    Object.defineProperty(document, "hidden", { get: () => hidden });
    window.look = () => ((hidden = false), document.dispatchEvent(new Event("visibilitychange")));
"""


def challenge_link(page):
    button(page, "Challenge a friend").last.click()
    link = page.get_by_label("Challenge link").input_value()
    assert_presentable(page)
    return link


def verdict(page):
    return page.get_by_role("region", name="Who won")


def count(table):
    return mysql.column(f"SELECT COUNT(*) FROM {table}")[0]


def test_a_link_waits_for_its_player_and_tabs_and_reloads_share_one_run(page, api, clock):
    link = f"/cybertyper/duel/{duels.typed(api, clock)['id']}"
    players, tickets = count("players"), count("tickets")
    page.context.add_init_script(IN_THE_BACKGROUND)
    for tab in (tabs := [page, page.context.new_page()]):
        with tab.expect_response("**/api/duels/*"):
            tab.goto(link)
    page.wait_for_timeout(300)
    assert (count("players"), count("tickets")) == (players, tickets)

    held = []  # the first tab's request is still out when the second wants a guest too
    page.route("**/duels/*/runs", lambda route: held.append(route), times=1)
    with page.expect_request("**/duels/*/runs"):
        page.evaluate("look()")
    tabs[1].evaluate("look()")
    page.wait_for_timeout(300)
    held[0].continue_()
    for tab in tabs:
        expect(button(tab, "Press Enter to start")).to_be_visible()
    page.reload()
    page.evaluate("look()")
    expect(page.get_by_text("Ada challenges you: beat")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('blur'))")
    page.wait_for_timeout(2000)  # longer than the countdown
    expect(button(page, "Press Enter to start")).to_be_visible()
    assert (count("players"), count("tickets")) == (players + 1, tickets + 1)

    page.keyboard.press("Enter")
    expect(typer.falling(page).first).to_be_attached()
    expect(button(tabs[1], "Play")).to_be_visible()


@pytest.mark.full_only
def test_a_closed_link_gives_the_card_and_starts_nothing(page, api, clock):
    duel = duels.typed(api, clock)
    clock.advance(days=31)
    page.goto(f"/cybertyper/duel/{duel['id']}")
    expect(page.get_by_text("It closed on")).to_be_visible()
    assert count("players") == 1


@pytest.mark.full_only
def test_a_sprints_link_shows_its_words_and_the_first_key_counts(arcade, new_page, api, clock):
    page = new_page(arcade)
    page.clock.install()
    page.goto("/cybertyper")
    page.get_by_label("Your name").fill("Zed")
    page.get_by_label("Sprint").first.check()
    button(page, "Start").click()
    words = page.get_by_role("list", name="Words to type").get_by_role("listitem")
    page.keyboard.type(f"{(first := words.first.text_content())} ")
    clock.advance(minutes=3)
    page.clock.run_for(31_000)
    (phone := new_page(arcade, PHONE)).goto(challenge_link(page))
    expect(phone.get_by_text("Tap for your keyboard")).to_be_visible()
    expect(phone.get_by_text("Zed challenges you")).to_be_visible()
    assert_presentable(phone)
    phone.get_by_text("Tap for your keyboard").tap()
    phone.keyboard.type(first)
    expect(typer.entry(phone)).to_have_value(first)
    expect(phone.get_by_text("The clock starts")).to_have_count(0)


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
    expect(friend.get_by_text("Zed challenges you: beat")).to_be_visible()
    assert_presentable(friend)
    button(friend, "Tap to start").tap()
    assert typer.shoot(friend, 2)[0] == first
    clock.advance(minutes=2)
    typer.end_run(friend)
    expect(verdict(friend)).to_contain_text("You win!")
    friend.get_by_label("Say who answered").tap()  # which waits for the screen to take input
    friend.keyboard.type("Cy")
    friend.keyboard.press("Enter")
    expect(button(friend, "Signed")).to_be_visible()
    assert_presentable(friend)

    friend.reload()
    expect(button(friend, "Try again")).to_be_visible()
    page.goto(link)
    expect(page.get_by_role("heading", name="Your challenge")).to_be_visible()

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
    expect(page.get_by_text("Ada challenges you: beat")).to_be_visible()
    tickets = count("tickets")
    page.reload()
    expect(page.get_by_text("Move or jump to start")).to_be_visible()
    assert count("tickets") == tickets
    assert_presentable(page)
    # The ten seconds before the first key are not in the run, but the second after it is.
    for opening, words in (([[600, 0]], "You win!"), ([[1, 2], [60, 0]], "Ada wins")):
        hopper_page.settle(page)
        clock.advance(minutes=1)
        hopper_page.play(page, [*opening, [run["ticks"], 2], [200, 0]])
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
    expect(phone.get_by_role("heading", name="Choose a class")).to_be_visible()
    expect(phone.get_by_text("challenges you:")).to_be_visible()
    assert_presentable(phone)
    run = phone.url
    phone.goto(link)
    expect(phone).to_have_url(run)
    phone.go_back()
    phone.go_back()
    expect(phone).to_have_url("about:blank")
    phone.goto(run)
    assert len(ok(friend.get("/api/dungeon/runs"))["runs"]) == 1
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
    expect(phone.get_by_role("region", name="Challenge")).to_contain_text("The chase is on")
    assert_presentable(phone)
    button(phone, re.compile("^Realm")).tap()
    expect(phone.get_by_role("link", name="Your chase: 0 renown")).to_be_visible()
    while ok(bob.get(duels.API))["answered"][0]["own_answer"]["outcome"] == "chasing":
        adventure(bob)
    phone.reload()
    button(phone, "Go on").tap()
    expect(verdict(phone)).to_contain_text("You win!")
    assert_presentable(phone)

    players, stranger = count("players"), new_page(arcade)
    stranger.goto(link)
    expect(stranger.get_by_role("region", name="Challenge")).to_contain_text("challenges you")
    stranger.set_viewport_size({"width": 320, "height": 568})
    expect(button(stranger, "Found your realm")).to_be_in_viewport(ratio=1)
    stranger.get_by_role("radio").first.check()
    assert_presentable(stranger)
    assert (count("players"), count("duel_answers")) == (players, 1)
    stranger.wait_for_timeout(450)
    button(stranger, "Found your realm").click()
    expect(stranger.get_by_role("region", name="Challenge")).to_contain_text("The chase is on")
    assert_presentable(stranger)
    assert count("duel_answers") == 2
    expect(button(stranger, "Adventures")).to_be_in_viewport(ratio=1)
