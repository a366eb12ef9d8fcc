"""Game of Empires, by what is on the page."""

from playwright.sync_api import expect

from tests.support.pages import PHONE, button, share_login

CROWS, WOOL, BEACON = "Shoo the crows", "Sell the spring wool", "Light the great beacon"
# Longer than the guard against stray input waits.
PAUSE_MS = 450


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


def press_twice(page, screen, control, changed):
    """Press one spot again once the page has `changed`, timed as 250 ms later on any machine."""
    control.click(trial=True)  # which the guard sees as a press
    page.wait_for_timeout(PAUSE_MS)
    box, session = control.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    began = page.evaluate("Date.now()") / 1000
    for at in (began, began + 0.25):
        if screen is PHONE:
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": at}
                session.send("Input.dispatchTouchEvent", touch)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": at}
                session.send("Input.dispatchMouseEvent", spot | click)
        expect(changed).to_be_visible()
    page.wait_for_timeout(150)
