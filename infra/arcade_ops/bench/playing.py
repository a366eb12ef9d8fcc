"""A simulated player's turn at each of the four games."""

import asyncio
from collections.abc import Mapping
from typing import Any

from arcade_ops.bench import plays
from arcade_ops.bench.client import Client
from chalicelib.games.platformer.rules import replay, setup
from chalicelib.games.platformer.rules.tuning import LONGEST_RUN, RIGHT, RUN
from chalicelib.games.platformer.rules.versions import VERSIONS
from chalicelib.runs.finishing import TICKS_PER_SECOND

TYPER, HOPPER = "/module_c/api", "/api/platformer"
TYPING_TICKS = 300


async def type_words(me: Client) -> str:
    """Play a run of Classic, and return its id."""
    ticket = await me.ask("POST", f"{TYPER}/runs", {"player_name": "Typist", "level": 3})
    await finish_typing(me, ticket)
    return str(ticket["id"])


async def finish_typing(me: Client, ticket: Mapping[str, Any]) -> None:
    words = (await me.ask("GET", f"{TYPER}/words?level=3&run={ticket['id']}"))["words"]
    log = plays.typing_for(ticket, words, TYPING_TICKS)
    await asyncio.sleep(log.ticks / TICKS_PER_SECOND)
    sent = await me.ask("POST", f"{TYPER}/ranking", {"run": ticket["id"], "inputs": log})
    me.record.scores[ticket["id"]] = sent["score"]


async def hop(me: Client) -> None:
    ticket = await me.ask("POST", f"{HOPPER}/runs", {"stage": "1-1"})
    me.record.scores[ticket["id"]] = (await run_right(me, HOPPER, ticket))["score"]


async def run_right(me: Client, address: str, ticket: Mapping[str, Any]) -> Any:
    """Run to the right until the run ends, and return its result."""
    stage, rules = ticket["stage"], VERSIONS[ticket["rules_version"]]
    world = setup.new_world(stage["rows"], stage["seconds"], ticket["seed"], False, rules)
    replay.play(world, [(LONGEST_RUN, RIGHT | RUN)])
    await asyncio.sleep(world.tick / TICKS_PER_SECOND)
    log = {"inputs": [[world.tick, RIGHT | RUN]]}
    return await me.ask("POST", f"{address}/runs/{ticket['id']}/finish", log)


async def rule(me: Client) -> None:
    realm = await me.ask("POST", "/api/empires/realm")
    for action in me.whim.sample(realm["actions"], 6):
        path = f"/api/empires/actions/{action['id']}"
        started = await me.ask("POST", f"{path}/start")
        me.record.adventures[me.id] += bool(started)
        await me.think()
        await me.ask("POST", f"{path}/speed-up")


async def delve(me: Client) -> None:
    run = await me.ask("POST", "/api/dungeon/runs", {"name": "Delver", "method": "roll"})
    while run["choices"] and me.staying:
        offered = [choice["move"] for choice in run["choices"]]
        move = next((m for m in ("leave", "ability") if m in offered), offered[0])
        await me.think()
        body = {"version": run["version"], "move": move}
        run = await me.ask("POST", f"/api/dungeon/runs/{run['id']}/moves", body)
        me.record.dungeon_moves[run["id"]] = run["version"]
    if not run["choices"]:
        me.record.scores[run["id"]] = run["score"]
