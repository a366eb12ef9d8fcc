"""What holds on every page: Back, focus, failures, narrow screens and translation."""

from playwright.sync_api import expect

from arcade_ops.bench import site
from chalicelib import catalog
from tests.support import account_page as account
from tests.support import empires
from tests.support.accounts import sign_up
from tests.support.pages import button, share_login

KB_PER_ADDED_CABINET = 10
# As Chrome does it: each text that may be translated gives way to two nested <font> elements.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((each) => each.parentElement.translate !== false)) {
        if (text.parentElement.closest("font, script, svg")) continue;
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        inner.textContent = text.data;
        outer.append(inner);
        text.before(outer);
        text.remove();
    }
}"""


def test_the_halls_scripts_keep_to_their_budget(chromium, arcade):
    added = sum(game not in catalog.SHIPPED for game in catalog.GAMES)
    budget_kb = site.HALL_BUDGET_KB + added * KB_PER_ADDED_CABINET
    assert 60 < sum(site.scripts_of(chromium, arcade).values()) <= budget_kb


def test_back_closes_one_dialog_at_a_time_and_then_leaves_in_one_press(page, arcade):
    page.goto("/nowhere")
    page.get_by_role("link", name="Back to the hall").click()
    for close in (page.go_back, lambda: page.keyboard.press("Escape"), page.go_back):
        button(page, "Settings").press("Enter")
        expect(account.dialog(page)).to_be_visible()
        close()
        expect(page.locator("dialog")).to_have_count(0)
        expect(button(page, "Settings")).to_be_focused()
        page.wait_for_function("() => history.state?.spare")
        assert page.url == f"{arcade}/"
    page.go_back()
    expect(page.get_by_text("No cabinet here")).to_be_visible()


def test_a_failure_can_be_dismissed_and_goes_with_its_cause(page):
    page.add_init_script("Math.random = () => -1.4")  # which shortens the pauses between retries
    page.goto("/nowhere")
    account.open_entrance(page)
    failure = account.dialog(page).get_by_role("alert")
    expect(page.get_by_label("E-mail")).to_be_visible()
    page.context.set_offline(True)
    for ending in (button(page, "Dismiss").click, lambda: page.context.set_offline(False)):
        account.submit_login(page)
        expect(failure).to_have_text("The arcade cannot be reached.")
        expect(failure).to_be_in_viewport()
        ending()
        expect(failure).to_have_count(0)
        assert page.evaluate("document.activeElement.closest('dialog') !== null")


def test_the_top_bar_keeps_every_control_beside_the_widest_nickname(arcade, new_page, api):
    sign_up(api, "W" * 12)
    page = new_page(arcade, {"viewport": {"width": 320, "height": 600}})
    share_login(api, page)
    page.route("**/icon.svg", lambda route: route.abort())
    page.goto("/nowhere")
    expect(page.get_by_role("link", name="Lambda Arcade").locator("svg")).to_be_visible()
    expect(account.shown_name(page)).to_be_visible()
    bar = page.get_by_role("banner")
    boxes = [each.bounding_box() for each in bar.locator("a:visible, button:visible").all()]
    assert [box["width"] >= 36 and box["x"] + box["width"] <= 320 for box in boxes] == [True] * 4


def test_counters_go_on_in_a_translated_page(page, api):
    empires.found(api, house="foxglen")
    share_login(api, page)
    page.goto("/empires")
    for left in (9, 8, 7):
        expect(button(page, "More Fear")).to_be_visible()
        page.evaluate(TRANSLATE)
        assert page.locator("[data-counter=points] font").count() > 0
        button(page, "More Fear").click()
        expect(page.locator("[data-counter=points]")).to_have_text(f"{left} points to spend")
    button(page, "Light the great beacon: available").click()
    row = page.get_by_text("Back in")
    expect(row).to_be_visible()
    page.evaluate(TRANSLATE)
    expect(row).not_to_have_text(row.text_content())
