"""Pipe Hopper in a page whose frames the test steps, so that keys land on exact ticks."""

from playwright.sync_api import expect

from tests.support.pages import button

STEPPED_FRAMES = """
    const waiting = new Map();
    const KEYS = { 1: "ArrowLeft", 2: "ArrowRight", 4: "Space", 8: "ShiftLeft" };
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
