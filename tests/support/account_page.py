"""The account dialogs, by what is on the page."""

from playwright.sync_api import expect

from tests.support.accounts import PASSWORD
from tests.support.pages import button


def dialog(page):
    return page.get_by_role("dialog").last


def shown_name(page):
    return page.get_by_role("banner").get_by_role("button", name="your account")


def open_entrance(page, view="Log in"):
    button(page.get_by_role("banner"), "Log in").click()
    button(dialog(page).get_by_role("group", name="Log in or sign up"), view).click()


def choose_google_account(page, email="ada@example.com"):
    page.get_by_role("button", name="Continue with Google (local stand-in)").click()
    button(page, email).click()


def finish_sign_up(page, nickname="Ada", email=None):
    dialog(page).get_by_label("Nickname", exact=True).fill(nickname)
    if email:
        dialog(page).get_by_label("E-mail").fill(email)
        dialog(page).get_by_label("Password").fill(PASSWORD)
    dialog(page).get_by_label("Owlmoor").check()
    button(page, "Create account").click()
    expect(shown_name(page)).to_have_text(nickname)
    page.wait_for_timeout(450)  # or a press on what lay under that button counts as a double tap


def sign_up_with_google(page, nickname="Ada"):
    open_entrance(page)
    choose_google_account(page)
    finish_sign_up(page, nickname)


def submit_login(page, password=PASSWORD):
    dialog(page).get_by_label("E-mail").fill("ada@example.com")
    dialog(page).get_by_label("Password").fill(password)
    page.keyboard.press("Enter")


def log_out(page):
    shown_name(page).click()
    button(page, "Log out").click()
    expect(shown_name(page)).to_have_text("Guest")


def board_rows(page):
    return page.get_by_role("region", name="Leaderboard entries").get_by_role("listitem")
