"""Pages of the previous release, built from its commit, stay open while the arcade is upgraded."""

import subprocess

import pytest
from playwright.sync_api import expect

from arcade_ops.admin import seeding
from arcade_ops.local import backend
from arcade_ops.local.front_door import FrontDoor
from arcade_ops.toolchain import conda, website
from chalicelib.games.empires import service as empires_service
from chalicelib.live import gateway
from chalicelib.operations import dispatch
from chalicelib.stores import mysql
from tests.support import previous_release
from tests.support.empires import Loaded
from tests.support.hopper_page import STEPPED_FRAMES
from tests.support.pages import button
from tests.support.stack import serving

# The steps below follow that release's screens, which today's page helpers do not.


def begin_typing(page):
    page.goto("/cybertyper")
    page.get_by_label("Your name").fill("Early")
    page.get_by_label("Level 1").check()
    button(page, "Start").click()
    word = page.get_by_role("list", name="Falling words").get_by_role("listitem").first
    page.keyboard.type(word.text_content())
    page.keyboard.press("Enter")
    expect(page.locator("dt:text-is('Combo') + dd")).to_have_text("1")
    page.keyboard.press("Escape")


def finish_typing(page):
    button(page, "End run and keep score").click()
    expect(page.get_by_role("table", name="Top 5")).to_contain_text("Early")


def begin_hopping(page):
    page.add_init_script(STEPPED_FRAMES)
    page.goto("/platformer")
    button(page, "Play as Guest").click()
    start_first_stage(page)


def start_first_stage(page):
    page.get_by_role("listitem").get_by_role("button", name="1-1").click()
    expect(page.get_by_role("timer")).to_have_text("200")
    page.evaluate("new Promise((done) => setTimeout(done, 50))")
    page.evaluate("runTicks(0)")


def finish_hopping(page):
    page.evaluate("playLog([[3000, 2]])")
    expect(page.get_by_text("Verified by the server")).to_be_visible()


def begin_ruling(page):
    page.goto("/empires")
    page.get_by_label("Foxglen").check()
    button(page, "Found your realm").click()
    expect(page.locator(".marker")).to_have_count(20)


def begin_delving(page):
    page.goto("/dungeon")
    for label in ("Roll the dice", "Warrior"):
        choices(page).filter(has_text=label).click()
    expect(page.get_by_role("list", name="Monsters")).to_be_visible()


def choices(page):
    return page.get_by_role("group", name="Choices").get_by_role("button")


def finish_delving(page):
    """Take the first choice, or else the way out, until the run is over."""
    while True:
        with page.expect_response("**/moves") as answering:
            leave = choices(page).filter(has_text="Leave")
            page.keyboard.press(
                leave.first.get_attribute("aria-keyshortcuts") if leave.count() else "1"
            )
        run = answering.value.json()
        if not run["choices"]:
            return
        expect(page.locator(f"[data-version='{run['version']}']")).to_be_attached()


def built_site(checkout):
    """Packages have only been added since, so today's serve."""
    site = checkout / "static_site"
    website.install_packages()
    (site / "node_modules").symlink_to(website.folder() / "node_modules")
    build = [conda.program("npm"), "run", "--silent", "build"]
    subprocess.run(build, cwd=site, env=conda.node_environment(), check=True)
    return site / "dist"


@pytest.mark.full_only
def test_its_open_pages_finish_their_runs_in_all_four_games(
    servers, new_page, clock, tmp_path, monkeypatch
):
    monkeypatch.setattr(gateway, "sender", gateway.sender)  # a second door takes it over
    monkeypatch.setattr(empires_service, "new_dice", lambda: Loaded(succeeds=True))
    old, todays_site = previous_release.checkout(tmp_path), website.built()
    with backend.scratch_databases(servers):
        with previous_release.served(old, built_site(old), set_up=True) as address:
            hopper, ruler, delver, typist = (
                new_page(address, reduced_motion="reduce") for _ in range(4)
            )
            begin_hopping(hopper)
            begin_ruling(ruler)
            begin_delving(delver)
            begin_typing(typist)
            backend.migrate()
            dispatch.perform(seeding.request([], keep_chosen=True))
        clock.advance(minutes=30)
        door = FrontDoor(backend.load_app(), todays_site)
        port = int(address.rpartition(":")[2])
        with backend.configured({"ARCADE_PUBLIC_ORIGIN": address}), serving(door, port):
            finish_typing(typist)
            finish_hopping(hopper)
            finish_delving(delver)
            button(ruler.get_by_role("region", name="Map"), "Shoo the crows: available").click()
            expect(ruler.locator(".marker-price")).to_be_visible()
            clock.advance(seconds=9)
            expect(ruler.get_by_text("Success: Shoo the crows")).to_be_visible()
            for page in (hopper, ruler, delver, typist):
                page.close()
        recorded = mysql.column("SELECT game FROM results WHERE status <> 'held' ORDER BY game")
        assert recorded == ["cybertyper", "dungeon", "empires", "platformer"]
