import re

import pytest
from playwright.sync_api import expect

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.content import kinds
from chalicelib.games.empires import service
from chalicelib.live import connections, rooms
from chalicelib.stores import mysql
from tests.support import dungeon, hopper, typer, typer_page
from tests.support.account_page import dialog, sign_up_with_google
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.empires import Loaded
from tests.support.hopper_page import STEPPED_FRAMES, begin, open_stages, play, stage_card
from tests.support.pages import PHONE, assert_presentable, button
from tests.support.typer_page import racers

REAL_TIME_GAMES = pytest.mark.parametrize(
    "game", ["cybertyper", pytest.param("platformer", marks=pytest.mark.full_only)]
)


def drop_every_socket():
    for player_id in mysql.column("SELECT id FROM players"):
        for connection in connections.of_player(player_id):
            rooms.drop(connection)


def test_two_browsers_race_through_a_dropped_connection(page, arcade, new_page):
    page.goto("/cybertyper")
    page.get_by_label("Your name").fill("<b>Ann")
    page.get_by_label("Level 3").check()
    button(page, "Race friends").click()
    button(page, "Race").click()
    other = new_page(arcade, PHONE)
    other.goto(page.get_by_label("Invitation link").input_value())
    other.get_by_label("Your name").fill("Bo")
    button(other, "Join").click()
    button(other, "Ready!").click()
    expect(page.get_by_text("Bo: Ready!")).to_be_visible()
    assert_presentable(other)
    button(page, "Start race").click()

    word = typer_page.falling(other).first.text_content()
    assert typer_page.shoot(page) == [word]
    drop_every_socket()
    typer_page.shoot(page)
    score = typer_page.reading(page, "Score").inner_text()
    expect(racers(other).first).to_have_text(re.compile(f"<b>Ann.*HP.*{score}"))
    for each in (page, other):
        typer_page.end_run(each)
    for each in (page, other):
        expect(racers(each)).to_contain_text([f"#1<b>Annfinished{score}", "#2Bofinished0"])
    button(other, "Rematch").click()
    expect(typer_page.entry(page)).to_be_visible()


@pytest.mark.full_only
def test_two_browsers_raid_through_a_dropped_connection(page, arcade, new_page, clock, monkeypatch):
    monkeypatch.setattr(service, "new_dice", lambda: Loaded(True))
    other, link = new_page(arcade), "/empires"
    for each, house in ((page, "Foxglen"), (other, "Owlmoor")):
        each.goto(link)
        each.get_by_label(house).check()
        button(each, "Found your realm").click()
        if each is page:
            button(page, "Alliance").click()
        button(each, "Found an alliance" if each is page else "Accept the invitation").click()
        link = each.get_by_label("Invitation link").input_value()
    expect(page.get_by_role("list", name="Allies")).to_contain_text("Guest of Owlmooronline")

    drop_every_socket()
    button(page, "Call: Storm the smugglers' cove").click()
    button(other, "Pledge").click()
    expect(dialog(page)).to_contain_text("Back in 0:4")
    assert_presentable(page)
    second_tab = page.context.new_page()
    second_tab.goto("/empires")
    expect(second_tab.get_by_role("button", name="raiding")).to_be_visible()
    clock.advance(seconds=45)
    for each in (page, other):
        each.keyboard.press("Escape")
    button(second_tab, "Sell the spring wool: available").click()
    expect(other.get_by_text("Success: Storm the smugglers' cove")).to_be_attached()
    # Either of a realm's two tabs may be the one that tells its news, but both get the spoils.
    for each in (page, second_tab):
        expect(each.locator("[data-counter=peasants]:visible b")).to_have_text(str(20 - 3 + 7 - 3))
    expect(page.get_by_role("timer")).to_be_attached()
    expect(other.locator(".party")).to_have_text("Guest of Foxglen")


@pytest.mark.parametrize("game", ["CyberTyper 2026", "Pipe Hopper", "Dungeon Escape"])
def test_a_replay_opened_signed_out_ends_on_its_ranked_score(game, api, page, clock, monkeypatch):
    sign_up(api)
    if game == "CyberTyper 2026":
        run = typer.start(api, level=3).shoot(12).miss().type("zz\n").shoot(3)
        score = ok(typer.send(api, run, clock), 201)["score"]
    elif game == "Pipe Hopper":
        score = hopper.clear(api, clock)["score"]
    else:
        made = dungeon.rigged(monkeypatch, dungeon.at_checkpoint)
        score = dungeon.follow(api, dungeon.start(api), [*made, "leave"])["score"]
    page.goto("/")
    button(page.get_by_role("article", name=game), "Leaderboard").click()
    if game == "Pipe Hopper":
        button(page, "1-1").click()
    page.get_by_role("link", name="Watch Ada").click()
    button(page, "Pause").click()
    position, shown = page.get_by_label("Position"), page.get_by_label("Score", exact=True)
    length = int(position.get_attribute("max"))
    position.fill(str(length))
    expect(shown).to_have_text(f"{score:,g}")
    position.fill("0")
    expect(shown).to_have_text("0")
    assert_presentable(page)
    position.fill(str(length - (6 if game == "Dungeon Escape" else 240)))
    button(page, "4×").click()
    button(page, "Play").click()
    expect(page.get_by_text("Ranked score")).to_be_visible()
    expect(shown).to_have_text(f"{score:,g}")


