"""What the hall fetches, and that no cache hides a player's own doings from them."""

import httpx
import pytest
from playwright.sync_api import expect

from arcade_ops.bench import site
from chalicelib import catalog
from chalicelib.stores import mysql
from tests.support import account_page as account
from tests.support import typer, typer_page
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.dailies import daily_score
from tests.support.pages import PHONE, assert_presentable, button, share_login


def behind_a_cdn(page):
    """Keep the hall's public replies for ever, whatever the request's headers say."""
    kept = {}

    def answer(route):
        url = route.request.url
        reply = kept.get(url) or httpx.get(url, trust_env=False)
        if "public" in reply.headers["cache-control"]:
            kept[url] = reply
        route.fulfill(json=reply.json())

    page.context.route("**/api/hall*", answer)


def typists(page):
    return page.get_by_role("article", name="CyberTyper 2026")


@pytest.mark.parametrize("who", ["stranger", "guest", "member"])
def test_the_hall_is_drawn_with_two_calls(page, api, who):
    if who == "guest":
        ok(api.post("/api/auth/guest"))
    if who == "member":
        daily_score(sign_up(api)["id"], 70)
        mysql.execute("UPDATE accounts SET email_verified = TRUE")
    share_login(api, page)
    assert site.calls_of(page, "/") == ["/api/auth/visit", "/api/hall"]
    expect(page.get_by_role("list", name="Houses").get_by_role("listitem")).to_have_count(8)
    expect(page.get_by_text("Loading")).to_have_count(0)
    expect(page.get_by_text("You are #1")).to_have_count(1 if who == "member" else 0)
    expect(page.get_by_text("One try today")).to_have_count(4 if who == "member" else 0)


@pytest.mark.full_only
def test_a_players_score_shows_at_once_while_others_keep_to_the_cdns_copy(page):
    behind_a_cdn(page)
    page.goto("/")
    expect(typists(page)).to_contain_text("Nobody yet")
    page.get_by_role("link", name="Play CyberTyper 2026").click()
    typer_page.begin(page, "Grace")
    typer_page.shoot(page)
    typer_page.end_run(page)
    expect(typer_page.top_five(page)).to_contain_text(["Grace"])
    page.get_by_role("link", name="Lambda Arcade").click()
    expect(typists(page)).to_contain_text("Grace")
    page.reload()
    expect(typists(page)).to_contain_text("Grace")

    page.evaluate("localStorage.setItem('arcade.changed-at', Date.now() - 31_000)")
    page.reload()
    expect(typists(page)).to_contain_text("Nobody yet")


def test_a_login_and_a_deletion_show_at_once(page, api, clock):
    behind_a_cdn(page)
    page.goto("/")
    expect(typists(page)).to_contain_text("Nobody yet")
    sign_up(api)
    ok(typer.send(api, typer.start(api).shoot(2), clock), 201)
    account.open_entrance(page)
    account.submit_login(page)
    expect(typists(page)).to_contain_text("Ada")

    page.context.unroute_all()
    behind_a_cdn(page)
    page.evaluate("fetch('/api/hall').then((reply) => reply.text())")  # the CDN now has Ada
    account.shown_name(page).click()
    button(page, "Delete my account").click()
    page.get_by_label("Type Ada to confirm").fill("Ada")
    button(page, "Delete for good").click()
    expect(typists(page)).to_contain_text("Nobody yet")
    page.reload()
    expect(typists(page)).to_contain_text("Nobody yet")


def test_the_browsers_own_cache_does_not_outlive_a_reload(page, api, clock):
    page.goto("/")
    expect(typists(page)).to_contain_text("Nobody yet")
    ok(typer.send(api, typer.start(api).shoot(2), clock), 201)
    page.reload()
    expect(typists(page)).to_contain_text("Ada")


def test_screens_show_stills_until_somebody_stirs_and_then_play(page):
    with page.expect_response("**/still-*.webp") as still:
        page.goto("/")
    assert still.value.ok
    screen = typists(page).locator(".cabinet-screen")
    expect(typists(page)).to_contain_text("Nobody yet")
    page.dispatch_event("body", "pointermove")  # as for a mouse that rests where a page appears
    page.wait_for_timeout(300)
    expect(screen.locator("canvas")).to_have_count(0)
    page.mouse.move(9, 9, steps=3)
    expect(screen.locator("canvas")).to_be_visible()


def test_a_phones_first_screen_shows_every_game(arcade, new_page):
    page = new_page(arcade, PHONE)
    page.goto("/")
    cabinets = page.get_by_role("article")
    expect(cabinets).to_have_count(4)
    for cabinet in cabinets.all():
        expect(cabinet.get_by_role("heading", level=2)).to_be_in_viewport(ratio=0.99)
    for width, height, in_view in (844, 340, 4), (320, 568, 2):
        page.set_viewport_size({"width": width, "height": height})
        for cabinet in cabinets.all()[:in_view]:
            expect(cabinet.get_by_role("link", name="Play")).to_be_in_viewport(ratio=0.99)
    assert_presentable(page)
    account.open_entrance(page, "Sign up")
    expect(button(page, "Create account")).to_be_in_viewport(ratio=0.99)
    for label, text in (
        ("Nickname", "Ada"),
        ("E-mail", "ada@example.com"),
        ("Password", "otter pie"),
    ):
        page.get_by_label(label, exact=True).fill(text)
    expect(page.get_by_text("Ada is free.")).to_be_visible()  # a line that moves all below it
    button(page, "Create account").tap()
    refusal = page.get_by_text("Choose a House.")
    expect(refusal).to_be_in_viewport()
    assert refusal.bounding_box()["y"] < button(page, "Create account").bounding_box()["y"] - 20


def test_the_hall_can_be_used_without_the_screens_scripts(chromium, arcade):
    # Not `new_page`, since React logs each screen that fails to load.
    page = chromium.new_page(base_url=arcade, service_workers="block")
    page.route("**/Attract-*.js", lambda route: route.abort())
    page.goto("/")
    button(typists(page), "Leaderboard").click()
    expect(account.dialog(page)).to_contain_text("Classic")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Play CyberTyper 2026").click()
    expect(page.get_by_label("Your name")).to_be_visible()
    page.close()


def test_each_games_first_screen_keeps_to_its_budget_of_script(chromium, arcade):
    hall = site.scripts_of(chromium, arcade)
    for game in catalog.SHIPPED:
        own = site.scripts_of(chromium, f"{arcade}/{game.id}")
        more = sum(kb for script, kb in own.items() if script not in hall)
        assert 0 < more <= site.GAME_BUDGET_KB, game.id
