"""Installing the arcade, playing with no network, and what a deploy does to a kept copy."""

import re
import shutil
import struct

import pytest
from playwright.sync_api import expect

from arcade_ops.local import backend
from arcade_ops.local.front_door import FrontDoor
from arcade_ops.toolchain import website
from chalicelib.live import gateway
from chalicelib.stores import mysql
from tests.support import account_page as account
from tests.support import hopper_page, typer_page
from tests.support.accounts import sign_up
from tests.support.hopper import clearing_logs
from tests.support.pages import DESKTOP, PHONE, assert_presentable, button, share_login
from tests.support.stack import serving

UNRANKED = "Offline · unranked"
NOT_SAVED = "Played offline, so this run is unranked and not saved."
KEPT_PAGE = "caches.match('/index.html').then((page) => page?.text() ?? '')"
KEPT_FILES = """caches.keys()
    .then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
    .then((all) => all.flat().map(({ url }) => url.replace(location.origin, "")))"""


@pytest.fixture
def page(arcade, new_page):
    return new_page(arcade, service_workers="allow")


def until(page, expression, holds=bool):
    """`wait_for_function` would need `eval`, which the site's policy forbids, and frames."""
    for _ in range(400):
        if holds(page.evaluate(expression)):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{expression} never came true")


def stocked(page, name, holding=""):
    until(page, f"localStorage['arcade.offline.own.{name}']", lambda kept: kept and holding in kept)


