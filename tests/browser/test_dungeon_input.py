"""No press does what it was not meant to. Presses that must come at once are made in the page."""

from copy import deepcopy

import pytest
from playwright.sync_api import expect

from chalicelib.games.dungeon import store
from chalicelib.games.dungeon.rules import moves
from tests.support.dungeon_page import (
    at_version,
    choice,
    choices,
    facing,
    foe,
    key_of,
    on_the_floor,
    press,
    show,
    staged,
    winning,
    with_rewards,
)
from tests.support.pages import PHONE, button, share_login

HANDS = """
  // Keys are stamped with the time of the last thing seen, however slow the machine.
  let seenAt = performance.now();
  const key = (digit, code = `Digit${digit}`) => {
    const event = new KeyboardEvent("keydown", { key: digit, code, bubbles: true });
    document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: seenAt }));
  };
  const tap = ({ x, y, width, height }) => {
    const at = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true };
    const target = document.elementFromPoint(at.clientX, at.clientY);
    for (const type of ["pointerdown", "click"])
      target.dispatchEvent(new PointerEvent(type, { ...at, cancelable: true }));
  };
  const find = (label) => [...document.querySelectorAll("main button")].find(
    (each) => each.textContent.includes(label) && !each.closest(".invisible"));
  const shown = (label) => new Promise((done, fail) => {
    setTimeout(() => fail(new Error(`No button says ${label}`)), 20_000);
    const look = () => find(label) && done(find(label).getBoundingClientRect());
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    look();
  });
  const rest = (ms) => new Promise((done) => setTimeout(done, ms));
  const see = async (label) => {
    await shown(label);
    seenAt = performance.now();
    await rest(0);
  };
"""
PACES = pytest.mark.parametrize(
    "motion", ["no-preference", pytest.param("reduce", marks=pytest.mark.full_only)]
)


def with_hands(page, script):
    """Runs the presses, and gives the moves that they sent."""
    return page.evaluate(
        f"""async () => {{
          {HANDS}
          const [sent, send] = [[], fetch];
          window.fetch = (address, init) => {{
            if (init?.method === "POST") sent.push(JSON.parse(init.body).move);
            return send(address, init);
          }};
          {script};
          await rest(100);
          window.fetch = send;
          return sent;
        }}"""
    )


def after_a_guardian(turn):
    turn.run.cleared = turn.dungeon.rooms_per_checkpoint - 1
    turn.room.chamber = next(each for each in turn.dungeon.rooms if each.kind == "guardian")
    winning(turn)


def at_the_checkpoint(turn):
    after_a_guardian(turn)
    moves.play(turn.run, turn.dungeon, "onward")
    turn.run.moves -= 1


def with_monsters_below(turn):
    """The room at the stair's foot is of any kind, so keys are tried until it holds monsters."""
    for key in range(100):
        turn.run.rooms_key = f"rooms {key}"
        below = deepcopy(turn.run)
        moves.play(below, turn.dungeon, "deeper")
        if below.phase == "encounter":
            return
    raise AssertionError("No stair leads to monsters")


def test_a_late_or_double_tap_on_skip_only_skips(arcade, new_page, api):
    page = new_page(arcade, PHONE)
    show(page, api, staged(api, after_a_guardian))
    late = "key('1'); tap(await shown('Leave')); tap(await shown('deeper'))"
    assert with_hands(page, late) == ["onward"]

    twice = "key('1', 'Numpad1'); tap(await shown('Skip')); tap(await shown('Flee'))"
    show(page, api, staged(api, at_the_checkpoint, with_monsters_below))
    assert with_hands(page, twice) == ["deeper"]
    page.wait_for_timeout(450)  # any sooner, a tap on that spot would belong to the same burst
    expect(page.locator("[data-settling=true]")).to_have_count(0)
    with page.expect_request("**/moves") as fleeing:
        choice(page, "Flee").tap()
    assert fleeing.value.post_data_json["move"] == "flee"


@PACES
def test_a_repeated_key_stops_at_the_checkpoint_but_another_does_not(arcade, new_page, api, motion):
    page = new_page(arcade, reduced_motion=motion)
    show(page, api, staged(api, after_a_guardian))
    late = "key('1'); await see('Leave'); key('1'); key('1'); key('2')"
    assert with_hands(page, late) == ["onward", "leave"]