def test_watching_from_the_pause_panel_keeps_the_run(api, page, clock):
    sign_up(api)
    hopper.clear(api, clock)
    open_stages(page)
    begin(page, stage_card(page, "1-1"))
    page.keyboard.press("Escape")
    button(page, "Leaderboard").click()
    with page.expect_popup() as watching:
        page.get_by_role("link", name="Watch Ada").click()
    expect(watching.value.get_by_label("Position")).to_be_visible()
    watching.value.close()
    page.keyboard.press("Escape")
    expect(button(page, "Continue")).to_be_visible()


def test_racing_a_ghost_changes_nothing_in_the_players_own_world(api, page, clock):
    sign_up(api)
    page.add_init_script(STEPPED_FRAMES)
    page.goto(f"/platformer/watch/{hopper.clear(api, clock)['id']}")
    page.get_by_role("link", name="Race this ghost").click()
    seed = begin(page, button(page, "Go"))["seed"]
    expect(page.get_by_text("Racing the ghost of Ada")).to_be_visible()
    clock.advance(minutes=20)
    play(page, [*hopper.losing_log("1-1", seed), [5, 0]])
    expect(page.get_by_text("Verified by the server")).to_be_visible()


def test_a_ghost_of_a_stage_that_has_been_redrawn_is_refused(api, page, clock, tmp_path):
    sign_up(api)
    run = hopper.clear(api, clock)["id"]
    shipped = (project.root() / "seed/platformer/1-1.txt").read_text()
    (tmp_path / "1-1.txt").write_text(shipped.replace("ooo", "...", 1))
    kinds.load(seeding.check([tmp_path / "1-1.txt"]), from_seed_folder=False)
    page.goto(f"/platformer/ghost/{run}")
    button(page, "Go").click()
    expect(page.get_by_role("alert")).to_contain_text("an earlier version of this stage")


@REAL_TIME_GAMES
def test_a_daily_whose_start_was_never_answered_can_still_be_played_once(page, game):
    page.goto("/")
    sign_up_with_google(page)
    unheard = []

    def lose_the_reply(route):
        if not unheard:
            unheard.append(route.fetch().json()["id"])
        route.abort()

    page.route("**/runs", lose_the_reply)
    page.goto(f"/{game}/daily")
    button(page, "Take today's try").click()
    expect(page.get_by_text("The arcade cannot be reached.").first).to_be_visible()
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.goto(f"/{game}/daily")
    expect(dialog(page)).to_contain_text("It is still yours to play.")
    assert_presentable(page)
    with page.expect_response("**/runs") as starting:
        button(page, "Play today's try").click()
    assert [starting.value.json()["id"]] == unheard
    expect(button(page, "Pause")).to_be_visible()

    page.goto(f"/{game}/daily")
    expect(dialog(page)).to_contain_text("no ranked score. Its run has not reached the arcade.")


@REAL_TIME_GAMES
def test_a_daily_that_the_player_backs_out_of_starts_nothing_and_can_still_be_played(page, game):
    page.goto("/")
    sign_up_with_google(page)
    slow = []
    page.route("**/runs", lambda route: slow.append(route), times=2)
    page.locator(f"a[href='/{game}/daily']").click()
    with page.expect_request("**/runs"):
        button(page, "Take today's try").click()
    page.go_back()
    expect(page.get_by_text("Today's challenges", exact=True)).to_be_visible()
    slow[0].continue_()
    page.get_by_role("link", name="Still yours to play").click()
    with page.expect_request("**/runs"):
        button(page, "Play today's try").click()
    button(page, "Close").click()
    expect(page).to_have_url(f"/{game}")
    with page.expect_response("**/api/achievements"):  # which is asked for once a start is settled
        slow[1].continue_()
    expect(button(page, "Pause")).to_have_count(0)
    page.goto(f"/{game}/daily")
    button(page, "Play today's try").click()
    expect(button(page, "Pause")).to_be_visible()


def test_a_daily_from_the_hall_to_a_shared_result_and_the_profile(arcade, new_page):
    page = new_page(arcade, PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/")
    expect(page.get_by_role("list", name="Houses").get_by_role("listitem")).to_have_count(8)
    sign_up_with_google(page)
    page.get_by_role("link", name="Daily challenge: CyberTyper 2026.").click()
    assert_presentable(page)
    button(page, "Take today's try").click()
    typer_page.shoot(page)
    typer_page.end_run(page)
    notice = page.get_by_role("paragraph").filter(has_text="Hello, world").bounding_box()
    home, account, *_ = (c.bounding_box() for c in page.locator("header :is(a, button)").all())
    assert home["x"] + home["width"] <= notice["x"] <= account["x"] - notice["width"]
    button(page, "Copy").click()
    expect(button(page, "Play again")).to_have_count(0)
    shared = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        rf"CyberTyper 2026 daily, [\d-]+: [\d.]+ points, #1 of 1. {arcade}/\S+", shared
    )
    page.goto(shared.split()[-1])
    expect(page.get_by_role("list", name="Daily scores")).to_contain_text("Ada")
    expect(button(page, "Copy")).to_be_visible()
    expect(button(page, "Take today's try")).to_have_count(0)
    page.goto("/players/Ada")
    expect(page.get_by_text("1-day streak")).to_be_visible()
    assert_presentable(page)
