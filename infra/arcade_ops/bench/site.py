"""The JavaScript that each page loads, and the cost of a frame in the real-time games."""

import gzip
import random
import statistics
import tempfile
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace
from playwright.sync_api import Browser, Page, sync_playwright

from arcade_ops.bench import calls, plays, replays, typists, worst_stages
from arcade_ops.bench.measuring import Figure
from arcade_ops.bench.running import Arcade
from arcade_ops.toolchain import browser
from chalicelib import catalog, clock
from chalicelib.accounts.players import Player
from chalicelib.dice import Dice
from chalicelib.games.cybertyper import outcomes
from chalicelib.games.cybertyper import service as typer
from chalicelib.games.cybertyper.models import GAME, KeyLog, NewRun, RankingPost
from chalicelib.games.cybertyper.rules.siege import waves
from chalicelib.games.cybertyper.rules.siege.state import Siege
from chalicelib.games.cybertyper.rules.siege.tuning import BOSS_EVERY
from chalicelib.games.cybertyper.rules.tuning import TICKS_PER_SECOND
from chalicelib.games.cybertyper.rules.versions import VERSIONS
from chalicelib.games.platformer import campaign
from chalicelib.games.platformer import service as hopper
from chalicelib.games.platformer.models import HopperFinish, HopperOptions
from chalicelib.games.platformer.store import STAGES
from chalicelib.runs import tickets
from chalicelib.runs.starting import Start

GAME_BUDGET_KB = 80
HALL_BUDGET_KB = 100
HALL_CALLS = 2
TIMED_FRAMES = 900
LAP_FRAMES, LAPS = 3600, 60
# Times every frame. With `hurry`, frames follow each other as fast as they can be drawn.
INSTRUMENTS = """
    const real = requestAnimationFrame.bind(window);
    let [next, now] = [null, 0];
    window.costs = [];
    window.requestAnimationFrame = (callback) => { next = callback; return 0; };
    function frame() {
        const [due, began] = [next, performance.now()];
        next = null;
        due?.((now += 1000 / 60));
        return performance.now() - began;
    }
    window.timeFrames = async (count) => {
        while (costs.length < count) { await new Promise(real); costs.push(frame()); }
        return costs;
    };
    window.hurry = async (count) => {
        for (let done = 0; done < count; done++) {
            frame();
            document.querySelector("canvas").getContext("2d").reset();  // spares the rasteriser
            if (done % 100 === 0) await new Promise(real);
        }
    };
"""


def figures() -> Iterator[Figure]:
    watched, worst = _recorded_runs(), _worst_stages_run()
    with (
        tempfile.TemporaryDirectory() as folder,
        Arcade(Path(folder)) as arcade,
        sync_playwright() as playwright,
    ):
        quiet = ["--disable-background-networking", "--disable-component-update"]
        chromium = playwright.chromium.launch(executable_path=browser.find_or_install(), args=quiet)
        hub = scripts_of(chromium, arcade.address)
        yield Figure(
            "JavaScript of the hub, gzipped", sum(hub.values()), "kB", at_most=HALL_BUDGET_KB
        )
        yield from _hall(chromium, arcade.address, hub)
        for game in catalog.GAMES:
            own = scripts_of(chromium, f"{arcade.address}/{game.id}")
            more = sum(kb for script, kb in own.items() if script not in hub)
            yield Figure(f"JavaScript of {game.id}, more", more, "kB", at_most=GAME_BUDGET_KB)
        # The screen is fetched alongside the run, so the run need not exist.
        own = scripts_of(chromium, f"{arcade.address}/dungeon/{'0' * 24}")
        more = sum(kb for script, kb in own.items() if script not in hub)
        yield Figure("JavaScript of a dungeon run, more", more, "kB", at_most=GAME_BUDGET_KB)
        icons = scripts_of(chromium, f"{arcade.address}/dungeon", suffix=".json")
        yield Figure("The dungeon's icons, which play does not wait for", sum(icons.values()), "kB")
        for name, address in watched.items():
            page = chromium.new_page(
                viewport={"width": 1280, "height": 800}, service_workers="block"
            )
            page.add_init_script(INSTRUMENTS)
            page.goto(arcade.address + address)
            yield from _frames(page, name)
            page.close()
        page = chromium.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
        page.add_init_script(INSTRUMENTS)
        page.goto(arcade.address + worst)
        page.get_by_label("Position").fill("0")
        yield _frame_time(page, "platformer's worst stage found")


def scripts_of(chromium: Browser, address: str, suffix: str = ".js") -> dict[str, float]:
    """Return the gzipped size in kB of each script, or other asset, that the page fetches."""
    page = chromium.new_page()
    scripts: list[str] = []
    page.on("request", lambda request: scripts.append(request.url))
    page.goto(address, wait_until="networkidle")
    ours = {url for url in scripts if "/assets/" in url and url.endswith(suffix)}
    sizes = {url: len(gzip.compress(page.request.get(url).body())) / 1000 for url in ours}
    page.close()
    return sizes


