import json

import pytest
from playwright.sync_api import expect

from chalicelib.accounts import google
from tests.support import account_page as account
from tests.support import typer_page as typer
from tests.support.accounts import PASSWORD, registered, score, sign_up
from tests.support.pages import DESKTOP, PHONE, assert_presentable, button

ADA = "ada@example.com"


@pytest.mark.parametrize("way", ["e-mail", "Google"])
def test_a_guest_plays_signs_up_keeps_the_score_logs_out_and_logs_in(page, way):
    score(registered("Rival"), 5000)
    page.goto("/cybertyper")
    expect(account.shown_name(page)).to_have_text("Guest")
    typer.begin(page, name="Newcomer")
    typer.shoot(page)
    typer.end_run(page)
    expect(typer.top_five(page).first).to_contain_text("guest")
    expect(
        page.get_by_text("This run would rank #2 of 2 among members (percentile 50)")
    ).to_be_visible()

    button(page, "Sign up to claim it").click()
    if way == "Google":
        account.choose_google_account(page)
        expect(page.get_by_text("Google knows you")).to_be_visible()
    account.finish_sign_up(page, email=ADA if way == "e-mail" else None)
    expect(page.get_by_text("Your best ranks #2 of 2")).to_be_visible()
    expect(typer.top_five(page).first).not_to_contain_text("guest")
    button(page, "Best players").click()
    expect(account.board_rows(page)).to_contain_text(["Rival", "Ada ★"])

    page.goto("/")
    expect(account.shown_name(page)).to_have_text("Ada")
    account.log_out(page)
    page.reload()
    account.open_entrance(page)
    account.choose_google_account(page) if way == "Google" else account.submit_login(page)
    expect(account.shown_name(page)).to_have_text("Ada")
    button(page, "Leaderboard").first.click()
    expect(account.board_rows(page)).to_contain_text(["Rival", "Ada ★"])


def test_errors_stand_by_their_field_and_switching_forms_clears_them(page, api):
    sign_up(api, "Taken")
    page.goto("/")
    account.open_entrance(page)
    account.submit_login(page)
    field = account.dialog(page).get_by_label
    expect(field("Password")).to_have_accessible_description("Wrong e-mail address or password.")
    button(page, "Sign up").click()
    expect(field("E-mail")).to_have_value("")
    expect(field("Password")).to_have_value("")
    for nickname, note in [
        ("TAKEN", "That nickname is taken."),
        ("Ada", "Ada is free. Everyone can see it."),
    ]:
        field("Nickname").fill(nickname)
        expect(field("Nickname")).to_have_accessible_description(note)
    field("E-mail").fill("taken@example.com")
    field("Password").fill(PASSWORD)
    field("Foxglen").check()
    button(page, "Create account").click()
    expect(field("E-mail")).to_have_accessible_description("That address has an account. Log in.")
    button(account.dialog(page), "Log in").click()
    expect(field("E-mail")).to_have_value("")


@pytest.mark.parametrize("renewal", ["silent", "one click"])
@pytest.mark.full_only
def test_a_token_that_expires_mid_game_loses_nothing(page, issuer, monkeypatch, renewal):
    monkeypatch.setattr(issuer, "token_lifetime_s", -10)  # only the allowed skew keeps it good
    monkeypatch.setattr(google, "CLOCK_SKEW_S", 600)
    page.goto("/cybertyper")
    account.sign_up_with_google(page)
    typer.begin(page)
    typer.shoot(page)
    monkeypatch.setattr(issuer, "token_lifetime_s", 3600)
    monkeypatch.setattr(google, "CLOCK_SKEW_S", 0)
    if renewal == "one click":
        page.evaluate("google.accounts.id.disableAutoSelect()")
    typer.end_run(page)
    if renewal == "one click":
        account.choose_google_account(page, "grace@example.com")
        expect(page.get_by_text("That is another Google account")).to_be_visible()
        account.choose_google_account(page)
    expect(page.get_by_text("Your best ranks #1 of 1")).to_be_visible()


def test_without_a_client_id_the_dialog_says_that_google_is_off(page, configure):
    configure(ARCADE_GOOGLE_CLIENT_ID="")
    page.goto("/")
    account.open_entrance(page)
    expect(page.get_by_text("Google sign-in is off")).to_be_visible()


