"""The last step of a deploy: a guest plays and ranks a run, opens a socket, and is deleted.

It uses only the public address, and only what every release has, since a rollback runs it too.
"""

import asyncio
import json
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp

from arcade_ops.deploy import patience
from arcade_ops.failure import Failure
from chalicelib.dice import Dice
from chalicelib.games.cybertyper.rules.falling import advance
from chalicelib.games.cybertyper.rules.keys import press
from chalicelib.games.cybertyper.rules.state import Run
from chalicelib.games.cybertyper.rules.tuning import ENTER, LEVELS, TICKS_PER_SECOND
from chalicelib.games.cybertyper.rules.versions import VERSIONS

TYPER = "/module_c/api"
NAME = "Smoke test"
REACTION_TICKS = 30
PATIENCE_S = 30
TOP = 5


class Refusal(Failure):
    def __init__(self, request: str, status: int, text: str) -> None:
        try:
            problem = dict(json.loads(text))
        except (ValueError, TypeError):  # CloudFront's own errors are HTML
            problem = {}
        self.code = problem.get("code")
        said = problem.get("detail") or problem.get("message") or " ".join(text.split())[:200]
        super().__init__(f"{request} answered {status}: {said}")


class _TurnedOff(Exception):
    """The owner has turned off the game that a check needs, which is no fault of the deploy."""


def run(origin: str) -> None:
    """Raise a `Failure` that names the first thing that does not work."""
    asyncio.run(_visit(origin))


async def _visit(origin: str) -> None:
    async with aiohttp.ClientSession(
        origin,
        connector=aiohttp.TCPConnector(ssl=ssl.create_default_context()),
        cookie_jar=aiohttp.CookieJar(unsafe=True),  # or it keeps none from a bare IP address
        headers={"Origin": origin},
        timeout=aiohttp.ClientTimeout(total=PATIENCE_S),
        trust_env=True,
    ) as session:
        with _trying_to("become a guest"):
            await _ask(session, "POST", "/api/auth/guest")
        try:
            with _unless_off("CyberTyper", "no run was played"):
                with _trying_to("play a run"):
                    record = await _play(session)
                with _trying_to("rank its run"):
                    await _find_rank(session, record)
            with _unless_off("Game of Empires", "no socket was tried"), _trying_to("use a socket"):
                await _ping(session)
        except BaseException as first:
            try:
                await _leave(session)
            except Failure as second:
                raise Failure(f"{first}\n{second}".strip()) from None
            raise
        await _leave(session)


async def _play(session: aiohttp.ClientSession) -> Any:
    """Shoot one word of CyberTyper, and return the server's record of the run."""
    ticket = await _ticket(session)
    query = f"level={ticket['level']}&run={ticket['id']}&count=1"
    (word,) = (await _ask(session, "GET", f"{TYPER}/words?{query}"))["words"]
    rules = VERSIONS[ticket["rules_version"]]
    played = Run(LEVELS[ticket["level"]], False, Dice(ticket["seed"]), rules)
    while played.tick < REACTION_TICKS:
        advance(played, lambda _: (word["word"], word["points"]))
    keys = word["word"] + ENTER
    for key in keys:
        press(played, key)
    await asyncio.sleep(played.tick / TICKS_PER_SECOND)  # a log cannot be longer than its run
    log = {"ticks": played.tick, "keys": keys, "gaps": [played.tick] + [0] * (len(keys) - 1)}
    record = await _ask(session, "POST", f"{TYPER}/ranking", {"run": ticket["id"], "inputs": log})
    if record["score"] != (score := played.score_halves / 2):
        raise Failure(f"the server scored it {record['score']:g}, and this checkout {score:g}.")
    return record


async def _ticket(session: aiohttp.ClientSession) -> Any:
    """Start a run on the first level that the operator's word list has words for."""
    for level in LEVELS:
        wanted = {"player_name": NAME, "level": level, "rules_versions": list(VERSIONS)}
        try:
            return await _ask(session, "POST", f"{TYPER}/runs", wanted)
        except Refusal as refusal:
            if refusal.code != "level_empty":
                raise
    raise Failure("the word list is empty. `arcade seed` loads one.")


async def _find_rank(session: aiohttp.ClientSession, record: Any) -> None:
    top = (await _ask(session, "GET", f"{TYPER}/ranking?verified=true"))["ranking"]
    outranked = len(top) == TOP and top[-1]["score"] >= record["score"]
    if not (outranked or record["id"] in [row["id"] for row in top]):
        raise Failure("it belongs in the top five, and is not there.")
    path = f"/api/boards/cybertyper-classic/rank?score={record['score']}"
    ranks = await _ask(session, "GET", path)
    # Early releases do not say where a guest's own best would stand.
    if not ranks.get("unclaimed", ranks["score"]):
        raise Failure("the board has no place for it.")


async def _ping(session: aiohttp.ClientSession) -> None:
    await _ask(session, "POST", "/api/empires/realm")  # a room that goes with its player
    ticket = await _ask(session, "POST", "/api/live/tickets", {"room": "realm"})
    async with session.ws_connect("/ws", params={"ticket": ticket["ticket"]}) as socket:
        await socket.send_json({"say": "ping"})
        frame = await socket.receive(timeout=PATIENCE_S)
        if frame.type != aiohttp.WSMsgType.TEXT:
            raise Failure("it closed without answering a ping.")
        if frame.json() != {"is": "pong"}:
            raise Failure(f"a ping was answered with {frame.data}")


async def _leave(session: aiohttp.ClientSession) -> None:
    with _trying_to(f"delete its guest, whose run is named {NAME!r}"):
        if not (await _ask(session, "DELETE", "/api/me"))["finished"]:
            raise Failure("MongoDB did not answer, so the sweep will erase the rest.")


async def _ask(session: aiohttp.ClientSession, method: str, path: str, body: object = None) -> Any:
    async with session.request(method, path, json=body) as reply:
        if not reply.ok:
            request = f"{method} {path.partition('?')[0]}"
            refusal = Refusal(request, reply.status, await reply.text(errors="replace"))
            raise _TurnedOff if refusal.code == "game_off" else refusal
        return await reply.json()


@contextmanager
def _unless_off(game: str, left_out: str) -> Iterator[None]:
    try:
        yield
    except _TurnedOff:
        patience.tell(f"{game} is turned off, so {left_out}.")


@contextmanager
def _trying_to(what: str) -> Iterator[None]:
    try:
        yield
    except aiohttp.ClientResponseError as error:  # its own text has the URL, and so a ticket
        cause = f"{error.request_info.url.path} answered {error.status}: {error.message}"
    except TimeoutError:
        cause = f"no answer came within {PATIENCE_S} s."
    except (Failure, aiohttp.ClientError) as error:
        cause = str(error)
    else:
        return
    raise Failure(f"The smoke test could not {what}: {cause}")
