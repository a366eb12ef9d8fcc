"""The calls and bytes that a run of each game takes, and what a dungeon run stores."""

import json
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import bson
import httpx
import msgspec
from playwright.sync_api import Locator, Page, Request, sync_playwright

from arcade_ops import project
from arcade_ops.bench import calls
from arcade_ops.bench.measuring import Figure
from arcade_ops.bench.running import Arcade
from arcade_ops.toolchain import browser
from chalicelib.games.dungeon import store
from chalicelib.games.dungeon.rules import creation
from chalicelib.games.dungeon.rules.content import Dungeon
from chalicelib.games.dungeon.rules.state import Stats
from chalicelib.games.dungeon.rules.versions import VERSIONS
from chalicelib.stores import mongo

MOST_STORED_KB, MOST_PER_RUN_KB, MOST_PER_ADVENTURE_KB = 25, 163, 32
ADVENTURE = "Shoo the crows"
QUIET_MS, LONGEST_RUN_MS = 1000, 120_000


class Exchange(NamedTuple):
    """One call, with its bytes each way as they cross the wire, headers included."""

    call: str
    up: int
    down: int


def figures() -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Arcade(Path(folder)) as arcade,
        httpx.Client(base_url=arcade.address, trust_env=False) as client,
        sync_playwright() as playwright,
    ):
        client.headers["Cookie"] = calls.new_member(0)[1]
        for what, to_the_end, most_kb in [
            ("A whole dungeon run", False, MOST_PER_RUN_KB),
            ("A dungeon run that beats the last boss", True, None),
        ]:
            run_id, run = dungeon_run(client, to_the_end=to_the_end)
            yield from _rows(what, run, most_kb)
            stored = stored_bytes(run_id) / 1000
            yield Figure(f"{what}, stored", stored, "kB", at_most=MOST_STORED_KB)

        quiet = ["--disable-background-networking", "--disable-component-update"]
        chromium = playwright.chromium.launch(executable_path=browser.find_or_install(), args=quiet)
        page = chromium.new_page(base_url=arcade.address, service_workers="block")
        page.request.post("/api/empires/realm")
        page.goto("/empires", wait_until="networkidle")
        # Only a success brings renown, which is what makes the page ask for the most.
        while not _marker(page, "complete").count():
            made = adventure(page)
        yield from _rows("An Empires adventure", made, MOST_PER_ADVENTURE_KB)
        yield from _rows("A CyberTyper run", _typing_run(page))
        yield from _rows("A Pipe Hopper run", _hopping_run(page))


def _rows(what: str, made: list[Exchange], most_kb: float | None = None) -> Iterator[Figure]:
    yield Figure(f"{what}, calls", len(made), "")
    yield Figure(f"{what}, sent", sum(each.down for each in made) / 1000, "kB", at_most=most_kb)
    yield Figure(f"{what}, received", sum(each.up for each in made) / 1000, "kB")


def dungeon_run(client: httpx.Client, *, to_the_end: bool = False) -> tuple[str, list[Exchange]]:
    """Play a pinned win with the page's calls. Leave at its third checkpoint, or go to the end."""
    made: list[Exchange] = []

    def ask(method: str, path: str, body: object = None) -> Any:
        key = {"Idempotency-Key": secrets.token_hex(20)} if body else {}
        reply = client.request(method, path, json=body, headers=key).raise_for_status()
        request = reply.request
        up = _head(f"{method} {path} HTTP/1.1", request.headers) + len(request.content)
        down = _head(f"HTTP/1.1 200 {reply.reason_phrase}", reply.headers)
        made.append(Exchange(f"{method} {path}", up, down + reply.num_bytes_downloaded))
        return reply.json()

    pinned, content = _median_win()
    moves = [move for move, *_ in pinned["steps"]]
    if not to_the_end:
        last_checkpoint = max(index for index, move in enumerate(moves) if move == "deeper")
        moves[last_checkpoint:] = ["leave"]
    run_id = ask("POST", "/api/dungeon/runs", {"name": "Wanderer", "method": "points"})["id"]
    _load_the_dice(run_id, pinned, content)
    path = f"/api/dungeon/runs/{run_id}"
    ask("GET", f"{path}?whole_log=true")
    for version, move in enumerate(moves):
        ask("POST", f"{path}/lean/moves", {"version": version, "move": move, "by_index": True})
    score = ask("GET", f"{path}?whole_log=true")["score"]
    rank = f"boards/dungeon/rank?score={score}"
    for ending in ("boards/dungeon", rank, "achievements", "dungeon/tiers"):
        ask("GET", f"/api/{ending}")
    return run_id, made


