"""Who is playing: across logins, tabs, devices and lost replies."""

import pytest
from playwright.sync_api import expect

from chalicelib import settings
from chalicelib.accounts import google
from chalicelib.stores import mysql
from tests.support import account_page as account
from tests.support import typer as typer_api
from tests.support import typer_page as typer
from tests.support.accounts import PASSWORD, bearer, log_in, sign_up
from tests.support.checks import eventually, ok
from tests.support.pages import PHONE, assert_presentable, button, lose_replies, share_login

ADA = "ada@example.com"


def play_a_run(page):
    typer.begin(page, name="Visitor")
    typer.shoot(page)


@pytest.mark.parametrize("bring", [True, False])
def test_a_login_says_what_it_brings_along_and_can_decline(arcade, new_page, api, clock, bring):
    sign_up(api)
    api.cookies.clear()
    ok(typer_api.send(api, typer_api.start(api, "Visitor").shoot(), clock), 201)
    ok(api.post("/api/empires/realm", json={"house": "foxglen"}), 201)
    page = new_page(arcade, PHONE)
    share_login(api, page)
    page.goto("/players/Ada")
    account.open_entrance(page)
    offer = page.get_by_label("Bring along what was played here as a guest: 1 score and a realm")
    offer.set_checked(bring)
    assert_presentable(page)
    account.submit_login(page)
    expect(account.shown_name(page)).to_have_text("Ada")
    expect(page.get_by_text("#1 of 1")).to_have_count(2 * bring)  # Classic, and its level
    assert page.request.get("/api/empires/realm").ok == bring
    account.log_out(page)
    assert page.request.get("/api/empires/realm").ok != bring


@pytest.mark.parametrize("way", ["password", "Google"])
@pytest.mark.parametrize("remember", [False, True])
def test_all_tabs_agree_and_only_keep_me_signed_in_outlasts_the_browser(page, api, way, remember):
    early = page.context.new_page()
    for tab in (early, page):
        tab.goto("/nowhere")
    sign_up(api)
    account.open_entrance(page)
    page.get_by_label("Keep me signed in").set_checked(remember)
    if way == "Google":  # which also joins the account, since its address is not verified
        account.choose_google_account(page)
        expect(page.get_by_text("This address has an account here already")).to_be_visible()
        page.get_by_label("Password").fill(PASSWORD)
        button(page, "Join the two").click()
    else:
        account.submit_login(page)
    expect(account.shown_name(early)).to_have_text("Ada")
    page.close()
    late = early.context.new_page()
    late.goto("/nowhere")
    expect(account.shown_name(late)).to_have_text("Ada")
    assert [cookie["expires"] > 0 for cookie in late.context.cookies()] == [remember]
    account.log_out(late)
    expect(account.shown_name(early)).to_have_text("Guest")


def test_someone_who_cannot_give_the_password_starts_afresh(page, api):
    sign_up(api, "Squatter", email=ADA)
    page.goto("/nowhere")
    account.open_entrance(page)
    account.choose_google_account(page)
    button(page, "That account is not mine: start afresh").click()
    account.finish_sign_up(page)
    assert ok(api.get("/api/me"))["email"] is None


@pytest.mark.parametrize("way", ["password", "Google"])
def test_a_login_that_ends_elsewhere_is_said_and_the_run_waits_for_it(page, api, issuer, way):
    sign_up(api)
    page.goto("/cybertyper")
    account.open_entrance(page)
    if way == "Google":
        login = {"json": {"password": PASSWORD}, "headers": bearer(issuer.token(ADA))}
        ok(api.post("/api/auth/login", **login))
        ok(log_in(api))
        account.choose_google_account(page)
    else:
        account.submit_login(page)
    expect(account.shown_name(page)).to_have_text("Ada")
    play_a_run(page)
    ok(api.patch("/api/me", json={"password": "a new one", "current_password": PASSWORD}))
    typer.end_run(page)
    expect(page.get_by_text("will be sent when you log in again")).to_be_visible()
    page.reload()
    expect(page.get_by_text("You have been logged out.")).to_be_visible()
    expect(account.shown_name(page)).to_have_count(0)
    typer.begin(page, name="Visitor")
    expect(page.get_by_text("Log in to go on with this.")).to_be_visible()
    assert_presentable(page)

    button(page, "Log in again").click()
    account.submit_login(page, "a new one")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert eventually(lambda: typer_api.ranking(api))[0]["guest"] is False
    assert mysql.column("SELECT id FROM players WHERE guest") == []


@pytest.mark.full_only
def test_a_member_whose_login_has_ended_is_not_told_to_sign_up(page, api):
    sign_up(api)
    share_login(api, page)
    page.goto("/cybertyper")
    play_a_run(page)
    typer.end_run(page)
    expect(page.get_by_text("Your best ranks")).to_be_visible()
    button(page, "Level 3").click()
    ok(api.patch("/api/me", json={"password": "a new one", "current_password": PASSWORD}))
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_text("Log in again to see your place.")).to_be_visible()
    expect(page.get_by_role("button", name="Sign up")).to_have_count(0)

    page.goto("/cybertyper/daily/siege")
    button(page, "Log in to enter").click()
    account.submit_login(page, "a new one")
    expect(button(page, "Verify your e-mail to enter")).to_be_visible()


