"""Playing a club's contest, and its race, in each game's own page."""

import re

import pytest
from playwright.sync_api import expect

from chalicelib.stores import mysql
from tests.support import account_page, delving, hopper, hopper_page, typer_page
from tests.support import hopper_sharing as sharing
from tests.support.accounts import sign_up
from tests.support.checks import ok
from tests.support.clubs import Club
from tests.support.contests import Contest
from tests.support.pages import PHONE, assert_presentable, button, lose_replies, share_login

pytestmark = pytest.mark.full_only

# The start's key is forgotten as its run is shown. React puts a render off by posting a message,
# and a busy device handles a second tap before that, as it does this timer.
WATCH_START = """(start) => {
    const [post, remove] = [MessagePort.prototype.postMessage, Storage.prototype.removeItem];
    const held = [];
    MessagePort.prototype.postMessage = function (data) { held.push([this, data]) };
    window.stillThere = new Promise((tell) => {
        Storage.prototype.removeItem = function (key) {
            remove.call(this, key);
            if (!key.includes("contest-start")) return;
            setTimeout(() => {
                tell(start.isConnected);
                MessagePort.prototype.postMessage = post;
                for (const [port, data] of held) port.postMessage(data);
            });
        };
    });
}"""


@pytest.fixture
def club(new_client, clock):
    return Club(new_client)


@pytest.fixture
def ann(club):
    return club.join("Ann")


@pytest.fixture
def phone(arcade, new_page, ann):
    page = new_page(arcade, PHONE)
    share_login(ann, page)
    return page


def enter(page, contest):
    page.goto(f"/{contest.made['game']}/contest/{contest.club.id}/{contest.id}")
    expect(page.get_by_role("heading", level=1)).to_have_text(contest.made["title"])


def panel(page):
    return page.get_by_role("region", name="Contest")


def type_words(page, count):
    word = page.locator("[aria-current][data-word]")
    for _ in range(count):
        page.keyboard.type(word.get_attribute("data-word") + " ")


def test_a_typing_try_outlives_a_lost_reply_and_ends_with_its_place(club, phone, clock):
    contest = Contest(club, title="Friday spelling", tries=1)
    for name, words in [("Bo", 30), ("Cy", 25), ("Dee", 20), ("Flo", 1)]:
        contest.sprint(club.join(name), clock, words)
    enter(phone, contest)
    expect(panel(phone)).to_contain_text("1 try left")
    assert_presentable(phone)
    lose_replies(phone, "**/contests/*/runs", times=4)
    button(phone, "Start").click()
    expect(panel(phone)).to_contain_text("Your last try is waiting")
    phone.get_by_role("link", name="Back to the club").click()
    phone.get_by_role("link", name="Play Friday spelling").click()
    expect(panel(phone)).to_contain_text("Your last try is waiting")
    phone.reload()
    button(phone, "Start").click()
    type_words(phone, 5)
    clock.advance(minutes=1)
    typer_page.end_run(phone)

    expect(panel(phone)).to_contain_text("You are #4 of 5")
    expect(panel(phone).get_by_role("button")).to_have_count(0)
    phone.set_viewport_size({"width": 844, "height": 340})
    expect(panel(phone).get_by_role("link")).to_be_in_viewport(ratio=1)
    back = phone.get_by_role("link", name="Back to the club")
    expect(back).to_have_attribute("href", f"/clubs/{club.id}")
    assert_presentable(phone)


