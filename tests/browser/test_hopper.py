import re

from playwright.sync_api import expect

from tests.support.account_page import board_rows, dialog, finish_sign_up
from tests.support.hopper import clearing_logs, losing_log, played
from tests.support.hopper_page import STEPPED_FRAMES, begin, open_stages, play, stage_card
from tests.support.pages import PHONE, assert_presentable, button


def coins(page):
    return page.get_by_role("img", name=re.compile("^Coins"))


def test_clearing_stage_one_opens_stage_two_and_is_ranked(page, clock):
    page.add_init_script(STEPPED_FRAMES)
    page.goto("/platformer")
    button(page, "Sign up").click()
    finish_sign_up(page, email="ada@example.com")
    button(page, "Play as Ada").click()
    expect(stage_card(page, "1-2")).to_be_disabled()
    assert_presentable(page)

    seed = begin(page, stage_card(page, "1-1"))["seed"]
    (log,) = clearing_logs([("1-1", seed, {"running": True})])
    clock.advance(minutes=2)
    play(page, [*log, [200, 0]])
    expect(page.get_by_role("heading", name="WIN")).to_have_css("color", "rgb(94, 235, 90)")
    expect(board_rows(page)).to_contain_text([f"{played('1-1', seed, log).score:,}"])
    expect(board_rows(page)).to_contain_text(["★"])
    assert_presentable(page)
    button(page, "Stages").click()
    expect(stage_card(page, "1-2")).to_be_enabled()


def test_pausing_and_losing_a_run(page, clock):
    open_stages(page)
    seed = begin(page, stage_card(page, "1-1"))["seed"]
    page.keyboard.press("Escape")
    page.evaluate("runTicks(600)")
    button(page, "Leaderboard").click()
    expect(dialog(page)).to_contain_text("No scores here yet")
    page.keyboard.press("Escape")
    expect(button(page, "Quit")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("timer")).to_have_text("200")

    clock.advance(minutes=10)
    play(page, [*losing_log("1-1", seed), [5, 0]])
    expect(page.get_by_role("heading", name="OVER")).to_have_css("color", "rgb(255, 77, 77)")
    expect(page.get_by_text("Verified by the server")).to_be_visible()
    expect(page.get_by_role("region", name="Leaderboard", exact=True)).to_be_visible()


def sent_inputs(page, clock):
    """Lets the run play out, and gives its log."""
    clock.advance(minutes=20)
    with page.expect_request("**/finish") as sending:
        play(page, [[3000, 2]])
    return sending.value.post_data_json["inputs"]


def test_remapped_keys_a_gamepad_and_losing_focus(page, clock):
    open_stages(page)
    button(page, "Keys").click()
    page.get_by_role("button", name="Jump").click()
    page.keyboard.press("j")
    expect(button(page, "Jump J")).to_be_visible()
    page.keyboard.press("Escape")
    begin(page, stage_card(page, "1-1"))
    for key in ("j", "Space", "a"):
        page.keyboard.press(key)
        page.evaluate("runTicks(2)")
    page.keyboard.down("d")
    page.evaluate("runTicks(3); dispatchEvent(new Event('blur'))")
    expect(dialog(page)).to_contain_text("Paused")
    page.evaluate("runTicks(30)")
    button(page, "Continue").click()
    page.evaluate("""runTicks(4);
        navigator.getGamepads = () => [{ axes: [-1], buttons: [{ pressed: true }] }];
        runTicks(5);
        navigator.getGamepads = () => [null];""")
    expected = [[1, 4], [3, 0], [1, 1], [1, 0], [3, 2], [4, 0], [5, 5]]
    assert sent_inputs(page, clock)[:7] == expected


def test_touch_buttons_move_the_hero(arcade, new_page):
    page = new_page(arcade, PHONE)
    open_stages(page)
    assert_presentable(page)
    begin(page, stage_card(page, "1-1"))
    move, jump = (page.locator(f"[data-pad={name}]").bounding_box() for name in ("move", "jump"))
    thumbs = [{"x": box["x"] + box["width"] - 30, "y": box["y"] + 40} for box in (move, jump)]
    screen = page.context.new_cdp_session(page)
    for count, ticks in ((1, 55), (2, 50)):
        screen.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": thumbs[:count]}
        )
        page.evaluate(f"runTicks({ticks})")
    expect(coins(page)).to_have_accessible_name(re.compile("^Coins [1-9]"))
    assert_presentable(page)
