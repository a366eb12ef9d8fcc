"""Word lists in the browser."""

import pytest
from playwright.sync_api import expect

from tests.support import account_page
from tests.support import typer_page as typer
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.doodles import as_member
from tests.support.pages import PHONE, assert_presentable, button, share_login
from tests.support.typer import API

ENTRIES = ["because", "ice cream, please!", "<b>mañana</b>"]


def entries(page):
    return page.get_by_role("list", name="Entries").get_by_role("listitem")


def cards(page, shelf):
    return page.get_by_role("list", name=shelf).get_by_role("link")


def test_a_pasted_list_becomes_a_link_that_a_guest_plays(arcade, api, new_page):
    sign_up(api)
    page = new_page(arcade, PHONE)
    page.goto("/cybertyper/lists/new")
    page.get_by_label("Title").fill("Week 3")
    words = page.get_by_label("Words or phrases")
    words.fill(f"1. Because\n2. Ice cream, please!\n3. {'x' * 61}")
    expect(page.get_by_role("list", name="Mistakes")).to_contain_text("Line 3:")
    page.reload()
    button(page, "Show me").click()
    page.keyboard.insert_text("3. <b>Mañana</b>")  # over the line, which is now selected
    expect(entries(page)).to_have_text(ENTRIES)
    assert_presentable(page)

    button(page, "Log in to save").click()
    account_page.submit_login(page)
    expect(account_page.shown_name(page)).to_have_text("Ada")
    page.keyboard.press("Escape")
    button(page, "Get the link").dblclick()
    link = page.get_by_label("Link to this list").input_value()
    page.close()

    guest = new_page(arcade, PHONE)
    guest.goto(link)
    expect(guest.get_by_role("heading", level=1)).to_have_text("Week 3")
    assert_presentable(guest)
    typer.begin(guest, name="Kit")
    assert set(typer.shoot(guest, 3)) <= set(ENTRIES)
    typer.end_run(guest)
    expect(guest.get_by_text("Verified by the server")).to_be_visible()

    (made,) = ok(api.get("/api/creations/mine"))["creations"]
    assert (link.endswith(made["id"]), made["plays"]) == (True, 1)


@pytest.mark.full_only
def test_a_lessons_sprint_earns_a_star_and_leads_to_the_next(arcade, new_page):
    page = new_page(arcade, PHONE)
    page.goto("/cybertyper/lists")
    expect(page.get_by_text("0 of 36 stars")).to_be_visible()
    assert_presentable(page)
    page.get_by_role("link", name="Start with lesson 1").click()
    page.get_by_label("Your name").fill("Kit")
    button(page, "Start").click()
    expect(page.get_by_role("figure", name="Key guide")).to_be_visible()
    for _ in range(6):
        page.keyboard.type(
            page.locator("[aria-current][data-word]").get_attribute("data-word") + " "
        )
    typer.end_run(page)
    expect(page.get_by_role("img", name="1 of 3 stars")).to_be_visible()
    page.get_by_role("link", name="Next lesson").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("2. Home row")
    page.goto("/cybertyper")
    page.get_by_role("link", name="Learn to type").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("2. Home row")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("CyberTyper 2026")


@pytest.mark.full_only
def test_a_file_is_listed_found_reported_and_deleted(arcade, api, new_client, page, new_page):
    sign_up(api)
    share_login(api, page)
    bob = as_member(new_client(), "Bob")
    for number in range(12):
        id = ok(bob.post(f"{API}/lists", json={"title": f"Old {number}", "text": "cat"}), 201)["id"]
        ok(bob.patch(f"/api/creations/{id}", json={"listed": True}))

    def pick(name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        page.locator("[type=file]").set_input_files(file)

    page.goto("/cybertyper/lists/new")
    page.get_by_label("Words or phrases").fill("typed")
    pick("week.xlsx", b"PK\x03\x04")
    expect(page.get_by_role("alert")).to_contain_text("week.xlsx: this is a workbook")
    expect(entries(page)).to_have_text(["typed"])
    pick("French.csv", "café;coffee\r\nhôtel;inn\r\n".encode("cp1252"))
    expect(page.get_by_text("which gives café, hôtel")).to_be_visible()
    button(page, "First column").click()
    expect(entries(page)).to_have_text(["café", "hôtel"])
    button(page, "Get the link").click()
    page.get_by_role("link", name="Play it").click()
    button(page, "Manage").click()
    button(page, "List publicly").click()
    expect(button(page, "Unlist")).to_be_visible()

    guest = new_page(arcade, PHONE)
    guest.goto("/cybertyper/lists")
    button(guest, "Players' lists").click()
    expect(cards(guest, "Everyone's").first).to_be_in_viewport()
    expect(cards(guest, "Everyone's")).to_have_count(12)
    button(guest, "Next").click()
    expect(cards(guest, "Everyone's")).to_contain_text(["Old 0"])
    button(guest, "Previous").click()
    guest.get_by_role("link", name="French").click()
    button(guest, "Favourite").click()
    expect(button(guest, "Favourite")).to_have_attribute("aria-pressed", "true")
    button(guest, "Report").click()
    guest.get_by_label("It cannot be played").check()
    assert_presentable(guest)
    button(guest, "Send report").click()
    expect(guest.get_by_text("Thank you.")).to_be_visible()
    link = guest.url
    guest.goto("/cybertyper/lists?shelf=favourites")
    expect(cards(guest, "Favourites")).to_contain_text(["French"])

    guest.goto(link)
    guest.get_by_label("Your name").fill("Kit")
    button(page, "Delete this list").click()
    assert_presentable(page)
    button(page, "Delete for good").click()
    expect(page.get_by_text("The lists that you make will be here.")).to_be_visible()
    button(guest, "Start").click()
    expect(guest.get_by_role("heading", level=1)).to_have_text("No list here")
    expect(button(guest, "Start")).to_have_count(0)
    guest.reload()
    expect(guest.get_by_role("heading", level=1)).to_have_text("No list here")
