"""Playing the dungeon's moves through the page, by number keys."""

from playwright.sync_api import expect


def choices(page):
    return page.get_by_role("group", name="Choices").get_by_role("button")


def press(page, label):
    """Presses the number of the first choice that has this label."""
    choice = choices(page).filter(has=page.get_by_text(label, exact=True)).first
    page.keyboard.press(choice.get_attribute("aria-keyshortcuts"))


def by_keys(page, *labels):
    """Gives the run as the server then has it."""
    with page.expect_response(lambda reply: reply.request.method == "POST") as answering:
        for label in labels:
            press(page, label)
    return answering.value.json()


def buy_even_scores(page):
    page.goto("/dungeon")
    press(page, "Buy from a pool")
    expect(page.get_by_text("10 of 18 points left")).to_be_visible()
    for key in "1122333444":
        page.keyboard.press(key)
    with page.expect_response("**/api/dungeon/runs") as starting:
        page.keyboard.press("9")
    return starting.value.json()


def follow(page, run, moves):
    for move in moves:
        choice = next(each for each in run["choices"] if each["move"] == move)
        path = []
        if choice["slot"] is not None:
            item = run["hero"]["pack"][choice["slot"]]["name"]
            path = ["Pack"] if run["scene"]["phase"] == "combat" else ["Pack", item]
        run = by_keys(page, *path, choice["label"])
        expect(page.locator(f"[data-version='{run['version']}']")).to_be_attached()
    return run
