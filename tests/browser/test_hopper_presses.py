"""Pipe Hopper does only what a press was meant to do, whatever the keyboard or the network."""

import pytest
from playwright.sync_api import expect

from tests.support import hopper
from tests.support.account_page import dialog, open_entrance, shown_name, submit_login
from tests.support.accounts import sign_up
from tests.support.hopper_page import (
    STEPPED_FRAMES,
    begin,
    keep_keys,
    lose,
    open_stages,
    play,
    settle,
    stage_card,
    win,
)
from tests.support.pages import button

RUNS = "**/api/platformer/runs"


def pause_panel(page):
    return page.get_by_role("dialog", name="Paused")


def test_a_guest_who_logs_in_at_the_win_screen_goes_on_to_the_next_stage(api, page, clock):
    sign_up(api)
    open_stages(page)
    win(page, clock, begin(page, stage_card(page, "1-1")))
    expect(button(page, "Next stage")).to_be_enabled()
    open_entrance(page)
    submit_login(page)
    expect(shown_name(page)).to_have_text("Ada")
    expect(page.get_by_text("Your best ranks")).to_be_visible()
    assert begin(page, button(page, "Next stage"))["stage"]["id"] == "1-2"


def test_a_held_escape_and_a_late_jump_on_enter_leave_the_screen_as_it_is(page, clock):
    keep_keys(page, Jump=["Enter"])
    open_stages(page)
    ticket = begin(page, stage_card(page, "1-1"))
    for _ in range(4):
        page.keyboard.down("Escape")
        expect(pause_panel(page)).to_be_visible()
    page.keyboard.up("Escape")
    button(page, "Continue").click()

    lose(page, clock, ticket)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Verified by the server")).to_be_visible()
    expect(page.get_by_text("Enter: again")).to_have_count(0)
    expect(page.get_by_role("heading", name="OVER", exact=True)).to_be_visible()


def test_a_name_back_and_the_logo_lose_neither_a_run_nor_an_unsent_result(api, page, clock):
    def stay_after(leave):
        leave()
        button(page.get_by_role("dialog", name="Leave this run?"), "Stay").click()

    sign_up(api)
    hopper.clear(api, clock)
    open_stages(page)
    ticket = begin(page, stage_card(page, "1-1"))
    logo = page.get_by_role("banner").get_by_role("link").first
    stay_after(logo.click)
    button(page, "Continue").click()
    stay_after(page.go_back)
    button(pause_panel(page), "Leaderboard").click()
    with page.expect_popup() as profile:
        dialog(page).get_by_role("link", name="Ada", exact=True).click()
    profile.value.close()
    page.keyboard.press("Escape")
    button(page, "Continue").click()

    unanswered = []
    page.route("**/finish", lambda route: unanswered.append(route))
    lose(page, clock, ticket)
    stay_after(logo.click)
    stay_after(page.go_back)
    unanswered[0].continue_()
    expect(page.get_by_text("Verified by the server")).to_be_visible()
    logo.click()
    expect(page).to_have_url("/")


def test_a_dialog_of_the_shell_closes_to_the_pause_and_back_leads_from_a_result_to_the_stages(
    page, clock
):
    open_stages(page)
    ticket = begin(page, stage_card(page, "1-1"))
    button(page, "Settings").click()
    expect(dialog(page)).to_be_visible()
    page.evaluate("runTicks(5)")
    button(page, "Close").click()
    page.evaluate("runTicks(120)")
    expect(pause_panel(page)).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text("200")
    button(page, "Continue").click()

    lose(page, clock, ticket)
    expect(page.get_by_text("Verified by the server")).to_be_visible()
    page.go_back()
    expect(stage_card(page, "1-1")).to_be_visible()