def calls_of(page: Page, address: str) -> list[str]:
    """Open the address, and return the path and query of each API call that the page makes."""
    asked: list[str] = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address, wait_until="networkidle")
    return sorted("/" + url.split("/", 3)[3] for url in asked if "/api/" in url)


def _hall(chromium: Browser, address: str, before: dict[str, float]) -> Iterator[Figure]:
    page = chromium.new_page()
    made = calls_of(page, address)
    yield Figure("API calls to draw the hall", len(made), "calls", at_most=HALL_CALLS)
    caching = [page.request.get(address + path).headers["cache-control"] for path in made]
    uncached = sum("public" not in each for each in caching)
    yield Figure("API calls to draw the hall that no CDN can answer", uncached, "calls", at_most=1)
    page.keyboard.press("Shift")
    for screen in page.locator(".cabinet-screen").all():
        screen.locator("> *").first.wait_for()
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    later = {url for url in fetched if url.endswith(".js")} - before.keys()
    more = sum(len(gzip.compress(page.request.get(url).body())) for url in later) / 1000
    yield Figure("JavaScript of the hub's moving screens, after the first input", more, "kB")
    page.close()


def _frame_time(page: Page, game: str) -> Figure:
    page.evaluate("hurry(60)")
    p99 = statistics.quantiles(page.evaluate(f"timeFrames({TIMED_FRAMES})"), n=100)[98]
    return Figure(f"Update and draw in {game}, p99", p99, "ms", at_most=round(1000 / 60 / 4, 2))


def _frames(page: Page, game: str) -> Iterator[Figure]:
    position = page.get_by_label("Position")
    position.fill(str(int(position.get_attribute("max") or 0) - TIMED_FRAMES - 60))
    yield _frame_time(page, game)
    tools, heaps = page.context.new_cdp_session(page), []
    for _ in range(LAPS):
        position.fill("0")
        page.evaluate(f"hurry({LAP_FRAMES})")
        tools.send("HeapProfiler.collectGarbage")
        heaps.append(tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6)
    # Compiled code and the browser's caches fill during the first half.
    first, middle, last = heaps[0], heaps[LAPS // 2], heaps[-1]
    yield Figure(f"Heap growth in {game}, first half hour", middle - first, "MB")
    yield Figure(f"Heap growth in {game}, second half hour", last - middle, "MB", at_most=0.1)


def _recorded_runs() -> dict[str, str]:
    """Record an unbroken combo with its fevers, and two bosses, and return their addresses."""
    player, _ = calls.new_member(0)
    typed, log = replays.typed_run(player, 2 * LAP_FRAMES)
    besieged, siege_log = _to_the_second_boss(player)
    hop = plays.stored_hops()[-1]
    start = Start(STAGES.add(campaign.as_item(hop.stage)), f"{hop.seed:08x}")
    hopped = tickets.issue(player.id, "platformer", start, 1, HopperOptions(hop.stage.id))
    with patch.object(clock, "now", return_value=clock.now() + timedelta(minutes=10)):
        typer.finish(player, RankingPost(typed.id, log))
        typer.finish(player, RankingPost(besieged, siege_log))
        hopper.finish(player, hopped.id, HopperFinish(hop.inputs))
    return {
        "cybertyper": f"/cybertyper/watch/{typed.id}",
        "a Siege's boss wave": f"/cybertyper/watch/{besieged}",
        "platformer": f"/platformer/watch/{hopped.id}",
    }


def _worst_stages_run() -> str:
    """Record a run of the Pipe Hopper stage that has most to draw, and return its address."""
    player, _ = calls.new_member(1)
    recipe = worst_stages.search(worst_stages.drawing_work)
    stage = replace(worst_stages.stage_of(recipe), id="1-1", seconds=20)
    start = Start(STAGES.add(campaign.as_item(stage)), f"{worst_stages.SEED:08x}")
    ticket = tickets.issue(player.id, "platformer", start, 2, HopperOptions(stage.id))
    with patch.object(clock, "now", return_value=clock.now() + timedelta(minutes=10)):
        hopper.finish(player, ticket.id, HopperFinish(worst_stages.whole_run(recipe, stage)))
    return f"/platformer/watch/{ticket.id}"


def _to_the_second_boss(player: Player) -> tuple[str, KeyLog]:
    """Return a run that ends two seconds after that boss has fallen, as it is still exploding."""
    while True:
        ticket = tickets.find(typer.start(player, NewRun("Bench", mode="siege"), None).id, GAME)
        run = waves.new_siege(
            outcomes.deck_of(ticket), Dice(ticket.seed), VERSIONS[1], taunting=True
        )
        log = typists.play_siege(run, 80, 0.99, random.Random(0), until=_second_boss_beaten)
        if not run.over:
            return ticket.id, KeyLog(log.ticks + 2 * TICKS_PER_SECOND, log.keys, log.gaps)


def _second_boss_beaten(run: Siege) -> bool:
    return run.wave == 2 * BOSS_EVERY and bool(run.offer)
