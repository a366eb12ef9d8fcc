"""Pipe Hopper on small screens, and under thumbs."""

import pytest
from playwright.sync_api import expect

from chalicelib.games.platformer import store
from tests.support import hopper
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.hopper import STAGE_IDS
from tests.support.hopper_page import (
    FINDS_PIP,
    begin,
    lose,
    open_stages,
    play,
    settle,
    stage_card,
    winning_log,
)
from tests.support.pages import PHONE, assert_presentable, button

LONGEST_NAME = "W" * 12
SIDEWAYS = [{"width": 844, "height": 340}, {"width": 750, "height": 342}]
LAPTOP = {"width": 1366, "height": 650}
# His 16 pixels, with the narrowest view stretched across a phone.
WIDEST_PIP_UPRIGHT = 16 * 390 / 256


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def resize(page, size):
    page.set_viewport_size(size)
    page.evaluate("new Promise((done) => new ResizeObserver(() => done()).observe(document.body))")
    settle(page)


def open_as_member(page, api, name="Ada"):
    """Every stage is open to them."""
    sign_up(api, name)
    player_id = ok(api.get("/api/me"))["id"]
    for stage in STAGE_IDS:
        store.advance(player_id, stage, cleared=True, secret_found=False)
    page.context.add_cookies(
        [{"name": key, "value": api.cookies[key], "url": str(api.base_url)} for key in api.cookies]
    )
    open_stages(page, name)
    page.wait_for_timeout(450)  # or a stage's card under the same spot takes it for a double tap


def hidden_during(page, inputs):
    """Plays the log, and gives whatever hid Pip on the way."""
    return page.evaluate(
        """inputs => [...new Set(inputs.flatMap((held) => (playLog([held]), whatHidesPip())))]""",
        [[min(12, ticks - at), held] for ticks, held in inputs for at in range(0, ticks, 12)],
    )


def assert_result_in_view(page, *names):
    expect(page.get_by_text("Verified by the server")).to_be_attached()
    score = page.get_by_role("heading", level=1).locator("+ p")
    for shown in (score, *(button(page, name) for name in names)):
        expect(shown).to_be_in_viewport(ratio=1)


def assert_nothing_to_press_where_jump_was(page):
    pressable = page.evaluate(
        """({ x, y, width, height }) => [0.1, 0.5, 0.9].flatMap((across) => [0.1, 0.5, 0.9].map(
             (down) => document.elementFromPoint(x + width * across, y + height * down)
                         .closest(".panel, a, button")?.className)).filter(Boolean)""",
        page.locator("[data-pad=jump]").evaluate("pad => pad.getBoundingClientRect().toJSON()"),
    )
    assert pressable == []


@pytest.mark.full_only
def test_sideways_the_game_fills_the_screen_and_nothing_hides_pip(arcade, new_page, api):
    page = new_page(arcade, phone(844, 340))
    page.add_init_script(FINDS_PIP)
    open_as_member(page, api)
    for stage in STAGE_IDS:
        title = begin(page, stage_card(page, stage))["stage"]["title"]
        for size in SIDEWAYS:
            resize(page, size)
            shown = page.get_by_role("img", name=title).bounding_box()
            assert shown == pytest.approx({"x": 0, "y": 0, **size}, abs=2)
            assert hidden_during(page, [[6, 0], [54, 4]]) == [], stage
            assert page.evaluate("pipsBox().width") > WIDEST_PIP_UPRIGHT
        button(page, "Pause").click()
        button(page, "Quit").click()


@pytest.mark.full_only
def test_sideways_pip_stays_in_sight_up_to_the_flag_and_the_result_is_in_view(
    arcade, new_page, api, clock
):
    page = new_page(arcade, phone(844, 340))
    page.add_init_script(FINDS_PIP)
    open_as_member(page, api)
    ticket = begin(page, stage_card(page, "2-2"))
    clock.advance(minutes=3)
    assert hidden_during(page, [*winning_log(ticket), [200, 0]]) == []
    for size in (*SIDEWAYS, LAPTOP):
        resize(page, size)
        assert_result_in_view(page, "Next stage", "Again", "Stages")
        assert_nothing_to_press_where_jump_was(page)
    resize(page, SIDEWAYS[1])
    assert_presentable(page)


def test_a_loss_on_a_laptop_is_in_view_and_claims_no_rank_over_the_best(
    arcade, new_page, api, clock
):
    page = new_page(arcade, {"viewport": LAPTOP})
    open_as_member(page, api)
    hopper.clear(api, clock)
    lose(page, clock, begin(page, stage_card(page, "1-1")))
    assert_result_in_view(page, "Again", "Stages")
    expect(page.get_by_text("Your best")).to_be_visible()
    expect(page.get_by_text("would rank #1")).to_have_count(0)


def test_upright_the_longest_name_loses_no_button_and_run_works_under_a_thumb(
    arcade, new_page, api, clock
):
    page = new_page(arcade, phone(320, 640))
    open_as_member(page, api, LONGEST_NAME)
    expect(page.get_by_role("link", name="Make a stage")).to_be_in_viewport(ratio=1)
    begin(page, stage_card(page, "1-1"))
    for width in (320, 360, 390):
        page.set_viewport_size({"width": width, "height": 640})
        for control in (button(page, "Pause"), *page.locator(".pad").all()):
            expect(control).to_be_in_viewport(ratio=1)

    move, run = (page.locator(f"[data-pad={name}]").bounding_box() for name in ("move", "run"))
    thumbs = [{"x": box["x"] + box["width"] - 30, "y": box["y"] + 30} for box in (move, run)]
    screen = page.context.new_cdp_session(page)
    for kind, touching in (("touchStart", thumbs[:1]), ("touchStart", thumbs), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touching})
        page.evaluate("runTicks(5)")
    clock.advance(minutes=20)
    # The guard's timer must outlast a slow machine's checks.
    page.evaluate("() => { const real = setTimeout; setTimeout = (f, ms) => real(f, ms * 20) }")
    with page.expect_request("**/finish") as sending:
        play(page, [[6000, 2]])
    assert sending.value.post_data_json["inputs"][:3] == [[5, 2], [5, 10], [5, 0]]
    assert_result_in_view(page, "Again", "Stages")
    assert_nothing_to_press_where_jump_was(page)
    panel = page.locator(".result-screen .panel")
    expect(panel).to_be_in_viewport(ratio=1)
    assert panel.bounding_box()["height"] > 560


@pytest.mark.full_only
@pytest.mark.parametrize(("width", "height"), [(320, 568), (844, 340)])
def test_a_guests_achievement_can_be_read_and_so_can_the_score(
    arcade, new_page, clock, tmp_path, width, height
):
    hopper.load_stage(tmp_path, "1-1")
    screen = PHONE | {"viewport": {"width": width, "height": height}}
    page = new_page(arcade, screen, reduced_motion="reduce")
    page.add_init_script(  # so that the notice stays
        "const later = setTimeout; setTimeout = (work, ms) => ms === 5000 || later(work, ms)"
    )
    open_stages(page)
    walk = hopper.stroll(begin(page, stage_card(page, "1-1")))
    clock.advance(minutes=1)
    play(page, [*walk, [200, 0]])
    title = page.locator(".achievements b").last
    expect(title).to_be_in_viewport(ratio=0.99)
    notice, score = title.bounding_box(), page.get_by_role("heading", name="WIN").bounding_box()
    assert notice["y"] + notice["height"] < score["y"] or score["y"] + score["height"] < notice["y"]
