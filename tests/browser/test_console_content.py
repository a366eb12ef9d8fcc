"""The console's Content page."""

import pytest
from playwright.sync_api import expect

from chalicelib.content import versions
from tests.support.checks import ok
from tests.support.pages import PHONE, assert_presentable, button, lose_replies, share_login
from tests.support.staff import CONSOLE, as_owner

DROP = """(zone, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def page(arcade, new_page, api):
    page = new_page(arcade, PHONE)
    share_login(as_owner(api), page)
    page.goto("/console/content")
    return page


def choose(page, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    page.get_by_label("Choose files").set_input_files(file)


def confirm(page, verb):
    page.wait_for_timeout(450)
    button(page.get_by_role("dialog"), verb).tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_timeout(450)


def test_a_file_is_corrected_loaded_and_gone_back_from(page, api):
    usual = versions.current("words")
    words = page.get_by_role("article", name="CyberTyper word lists")
    choose(page, "mots.csv", b"word;level\r\nchat;9\r\n")
    expect(page.get_by_role("list", name="Mistakes")).to_contain_text("mots.csv, line 2")
    expect(button(page, "Load this file")).to_have_count(0)

    saved_by_excel = "word;level\r\ncafé;1\r\nfenêtre;2\r\n".encode("cp1252")
    page.get_by_text("Choose files").evaluate(DROP, ["mots.csv", list(saved_by_excel)])
    expect(page.get_by_role("list", name="Warnings")).to_contain_text("which gives café")
    button(page, "Load this file").tap()
    assert versions.current("words") == usual
    confirm(page, "Load")
    expect(words).to_contain_text("Loaded by Olive")

    lose_replies(page, "**/back", times=1)
    button(words, "Go back a version").tap()
    confirm(page, "Go back")
    expect(words).to_contain_text("Gone back to by Olive")
    assert versions.current("words") == usual
    assert len(ok(api.get(f"{CONSOLE}/content/words/history"))["changes"]) == 3


@pytest.mark.full_only
def test_a_stage_is_found_featured_and_taken_out_and_too_much_is_not_sent(page):
    page.get_by_label("Find by title").fill("spring")
    expect(page.get_by_role("list", name="Found").get_by_role("listitem")).to_have_count(1)
    button(page, "Feature: Spring Fling").tap()
    expect(page.get_by_role("list", name="In the hall")).to_contain_text("Spring Fling")
    choose(page, "big.txt", b"a" * 600_000)
    expect(page.get_by_role("alert")).to_contain_text("up to 50 files and 512 KB")
    assert_presentable(page)

    page.goto("/")
    expect(page.get_by_role("region", name="Featured")).to_contain_text("Spring Fling")
    page.go_back()
    button(page, "Take out: Spring Fling").tap()
    expect(page.get_by_text("Nothing is featured")).to_be_visible()
