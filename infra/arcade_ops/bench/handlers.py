"""A warm handler's round trips to the databases, and its own time between them."""

import json
import statistics
import time
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import msgspec

from arcade_ops.bench import calls, counting
from arcade_ops.bench.measuring import Figure
from arcade_ops.local import backend
from chalicelib import clock
from chalicelib.games.dungeon.models import DelveSummary
from chalicelib.games.dungeon.service import SCORING
from chalicelib.runs import results
from chalicelib.stores import mysql

PLAYERS = 120
SCORING_MOVE = "Empires move that changes the leaderboard"
ESCAPE = "Dungeon move that changes the leaderboard"
MOST_TRIPS = {
    "Board page": 3,
    "Empires read": 3,
    "Empires move": 8,
    "Dungeon move": 8,
    SCORING_MOVE: 8,
    ESCAPE: 8,
}


class Stopwatch:
    def __init__(self) -> None:
        self._app = backend.load_app()
        self.samples: dict[str, list[tuple[int, float]]] = {}

    def call(self, name: str, event: dict[str, Any]) -> Any:
        with counting.round_trips() as trips:
            started = time.perf_counter()
            reply = self._app(event, None)
            own = time.perf_counter() - started - trips.waited_s
        assert reply["statusCode"] < 300, reply
        self.samples.setdefault(name, []).append((trips.made, own * 1000))
        return json.loads(reply["body"])


def figures() -> Iterator[Figure]:
    watch, members = Stopwatch(), [calls.new_member(number) for number in range(PLAYERS)]
    for score, (player, _) in enumerate(members):
        about = (player.id, player.id, "dungeon", "escape", Decimal(score), clock.now())
        summary = msgspec.to_builtins(DelveSummary(False, False, 1, "warrior", score, 0))
        result = results.Result(*about, "ranked", 1, "", "", summary)
        with mysql.transaction():
            results.record(result)
            SCORING.apply(result)
    for _, cookie in members:
        visit(watch, cookie)
    for name, most in MOST_TRIPS.items():
        trips, own = zip(*watch.samples[name], strict=True)
        yield Figure(f"{name}, round trips", statistics.median(trips), "", at_most=most)
        yield Figure(f"{name}, own time", statistics.median(own), "ms", at_most=2)


def visit(watch: Stopwatch, cookie: str) -> None:
    def post(name: str, path: str, body: object = None) -> Any:
        return watch.call(name, calls.event("POST", path, body, cookie))

    watch.call("Board page", calls.event("GET", "/api/boards/dungeon", cookie=cookie))
    paths = [
        f"/api/empires/actions/{a['id']}" for a in post("", "/api/empires/realm")["actions"][:4]
    ]
    for path in paths:
        post("Empires move", f"{path}/start")
    watch.call("Empires read", calls.event("GET", "/api/empires/realm", cookie=cookie))
    for path in paths:
        if post(SCORING_MOVE, f"{path}/speed-up")["news"][-1]["kind"] == "failure":
            watch.samples[SCORING_MOVE].pop()
    run = post("", "/api/dungeon/runs", {"name": "Bench", "method": "points"})
    while offered := [choice["move"] for choice in run["choices"]]:
        name, move = (ESCAPE, "leave") if "leave" in offered else ("Dungeon move", offered[0])
        body = {"version": run["version"], "move": move}
        run = post(name, f"/api/dungeon/runs/{run['id']}/moves", body)
