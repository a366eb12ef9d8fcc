"""Simulated players of all four games, who retry and remember what they were told."""

import asyncio
import random
import secrets
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import msgspec

from arcade_ops.bench import plays
from chalicelib.games.platformer.rules import replay, setup
from chalicelib.games.platformer.rules.tuning import LONGEST_RUN, RIGHT, RUN
from chalicelib.runs.finishing import TICKS_PER_SECOND

RETRY_S = 0.5
GIVE_UP_S = 90
TYPING_TICKS = 300


@dataclass
class Record:
    replies: list[tuple[int, float]] = field(default_factory=list)
    """Each status, or 0 for no reply, with the seconds that it took."""
    scores: dict[str, float] = field(default_factory=dict)
    dungeon_moves: dict[str, int] = field(default_factory=dict)
    adventures: Counter[str] = field(default_factory=Counter)
    """How many adventures each player has started."""
    open_until: float = float("inf")


class Visitor:
    def __init__(
        self, session: aiohttp.ClientSession, record: Record, id: str, cookie: str
    ) -> None:
        self._session, self._record, self._id, self._cookie = session, record, id, cookie
        self._whim = random.Random(id)

    @property
    def _staying(self) -> bool:
        return time.monotonic() < self._record.open_until

    async def play(self, first: int) -> None:
        games = [self._type, self._hop, self._rule, self._delve]
        await self._think()
        while self._staying:
            await games[first % len(games)]()
            await self._ask("GET", "/api/boards/cybertyper-classic")
            first += 1

    async def _think(self) -> None:
        await asyncio.sleep(self._whim.uniform(0.5, 1.5))

    async def _ask(self, method: str, path: str, body: object = None) -> Any:
        """Return the reply to a request, or None if the game's rules refuse it."""
        headers = {"Cookie": self._cookie, "Idempotency-Key": secrets.token_hex(8)}
        data, give_up_at = msgspec.json.encode(body or {}), time.monotonic() + GIVE_UP_S
        while (started := time.monotonic()) < give_up_at:
            try:
                async with self._session.request(method, path, data=data, headers=headers) as reply:
                    status, answer = reply.status, await reply.json(content_type=None)
            except aiohttp.ClientError:
                status = 0
            self._record.replies.append((status, time.monotonic() - started))
            if 0 < status < 500:
                assert status < 300 or status == 409, answer
                return answer if status < 300 else None
            await asyncio.sleep(RETRY_S)
        raise TimeoutError(f"{path} has not answered for {GIVE_UP_S} s")

    async def _type(self) -> None:
        ticket = await self._ask(
            "POST", "/module_c/api/runs", {"player_name": "Typist", "level": 3}
        )
        words = (await self._ask("GET", f"/module_c/api/words?level=3&run={ticket['id']}"))["words"]
        log = plays.typing_for(ticket, words, TYPING_TICKS)
        await asyncio.sleep(log.ticks / TICKS_PER_SECOND)
        sent = await self._ask(
            "POST", "/module_c/api/ranking", {"run": ticket["id"], "inputs": log}
        )
        self._record.scores[ticket["id"]] = sent["score"]

    async def _hop(self) -> None:
        ticket = await self._ask("POST", "/api/platformer/runs", {"stage": "1-1"})
        world = setup.new_world(
            ticket["stage"]["rows"], ticket["stage"]["seconds"], ticket["seed"], False
        )
        replay.play(world, [(LONGEST_RUN, RIGHT | RUN)])
        await asyncio.sleep(world.tick / TICKS_PER_SECOND)
        log = {"inputs": [[world.tick, RIGHT | RUN]]}
        sent = await self._ask("POST", f"/api/platformer/runs/{ticket['id']}/finish", log)
        self._record.scores[ticket["id"]] = sent["score"]

    async def _rule(self) -> None:
        realm = await self._ask("POST", "/api/empires/realm")
        for action in self._whim.sample(realm["actions"], 6):
            path = f"/api/empires/actions/{action['id']}"
            self._record.adventures[self._id] += bool(await self._ask("POST", f"{path}/start"))
            await self._think()
            await self._ask("POST", f"{path}/speed-up")

    async def _delve(self) -> None:
        run = await self._ask("POST", "/api/dungeon/runs", {"name": "Delver", "method": "roll"})
        while run["choices"] and self._staying:
            offered = [choice["move"] for choice in run["choices"]]
            move = next((m for m in ("leave", "ability") if m in offered), offered[0])
            await self._think()
            body = {"version": run["version"], "move": move}
            run = await self._ask("POST", f"/api/dungeon/runs/{run['id']}/moves", body)
            self._record.dungeon_moves[run["id"]] = run["version"]
        if not run["choices"]:
            self._record.scores[run["id"]] = run["score"]


async def crowd(address: str, record: Record, members: list[tuple[str, str]]) -> None:
    pool, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(address, connector=pool, cookie_jar=jar) as session:
        await asyncio.gather(
            *(Visitor(session, record, *each).play(n) for n, each in enumerate(members))
        )
