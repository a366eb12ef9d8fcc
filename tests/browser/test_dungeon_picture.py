"""The dungeon's picture arrives without holding up play, moves, and can be stilled and muted."""

import pytest
from playwright.sync_api import expect

from chalicelib.games.dungeon import store
from tests.browser.test_sound import EAVESDROP, hear, hear_silence
from tests.support.delving import overwrite
from tests.support.dungeon_page import at_version, choices, log, played, show
from tests.support.pages import button

# Notes every animation that starts in the room, however short.
WATCH = """
    window.moved = [];
    addEventListener("animationstart", ({ target, animationName }) => {
        if (target.closest(".room")) moved.push(animationName);
    });
"""


@pytest.fixture
def fight(api, monkeypatch):
    """A fight that one round cannot end."""
    view, _ = played(api, monkeypatch, lambda run: run.phase == "combat")
    run = store.find(view["id"]).run
    run.hero.vigour = run.hero.hp = run.room.monsters[0].hp = 500
    overwrite(view["id"], run)
    return view


def attack(page, fight):
    choices(page).first.click()
    at_version(page, fight["version"] + 1)


def test_a_run_plays_without_its_icons_and_draws_them_when_they_come(arcade, new_page, api, fight):
    page = new_page(arcade, reduced_motion="reduce")
    page.route("**/assets/icons-*.json", lambda route: route.fulfill(status=503, json={"a": "b"}))
    show(page, api, fight)
    drawn = page.locator(".foe-body path[d]")
    expect(page.locator(".foe-body").first).to_be_visible()
    expect(drawn).to_have_count(0)
    attack(page, fight)
    page.unroute("**/assets/icons-*.json")
    expect(drawn.first).to_be_attached()


@pytest.mark.full_only
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_blow_moves_the_hero_unless_motion_is_reduced(arcade, new_page, api, fight, motion):
    page = new_page(arcade, reduced_motion=motion)
    page.add_init_script(WATCH)
    show(page, api, fight)
    attack(page, fight)
    moved = set(page.evaluate("moved"))
    assert moved == set() if motion == "reduce" else moved >= {"lunge", "swing", "mote"}


@pytest.mark.full_only
def test_mute_silences_a_fight(page, api, fight):
    page.add_init_script(EAVESDROP)
    show(page, api, fight)
    log(page).click()
    hear(page, seconds=1)
    button(page, "Mute").click()
    hear_silence(page)
    page.evaluate("window.most = 0; setInterval(() => { most = Math.max(most, loudness()) }, 50)")
    attack(page, fight)
    assert page.evaluate("most") < 0.0003
