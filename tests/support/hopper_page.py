"""Pipe Hopper in a page whose frames the test steps, so that keys land on exact ticks."""

import json

from playwright.sync_api import expect

from tests.support.hopper import clearing_logs, losing_log
from tests.support.pages import button

STEPPED_FRAMES = """
    const waiting = new Map();
    const KEYS = { 1: "ArrowLeft", 2: "ArrowRight", 4: "Space", 8: "ShiftLeft", 16: "ArrowDown" };
    let [now, requests, held] = [0, 0, 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.runTicks = (ticks) => {
        do {
            const few = Math.min(ticks, 12);
            [now, ticks] = [now + (few * 1000) / 60, ticks - few];
            const due = [...waiting.values()];
            waiting.clear();
            for (const callback of due) callback(now);
        } while (ticks > 0);
    };
    window.playLog = (inputs) => {
        for (const [ticks, buttons] of inputs) {
            for (const [bit, code] of Object.entries(KEYS)) {
                const type = buttons & bit ? "keydown" : "keyup";
                if ((buttons ^ held) & bit) dispatchEvent(new KeyboardEvent(type, { code }));
            }
            held = buttons;
            runTicks(ticks);
        }
    };
"""


# Pip is the last sprite of his size that a frame draws.
FINDS_PIP = """
    const { drawImage } = CanvasRenderingContext2D.prototype;
    let drawn;
    CanvasRenderingContext2D.prototype.drawImage = function (art, ...place) {
        if (this.canvas.role === "img" && art.width === 16 && [15, 27].includes(art.height))
            drawn = [this.canvas, this.getTransform(), place[2], place[3]];
        drawImage.call(this, art, ...place);
    };
    window.pipsBox = () => {
        const [canvas, { e: middle, f: feet }, width, height] = drawn;
        const shown = canvas.getBoundingClientRect();
        const scale = shown.width / canvas.width;
        const [x, y] = [shown.x + (middle - width / 2) * scale, shown.y + (feet - height) * scale];
        return new DOMRect(x, y, width * scale, height * scale);
    };
    window.whatHidesPip = () => {
        const pip = pipsBox();
        const overlays = document.querySelectorAll("header, .hud, .pad, .intro-card");
        const over = [...overlays].filter((e) => {
            const { left, right, top, bottom } = e.getBoundingClientRect();
            return left < pip.right && pip.left < right && top < pip.bottom && pip.top < bottom;
        });
        return [...over.map((e) => e.className), ...(pip.top < 0 ? ["the top edge"] : [])];
    };
"""


def open_stages(page, name="Guest"):
    page.add_init_script(STEPPED_FRAMES)
    page.goto("/platformer")
    button(page, f"Play as {name}").click()


def stage_card(page, id):
    return page.get_by_role("listitem").get_by_role("button", name=id)


def begin(page, control):
    """Gives the ticket, with the game at its first tick."""
    with page.expect_response("**/api/platformer/runs") as starting:
        control.click()
    stage = starting.value.json()["stage"]
    expect(page.get_by_role("timer")).to_have_text(str(stage["seconds"]))
    expect(page.get_by_role("dialog")).to_have_count(0)
    settle(page)
    return starting.value.json()


def settle(page):
    page.evaluate("new Promise((done) => setTimeout(done, 50))")  # for React's effects
    page.evaluate("runTicks(0)")


def play(page, inputs):
    page.evaluate("inputs => playLog(inputs)", inputs)


def lose(page, clock, ticket):
    clock.advance(minutes=10)
    play(page, [*losing_log(ticket["stage"]["id"], ticket["seed"]), [5, 0]])
    expect(page.get_by_role("heading", name="OVER", exact=True)).to_be_visible()


def winning_log(ticket):
    (log,) = clearing_logs([(ticket["stage"]["id"], ticket["seed"], {"running": True})])
    return log


def win(page, clock, ticket):
    clock.advance(minutes=2)
    play(page, [*winning_log(ticket), [200, 0]])
    expect(page.get_by_role("heading", name="WIN")).to_be_visible()


def keep_keys(page, **changes):
    """Puts bindings in the browser's storage, before the page loads."""
    usual = {"Left": ["ArrowLeft"], "Right": ["ArrowRight"], "Jump": ["Space"], "Run": ["KeyX"]}
    kept = json.dumps(usual | changes)
    page.add_init_script(f"localStorage.setItem('arcade.platformer.keys', '{kept}')")
