"""From a player's report to the staff's answer."""

import pytest
from playwright.sync_api import expect

from chalicelib.creations import featured
from chalicelib.operations import creations
from chalicelib.runs import results
from chalicelib.stores import mysql
from tests.support import hopper_sharing as sharing
from tests.support import typer
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.clubs import Club
from tests.support.pages import PHONE, assert_presentable, button, share_login
from tests.support.staff import as_owner

TITLE = "<b>Rude</b> hop"


def send_report(page):
    page.get_by_label("It is rude or hurtful").check()
    button(page, "Send report").click()
    expect(page.get_by_text("Thank you.")).to_be_visible()


def console(arcade, new_page, new_client, path):
    page = new_page(arcade, PHONE)
    share_login(as_owner(new_client()), page)
    page.goto(f"/console/{path}")
    return page


def earned():
    tables = ("tickets", "results", "creation_plays")
    return [mysql.column(f"SELECT COUNT(*) FROM {table}") for table in tables]


def test_a_reported_stage_goes_from_its_link_its_lists_and_the_hall(
    arcade, api, page, new_page, new_client, clock
):
    sign_up(api)
    id = sharing.publish(api, clock, title=TITLE)["id"]
    ok(api.patch(f"/api/creations/{id}", json={"listed": True}))
    featured.add(id)
    page.goto("/platformer/stages")
    expect(page.get_by_text(TITLE)).to_be_visible()
    page.goto("/")
    link = page.get_by_role("region", name="Featured").get_by_role("link", name=TITLE)
    page.goto(link.get_attribute("href").removesuffix("?play"))  # its page, and not a run
    button(page, "Report").click()
    send_report(page)

    phone = console(arcade, new_page, new_client, "reports")
    card = phone.get_by_role("listitem", name=TITLE)
    expect(card).to_contain_text("1 report")
    expect(card.get_by_role("img", name="The whole stage")).to_be_visible()
    button(card, "Hide").tap()
    expect(phone.get_by_label("Reason")).to_have_value("It is rude or hurtful.")
    phone.wait_for_timeout(450)
    button(phone, "Hide it").tap()
    expect(phone.get_by_text("No reports are waiting.")).to_be_visible()

    page.reload()
    expect(page.get_by_role("heading", name="No stage here")).to_be_visible()
    page.goto("/platformer/stages")
    expect(page.get_by_role("listitem").first).to_be_visible()
    expect(page.get_by_text(TITLE)).to_have_count(0)
    page.evaluate("localStorage.clear()")  # so that it starts from no earlier hall
    share_login(api, page)
    with page.expect_response(lambda reply: reply.url.endswith("/api/hall")) as hall:
        page.goto("/")
    assert hall.value.json()["featured"] == []
    expect(page.get_by_text("For verified members").first).to_be_visible()
    expect(page.get_by_role("region", name="Featured")).to_have_count(0)

    notice = page.get_by_role("region", name="From the arcade's staff")
    expect(notice).to_contain_text(f"hidden “{TITLE}”")
    expect(notice).to_contain_text("Why: It is rude or hurtful.")
    button(notice, "Got it").click()
    expect(notice).to_have_count(0)
    assert "notices" not in ok(api.get("/api/auth/visit"))


@pytest.mark.full_only
def test_a_hidden_stage_can_be_played_and_earns_nothing(arcade, api, new_page, new_client, clock):
    sign_up(api)
    creations.hide(sharing.publish(api, clock, title=TITLE)["id"], "Rude.")
    phone, before = console(arcade, new_page, new_client, "reports"), earned()
    button(phone, "Hidden").tap()
    expect(phone.get_by_role("img", name="The whole stage")).to_be_visible()
    assert_presentable(phone)
    button(phone, "Play").tap()
    trial = phone.get_by_role("main", name="A try of this stage")
    expect(trial).to_contain_text(TITLE)
    phone.keyboard.down("ArrowRight")  # to the flag, which ends the try
    expect(trial).to_have_count(0)
    assert earned() == before
    button(phone, "Unhide").tap()
    expect(phone.get_by_text("Nothing is hidden.")).to_be_visible()


