"""Playing CyberTyper in the browser, by what is on the page."""

from playwright.sync_api import expect

from tests.support.pages import button


def begin(page, name="Ada", level=3, mode="Classic"):
    page.get_by_label("Your name").fill(name)
    page.get_by_label(f"Level {level}").check()
    page.get_by_label(mode).check()
    button(page, "Start").click()


def falling(page):
    return page.get_by_role("list", name="Falling words").get_by_role("listitem")


def entry(page):
    return page.get_by_label("Type a word")


def reading(page, label):
    return page.locator(f"dt:text-is('{label}') + dd")


def shoot(page, count=1):
    shot = []
    for _ in range(count):
        shot.append(falling(page).first.text_content())
        page.keyboard.type(shot[-1])
        page.keyboard.press("Enter")
        expect(falling(page).get_by_text(shot[-1], exact=True)).to_have_count(0)
    return shot


def end_run(page):
    page.keyboard.press("Escape")
    button(page, "End run and keep score").click()


def top_five(page):
    return page.get_by_role("table", name="Top 5").locator("tbody tr")


def racers(page):
    return page.get_by_role("list", name="Racers").get_by_role("listitem")
