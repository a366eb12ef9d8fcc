"""An owner makes the arcade their own, and players' pages follow."""

import pytest
from playwright.sync_api import expect

from arcade_ops.bench import site
from arcade_ops.toolchain import website
from chalicelib.arcade.changes import SettingsChange
from chalicelib.operations import accents, arcade_settings
from tests.support import account_page as account
from tests.support import typer_page
from tests.support.clubs import Club
from tests.support.pages import assert_presentable, button, share_login
from tests.support.staff import as_owner

NAME = "Saint Bartholomew's Lunchtime Games Room"


def change(**fields):
    arcade_settings.change(SettingsChange(**fields))


def look_again(page):
    """What the page does by itself every half minute."""
    with page.expect_response("**/api/arcade"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_an_owner_dresses_the_arcade_and_a_visitor_keeps_seeing_it(page, api, arcade, new_page):
    share_login(as_owner(api), page)
    page.goto("/console/arcade")
    look = page.get_by_role("region", name="Name and look")
    look.get_by_label("Name", exact=True).fill(NAME)
    look.get_by_label("Choose a picture").set_input_files(website.folder() / "public/icon.svg")
    expect(look).to_contain_text("Choose a PNG, JPEG or WebP picture.")
    photo = website.folder() / "public/cards/empires.jpg"  # larger than the server takes
    look.get_by_label("Choose a picture").set_input_files(photo)
    expect(look.locator("canvas")).to_be_visible()
    look.get_by_label("Your own").fill("#c00000")
    expect(look).to_contain_text(f"Lightened to {accents.readable('#c00000')}")
    change(notice="<b>Finals</b> on Friday", games={"empires": False})  # another owner, meanwhile
    button(look, "Save").click()
    expect(look).to_contain_text("Saved")
    expect(page.get_by_role("switch", name="Game of Empires")).not_to_be_checked()
    assert_presentable(page)

    visitor = new_page(arcade)
    visitor.set_viewport_size({"width": 320, "height": 640})
    logo = arcade_settings.look().arcade.logo
    assert site.calls_of(visitor, "/") == [logo, "/api/auth/visit", "/api/hall"]
    expect(visitor.get_by_role("heading", level=1)).to_have_text(NAME)
    assert visitor.locator("h1 img").evaluate("(logo) => logo.naturalWidth") == 512
    expect(visitor.get_by_text("Game of Empires")).to_have_count(0)
    expect(visitor.get_by_label("Notice", exact=True)).to_have_text("<b>Finals</b> on Friday")
    expect(visitor.locator("link[rel=manifest]")).to_have_attribute("href", "/api/arcade/manifest")
    assert_presentable(visitor)
    button(visitor, "Dismiss the notice").click()

    visitor.route("**/api/**", lambda route: None)  # so all that follows is from memory
    visitor.goto("/empires")
    expect(visitor).to_have_title(f"Game of Empires · {NAME}")
    expect(visitor.get_by_text("Game of Empires is taking a break")).to_be_visible()
    expect(visitor.get_by_label("Notice", exact=True)).to_have_count(0)


def test_a_run_outlasts_its_game_being_turned_off(page):
    page.goto("/cybertyper")
    typer_page.begin(page, "Grace")
    typer_page.shoot(page)
    change(games={"cybertyper": False})
    look_again(page)
    expect(page.get_by_text("What is under way still counts")).to_be_visible()
    typer_page.end_run(page)
    expect(typer_page.top_five(page)).to_contain_text(["Grace"])
    page.reload()
    expect(page.get_by_text("CyberTyper 2026 is taking a break")).to_be_visible()
    change(games={"cybertyper": True})
    look_again(page)
    expect(page.get_by_label("Your name")).to_be_visible()


@pytest.mark.full_only
def test_an_open_page_follows_by_itself(page):
    page.clock.install()
    page.goto("/")
    expect(page.get_by_role("article")).to_have_count(4)
    expect(page.get_by_text("Loading")).to_have_count(0)
    change(name="Ours", games={"dungeon": False})
    page.clock.fast_forward(30_000)
    expect(page).to_have_title("Ours")
    expect(page.get_by_text("Dungeon Escape")).to_have_count(0)


@pytest.mark.full_only
def test_the_form_asks_for_a_clubs_code(page, new_client):
    club = Club(new_client)
    change(signup="club_code")
    page.goto("/")
    account.open_entrance(page, "Sign up")
    page.get_by_label("Club code").fill("CCCCCCC")
    expect(account.dialog(page)).to_contain_text("No club is open with that code")
    page.get_by_label("Club code").fill(club.code)
    expect(account.dialog(page)).to_contain_text("You will join Class 4B")
    assert_presentable(page)
    account.finish_sign_up(page, "Ada", "ada@example.com")
    assert "Ada" in club.names()


@pytest.mark.full_only
def test_with_listing_off_there_is_no_public_shelf(page):
    change(listing=False)
    page.goto("/cybertyper/lists?shelf=listed")
    expect(page.get_by_role("group", name="Whose lists")).to_have_text("MineFavourites")
    page.goto("/platformer/stages?title=a")
    expect(page.get_by_role("group", name="Show")).to_have_text("Arcade's ownMineFavourites")
    expect(page.get_by_role("group", name="Difficulty")).to_have_count(0)