@pytest.mark.full_only
def test_names_clubs_and_lists_are_reported_and_settled(
    arcade, api, page, new_page, new_client, clock
):
    sign_up(api)
    club = Club(new_client, name="Rude club")
    words = ok(api.post(f"{typer.API}/lists", json={"title": "Words", "text": "cat"}), 201)["id"]
    ok(typer.send(guest := new_client(), typer.start(guest, name="Typed").shoot(), clock), 201)
    page.goto(f"/join/{club.code}")
    button(page, "Report Rude club").click()
    send_report(page)
    page.goto("/players/Ada")
    button(page, "Report Ada").click()
    send_report(page)
    page.goto("/cybertyper")
    button(page, "Leaderboard").click()
    button(page, "Report Typed").click()
    send_report(page)
    share_login(pupil := club.join("Cy"), page)
    page.goto(f"/clubs/{club.id}/members")
    button(page, "Report Teacher").click()
    send_report(page)
    ok(pupil.post(f"/api/creations/{words}/report", json={}))

    phone, before = console(arcade, new_page, new_client, "reports"), earned()

    def press(card, name):
        phone.wait_for_timeout(450)
        button(phone.get_by_role("listitem", name=card, exact=True) if card else phone, name).tap()

    expect(phone.get_by_role("list", name="Entries")).to_have_text("cat")
    assert_presentable(phone)
    press("Words", "Play")
    expect(
        phone.get_by_role("main", name="A try of this word list").locator("canvas")
    ).to_be_visible()
    phone.go_back()
    press("Words", "Dismiss")
    said = phone.get_by_role("status").filter(has_text="“Words” stays as it is.")
    expect(said).to_be_focused()  # not the next card, on which Enter would act
    expect(said.locator("bdi")).to_have_text("Words")
    assert earned() == before
    press("Rude club", "Hide")
    press(None, "Hide it")
    press(None, "Undo")
    expect(phone.get_by_text("“Rude club” is back.")).to_be_visible()
    press("Ada", "Rename")
    expect(phone.get_by_label("New name")).to_be_focused()
    phone.get_by_label("New name").fill("Adele")
    press(None, "Rename it")
    expect(phone.get_by_text("“Ada” is renamed.")).to_be_visible()
    assert ok(api.get("/api/me"))["nickname"] == "Adele"
    press("Typed", "Ban")
    phone.wait_for_timeout(450)
    button(phone.get_by_role("dialog"), "Ban").tap()
    expect(phone.get_by_text("The guest is banned, and “Typed” is hidden.")).to_be_visible()
    expect(phone.get_by_role("listitem", name="Typed")).to_have_count(0)
    press(None, "Hidden")
    expect(phone.get_by_role("listitem", name="Typed")).to_contain_text("banned")
    assert typer.ranking(api) == []


@pytest.mark.full_only
def test_held_runs_are_watched_released_and_removed(arcade, api, new_page, new_client, clock):
    sign_up(api)
    typed = ok(typer.send(api, typer.start(api).shoot(), clock), 201)["id"]
    hopped = sharing.play(api, clock, sharing.publish(api, clock)["address"])["id"]
    for run in (typed, hopped):
        results.set_status(run, "held")
    phone = console(arcade, new_page, new_client, "held")
    rows = phone.get_by_role("list", name="Held runs").get_by_role("listitem")
    expect(rows).to_have_count(2)
    assert_presentable(phone)
    for place in range(2):
        button(rows.nth(place), "Watch").tap()
        expect(phone.get_by_text("Final score")).to_be_visible(timeout=40_000)
        button(phone, "Back").tap()
        expect(button(rows.nth(place), "Watch")).to_be_focused()
    button(rows.first, "Release").dblclick(delay=100)
    expect(rows).to_have_count(1)
    phone.wait_for_timeout(450)
    button(rows.first, "Remove").tap()
    phone.wait_for_timeout(450)
    button(phone, "Remove it").tap()
    expect(phone.get_by_text("No runs are held.")).to_be_visible()
    assert [results.find(run).status for run in (typed, hopped)] == ["ranked", "removed"]