def test_mailed_links_verify_and_reset(page, api, mailbox):
    sign_up(api)
    page.goto(mailbox.link(ADA))
    button(page, "Log in to confirm").click()
    account.submit_login(page)
    expect(page.get_by_text(f"{ADA} is verified.")).to_be_visible()
    account.log_out(page)

    account.open_entrance(page)
    button(page, "Forgot your password?").click()
    page.get_by_label("E-mail").fill(ADA)
    button(page, "Mail me a reset link").click()
    expect(page.get_by_text("a link is on its way")).to_be_visible()
    page.goto(mailbox.link(ADA))
    page.get_by_label("New password").fill("a new one")
    button(page, "Save password").click()
    expect(account.shown_name(page)).to_have_text("Ada")


def test_settings_change_house_and_password_download_and_delete(page):
    page.goto("/")
    account.open_entrance(page, "Sign up")
    account.finish_sign_up(page, email=ADA)
    button(page, "Settings").click()
    button(page, "Account and data").click()
    page.get_by_label("Starfall").check()
    button(page, "Change password").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("a new one")
    button(page, "Save password").click()
    expect(page.get_by_text("Password changed")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Download my data").click()
    assert json.loads(download.value.path().read_text())["player"]["house"] == "starfall"

    button(page, "Delete my account").click()
    page.get_by_label("Type Ada to confirm").fill("Ada")
    button(page, "Delete for good").click()
    expect(account.shown_name(page)).to_have_text("Guest")
    account.open_entrance(page)
    account.submit_login(page, "a new one")
    expect(page.get_by_text("Wrong e-mail address or password.")).to_be_visible()


@pytest.mark.parametrize(
    "screen", [pytest.param(DESKTOP, marks=pytest.mark.full_only), PHONE], ids=["desktop", "phone"]
)
def test_a_long_board_scrolls_and_finds_the_player_from_the_pause_menu(arcade, new_page, screen):
    for number in range(1, 71):
        score(registered(f"WWWWWWWWWW{number:02}"), number * 1000)
    page = new_page(arcade, screen)
    page.goto("/cybertyper")
    account.open_entrance(page, "Sign up")
    expect(page.get_by_label("Owlmoor")).to_be_visible()
    assert_presentable(page)
    account.finish_sign_up(page, email=ADA)
    score(page.request.get("/api/me").json()["id"], 20_500)
    account.shown_name(page).click()
    expect(page.get_by_label("Owlmoor")).to_be_checked()
    assert_presentable(page)
    page.keyboard.press("Escape")

    typer.begin(page)
    button(page, "Pause").click()
    button(page, "Leaderboard").click()
    rows = account.board_rows(page)
    for count in (25, 50, 71):
        expect(rows).to_have_count(count)
        rows.last.evaluate("row => row.closest('section').scrollTo(0, 1e6)")
    button(page, "Around me").click()
    expect(button(page, "Show higher")).to_be_attached()
    expect(rows.filter(has_text="★")).to_be_in_viewport()
    expect(rows.filter(has_text="★")).to_have_text("51Ada ★20,500")
    assert_presentable(page)
    page.keyboard.press("Escape")
    expect(button(page, "Resume")).to_be_visible()


def test_a_house_that_could_not_be_saved_is_not_shown_as_chosen(page):
    page.request.post("/api/empires/realm", data={"house": "starfall"})
    page.goto("/")
    account.open_entrance(page, "Sign up")
    expect(page.get_by_label("Starfall")).to_be_checked()  # the guest's own
    account.finish_sign_up(page, email=ADA)
    account.shown_name(page).click()
    page.route("**/api/me", lambda route: route.fulfill(status=422, json={"detail": "No."}))
    page.get_by_label("Starfall").click()
    expect(page.get_by_text("No.", exact=True)).to_be_visible()
    expect(page.get_by_label("Owlmoor")).to_be_checked()
    page.unroute_all()
    button(page, "Log out").click()
    expect(account.shown_name(page)).to_be_focused()


def test_another_boards_rows_never_stand_in(page):
    score(registered("Rival"), 5000)
    page.goto("/")
    button(page, "Leaderboard").first.click()
    expect(account.board_rows(page)).to_have_count(1)
    page.route("**/api/boards/**", lambda route: None)  # never answered
    button(page, "Overdrive").click()
    expect(account.dialog(page)).to_contain_text("Loading")
    expect(account.board_rows(page)).to_have_count(0)
