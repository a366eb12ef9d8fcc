"""A time trial from the map to the board."""

import pytest
from playwright.sync_api import expect

from tests.support.account_page import board_rows, finish_sign_up
from tests.support.hopper import load_stage, stroll
from tests.support.hopper_page import STEPPED_FRAMES, begin, open_stages, play, settle, stage_card
from tests.support.pages import button


def shown(ticks):
    return f"0:{ticks / 60:05.2f}"


def test_a_faster_run_shows_its_splits_beats_the_ghost_and_takes_the_board(page, clock, tmp_path):
    def clear(wait):
        clock.advance(minutes=1)
        play(page, [[wait, 0], *walk, [200, 0]])
        expect(page.get_by_text("Verified by the server")).to_be_visible()

    load_stage(tmp_path, "1-1")
    page.add_init_script(STEPPED_FRAMES)
    page.goto("/platformer")
    button(page, "Sign up").click()
    finish_sign_up(page, email="ada@example.com")
    button(page, "Play as Ada").click()
    walk = stroll(begin(page, stage_card(page, "1-1")))
    ((ticks, _),) = walk
    clear(wait=60)
    button(page, "Stages").click()
    expect(stage_card(page, "1-1")).to_contain_text(f"Cleared in {shown(ticks + 60)}")

    begin(page, button(page, "Race your fastest time in Short Walk"))
    play(page, [[ticks // 3, 2], [1, 0]])
    expect(page.locator("[data-split]")).to_have_text("1/4 -1.00")
    button(page, "Start over").click()
    expect(page.locator("[data-split]")).to_have_count(0)
    settle(page)
    clear(wait=30)
    expect(page.get_by_text("You beat Ada's ghost by 0.50 s.")).to_be_visible()
    expect(page.get_by_label("Splits").get_by_text("-0.50")).to_have_count(4)
    expect(board_rows(page)).to_contain_text([shown(ticks + 30)])

    page.context.set_offline(True)
    page.keyboard.press("r")
    expect(page.get_by_role("heading", name="WIN")).to_have_count(0)
    expect(page.get_by_role("timer")).to_have_text("60")


@pytest.mark.full_only
def test_a_gamepads_select_restarts_once_however_long_it_is_held(page):
    open_stages(page)
    begin(page, stage_card(page, "1-1"))
    page.evaluate("""runTicks(120);
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 8 }));
        navigator.getGamepads = () => [{ mapping: "standard", axes: [0], buttons }];""")
    expect(page.get_by_role("timer")).to_have_text("198")
    page.evaluate("runTicks(1)")
    expect(page.get_by_role("timer")).to_have_text("200")
    settle(page)
    page.evaluate("runTicks(120)")
    expect(page.get_by_role("timer")).to_have_text("198")
