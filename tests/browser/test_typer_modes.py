"""Sprint and Siege in the page."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.stores import mysql
from tests.support import typer_page as typer
from tests.support.accounts import sign_up
from tests.support.pages import PHONE, assert_presentable, button, share_login
from tests.support.typer import API, load_words

KEYBOARD_OPEN = PHONE | {"viewport": {"width": 390, "height": 380}}
# Frames come only from `pass(seconds)`, a quarter of a second apart, and only the last is painted.
FRAMES_BY_HAND = """(() => {
    let [now, id] = [performance.now(), 0];
    const due = new Map();
    window.requestAnimationFrame = (callback) => due.set(++id, callback) && id;
    window.cancelAnimationFrame = (id) => void due.delete(id);
    window.pass = async (seconds) => {
        for (let frame = 0; frame < seconds * 4; frame++) {
            document.querySelector("main canvas")?.getContext("2d").reset();
            now += 250;
            const callbacks = [...due.values()];
            due.clear();
            for (const callback of callbacks) callback(now);
            await null;
        }
    };
})()"""


@pytest.fixture
def phone(arcade, new_page):
    page = new_page(arcade, KEYBOARD_OPEN)
    page.add_init_script(f"addEventListener('DOMContentLoaded', () => {FRAMES_BY_HAND})")
    return page


def wait(page, seconds, clock):
    clock.advance(seconds=seconds)
    page.evaluate("seconds => pass(seconds)", seconds)


def begin(page, mode):
    page.goto(f"/cybertyper/{mode}")
    page.get_by_label("Your name").fill("Ada")
    assert_presentable(page)
    button(page, "Start").click()
    expect(typer.entry(page)).to_be_focused()


def words_to_type(page):
    return page.get_by_role("list", name="Words to type").get_by_role("listitem")


def enemies(page):
    return page.get_by_role("list", name="Enemies").get_by_role("listitem")


def watch_to_the_end(page, score):
    (run_id,) = mysql.column("SELECT run_id FROM results WHERE status = 'ranked'")
    page.goto(f"/cybertyper/watch/{run_id}")
    position = page.get_by_label("Position")
    position.fill(position.get_attribute("max"))
    page.evaluate("pass(1)")
    expect(page.get_by_label("Score")).to_have_text(score)


def test_a_sprint_from_a_restart_to_practising_its_missed_word(phone, clock):
    page = phone
    begin(page, "sprint")
    wait(page, 5, clock)
    expect(page.get_by_text("30 s")).to_be_visible()
    first_words = words_to_type(page).all_text_contents()
    page.keyboard.type(f"{first_words[0]} ")
    with page.expect_response(f"**{API}/runs"):
        page.keyboard.press("Tab")
    expect(page.get_by_text("The clock starts with your first key")).to_be_visible()
    missed, *words = words_to_type(page).all_text_contents()[:9]
    assert [missed, *words] != first_words[:9]

    page.keyboard.type("0 ")
    for word in words:
        page.keyboard.type(f"{word} ")
        wait(page, 1, clock)
        expect(page.locator("[aria-current=true]")).to_be_in_viewport(ratio=1)
    assert_presentable(page)
    wait(page, 23, clock)
    expect(page.get_by_text("Verified by the server")).to_be_visible()
    score = sum(len(word) + 1 for word in words) * 4 / 10
    assert [float(each) for each in mysql.column("SELECT score FROM results")] == [score]
    expect(typer.reading(page, "Words")).to_have_text("8/9")
    expect(page.get_by_role("list", name="Missed words")).to_have_text(missed)
    assert_presentable(page)

    button(page, "Practise these").click()
    expect(words_to_type(page).nth(3)).to_have_text(missed)
    page.keyboard.type(f"{missed} ")
    wait(page, 31, clock)
    expect(page.get_by_text("Practice is not ranked")).to_be_visible()
    page.wait_for_timeout(800)  # until Enter can no longer have been meant for the run
    page.keyboard.press("Enter")
    expect(words_to_type(page).first).to_have_text(missed)
    watch_to_the_end(page, f"{score:g}")


def test_a_restart_that_fails_leaves_the_sprint_paused(phone, clock):
    begin(phone, "sprint")
    word = words_to_type(phone).first.text_content()
    phone.keyboard.type(f"{word} ")
    phone.route(f"**{API}/runs", lambda route: route.fulfill(status=403, json={"detail": "No."}))
    phone.keyboard.press("Tab")
    expect(phone.get_by_role("alert")).to_contain_text("Restart")
    button(phone, "Resume").click()
    expect(typer.reading(phone, "Words")).to_have_text("1")


def test_a_siege_of_phrases_through_its_upgrades_to_its_end(phone, clock, tmp_path):
    load_words(tmp_path, "word\nשלום עולם\nbuenos días\n4 cats\nowl\n")
    page = phone
    begin(page, "siege")
    choice = page.get_by_role("region", name="Choose an upgrade")
    for choose in (lambda: page.keyboard.press("Numpad2"), choice.get_by_role("button").last.tap):
        while not choice.count():
            wait(page, 1, clock)
            page.keyboard.type(enemies(page).first.text_content() if enemies(page).count() else "")
        wait(page, 1, clock)
        for card in choice.get_by_role("button").all():
            expect(card).to_be_in_viewport(ratio=1)
        assert_presentable(page)
        choose()
        expect(typer.entry(page)).to_be_focused()
        expect(choice).to_have_count(0)
    expect(typer.reading(page, "Wave")).to_have_text("3")
    while not page.get_by_text("Game over").count() and typer.entry(page).count():
        page.keyboard.type("1")
        score = typer.reading(page, "Score").text_content()
        wait(page, 20, clock)
    expect(page.get_by_text("Verified by the server")).to_be_visible()
    assert_presentable(page)
    watch_to_the_end(page, score)


def test_the_daily_siege_is_a_try_of_its_own(phone, api, clock):
    sign_up(api)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    page = phone
    share_login(api, page)
    page.goto("/cybertyper/daily")
    button(page, "Siege").click()
    button(page, "Take today's try").click()
    expect(typer.entry(page)).to_be_focused()
    wait(page, 5, clock)
    page.keyboard.type(enemies(page).first.text_content())
    typer.end_run(page)
    expect(page.get_by_label("Result to share")).to_have_value(
        re.compile("Siege.*#1 of 1.*/cybertyper/daily/siege")
    )
    assert mysql.column("SELECT game FROM daily_tries") == ["cybertyper-siege"]
