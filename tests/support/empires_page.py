"""Game of Empires, by what is on the page."""

from playwright.sync_api import expect

from tests.support.pages import button, share_login

CROWS, WOOL, BEACON = "Shoo the crows", "Sell the spring wool", "Light the great beacon"


def marker(page, title, status="available"):
    return button(page.get_by_role("region", name="Map"), f"{title}: {status}")


def held(page, resource):
    return page.locator(f"[data-counter={resource}]:visible b")


def rows(page):
    return page.get_by_role("complementary", name="Adventures").get_by_role("listitem")


def open_drawer(page, name):
    page.get_by_role("navigation", name="Panels").get_by_role("button", name=name).tap()


def open_as(page, api, path="/empires"):
    """Open the game as the player whom this client is."""
    share_login(api, page)
    page.goto(path)
    expect(page.locator(".marker")).to_have_count(20)
    return page
