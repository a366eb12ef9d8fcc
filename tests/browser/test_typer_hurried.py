"""CyberTyper in a hurry: stray keys, Back, a closed tab, other keyboards and small screens."""

import pytest
from playwright.sync_api import expect

from tests.support import typer as by_api
from tests.support import typer_page as typer
from tests.support.account_page import dialog, sign_up_with_google
from tests.support.accounts import sign_up
from tests.support.checks import eventually, ok
from tests.support.pages import PHONE, assert_presentable, button
from tests.support.typer import API, load_words, ranking


def paused(page):
    return page.get_by_role("heading", name="Paused")


def test_back_and_links_keep_a_run_and_its_result(page, api, clock):
    sign_up(api, "Rival")
    ok(by_api.send(api, by_api.start(api, "Rival").shoot(), clock), 201)
    page.goto("/")
    page.goto("/module_c/")
    typer.begin(page, level=1)
    typer.shoot(page)
    page.evaluate("history.back()")
    button(page, "Stay").click()
    button(page, "Leaderboard").click()
    with page.expect_popup():
        dialog(page).get_by_role("link", name="Rival", exact=True).click()
    button(page, "Close").click()
    expect(typer.reading(page, "Combo")).to_have_text("1")

    clock.advance(minutes=1)
    button(page, "End run and keep score").click()
    expect(typer.top_five(page).filter(has_text="this run")).to_be_visible()
    with page.expect_popup():
        page.get_by_role("link", name="Watch").first.click()
    expect(page.get_by_role("heading", name="Final score")).to_be_visible()


@pytest.mark.parametrize("way", ["Back", "closing the tab"])
def test_a_score_survives_leaving(page, api, way):
    page.goto("/cybertyper")
    typer.begin(page)
    typer.shoot(page)
    if way == "Back":
        page.evaluate("history.back()")
        button(page, "Leave").click()
    else:
        page.close(run_before_unload=True)
    assert eventually(lambda: ranking(api))[0]["max_combo"] == 1


def test_the_last_keys_of_a_run_and_a_held_escape_press_nothing(page):
    page.goto("/cybertyper")
    typer.begin(page, level=1)
    typer.shoot(page)
    for _ in range(4):  # all but the first are repeats
        page.keyboard.down("Escape")
    page.keyboard.up("Escape")
    expect(button(page, "Resume")).to_be_focused()
    # In one turn, so that a busy machine cannot stretch the gap between a letter and its Enter.
    button(page, "Resume").evaluate(
        """async resume => {
             resume.dispatchEvent(new KeyboardEvent("keydown", { key: "t", bubbles: true }));
             await Promise.resolve();
             resume.click();
           }"""
    )
    expect(paused(page)).to_be_visible()

    button(page, "End run and keep score").click()
    result = page.get_by_role("heading", name="Final score")
    expect(result).to_be_focused()
    page.keyboard.type("\n \n")
    expect(page.get_by_text("Verified by the server")).to_be_visible()
    expect(result).to_be_focused()


def test_a_slow_play_again_starts_nothing_after_new_game(page):
    page.goto("/cybertyper")
    typer.begin(page)
    expect(typer.entry(page)).to_be_focused()
    typer.end_run(page)
    held = []
    page.route(f"**{API}/runs", lambda route: held.append(route))
    with page.expect_request(f"**{API}/runs"):
        button(page, "Play again").click()
    button(page, "New Game").click()
    expect(button(page, "Loading words…")).to_be_visible()
    held[0].continue_()
    expect(button(page, "Start")).to_be_visible()


def test_a_guests_run_is_reached_and_watched_without_playing(page, api, clock):
    ok(by_api.send(api, by_api.start(api, "Zoë", level=2).shoot(), clock), 201)
    for address, place in (
        ("/cybertyper", page),
        ("/", page.get_by_role("article", name="CyberTyper 2026")),
    ):
        page.goto(address)
        button(place, "Leaderboard").click()
        expect(typer.top_five(page)).to_contain_text(["Zoë"])
        expect(dialog(page)).not_to_contain_text("No scores")
        button(page, "Close").click()
    page.get_by_role("link", name="Watch the run by Zoë").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("ZoëLevel 2 · Classic")


def test_dead_keys_and_a_phones_space_hit_and_pasting_does_not(arcade, new_page, tmp_path):
    load_words(tmp_path, "word,level\ncafé,1\nolé,1\nthé,1\n")
    page = new_page(arcade, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/cybertyper")
    typer.begin(page, level=1, mode="Practice")
    keyboard = page.context.new_cdp_session(page)

    def compose(text, commit):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **caret})
        keyboard.send("Input.insertText", {"text": commit})

    word = typer.falling(page).first.text_content()
    assert typer.falling(page).first.evaluate("word => word.translate") is False
    page.evaluate("word => navigator.clipboard.writeText(word)", word)
    page.keyboard.press("ControlOrMeta+v")
    page.keyboard.press("Enter")
    page.keyboard.type("zz ")
    expect(typer.entry(page)).to_have_value("")
    expect(typer.reading(page, "Combo")).to_have_text("0")

    page.keyboard.type(word[:-1])
    compose("´", commit="é")
    page.keyboard.press("Enter")
    expect(typer.reading(page, "Combo")).to_have_text("1")
    word = typer.falling(page).first.text_content()
    compose(word, commit=f"{word} ")
    expect(typer.reading(page, "Combo")).to_have_text("2")
    expect(typer.entry(page)).to_have_value("")

    typer.end_run(page)
    expect(page.get_by_text("Practice is not ranked")).to_be_visible()
    button(page, "Play again").click()
    expect(page.get_by_text("No slips on record yet")).to_be_visible()


def test_the_longest_nickname_and_short_screens_hide_no_score_or_button(arcade, new_page):
    page = new_page(arcade, PHONE | {"viewport": {"width": 320, "height": 640}})
    page.goto("/cybertyper")
    sign_up_with_google(page, nickname="W" * 12)
    assert_presentable(page)
    typer.begin(page, name="W" * 12)
    typer.shoot(page)
    expect(button(page, "Pause")).to_be_in_viewport(ratio=1)
    typer.end_run(page)
    expect(typer.top_five(page).first).to_contain_text("this run")
    assert_presentable(page)
    score = page.locator("h1 + p")
    for width, height in ((320, 640), (844, 340), (1366, 650)):
        page.set_viewport_size({"width": width, "height": height})
        page.get_by_role("main").locator(".overflow-y-auto").first.evaluate("e => e.scrollTo(0, 0)")
        for each in (score, button(page, "New Game"), button(page, "Play again")):
            expect(each).to_be_in_viewport(ratio=1)
