import pytest
from playwright.sync_api import expect

from tests.support import typer_page as typer
from tests.support.checks import eventually
from tests.support.pages import button
from tests.support.typer import API, load_words, ranking


@pytest.fixture
def game(page):
    page.goto("/cybertyper")
    return page


def test_start_needs_a_name_and_a_level_and_new_game_clears_them(page):
    page.goto("/module_c/")
    expect(page.get_by_role("heading", level=1)).to_have_text("CyberTyper 2026")
    name, start = page.get_by_label("Your name"), button(page, "Start")
    expect(page.get_by_text("enter one to start")).to_be_visible()
    name.fill("Ada")
    expect(start).to_be_disabled()
    page.get_by_label("Level 2").check()
    for text, enabled in [("  ", False), ("𝒳" * 21, False), ("𝒳" * 20, True)]:
        name.fill(text)
        expect(start).to_be_enabled(enabled=enabled)

    typer.begin(page, name="<i>Ada</i>", mode="Overdrive")
    typer.shoot(page)
    typer.end_run(page)
    expect(page.get_by_role("heading", name="Global top 5")).to_contain_text("Overdrive")
    expect(typer.top_five(page).first).to_contain_text("<i>Ada</i>")
    button(page, "New Game").click()
    expect(name).to_be_focused()
    expect(name).to_have_value("")
    expect(page.locator("[name=level]:checked")).to_have_count(0)
    expect(page.get_by_label("Classic")).to_be_checked()

    page.set_viewport_size({"width": 844, "height": 340})
    page.reload()
    expect(name).to_have_value("<i>Ada</i>")
    expect(page.get_by_label("Level 3")).to_be_checked()
    for control in (start, button(page, "Race friends")):
        expect(control).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 320, "height": 568})
    expect(start).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1366, "height": 650})
    expect(page.get_by_role("link", name="Progress")).to_be_in_viewport(ratio=1)

    name.fill("Kit")
    page.get_by_role("link", name="Learn to type").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("1. First fingers")
    expect(name).to_have_value("Kit")


def test_case_spaces_and_input_events_alone_all_match(game):
    typer.begin(game)
    for combo, dress in enumerate([str.title, str.upper, " {} ".format], start=1):
        game.keyboard.insert_text(dress(typer.falling(game).first.text_content()))
        game.keyboard.press("Enter")
        expect(typer.reading(game, "Combo")).to_have_text(str(combo))
        expect(typer.entry(game)).to_have_value("")


def test_enter_while_composing_fires_nothing(game):
    typer.begin(game, level=1)
    word = typer.falling(game).first.text_content()
    input_method = game.context.new_cdp_session(game)
    caret = {"selectionStart": len(word), "selectionEnd": len(word)}
    input_method.send("Input.imeSetComposition", {"text": word, **caret})
    game.keyboard.press("Enter")
    expect(typer.entry(game)).to_have_value(word)
    expect(typer.reading(game, "Combo")).to_have_text("0")
    input_method.send("Input.insertText", {"text": word})
    game.keyboard.press("Enter")
    expect(typer.reading(game, "Combo")).to_have_text("1")


@pytest.mark.full_only
def test_the_next_word_can_be_typed_as_soon_as_a_half_typed_one_lands(game, tmp_path):
    load_words(tmp_path, "word,level\ncat,3\ndog,3\nowl,3\nelk,3\nyak,3\nfox,3\nbee,3\n")
    typer.begin(game)
    game.keyboard.type(typer.falling(game).first.text_content()[:2])
    expect(game.get_by_text("90%")).to_be_visible()
    expect(typer.entry(game)).to_have_value("")
    game.keyboard.type(typer.falling(game).nth(2).text_content() + "\n")
    expect(typer.reading(game, "Combo")).to_have_text("1")


def test_escape_and_looking_away_pause_and_hide_the_words(game):
    typer.begin(game, level=1)
    word = typer.falling(game).first.text_content()
    game.keyboard.type(word[0])
    for pause in (
        lambda: game.keyboard.press("Escape"),
        lambda: game.evaluate("dispatchEvent(new Event('blur'))"),
    ):
        pause()
        expect(game.get_by_role("heading", name="Paused")).to_be_visible()
        expect(typer.falling(game)).to_have_count(0)
        game.keyboard.press("Escape")
        expect(typer.falling(game).first).to_have_text(word)
    game.keyboard.type(word[1:] + "\n")
    expect(typer.reading(game, "Combo")).to_have_text("1")


def test_the_game_waits_when_the_words_run_out(game):
    def only_two(route):
        if "offset=0" not in route.request.url:
            return route.abort()
        return route.fulfill(json={"words": route.fetch().json()["words"][:2]})

    game.route(f"**{API}/words?*", only_two)
    typer.begin(game)
    expect(game.get_by_text("Out of words")).to_be_visible()
    game.unroute_all()
    typer.shoot(game, 3)
    score = typer.reading(game, "Score").text_content()
    typer.end_run(game)
    expect(typer.top_five(game).first.locator("td").last).to_have_text(score)


def test_a_run_that_ends_offline_is_sent_on_the_next_visit(game, api):
    typer.begin(game, name="Patient")
    typer.shoot(game)
    game.route(f"**{API}/ranking", lambda route: route.abort())
    typer.end_run(game)
    expect(game.get_by_text("Your run is kept in this browser")).to_be_visible()
    later = game.context.new_page()
    game.close()
    assert ranking(api) == []
    later.goto("/")
    expect(later.get_by_role("listitem").filter(has_text="Patient")).to_be_visible()
    assert len(ranking(api)) == 1


def test_leaving_mid_run_keeps_the_score(game, api):
    typer.begin(game)
    typer.shoot(game)
    game.reload()
    assert eventually(lambda: ranking(api))[0]["max_combo"] == 1


def test_a_gateways_bare_error_is_retried(game):
    game.route(f"**{API}/runs", lambda route: route.fulfill(status=502, body="<h1>"), times=1)
    typer.begin(game)
    expect(typer.entry(game)).to_be_focused()


def test_music_waits_for_a_gesture_and_mute_is_remembered(page):
    page.add_init_script("""
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
    """)
    page.goto("/cybertyper")
    expect(button(page, "Start")).to_be_visible()
    assert page.evaluate("notes") == 0
    page.get_by_label("Your name").click()
    eventually(lambda: page.evaluate("notes") > 6)
    button(page, "Mute").click()
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")


def test_a_space_fires_a_whole_word_and_nothing_less(game):
    typer.begin(game, level=1)
    word = typer.falling(game).first.text_content()
    game.keyboard.type(word[:-1] + " ")
    expect(typer.entry(game)).to_have_value(word[:-1] + " ")
    game.keyboard.press("Backspace")
    game.keyboard.type(word[-1] + " ")
    expect(typer.reading(game, "Combo")).to_have_text("1")
    expect(typer.entry(game)).to_have_value("")


def test_a_click_that_takes_the_keys_away_pauses(game):
    typer.begin(game, level=1)
    typer.falling(game).first.wait_for(state="attached")
    game.mouse.click(640, 20)
    button(game, "Resume").click()
    typer.shoot(game)


def test_a_run_whose_first_words_do_not_come_keeps_its_ticket(game):
    tickets = []
    game.on("request", lambda request: request.url.endswith("/runs") and tickets.append(request))
    game.route(f"**{API}/words?*", lambda route: route.abort())
    typer.begin(game)
    expect(game.get_by_text("Out of words")).to_be_visible()
    game.unroute_all()
    typer.shoot(game)
    assert len(tickets) == 1
