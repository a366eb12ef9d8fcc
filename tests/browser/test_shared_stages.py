"""A stage's whole life: drawn, proved and published by one player, and raced by another."""

import pytest
from playwright.sync_api import expect

from tests.support.account_page import finish_sign_up
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.hopper_page import STEPPED_FRAMES, play, settle
from tests.support.hopper_sharing import hops, publish, to_the_end
from tests.support.maker_page import open_maker, place_of
from tests.support.pages import PHONE, assert_presentable, button, share_login

FLAT = "title: My stage\nlook: meadow\nseconds: 60\n\n.@...................F..\n" + "#" * 24


def clear(page, clock, control, opening):
    """Start a run with the control, play it to the flag by the keys, and give its ticket."""
    with page.expect_response("**/runs") as starting:
        button(page, control).click()
    expect(page.get_by_role("timer")).to_have_text("60")
    settle(page)
    clock.advance(minutes=1)
    play(page, [*to_the_end(ticket := starting.value.json(), opening), [200, 0]])
    return ticket


def test_a_stage_is_drawn_proved_published_and_raced(page, arcade, new_page, new_client, clock):
    ok((guest := new_client()).post("/api/platformer/drafts", json={"text": FLAT}), 201)
    share_login(guest, page)
    page.add_init_script(STEPPED_FRAMES)
    open_maker(page)
    settle(page)  # the sheet takes its size at a frame
    button(page, "Coin").click()
    for column in (14, 16):
        page.mouse.click(*place_of(page, column, 13))
    button(page, "Publish").click()
    button(page, "Rename").click()
    page.get_by_label("Title").fill("Coin Dash")
    button(page, "Done").click()
    button(page, "Publish").click()

    button(page, "Sign up").click()
    finish_sign_up(page, email="ada@example.com")
    button(page, "Publish").click()
    expect(page.get_by_role("alert")).to_contain_text("Clear this stage yourself")
    proved = clear(page, clock, "Prove it", [[30, 0], *hops()])
    assert proved["stage"]["rows"][13][14:17] == "o.o"
    expect(page.get_by_role("heading", name="Cleared in")).to_be_visible()
    button(page, "Publish").click()
    link = page.get_by_label("Link to this stage").input_value()

    rival = new_page(arcade, PHONE)
    sign_up(bob := new_client(), "Bob")
    share_login(bob, rival)
    rival.add_init_script(STEPPED_FRAMES)
    rival.goto(link)
    expect(rival.get_by_role("heading", name="Coin Dash")).to_be_visible()
    raced = clear(rival, clock, "Race the author", hops(12))
    assert raced["seed"] == proved["seed"]
    expect(rival.get_by_text("You beat Ada's ghost by")).to_be_visible()
    expect(rival.get_by_role("region", name="Fastest times")).to_contain_text("Bob")
    rival.set_viewport_size({"width": 844, "height": 340})
    expect(rival.get_by_role("link", name="More stages")).to_be_in_viewport(ratio=1)
    button(rival, "Back").click()
    expect(rival.get_by_text("100%")).to_be_visible()
    assert_presentable(rival)


@pytest.mark.full_only
def test_an_open_page_learns_at_its_next_press_that_its_stage_was_withdrawn(page, api, clock):
    sign_up(api)
    stage = publish(api, clock)
    page.goto(f"/platformer/stage/{stage['id']}", wait_until="networkidle")
    assert api.delete(f"/api/creations/{stage['id']}").is_success
    button(page, "Race the author").click()
    expect(page.get_by_role("heading", name="No stage here")).to_be_visible(timeout=5000)
