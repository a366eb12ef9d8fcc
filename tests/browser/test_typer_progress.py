"""The progress page, the dialog of CyberTyper's boards, and the way to its second daily."""

import re

from playwright.sync_api import expect

from tests.support import typer, typer_page
from tests.support.accounts import registered, score, sign_up
from tests.support.checks import ok
from tests.support.dailies import daily_score
from tests.support.pages import PHONE, assert_presentable, button, share_login
from tests.support.typer_history import typed


def test_a_guest_reads_their_progress_on_a_phone_and_finds_each_board(arcade, new_page, api, clock):
    page = new_page(arcade, PHONE)
    page.goto("/cybertyper/progress")
    expect(page.get_by_role("heading", name="Nothing to chart yet")).to_be_visible()

    ok(typer.send(api, typer.start(api, level=2).shoot(3), clock), 201)
    game = typer.start(api, level=2).wait()
    word = game.run.falling[0].text
    ok(typer.send(api, game.type(f"{word[:2]}9\b{word[2:]}\n"), clock), 201)
    share_login(api, page)
    page.reload()
    expect(page.get_by_role("list", name="Letters to drill")).to_have_text(word[2])
    page.locator(f"[data-key={word[2].upper()}]").tap()
    expect(page.get_by_role("region", name="Keys").locator("p")).to_contain_text("1 missed")
    chart = page.get_by_role("region", name="Over time")
    expect(chart).to_contain_text("WPM not measured")
    chart.get_by_role("slider").press("ArrowLeft")
    expect(chart).to_contain_text("WPM100% accurate")
    expect(page.get_by_role("link", name="Watch")).to_contain_text("Classic 2")
    assert_presentable(page)

    bob = registered("Bob")
    score(bob, 70, summary={"level": 3})
    score(bob, 61.5, "sprint-60")
    page.get_by_role("link", name="CyberTyper", exact=True).click()
    button(page, "Leaderboard").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("table", name="Top 5")).to_be_visible()
    button(dialog, "Level 3").click()
    expect(dialog.get_by_role("listitem")).to_have_text(["1Bob70"])
    expect(dialog.get_by_role("table")).to_have_count(0)
    button(dialog, "Sprint").click()
    button(dialog, "60 s").click()
    expect(dialog.get_by_role("listitem")).to_have_text(["1Bob61.5 WPM"])


def test_a_member_goes_from_the_hall_to_the_daily_siege_and_on_to_practice(page, api, arcade):
    ada = sign_up(api)["id"]
    daily_score(ada, 700, name="siege")
    typed(ada)
    share_login(api, page)
    page.goto("/")
    page.get_by_role("link", name="Daily challenge: CyberTyper 2026: Siege").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["1Ada ★700"])
    shared = page.get_by_label("Result to share")
    expect(shared).to_have_value(re.compile(f"700 points.* {arcade}/cybertyper/daily/siege$"))
    button(page, "Close").click()
    expect(page).to_have_url("/cybertyper")

    page.goto("/cybertyper/progress")
    expect(page.get_by_role("list", name="Letters to drill")).to_have_text("e")
    with page.expect_response("**/api/runs") as started:
        page.get_by_role("link", name="Practise these").click()
    assert started.value.json()["focus"] == "e"
    expect(typer_page.entry(page)).to_be_visible()