def test_start_is_gone_before_a_second_tap_and_no_points_take_no_place(club, phone, clock):
    enter(phone, Contest(club, tries=3))
    button(phone, "Start").evaluate(WATCH_START)
    button(phone, "Start").click()
    expect(typer_page.entry(phone)).to_be_visible()
    assert not phone.evaluate("stillThere")
    phone.keyboard.type("?")
    clock.advance(minutes=1)
    typer_page.end_run(phone)

    expect(panel(phone)).to_contain_text("This try earned no score")
    expect(panel(phone)).to_contain_text("2 tries left")
    expect(button(phone, "Challenge a friend")).to_have_count(0)
    phone.set_viewport_size({"width": 844, "height": 340})
    expect(button(phone, "Start another try")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("published", [False, True])
def test_a_hopper_try_is_one_ticket_and_ends_with_its_place(club, ann, phone, clock, published):
    stage = sharing.publish(club.leader, clock)["id"] if published else "1-3"
    contest = Contest(club, kind="platformer.score", settings={"stage": stage}, tries=2)
    phone.add_init_script(hopper_page.STEPPED_FRAMES)
    enter(phone, contest)
    with phone.expect_response("**/contests/*/runs") as starting:
        button(phone, "Start").click()
    expect(phone.get_by_role("timer")).to_be_visible()
    expect(phone.locator(".hud-player")).to_contain_text("Ann")
    hopper_page.settle(phone)
    clock.advance(minutes=21)
    opening = [] if published else hopper.SCORING_ON_1_3
    hopper_page.play(phone, [*sharing.to_the_end(starting.value.json(), opening), [200, 0]])

    expect(panel(phone)).to_contain_text("You are #1 of 1")
    assert contest.seen(ann)["me"]["tries"] == 1
    assert_presentable(phone)
    phone.wait_for_timeout(1300)  # until a press can no longer be a late jump
    button(phone, "Start another try").click()
    expect(panel(phone)).to_have_count(0)
    assert contest.seen(ann)["me"]["tries"] == 2


def test_the_club_leads_back_into_a_last_dungeon_try(club, phone):
    enter(phone, Contest(club, kind="dungeon.escape", title="Crypt", tries=1))
    button(phone, "Start").click()
    expect(phone).to_have_url(re.compile(r"/dungeon/\w{32}$"))
    phone.goto(f"/clubs/{club.id}")
    phone.get_by_role("link", name="Open Crypt").click()
    expect(phone.get_by_role("link", name="Go on with your try")).to_be_visible()


def test_a_dungeon_try_is_resumed_and_ends_with_its_place(club, ann, phone):
    contest = Contest(club, kind="dungeon.escape")
    enter(phone, contest)
    button(phone, "Start").click()
    expect(phone).to_have_url(re.compile(r"/dungeon/\w{32}$"))
    address = phone.url
    enter(phone, contest)
    phone.get_by_role("link", name="Go on with your try").click()
    expect(phone).to_have_url(address)

    won = delving.win(ann, contest={"club_id": club.id, "id": contest.id})
    phone.goto(f"/dungeon/{won['id']}")
    expect(panel(phone)).to_contain_text("You are #1 of 1")
    assert_presentable(phone)


def test_a_member_answers_the_call_and_the_leader_starts_it_from_the_projector(club, phone, page):
    phone.goto(f"/cybertyper/heat/{club.id}")
    expect(phone.get_by_role("alert")).to_contain_text("not being called")
    (heat,) = ok(club.leader.post(f"{club.url}/race", json={}))["race"]["heats"]
    button(phone, "Try again").click()
    expect(typer_page.racers(phone)).to_contain_text("Ann")
    expect(phone.get_by_role("link", name="Back to the club")).to_be_visible()
    assert_presentable(phone)
    club.leader.cookies.set(*club.leader.headers["Cookie"].split("=", 1))
    share_login(club.leader, page)
    page.goto(f"/cybertyper/race/{heat['room']}")
    with page.expect_response("**/api/clubs/*/race/start"):
        button(page, "Start race").click()
    expect(typer_page.entry(phone)).to_be_visible()


def test_the_call_reaches_a_contests_screen_and_its_end_leads_back_to_the_club(club, phone):
    enter(phone, Contest(club, title="Friday spelling"))
    ok(club.leader.post(f"{club.url}/race", json={}))
    expect(join := panel(phone).get_by_role("link", name="Join the race")).to_be_in_viewport()
    assert_presentable(phone)
    phone.wait_for_timeout(450)
    join.click()
    expect(typer_page.racers(phone)).to_contain_text("Ann")
    ok(club.leader.delete(f"{club.url}/race"))
    expect(phone.get_by_role("heading", level=1)).to_have_text("Class 4B")


def test_a_start_that_needed_a_login_stops_asking_once_there_is_one(club, api, page):
    sign_up(api)
    share_login(club.join(api=api), page)
    enter(page, Contest(club))
    mysql.execute("DELETE FROM sessions")
    button(page, "Start").click()
    expect(button(page, "Start")).to_have_count(0)
    expect(panel(page).get_by_role("alert")).to_have_count(1)
    button(panel(page), "Log in").click()
    account_page.submit_login(page)
    expect(button(page, "Start")).to_be_visible()
    expect(panel(page).get_by_role("alert")).to_have_count(0)
