"""Playing the dungeon's moves through the page, by number keys."""

from itertools import cycle
from random import Random

import msgspec
from playwright.sync_api import expect

from chalicelib.games.dungeon import store
from chalicelib.games.dungeon.models import RunView
from chalicelib.games.dungeon.rules import intents, phrases, rewards
from chalicelib.games.dungeon.rules.content import (
    Ability,
    Answer,
    Boon,
    Consequence,
    DiceFormula,
    Species,
)
from chalicelib.games.dungeon.rules.powers import Change
from chalicelib.games.dungeon.rules.state import HERO, Monster, Turn
from chalicelib.stores import mongo
from tests.support import dungeon
from tests.support.checks import ok
from tests.support.dungeon_bots import Planner
from tests.support.pages import share_login

# Taken in turn, so that no press is a repeat, which a new decision would ignore for a moment.
KEY_ROWS = cycle(["Digit", "Numpad"])
AIMING_KEYS = {"ability": 4, "special": 5}


def choices(page):
    return page.get_by_role("group", name="Choices").get_by_role("button")


def choice(page, label):
    return choices(page).filter(has=page.get_by_text(label, exact=True)).first


def press(page, label):
    """Presses the number of the first choice that has this label."""
    press_digit(page, choice(page, label).get_attribute("aria-keyshortcuts"))


def press_digit(page, digit):
    page.keyboard.press(f"{next(KEY_ROWS)}{digit}")


def log(page):
    return page.get_by_role("log", name="Message log")


def spoken(page):
    """What a screen reader is told of the choices."""
    return page.get_by_role("group", name="Choices").get_by_role("status")


def cut_off(page):
    """The text of each choice, intent and monster's card that is not wholly on screen."""
    return page.locator(".move, .intent, .foe[data-slain=false] .foe-card").evaluate_all(
        """all => all.filter((part) => {
             const frame = part.closest(".room") ?? document.querySelector("main");
             const [inner, outer] = [part, frame].map((each) => each.getBoundingClientRect());
             return inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1
               || inner.left < outer.left - 1 || inner.right > outer.right + 1;
           }).map((part) => part.textContent)"""
    )


