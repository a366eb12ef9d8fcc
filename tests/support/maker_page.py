"""Working the stage maker's page."""

from playwright.sync_api import expect

ROWS = 15


def sheet(page):
    return page.get_by_role("application")


def open_maker(page, address="/platformer/make"):
    page.goto(address)
    expect(sheet(page)).to_be_focused()  # by then it listens for keys


def place_of(page, column, row):
    """Return a tile's middle on the page, while the view is neither panned nor zoomed."""
    box = sheet(page).bounding_box()
    side = box["height"] / ROWS
    return box["x"] + (column + 0.5) * side, box["y"] + (row + 0.5) * side


def expect_saved(page):
    expect(page.get_by_role("status").filter(has_text="Saved")).to_be_visible()


def stored_rows(page):
    """Return the rows that the server has for the draft in the page's address."""
    page.wait_for_url("**/make/*")
    draft = page.url.rpartition("/")[2]
    return page.request.get(f"/api/platformer/drafts/{draft}").json()["drawing"]["rows"]
