"""A club's contest in Game of Empires, from the leader's form to the final places."""

from playwright.sync_api import expect

from tests.support import empires
from tests.support.checks import ok
from tests.support.clubs import Club
from tests.support.empires_page import PAUSE_MS, open_drawer
from tests.support.pages import DESKTOP, PHONE, assert_presentable, button, share_login


def test_a_pupil_enters_with_one_press_and_wins_while_away(
    arcade, new_client, new_page, clock, lucky_dice
):
    club = Club(new_client)
    ann, leader, pupil = club.join("Ann"), new_page(arcade, DESKTOP), new_page(arcade, PHONE)
    club.leader.cookies.set(*club.leader.headers["Cookie"].split("=", 1))
    share_login(club.leader, leader), share_login(ann, pupil)
    first, *_ = empires.found(ann)["actions"]

    leader.goto(f"/clubs/{club.id}")
    button(leader, "New contest").click()
    leader.get_by_label("Tries").fill("3")
    leader.get_by_label("Game", exact=True).select_option("empires.adventures")
    expect(leader.get_by_text("counts one, in any land")).to_be_visible()
    expect(leader.get_by_label("Tries")).to_have_count(0)
    button(leader, "Set the contest").click()

    pupil.goto(leader.get_by_role("link", name="Play Most adventures").get_attribute("href"))
    expect(button(pupil, "Enter the contest")).to_be_in_viewport(ratio=1)
    assert_presentable(pupil)
    button(pupil, "Enter the contest").tap()
    expect(pupil.locator(".marker")).to_have_count(20)
    pupil.wait_for_timeout(PAUSE_MS)
    open_drawer(pupil, "Realm")
    expect(pupil.get_by_role("link", name="Most adventures")).to_contain_text("#1 of 1 · 0 won")
    pupil.close()

    ok(empires.act(ann, first))
    clock.advance(days=8)
    leader.reload()
    places = leader.get_by_role("list", name="Final places").get_by_role("listitem")
    expect(places).to_have_text(["1Ann1 won"])