def test_back_at_the_renewal_of_a_google_login_says_that_it_has_ended(page, issuer, monkeypatch):
    monkeypatch.setattr(issuer, "token_lifetime_s", -1)  # good only by the allowed skew
    page.goto("/cybertyper")
    account.sign_up_with_google(page)
    monkeypatch.setattr(google, "CLOCK_SKEW_S", 0)
    page.evaluate("google.accounts.id.disableAutoSelect()")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_text("Still you?")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("You have been logged out.")).to_be_visible()
    assert mysql.column("SELECT id FROM players WHERE guest") == []


def test_a_deletion_that_never_arrived_is_not_taken_for_done(page, api):
    page.add_init_script("Math.random = () => -1.4")  # which shortens the pauses between retries
    sign_up(api)
    share_login(api, page)
    page.goto("/nowhere")
    account.shown_name(page).click()
    button(page, "Delete my account").click()
    page.get_by_label("Type Ada to confirm").fill("Ada")
    page.context.set_offline(True)
    button(page, "Delete for good").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    with page.expect_response("**/api/auth/visit"):
        page.context.set_offline(False)
    button(page, "Log out").click()
    expect(account.shown_name(page)).to_have_text("Guest")
    assert page.get_by_text("Deleted, with every score").count() == 0


def test_an_account_without_an_address_adds_one(page, api, mailbox):
    sign_up(api)
    mysql.execute("UPDATE accounts SET email = NULL")
    share_login(api, page)
    page.goto("/nowhere")
    account.shown_name(page).click()
    button(page, "Add an address").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New e-mail address").fill("new@example.com")
    button(page, "Save address").click()
    expect(page.get_by_text("Address saved")).to_be_visible()
    page.goto(mailbox.link("new@example.com"))
    expect(page.get_by_text("new@example.com is verified.")).to_be_visible()


def test_a_login_whose_cookie_has_gone_is_said_in_every_tab(page, api):
    sign_up(api)
    share_login(api, page)
    tabs = [page.context.new_page(), page]
    for tab in tabs:
        tab.goto("/cybertyper")
        expect(account.shown_name(tab)).to_have_text("Ada")
    page.context.clear_cookies()
    typer.begin(page, name="Visitor")
    for tab in tabs:
        expect(tab.get_by_text("You have been logged out.")).to_be_visible()
    assert mysql.column("SELECT id FROM players WHERE guest") == []
    button(page, "Play as a guest").click()
    for tab in tabs:
        expect(account.shown_name(tab)).to_have_text("Guest")


def test_blocked_cookies_get_one_notice_that_names_the_cause(page):
    def without_cookies(route):
        reply = route.fetch()
        page.context.clear_cookies()
        headers = {name: value for name, value in reply.headers.items() if name != "set-cookie"}
        route.fulfill(response=reply, headers=headers)

    for path in ("**/api/runs", "**/api/empires/realm"):
        page.route(path, without_cookies)
    page.goto("/cybertyper")
    play_a_run(page)
    typer.end_run(page)
    expect(page.get_by_text("This run was not stored")).to_be_visible()
    expect(page.get_by_text("cookies")).to_have_count(1)
    page.goto("/empires")
    page.get_by_label("Foxglen").check()
    button(page, "Found your realm").click()
    expect(page.get_by_text("This browser is blocking cookies")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize("lost", [1, 4], ids=["one reply", "every reply"])
def test_a_lost_reply_to_a_password_change_or_a_deletion_shows_as_done(page, api, lost):
    page.add_init_script("Math.random = () => -1.4")  # which shortens the pauses between retries
    sign_up(api)
    share_login(api, page)
    page.goto("/nowhere")
    account.shown_name(page).click()
    button(page, "Change password").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("a new one")
    lose_replies(page, "**/api/me", times=lost)
    button(page, "Save password").click()
    expect(page.get_by_text("Password changed")).to_be_visible()

    button(page, "Delete my account").click()
    page.get_by_label("Type Ada to confirm").fill("Ada")
    lose_replies(page, "**/api/me", times=lost)
    button(page, "Delete for good").click()
    expect(page.get_by_text("Deleted, with every score")).to_be_visible()
    expect(account.shown_name(page)).to_have_text("Guest")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_failed_mail_a_mistyped_address_and_an_expired_link(page, mailbox, configure, clock):
    sender = settings.current().mail_from
    configure(ARCADE_MAIL_FROM="unverified@example.org")
    page.goto("/nowhere")
    account.open_entrance(page, "Sign up")
    account.finish_sign_up(page, email="ada@faß.example")
    expect(page.get_by_text("confirm ada@xn--fa-hia.example could not be sent")).to_be_visible()
    expect(button(page, "Send another")).to_be_visible()
    configure(ARCADE_MAIL_FROM=sender)
    button(page, "Change address").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New e-mail address").fill(ADA)
    assert_presentable(page)
    button(page, "Save address").click()
    expect(page.get_by_text("Address saved")).to_be_visible()

    links = [mailbox.link(ADA)]
    page.request.post("/api/auth/reset-mail", data={"email": ADA})
    links.append(mailbox.link(ADA))
    clock.advance(days=4)
    for link, then in zip(links, ("A new link is on its way", "Mail me a reset link"), strict=True):
        page.goto(link)
        expect(page.get_by_role("alert")).to_contain_text("This link has expired")
        button(page, "Send another").click()
        expect(page.get_by_text(then)).to_be_visible()
