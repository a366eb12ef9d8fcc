"""A walk through every screen at both sizes, with axe and a check for overflow at each stop."""

import pytest
from playwright.sync_api import expect

from chalicelib.accounts import google
from chalicelib.games.empires import service
from tests.support import account_page as account
from tests.support import dungeon, dungeon_page, empires, hopper, hopper_page, typer, typer_page
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.pages import DESKTOP, PHONE, assert_presentable, button, share_login
from tests.support.sockets import ticket_for


@pytest.fixture(
    params=[pytest.param(DESKTOP, marks=pytest.mark.full_only), PHONE], ids=["desktop", "phone"]
)
def screen(request):
    return request.param


@pytest.fixture
def page(arcade, new_page, screen):
    return new_page(arcade, screen, reduced_motion="reduce")


def see(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()
    expect(page.get_by_text("Loading", exact=True)).to_have_count(0)
    assert_presentable(page)


def test_the_hall_and_the_ways_in(page):
    page.goto("/")
    see(page, "Nobody yet")
    button(page, "Leaderboard").first.click()
    see(page, "No scores here yet")
    page.keyboard.press("Escape")
    button(page, "Settings").click()
    see(page, "Account and data")
    button(page, "Account and data").click()
    see(page, "You are playing as a guest")
    page.keyboard.press("Escape")
    page.goto("/nowhere")
    see(page, "No cabinet here")
    account.open_entrance(page)
    account.submit_login(page)
    see(page, "Wrong e-mail address or password.")
    button(page, "Forgot your password?").click()
    see(page, "Mail me a reset link")
    page.goto("/players/Nobody")
    see(page, "Try again")
    page.route("**/assets/CyberTyper*.js", lambda route: route.abort())
    page.add_init_script("console.error = () => {}")  # React reports what it catches
    page.goto("/cybertyper")
    see(page, "Out of order")


def test_an_account(page, api, mailbox):
    sign_up(api)
    page.goto(mailbox.link("ada@example.com"))
    see(page, "Log in to confirm")
    ok(api.post("/api/auth/reset-mail", json={"email": "ada@example.com"}))
    page.goto(mailbox.link("ada@example.com"))
    see(page, "New password")
    share_login(api, page)
    page.goto("/players/Ada")
    see(page, "No ranked score yet")
    account.shown_name(page).click()
    button(page, "Change password").click()
    button(page, "Delete my account").click()
    see(page, "Delete for good")


def test_google_and_a_daily_of_cybertyper(page, issuer, monkeypatch):
    monkeypatch.setattr(issuer, "token_lifetime_s", -10)
    monkeypatch.setattr(google, "CLOCK_SKEW_S", 600)
    page.goto("/cybertyper/daily")
    see(page, "Sign up to enter")
    button(page, "Sign up to enter").click()
    see(page, "Create account")
    account.choose_google_account(page)
    see(page, "Google knows you")
    account.finish_sign_up(page)
    button(page, "Take today's try").click()
    typer_page.shoot(page)
    monkeypatch.setattr(issuer, "token_lifetime_s", 3600)
    monkeypatch.setattr(google, "CLOCK_SKEW_S", 0)
    page.evaluate("google.accounts.id.disableAutoSelect()")
    typer_page.end_run(page)
    expect(page.get_by_text("Still you?")).to_be_visible()
    assert_presentable(page)
    account.choose_google_account(page)
    expect(page.get_by_role("list", name="Daily scores")).to_contain_text("Ada")
    see(page, "#1 of 1")


def test_cybertyper(page):
    page.goto("/cybertyper")
    page.get_by_label("Your name").fill("W" * 20)
    see(page, "pick one to start")
    typer_page.begin(page, name="W" * 20, level=1)
    typer_page.shoot(page)
    see(page, "Combo")
    button(page, "Pause").click()
    see(page, "Paused")
    button(page, "End run and keep score").click()
    expect(typer_page.top_five(page).first).to_contain_text("W" * 20)
    see(page, "Verified by the server")
    with page.expect_popup() as watching:
        page.get_by_role("link", name="Watch").click()
    see(watching.value, "HP 100%")
    watching.value.close()
    expect(page.get_by_role("heading", name="Final score")).to_be_visible()


def test_a_race(page, api, open_socket):
    race = ok(api.post(f"{typer.API}/races", json={"player_name": "W" * 20, "level": 1}), 201)
    path = f"{typer.API}/races/{race['id']}"
    open_socket(ticket_for(api, f"race:{race['id']}"))
    page.goto(f"/cybertyper/race/{race['id']}")
    see(page, "You are invited")
    page.get_by_label("Your name").fill("Bo")
    button(page, "Join").click()
    see(page, "Race lobby")
    button(page, "Start race").click()
    typer_page.shoot(page)
    see(page, "Combo")
    ok(api.post(f"{path}/leave"))
    typer_page.end_run(page)
    see(page, "Final places")


def test_pipe_hopper(page, api, clock):
    sign_up(api)
    best = hopper.clear(api, clock)["id"]
    page.add_init_script(hopper_page.STEPPED_FRAMES)
    page.goto(f"/platformer/watch/{best}")
    see(page, "Race this ghost")
    page.get_by_role("link", name="Race this ghost").click()
    see(page, "Ghost race")
    button(page, "Back").click()
    see(page, "Play as Guest")
    button(page, "Play as Guest").click()
    see(page, "Clover Meadow")
    button(page, "Keys").click()
    see(page, "Esc pauses")
    page.keyboard.press("Escape")
    seed = hopper_page.begin(page, hopper_page.stage_card(page, "1-1"))["seed"]
    see(page, "Hold jump")
    button(page, "Pause").click()
    see(page, "Restart")
    button(page, "Restart").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    hopper_page.settle(page)
    clock.advance(minutes=10)
    with page.expect_response("**/api/platformer/runs") as again:
        hopper_page.play(page, [*hopper.losing_log("1-1", seed), [5, 0]])
    see(page, "Verified by the server")
    expect(button(page, "Again")).to_be_visible()
    page.keyboard.press("Enter")
    seed = again.value.json()["seed"]
    expect(button(page, "Again")).to_have_count(0)
    hopper_page.settle(page)
    (log,) = hopper.clearing_logs([("1-1", seed, {"running": True})])
    clock.advance(minutes=2)
    hopper_page.play(page, [*log, [200, 0]])
    see(page, "would rank")
    expect(button(page, "Next stage")).to_be_enabled()


def test_empires(page, screen, api, clock, monkeypatch):
    def open_panel(name):
        if screen is PHONE:
            page.get_by_role("navigation", name="Panels").get_by_role("button", name=name).tap()

    monkeypatch.setattr(service, "new_dice", lambda: empires.Loaded(succeeds=True))
    page.goto("/empires")
    see(page, "Foxglen")
    ok(empires.act(api, empires.found(api, house="foxglen")["actions"][5]))
    share_login(api, page)
    page.reload()
    see(page, "The Home Shires")
    open_panel("Realm")
    button(page, "More Magic").click()
    see(page, "Spend 1 point")
    for control, shown in (("Chronicle", "Reign 1 begins"), ("Alliance", "Found an alliance")):
        button(page, control).click()
        see(page, shown)
        button(page, "Close").click()
    button(page, "Alliance").click()
    button(page, "Found an alliance").click()
    see(page, "Joint raids")
    button(page, "Close").click()
    button(page, "Leaderboard").click()
    button(page, "Houses").click()
    see(page, "Owlmoor")
    button(page, "Close").click()
    open_panel("Adventures")
    quest = page.get_by_role("complementary", name="Adventures").get_by_text("Shoo the crows")
    quest.tap() if screen is PHONE else quest.hover()
    see(page, "This counts the points that you have placed")

    clock.advance(minutes=5)
    for level, moment in (("easy", "New lands lie open"), ("hard", "The empire is yours")):
        page.goto("about:blank")
        empires.one_adventure_short_of_the_end_of(level, api)
        clock.advance(minutes=30)
        page.goto("/empires")
        see(page, "While you were away")
        button(page, "To the map").click()
        see(page, moment)


def test_the_dungeon(page, api, monkeypatch):
    def show(run, text):
        page.goto(f"/dungeon/{run['id']}")
        see(page, text)

    def reaching(until, **options):
        made = dungeon.rigged(monkeypatch, until, **options)
        return dungeon.follow(api, dungeon.start(api, "W" * 24), made)

    sign_up(api)
    share_login(api, page)
    show(dungeon.start(api, method="roll"), "Choose a class")
    trio = [dungeon_page.foe(step, pattern=[step]) for step in ("wind_up", "flurry", "guard")]
    crowded = dungeon_page.staged(api, dungeon_page.facing(*trio, phase="encounter"))
    show(crowded, "Roll initiative")
    show(ok(dungeon.send(api, crowded, "fight")), "to hit, for")
    show(dungeon_page.staged(api, dungeon_page.at_an_event), "Needs 500 gold")
    loot = dungeon_page.on_the_floor("weapon", "potion")
    won = dungeon_page.staged(api, dungeon_page.winning, loot, dungeon_page.with_rewards)
    show(dungeon.follow(api, won, ["perk:0"]), "Price:")
    dungeon_page.press_digit(page, 1)
    dungeon_page.at_version(page, won["version"] + 2)
    see(page, "Choose a door")
    page.get_by_role("region", name="Character").get_by_role("button").first.click()
    expect(dungeon_page.choices(page).filter(has_text="Drop")).to_be_in_viewport()
    see(page, "Back")
    show(reaching(lambda run: run.status == "dead", flees="never"), "You died")
    landed = reaching(dungeon.at_checkpoint)
    show(landed, "Go deeper")
    show(ok(dungeon.send(api, landed, "leave")), "Your best ranks")
    page.goto(f"/dungeon/watch/{landed['id']}")
    see(page, "Beat it")
    page.goto("/dungeon")
    see(page, "Escaped")
    dungeon_page.press(page, "Buy from a pool")
    see(page, "points left")