def _head(first_line: str, headers: httpx.Headers) -> int:
    lines = [first_line, *(f"{name}: {value}" for name, value in headers.multi_items()), ""]
    return sum(len(line) + len("\r\n") for line in lines)


def _median_win() -> tuple[dict[str, Any], Dungeon]:
    """Return the plain win of middling length in the newest rules' pin, and its content."""
    file = project.root() / f"tests/fixtures/pins/dungeon-{max(VERSIONS)}.json"
    pin = json.loads(file.read_bytes())
    escapes = [run for run in pin["runs"] if run["status"] == "escaped" and not run.get("tier")]
    wins = [run for run in escapes if run["steps"][-1][0] != "leave"]
    wins.sort(key=lambda run: len(run["steps"]))
    return wins[(len(wins) - 1) // 2], msgspec.convert(pin["content"], Dungeon)


def _load_the_dice(run_id: str, pinned: dict[str, Any], content: Dungeon) -> None:
    keys = f"rooms {pinned['seed']}", f"dice {pinned['seed']}"
    run, _ = creation.new_run("Wanderer", msgspec.convert(pinned["stats"], Stats | None), *keys)
    loaded = {"run": msgspec.to_builtins(run), "content_version": store.DUNGEONS.add(content)}
    with mongo.database() as database:
        database[store.RUNS].update_one({"_id": run_id}, {"$set": loaded})


def stored_bytes(run_id: str) -> int:
    with mongo.database() as database:
        return len(bson.encode(database[store.RUNS].find({"_id": run_id})[0]))


def adventure(page: Page) -> list[Exchange]:
    """Send a party from the open map, and wait until its news is read."""
    with _exchanges(page, until="**/news/read") as made:
        _marker(page, "available").press("Enter")
    return made


def _typing_run(page: Page) -> list[Exchange]:
    page.goto("/cybertyper", wait_until="networkidle")
    page.get_by_label("Your name").fill("Typist")
    page.get_by_label("Level 3").check()
    with _exchanges(page, until="**/ranking") as made:
        page.get_by_role("button", name="Start").click()
        word = page.get_by_role("list", name="Falling words").get_by_role("listitem").first
        page.keyboard.type(f"{word.text_content()}\n")
        page.keyboard.press("Escape")
        page.get_by_role("button", name="End run and keep score").click()
    return made


def _hopping_run(page: Page) -> list[Exchange]:
    page.goto("/platformer", wait_until="networkidle")
    page.get_by_role("button", name="Play as").click()
    page.wait_for_timeout(QUIET_MS)
    with _exchanges(page, until="**/finish") as made:
        page.get_by_role("listitem").get_by_role("button", name="1-1").click()
        page.get_by_role("timer").wait_for()
        page.keyboard.down("ArrowRight")
    return made


@contextmanager
def _exchanges(page: Page, until: str) -> Iterator[list[Exchange]]:
    """Yield a list that gets the API's calls, from now until a little after this reply."""
    asked: list[Request] = []
    made: list[Exchange] = []

    def note(request: Request) -> None:
        asked.append(request)

    page.on("request", note)
    with page.expect_response(until, timeout=LONGEST_RUN_MS):
        yield made
    page.wait_for_timeout(QUIET_MS)
    page.remove_listener("request", note)
    made += [
        Exchange(
            call=f"{request.method} {httpx.URL(request.url).path}",
            up=sizes["requestHeadersSize"] + sizes["requestBodySize"],
            down=sizes["responseHeadersSize"] + sizes["responseBodySize"],
        )
        for request in asked
        if "/api/" in request.url
        for sizes in [request.sizes()]
    ]


def _marker(page: Page, status: str) -> Locator:
    return page.get_by_role("region", name="Map").get_by_label(f"{ADVENTURE}: {status}")