def test_a_stage_that_cannot_start_says_why_on_its_own_card(page):
    open_stages(page)
    refusal = {"code": "rules_changed", "detail": "The game has been updated."}
    page.route(RUNS, lambda route: route.fulfill(status=409, json=refusal), times=1)
    stage_card(page, "1-1").click()
    expect(page.get_by_role("listitem").first.get_by_role("alert")).to_contain_text("updated")
    begin(page, stage_card(page, "1-1"))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_restart_needs_no_network_until_a_ticket_is_used_and_one_left_starts_nothing(page, clock):
    open_stages(page)
    ticket = begin(page, stage_card(page, "1-1"))
    page.route(RUNS, lambda route: route.fulfill(status=403, json={"detail": "Not now."}))
    page.evaluate("runTicks(120)")
    expect(page.get_by_role("timer")).to_have_text("198")
    page.keyboard.press("r")
    expect(page.get_by_role("timer")).to_have_text("200")
    settle(page)
    lose(page, clock, ticket)
    expect(page.get_by_text("Verified by the server")).to_be_visible()
    page.keyboard.press("r")
    expect(page.get_by_role("alert")).to_contain_text("Not now.")

    slow = []
    page.unroute(RUNS)
    page.route(RUNS, lambda route: slow.append(route), times=1)
    with page.expect_request(RUNS):
        button(page, "Again").click()
    button(page, "Stages").click()
    expect(stage_card(page, "1-1")).to_be_visible()
    with page.expect_request_finished(lambda request: request.url.endswith("/runs")):
        slow[0].continue_()
    page.wait_for_timeout(200)
    expect(page.get_by_role("timer")).to_have_count(0)


def test_a_key_let_go_under_the_browsers_menu_is_released(page, clock):
    open_stages(page)
    begin(page, stage_card(page, "1-1"))
    page.keyboard.down("d")
    page.evaluate("runTicks(3)")
    page.mouse.click(600, 400, button="right")
    page.evaluate("runTicks(4)")
    clock.advance(minutes=20)
    with page.expect_request("**/finish") as sending:
        play(page, [[3000, 2]])
    assert sending.value.post_data_json["inputs"][:2] == [[3, 2], [4, 0]]


@pytest.mark.parametrize("browser_tells", [True, False])
def test_keys_show_a_french_keyboards_letters_and_meta_is_refused(page, browser_tells):
    keyboard = "{ getLayoutMap: async () => new Map([['KeyA', 'q'], ['KeyW', 'z']]) }"
    value = keyboard if browser_tells else "undefined"
    page.add_init_script(f"Object.defineProperty(navigator, 'keyboard', {{ value: {value} }})")
    keep_keys(page, Left=["KeyA"], Jump=["KeyW"], Run=["MetaLeft"])
    open_stages(page)
    if not browser_tells:
        page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'q' }))")
    expect(page.get_by_text("Your keys have changed. Meta")).to_be_visible()
    button(page, "Keys").click()
    for label in ("Left Q", "Jump Z", "Run Shift or X"):
        expect(button(page, label)).to_be_visible()

    button(page, "Reset").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "Run Shift or X").click()
    page.keyboard.press("Meta")
    expect(dialog(page).get_by_role("alert")).to_contain_text("it blocks other keys")
    page.keyboard.press("k")
    expect(button(page, "Run K")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_ghost_race_names_the_rival_and_says_who_won(api, page, clock):
    sign_up(api)
    best = hopper.clear(api, clock)
    page.add_init_script(STEPPED_FRAMES)
    page.goto(f"/platformer/ghost/{best['id']}")
    expect(page.get_by_text(f"Ada scored {best['score']:,} points in 1-1")).to_be_visible()
    ticket = begin(page, button(page, "Go"))
    expect(page.get_by_role("img", name="Ada's ghost has 0")).to_contain_text("Ada")
    lose(page, clock, ticket)
    mine = hopper.played("1-1", ticket["seed"], hopper.losing_log("1-1", ticket["seed"])).score
    expect(page.get_by_text(f"Ada's ghost won by {best['score'] - mine:,} points.")).to_be_visible()
