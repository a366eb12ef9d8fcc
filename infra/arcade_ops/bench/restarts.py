"""How long Pipe Hopper takes to start over, on a network whose every reply takes five seconds."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import CDPSession, Page, sync_playwright

from arcade_ops.bench.measuring import Figure
from arcade_ops.bench.running import Arcade
from arcade_ops.toolchain import browser

BUDGET_MS = 300
SLOW = {"offline": False, "latency": 5000, "downloadThroughput": -1, "uploadThroughput": -1}
DURING_RUNS, AFTER_RESULTS = 20, 2
LONGEST_LOSS_MS = 240_000
# From the press to the end of the first frame in which the new run's clock has moved.
PRESS_R = """async () => {
    const clock = () => document.querySelector("[data-clock]");
    const [old, began] = [clock(), performance.now()];
    dispatchEvent(new KeyboardEvent("keydown", { key: "r", code: "KeyR" }));
    while (clock() === old || !/[1-9]/.test(clock().textContent))
        await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    return performance.now() - began;
}"""


def figures() -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Arcade(Path(folder)) as arcade,
        sync_playwright() as playwright,
    ):
        quiet = ["--disable-background-networking", "--disable-component-update"]
        chromium = playwright.chromium.launch(executable_path=browser.find_or_install(), args=quiet)
        page = chromium.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
        page.goto(f"{arcade.address}/platformer")
        page.get_by_role("button", name="Play as Guest").click()
        page.get_by_role("button", name="1-1").click()
        page.get_by_role("timer").wait_for()
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", SLOW)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for when, wait, times in (
            ("during a run", _play_a_moment, DURING_RUNS),
            ("from a result", _lose, AFTER_RESULTS),
        ):
            taken, worked = [], []
            for _ in range(times):
                wait(page)
                before = _processor_ms(tools)
                taken.append(page.evaluate(PRESS_R))
                worked.append(_processor_ms(tools) - before)
            yield Figure(f"Restart {when}, slowest", max(taken), "ms", at_most=BUDGET_MS)
            yield Figure(f"Restart {when}, median", statistics.median(taken), "ms")
            yield Figure(f"Restart {when}, the page's most processor time", max(worked), "ms")


def _processor_ms(tools: CDPSession) -> float:
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(float(each["value"]) for each in metrics if each["name"] == "TaskDuration")


def _play_a_moment(page: Page) -> None:
    page.wait_for_timeout(300)


def _lose(page: Page) -> None:
    page.keyboard.down("ArrowRight")
    page.get_by_role("heading", name="OVER", exact=True).wait_for(timeout=LONGEST_LOSS_MS)
    page.keyboard.up("ArrowRight")
