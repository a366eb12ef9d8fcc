import pytest
from playwright.sync_api import expect

from arcade_ops.bench import wire
from chalicelib.live import connections
from tests.support.checks import eventually, ok
from tests.support.empires import ally, found
from tests.support.empires_page import CROWS, held, marker, open_as

SHOW_RENOWN = ("GET /api/empires/alliance", "GET /api/achievements")
HIDE = """Object.defineProperties(document, {
    hidden: { value: true }, visibilityState: { value: "hidden" },
})"""


@pytest.mark.full_only
def test_an_adventure_reads_the_realm_once(arcade, new_page, api, new_client, lucky_dice):
    friend = new_client()
    found(api), found(friend), ally(api, friend)
    page = open_as(new_page(arcade), api)
    eventually(lambda: connections.of_player(ok(api.get("/api/me"))["id"]))
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1000)  # for the read that follows the socket's opening
    made = wire.adventure(page)
    assert [each.call for each in made if each.call not in SHOW_RENOWN] == [
        "POST /api/empires/actions/shoo-the-crows/start",
        "GET /api/empires/realm",
        "POST /api/empires/news/read",
    ]
    assert sum(each.down for each in made) <= wire.MOST_PER_ADVENTURE_KB * 1000
    expect(held(page, "renown")).to_have_text("15")


@pytest.mark.full_only
def test_a_hidden_tab_and_another_device_catch_up(arcade, new_page, api, lucky_dice):
    found(api)
    page, device = open_as(new_page(arcade), api), open_as(new_page(arcade), api)
    hidden = page.context.new_page()
    hidden.add_init_script(HIDE)
    open_as(hidden, api)
    marker(page, CROWS).press("Enter")
    expect(device.get_by_role("timer")).to_have_count(1)
    page.locator(".marker-price").click()
    for each in (page, device, hidden):
        expect(held(each, "renown")).to_have_text("15")
