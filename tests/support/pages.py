"""Chromium, and what every page must live up to."""

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from arcade_ops.toolchain import browser, website
from chalicelib.live import connections

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Browsers trust all of 127.x, but not a name for it, so its pages are no secure context.
ROOM_NAME, ROOM_ADDRESS = "classroom.test", "127.0.0.2"
MAPPED = [f"--host-resolver-rules=MAP {ROOM_NAME} {ROOM_ADDRESS}", "--no-proxy-server"]
# Describing each element that passes would take longer than the checks do.
VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then((found) => found.violations)"
# Without a GPU, drawing one page sixty times a second takes a whole core. The games catch up their
# ticks at any frame rate, so the tests draw twenty.
FEWER_FRAMES = """(() => {
    const [request, wanted] = [requestAnimationFrame.bind(window), new Set()];
    window.requestAnimationFrame = (callback) => {
        const draw = () => request((now) => wanted.delete(id) && callback(now));
        const id = setTimeout(draw, 50 - (performance.now() % 50));
        wanted.add(id);
        return id;
    };
    window.cancelAnimationFrame = (id) => void wanted.delete(id);
})()"""
# A service worker would fetch the whole site for each test, and hide requests from `page.route`.
# Playwright's own "block" warns in the console.
NO_WORKER = "delete Navigator.prototype.serviceWorker"

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def chromium():
    path = browser.find_or_install()
    with sync_playwright() as playwright:
        flags = [*QUIET, *MAPPED, "--disable-quic"]
        running = playwright.chromium.launch(executable_path=path, args=flags)
        yield running
        running.close()


@pytest.fixture
def new_page(chromium, monkeypatch, full):
    """Opens pages, and fails the test if one of them throws or complains in its console."""
    contexts, complaints = [], []
    # Tests make the clock jump, which may fall between a page's socket ticket and its use.
    monkeypatch.setattr(connections, "TICKET_MS", 24 * 3600 * 1000)

    def on_console(message):
        # Chromium itself logs each refused request, and some tests provoke those.
        if message.type in ("error", "warning") and "Failed to load resource" not in message.text:
            complaints.append(message.text)

    def open_page(address, screen=DESKTOP, **options):
        contexts.append(chromium.new_context(base_url=address, **screen, **options))
        if options.get("service_workers") != "allow":
            contexts[-1].add_init_script(NO_WORKER)
        if not full:
            contexts[-1].add_init_script(FEWER_FRAMES)
        contexts[-1].on("console", on_console)
        contexts[-1].on("weberror", lambda error: complaints.append(str(error.error)))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def page(arcade, new_page):
    return new_page(arcade)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def share_login(api, page):
    url = str(api.base_url)
    page.context.add_cookies([{"name": n, "value": v, "url": url} for n, v in api.cookies.items()])


def lose_replies(page, pattern, times):
    """The server carries out the next requests, but neither reply nor cookie reaches the page."""

    def lose(route):
        request = route.request
        sent = {"headers": request.all_headers(), "content": request.post_data_buffer}
        httpx.request(request.method, request.url, **sent, trust_env=False)
        route.abort()

    page.route(pattern, lose, times=times)


def assert_presentable(page):
    """No serious accessibility fault, and nothing that scrolls sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((website.folder() / "node_modules/axe-core/axe.min.js").read_text())
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
             .filter(a => a.effect.getTiming().iterations < Infinity).map(a => a.finished))"""
    )
    faults = [
        (violation["id"], [node["html"][:160] for node in violation["nodes"]])
        for violation in page.evaluate(VIOLATIONS)
        if violation["impact"] in ("serious", "critical")
    ]
    assert faults == []
    too_wide = page.evaluate(
        """[...document.querySelectorAll("html, main, main *, dialog")]
             .filter(e => e.matches("html, main") || getComputedStyle(e).overflowX === "auto")
             .filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.className)"""
    )
    assert too_wide == []