def cut_off(page):
    """Nothing may come from the browser's ordinary cache either."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)


def begin_stage(page, control):
    control.click()
    expect(page.get_by_role("heading", name=re.compile("WIN|OVER"))).to_have_count(0)
    expect(page.get_by_text(UNRANKED)).to_be_visible()
    hopper_page.settle(page)


def test_once_visited_cybertyper_plays_unranked_and_server_games_say_why_they_do_not(page):
    page.goto("/cybertyper")
    stocked(page, "cybertyper.words")
    cut_off(page)
    page.goto("/dungeon")
    expect(page.get_by_role("heading", name="Dungeon Escape needs a network")).to_be_visible()
    page.get_by_role("link", name="Play CyberTyper 2026").click()
    expect(page.get_by_text("You are offline, so runs are unranked.")).to_be_visible()
    typer_page.begin(page)
    expect(page.get_by_text(UNRANKED)).to_be_visible()
    typer_page.shoot(page)
    page.keyboard.press("Escape")
    button(page, "End run").click()
    expect(page.get_by_text(NOT_SAVED)).to_be_visible()
    expect(button(page, "Challenge a friend")).to_have_count(0)

    page.context.set_offline(False)
    expect(typer_page.top_five(page).first).to_contain_text("Unclaimed")
    with page.expect_response("**/module_c/api/runs"):
        button(page, "Play again").click()
    expect(typer_page.entry(page)).to_be_visible()
    expect(page.get_by_text(UNRANKED)).to_have_count(0)
    assert mysql.column("SELECT run_id FROM results") == []


def test_the_manifest_is_served_with_icons_of_the_sizes_that_it_names(api):
    reply = api.get("/manifest.webmanifest")
    assert reply.headers["content-type"] == "application/manifest+json"
    assert api.get("/sw.js").headers["cache-control"] == "no-cache"
    for icon in reply.json()["icons"]:
        width, height = struct.unpack(">II", api.get(icon["src"]).content[16:24])
        assert f"{width}x{height}" == icon["sizes"]


@pytest.mark.full_only
def test_a_look_at_the_hall_keeps_nothing_and_a_press_keeps_a_site_that_can_be_installed(page):
    page.goto("/")
    page.wait_for_timeout(3000)
    assert page.evaluate("navigator.serviceWorker.getRegistration()") is None
    page.keyboard.press("Shift")
    until(page, KEPT_PAGE)
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    cut_off(page)
    page.reload()
    expect(page.get_by_text("Open once online first")).to_have_count(2)
    expect(page.get_by_text("Needs a network", exact=True)).to_have_count(2)
    assert_presentable(page)
    page.get_by_role("link", name="Play Game of Empires").click()
    expect(page.get_by_role("heading", name="Game of Empires needs a network")).to_be_visible()
    assert_presentable(page)
    page.context.set_offline(False)
    expect(page.get_by_text("needs a network")).to_have_count(0)


@pytest.mark.full_only
def test_a_game_is_promised_offline_only_once_it_has_been_opened_online(page):
    page.goto("/platformer")
    stocked(page, "platformer.stages")
    cut_off(page)
    page.goto("/")
    expect(page.get_by_role("article", name="Pipe Hopper")).to_contain_text("Plays offline")
    expect(page.get_by_role("article", name="CyberTyper")).to_contain_text("Open once online first")
    page.get_by_role("link", name="Play CyberTyper 2026").click()
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Sprint").check()
    expect(page.get_by_text("No words are kept here yet")).to_be_visible()
    expect(button(page, "Needs a network")).to_be_disabled()

    page.context.set_offline(False)
    expect(button(page, "Start")).to_be_enabled()
    stocked(page, "cybertyper.words")
    cut_off(page)
    page.goto("/")
    expect(page.get_by_text("Plays offline")).to_have_count(2)


@pytest.mark.full_only
@pytest.mark.parametrize(("mode", "screen"), [("Sprint", PHONE), ("Siege", DESKTOP)])
def test_the_other_modes_play_on_a_network_that_leads_nowhere(arcade, new_page, mode, screen):
    page = new_page(arcade, screen, service_workers="allow")
    page.goto("/cybertyper")
    stocked(page, "cybertyper.words")
    page.context.route("**/api/**", lambda route: route.abort())
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label(mode).check()
    button(page, "Start").click()
    expect(page.get_by_text(UNRANKED)).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "End run").click()
    expect(page.get_by_text(NOT_SAVED)).to_be_visible()
    assert_presentable(page)
    page.context.unroute_all()
    expect(page.get_by_role("banner")).not_to_contain_text("Offline")


@pytest.mark.full_only
def test_open_stages_play_offline_and_go_with_their_player(page, api, clock):
    player = sign_up(api)
    share_login(api, page)
    hopper_page.open_stages(page, "Ada")
    stocked(page, "platformer.stages")
    hopper_page.win(page, clock, hopper_page.begin(page, hopper_page.stage_card(page, "1-1")))
    stocked(page, "platformer.stages", '"id":"1-2"')

    cut_off(page)
    page.reload()
    button(page, "Play as Guest").click()
    expect(page.get_by_role("listitem")).to_have_text([re.compile("^1-1"), re.compile("^1-2")])
    page.evaluate("Math.random = () => 7 / 2 ** 32")  # the run's seed
    begin_stage(page, hopper_page.stage_card(page, "1-1"))
    (log,) = clearing_logs([("1-1", 7, {"running": True})])
    hopper_page.play(page, [*log, [200, 0]])
    expect(page.get_by_text(NOT_SAVED)).to_be_visible()
    begin_stage(page, button(page, "Next stage"))
    expect(page.get_by_role("heading", name="1-2")).to_be_visible()

    page.context.set_offline(False)
    page.goto("/")
    account.shown_name(page).click()
    button(page, "Log out").click()
    expect(account.shown_name(page)).to_have_text("Guest")
    kept = page.evaluate("Object.entries(localStorage).filter(([k]) => k.includes('.offline.'))")
    assert not re.search(f'Ada|{player["id"]}|"1-2"', str(kept))
    assert len(mysql.column("SELECT run_id FROM results")) == 1
    cut_off(page)
    page.goto("/platformer")
    button(page, "Play as Guest").click()
    expect(page.get_by_role("listitem")).to_have_text([re.compile("^1-1")])


@pytest.mark.full_only
def test_the_worker_keeps_only_the_builds_files_and_answers_nothing_of_the_servers(page, api):
    sign_up(api)
    share_login(api, page)
    page.goto("/players/Ada")
    until(page, KEPT_PAGE)
    assert page.reload().from_service_worker
    for path in ("/api/me", "/module_c/api/ranking", "/api", "/ws", "/local/none", "/privacy.html"):
        with page.expect_response(f"**{path}") as fetched:
            page.evaluate("path => fetch(path).then((reply) => reply.text())", path)
        assert not fetched.value.from_service_worker, path
    for path in ("/api/me", "/module_c/api/ranking", "/ws", "/privacy.html"):
        assert not page.goto(path).from_service_worker, path
    others = [file for file in page.evaluate(KEPT_FILES) if not file.startswith("/assets/")]
    assert others == ["/index.html"]
    assert page.evaluate(KEPT_PAGE) == (website.built() / "index.html").read_text()


def rebuild(site):
    """Give every script and the release a new name, and delete the old, as a local build does."""
    names = re.compile(r"-[\w-]{8}(?=\.js\b)|release-\w{12}")
    for file in [site / "index.html", *site.glob("assets/*")]:
        if file.suffix in (".js", ".html", ".json"):
            text = file.read_text()
            file.unlink()
            renamed = file.with_name(names.sub(r"\g<0>next", file.name))
            renamed.write_text(names.sub(r"\g<0>next", text))
    with (site / "sw.js").open("a") as worker:
        worker.write("// next")


@pytest.mark.full_only
def test_a_deploy_leaves_a_run_alone_and_a_rollback_is_followed(
    arcade, new_page, tmp_path, configure, monkeypatch
):
    site = shutil.copytree(website.built(), tmp_path / "site")
    first = (site / "index.html").read_text()
    monkeypatch.setattr(gateway, "sender", gateway.sender)  # which a second door takes over
    with serving(FrontDoor(backend.load_app(), site)) as address:
        configure(ARCADE_PUBLIC_ORIGIN=address)
        old = new_page(address, service_workers="allow")
        old.goto("/cybertyper")
        until(old, KEPT_PAGE)
        typer_page.begin(old, level=1)
        typer_page.shoot(old)
        old.keyboard.press("Escape")

        rebuild(site)
        old.context.new_cdp_session(old).send("Network.clearBrowserCache")
        lost = next(site.glob("assets/Maker-*.js"))
        aside = lost.rename(tmp_path / lost.name)
        new = old.context.new_page()
        with old.context.expect_event("response", lambda reply: reply.url.endswith(lost.name)):
            assert "next" in new.goto("/nowhere").text()
        new.wait_for_timeout(1000)
        assert new.evaluate(KEPT_PAGE) == first  # an update that is cut short changes nothing
        aside.rename(lost)
        new.reload()
        until(new, KEPT_PAGE, lambda kept: "next" in kept)
        new.close()

        button(old, "End run and keep score").click()
        expect(old.get_by_text("Verified by the server")).to_be_visible()
        button(old, "Settings").click()  # whose script the server no longer has
        expect(button(old, "Account and data")).to_be_visible()

        # A rollback brings back the page. The bucket has kept its files, and the newer worker.
        shutil.copytree(website.built() / "assets", site / "assets", dirs_exist_ok=True)
        (site / "index.html").write_text(first)
        assert old.goto("/cybertyper").text() == first
        until(old, KEPT_FILES, lambda files: not any("next" in file for file in files))
    assert old.reload().text() == first
    expect(old.get_by_text("You are offline, so runs are unranked.")).to_be_visible()
    old.context.close()