@PACES
@pytest.mark.parametrize("after", ["Take no relic", "Another character"])
def test_a_burst_of_ones_stops_where_a_fight_has_ended(arcade, new_page, api, motion, after):
    def one_blow_from_the_end(turn):
        turn.room.monsters[0].exposed, turn.room.relic_count = True, 2
        if after == "Another character":
            turn.hero.hp, turn.room.monsters[0].intent = 1, "smash"

    # A monster that is to win has too many HP for one blow to interrupt it.
    rat = foe("Rat", hp=10**4 if after == "Another character" else 1)
    page = new_page(arcade, reduced_motion=motion)
    show(page, api, staged(api, facing(rat), one_blow_from_the_end))
    skip = "await see('Skip'); key('1');" if motion != "reduce" else ""
    burst = f"key('1'); {skip} await see('{after}'); key('1'); key('1')"
    assert with_hands(page, burst) == ["attack:0"]
    expect(choice(page, after)).to_be_visible()


def test_a_double_press_chooses_one_perk_relic_swap_or_door(arcade, new_page, api):
    run = staged(api, winning, on_the_floor("weapon"), with_rewards)
    page = new_page(arcade, reduced_motion="reduce")
    show(page, api, run)
    twice = "key('1', '{code}'); await see('{then}'); key('1', '{code}')"
    assert with_hands(page, twice.format(code="Digit1", then="Take no relic")) == ["perk:0"]
    assert with_hands(page, twice.format(code="Numpad1", then="Equip")) == ["relic:0"]
    swap, worn = key_of(page, "swap:0"), run["hero"]["weapon"]["name"]
    swapping = f"key('{swap}'); await see('Equip {worn}'); key('{swap}')"
    assert with_hands(page, swapping) == ["swap:0"]
    assert with_hands(page, "key('1'); key('1'); await rest(300); key('1')") == ["door:0"]


@PACES
def test_every_one_counts_through_a_fight(arcade, new_page, api, motion):
    page = new_page(arcade, reduced_motion=motion)
    show(page, api, staged(api, facing(foe("Rat"), phase="encounter")))
    skip = "await see('Skip'); key('1');" if motion != "reduce" else ""
    sent = with_hands(page, f"key('1'); {skip} await see('Attack'); key('1')")
    assert sent == ["fight", "attack:0"]


def test_keys_pressed_ahead_of_the_server_count(arcade, new_page, api):
    page = new_page(arcade, reduced_motion="reduce")
    page.clock.install()
    run = staged(api, facing(foe("Rat"), phase="encounter"))
    show(page, api, run)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.evaluate(f"() => {{ {HANDS} key('1'); key('1'); key('1') }}")
    at_version(page, run["version"] + 3)


def test_one_on_an_item_that_cannot_be_used_says_why_and_drops_nothing(page, api):
    def holding_a_blast(turn):
        turn.hero.pack = [next(item for item in turn.dungeon.items if item.effect == "blast")]

    run = staged(api, winning, holding_a_blast)
    show(page, api, run)
    unusable = run["unavailable"][0]
    press(page, "Pack")
    press(page, run["hero"]["pack"][unusable["slot"]]["name"])
    expect(choices(page).first).to_be_disabled()
    expect(choices(page).first).to_contain_text(unusable["detail"])
    assert with_hands(page, "key('1', ''); key('2', '')") == [f"drop:{unusable['slot']}"]


@pytest.mark.parametrize(
    "shift",
    ["", pytest.param("Shift+", marks=pytest.mark.full_only)],
    ids=["num lock off", "shift"],
)
def test_the_keypad_works_on_every_screen(arcade, new_page, shift):
    page = new_page(arcade)
    page.goto("/dungeon")
    for digit, then in [
        (2, page.get_by_text("10 of 18 points left")),
        (1, page.get_by_text("9 of 18 points left")),
        (9, choice(page, "Mage")),
        (3, button(page, "Skip (any number)")),
        (5, choice(page, "Fight")),
        (0, choice(page, "Back")),
    ]:
        expect(page.locator("main kbd").first).to_be_attached()
        page.keyboard.press(f"{shift}Numpad{digit}")
        expect(then).to_be_visible()
    assert store.find(page.url.split("/")[-1]).run.hero.hero_class == "mage"


def test_back_closes_the_point_buy_and_the_pack(page, api):
    run = staged(api, winning)
    share_login(api, page)
    for path, opener in ((f"/dungeon/{run['id']}", "Pack"), ("/dungeon", "Buy from a pool")):
        page.goto(path)
        press(page, opener)
        expect(choice(page, opener)).to_have_count(0)
        page.go_back()
        expect(choice(page, opener)).to_be_visible()
