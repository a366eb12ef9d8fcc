import pytest
from playwright.sync_api import expect

from arcade_ops.admin import seeding
from chalicelib.content import kinds
from tests.support import account_page as account
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.maker_page import expect_saved, open_maker, place_of, sheet, stored_rows
from tests.support.pages import PHONE, assert_presentable, button

DRAFTS = "**/api/platformer/drafts**"


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_guest_draws_tries_and_exports_a_stage_that_the_arcade_can_load(page, api, tmp_path):
    open_maker(page)
    button(page, "Pipe link").click()
    page.mouse.click(*place_of(page, 5, 11))
    expect(page.get_by_role("button", name="1 problem")).to_contain_text("exactly two pipes")
    press(page, "Shift+ArrowRight", "Shift+ArrowRight", "Space")
    expect(page.get_by_text("No problems")).to_be_visible()

    press(page, "p")
    expect(button(page, "Edit")).to_be_visible()
    page.wait_for_timeout(200)
    press(page, "p")
    expect(button(page, "Clear the path")).to_be_visible()
    expect_saved(page)
    rows = stored_rows(page)
    assert (rows[10][5], rows[10][13], rows[12][13:15]) == ("1", "1", "[]")

    page.reload()
    button(page, "Drafts").click()
    with page.expect_download() as download:
        button(page, "Export").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    kinds.load(seeding.check([file]), from_seed_folder=False)
    assert ok(api.get("/api/platformer/stages"))["stages"][-1]["title"] == "My stage"
    draft = ok(api.post("/api/platformer/drafts", json={"text": file.read_text()}), 201)
    assert ok(api.get(f"/api/platformer/drafts/{draft['id']}"))["drawing"]["rows"] == rows


def test_a_login_during_a_visitors_first_save_brings_the_draft_along(page, api):
    sign_up(api)
    slow = []
    page.route(
        "**/api/platformer/drafts",
        lambda route: slow.append(route) if route.request.method == "POST" else route.continue_(),
    )
    open_maker(page)
    with page.expect_request(lambda request: request.method == "POST"):
        press(page, "ArrowRight", "Space")
    account.open_entrance(page)
    account.submit_login(page)
    page.wait_for_timeout(500)  # in which a login that did not wait would have been answered
    (first_save,) = slow
    as_it_left = {**first_save.request.headers, "cookie": ""}
    first_save.fulfill(response=first_save.fetch(headers=as_it_left))
    expect(account.shown_name(page)).to_contain_text("Ada")
    assert len(ok(api.get("/api/platformer/drafts"))["drafts"]) == 1


@pytest.mark.full_only
def test_work_survives_a_lost_network_a_reload_and_another_tab(page):
    open_maker(page)
    press(page, "ArrowRight", "Space")
    expect_saved(page)
    stored_rows(page)
    other = page.context.new_page()
    open_maker(other, page.url)

    page.route(DRAFTS, lambda route: route.abort())
    with other.expect_response(lambda reply: reply.request.method == "PATCH"):
        press(other, "Shift+ArrowRight", "Space")
    press(page, "ArrowRight", "Space")
    page.reload()
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    page.unroute(DRAFTS)
    page.evaluate("dispatchEvent(new Event('online'))")

    expect(page.get_by_role("alert")).to_contain_text("Both are kept")
    expect(page).not_to_have_url(other.url)
    assert (stored_rows(page)[12][:8], stored_rows(other)[12][:8]) == ("..@##...", "..@#..#.")


@pytest.mark.full_only
def test_a_phone_draws_changes_settings_and_is_told_the_line_of_a_bad_file(arcade, new_page):
    page = new_page(arcade, PHONE)
    open_maker(page)
    button(page, "Show Creatures").tap()
    button(page, "Snail").tap()
    page.touchscreen.tap(*place_of(page, 6, 12))
    assert_presentable(page)
    expect(button(page, "Publish").get_by_text("Publish")).to_be_in_viewport(ratio=1)
    button(page, "Stage settings").tap()
    page.get_by_label("Title").fill("<b>Snail</b>")
    assert_presentable(page)
    button(page, "Done").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Snail</b>")
    expect_saved(page)
    assert stored_rows(page)[12][6] == "s"

    button(page, "Drafts").tap()
    text = (
        "title: From Notepad\r\nlook: frost\r\nseconds: 60\r\n\r\n.@............F.\r\n" + "#" * 16
    )

    def choose(content):
        file = {"name": "a.txt", "mimeType": "text/plain", "buffer": content.encode("utf-16")}
        page.locator("input[type=file]").set_input_files(file)

    choose(text + "#")
    expect(page.get_by_role("alert")).to_contain_text("a.txt: Line 6")
    assert_presentable(page)
    choose(text)
    expect(page.get_by_role("heading", level=1)).to_have_text("From Notepad")

    button(page, "Drafts").tap()
    button(page, "Delete From Notepad").tap()
    button(page, "Delete for good").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("My stage")
    expect(sheet(page)).to_be_visible()
    assert len(page.request.get("/api/platformer/drafts").json()["drafts"]) == 1


@pytest.mark.full_only
def test_the_second_of_two_presses_on_a_dialogs_button_draws_nothing(page):
    open_maker(page)
    button(page, "Drafts").click()
    button(page, "New stage").dblclick()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert button(page, "Undo").get_attribute("aria-disabled") == "true"


@pytest.mark.full_only
def test_the_waiting_tag_over_publish_stays_on_a_phones_screen(arcade, new_page):
    open_maker(page := new_page(arcade, PHONE))
    page.route(DRAFTS, lambda route: None)
    button(page, "Publish").tap()
    expect(button(page, "Publish")).to_have_attribute("aria-busy", "true")
    right_edge = """(button) => {
        const { left, width } = getComputedStyle(button, "::after");
        return button.getBoundingClientRect().left + parseFloat(left) + parseFloat(width) / 2;
    }"""
    assert button(page, "Publish").evaluate(right_edge) <= PHONE["viewport"]["width"]