def assert_fits_phones(page, what):
    """Nothing is cut off on a phone, upright or sideways. The page is left at the last size."""
    for width, height in ((844, 390), (390, 720), (390, 660)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => innerWidth === {width} && innerHeight === {height}")
        page.evaluate("new Promise((laidOut) => requestAnimationFrame(() => setTimeout(laidOut)))")
        lost = cut_off(page)
        assert not lost, f"{what}, at {width}x{height}: {lost}"


def at_version(page, version):
    expect(page.locator(f"[data-version='{version}']")).to_be_attached()


def show(page, api, run):
    """Opens a run as the client's player."""
    share_login(api, page)
    page.goto(f"/dungeon/{run['id']}")
    if run["version"]:
        at_version(page, run["version"])


def hold_back(page):
    """Keeps a tab from fetching its run again, as it may at any time, until it sends a move."""
    methods = set()

    def hold(route):
        methods.add(route.request.method)
        return route.continue_() if "POST" in methods else route.abort()

    page.route("**/api/dungeon/runs/**", hold)


def played(api, monkeypatch, until, *, short_by=0, name="Ada", **options):
    """Plays a new run over HTTP to that point, or short of it. Gives it and the moves left."""
    made = dungeon.rigged(monkeypatch, until, **options)
    stop = len(made) - short_by
    return dungeon.follow(api, dungeon.start(api, name), made[:stop]), made[stop:]


def by_keys(page, *labels):
    """Gives the run as the server then has it."""
    with page.expect_response(lambda reply: reply.request.method == "POST") as answering:
        for label in labels:
            press(page, label)
    return _run_after(page, answering.value)


def _run_after(page, reply):
    if reply.url.endswith("/lean/moves"):
        token = {name: v for name, v in reply.request.headers.items() if name == "authorization"}
        reply = page.request.get(reply.url.removesuffix("/lean/moves"), headers=token)
    return reply.json()


def buy_even_scores(page):
    page.goto("/dungeon")
    press(page, "Buy from a pool")
    expect(page.get_by_text("10 of 18 points left")).to_be_visible()
    for key in "1122333444":
        page.keyboard.press(key)
    with page.expect_response("**/api/dungeon/runs") as starting:
        page.keyboard.press("9")
    return starting.value.json()


def key_of(page, move):
    """The number that makes this move, which must be in the open menu."""
    return page.locator(f"button[data-move='{move}']:enabled").get_attribute("aria-keyshortcuts")


def make(page, run, move):
    """Makes any open move by its keys, skips its playback, and gives the run after it."""
    chosen = next(each for each in run["choices"] if each["move"] == move)
    verb = move.partition(":")[0]
    targets = sum(each["move"].startswith(f"{verb}:") for each in run["choices"])
    if chosen["slot"] is not None:
        press(page, "Pack")
        if run["scene"]["phase"] != "combat":
            press_digit(page, chosen["slot"] + 1)
    elif verb in AIMING_KEYS and targets > 1:
        press_digit(page, AIMING_KEYS[verb])
    with page.expect_response("**/lean/moves") as answering:
        press_digit(page, key_of(page, move))
    after = _run_after(page, answering.value)
    shown = page.locator(f"[data-version='{after['version']}']")
    expect(shown.or_(page.get_by_role("button", name="Skip"))).to_be_attached()
    # Not by a key, which would be a move if the playback had just ended.
    page.get_by_role("button", name="Skip").evaluate_all("all => all[0]?.click()")
    expect(shown).to_be_attached()
    return after


def follow(page, run, moves):
    for move in moves:
        run = make(page, run, move)
    return run


def play_whole_run(page, hero_class, before_move=lambda run, move: None):
    """Makes a hero, and lets the planner play by number keys to the end. Gives the ended run.

    `before_move` is called with each run on screen and the move chosen, to check or picture it.
    """
    run = make(page, buy_even_scores(page), f"become:{hero_class}")
    while run["status"] == "active":
        move = Planner().choose(msgspec.convert(run, RunView), Random(run["version"]))
        before_move(run, move)
        run = make(page, run, move)
    return run


def staged(api, *changes, hero_class="warrior"):
    """Starts a run, and saves it as each change leaves it. A change takes the run's `Turn`."""
    view = ok(dungeon.send(api, dungeon.start(api), f"become:{hero_class}"))
    turn = Turn(store.find(view["id"]).run, dungeon.dungeon())
    for change in changes:
        change(turn)
    with mongo.database() as database:
        saved = {"$set": {"run": msgspec.to_builtins(turn.run)}}
        database[store.RUNS].update_one({"_id": view["id"]}, saved)
    return ok(api.get(f"/api/dungeon/runs/{view['id']}"))


def foe(name, **figures):
    """A species that owes nothing to the seed: sturdy, feeble and easy to hit, by default."""
    one = DiceFormula(bonus=1)
    plain = {"hp": 200, "ac": 0, "accuracy": 0, "damage": one, "initiative": -30, "traits": []}
    where = {"icon": "ogre", "depth": 1, "guardian": False, "xp": 1, "gold": one}
    return Species(name, **plain | where | figures)


def facing(*species, phase="combat"):
    """A change for `staged`: a fight with these, in which the hero goes first."""

    def change(turn):
        turn.room.monsters = [Monster(each.name, each, each.hp) for each in species]
        turn.run.phase = phase
        if phase == "combat":
            turn.room.order = [(who, 10 - who) for who in range(HERO, len(species))]
        for monster in turn.room.monsters:
            intents.bring_in(turn, monster)

    return change


def winning(turn):
    """A change for `staged`: the room is cleared, and its doors are open."""
    turn.room.monsters, turn.room.items = [], []
    rewards.clear_room(turn)


def on_the_floor(*kinds):
    """A change for `staged`, after `winning`: an item of each kind lies there."""

    def change(turn):
        items = turn.dungeon.items
        turn.room.items = [next(item for item in items if item.kind == kind) for kind in kinds]

    return change


def with_rewards(turn):
    """A change for `staged`, after `winning`: a perk and then a relic are to be chosen."""
    turn.run.perks_owed = 1
    turn.room.relics = [next(each for each in turn.dungeon.relics if phrases.of_boon(each)[1])]


def with_second_ability(turn):
    """A change for `staged`: the hero has an ability that needs a target."""
    ability = Ability(focus=2, aim="one", by="weapon", power=DiceFormula(2, 6), then=[])
    turn.hero.perks.append(Boon("Venom strike", "plain-dagger", ability=ability))


def at_an_event(turn):
    """A change for `staged`: an event with a test, a way past, and a toll that is too high."""
    gain, toll = (Consequence("So be it.", [Change("gold", gold)]) for gold in (10, -500))
    turn.room.chamber, turn.room.monsters = turn.dungeon.events[0].chamber, []
    turn.room.answers = [
        Answer("Force it", gain, "strength", 12, Consequence("It holds.", [Change("hurt", 1)])),
        Answer("Walk on", Consequence("You walk on.", [])),
        Answer("Pay the toll", toll),
    ]
    turn.run.phase = "feature"
