"""A crowd of simulated players, who go round the games and what surrounds them, and a moderator."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

import aiohttp

from arcade_ops.bench import playing
from arcade_ops.bench.client import Client, CutShort, Record, Refused
from arcade_ops.bench.community import Community

Turn: TypeAlias = Callable[[Client], Awaitable[object]]


class Login(NamedTuple):
    id: str
    cookie: str


async def crowd(
    address: str, record: Record, *, players: Sequence[Login], moderator: Login, bystander: Login
) -> None:
    """Play until the record closes. The bystander is only there to be banned."""
    shared = Community()
    turns: list[Turn] = [
        *(shared.compete, playing.type_words, shared.challenge, playing.hop),
        *(shared.rename, shared.make, playing.rule, playing.delve),
    ]
    moderating = [partial(shared.moderate, bystander=bystander.id)]
    pool, jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(address, connector=pool, cookie_jar=jar) as session:
        await asyncio.gather(
            _go_round(Client(session, record, *moderator), moderating, first=0),
            *(_go_round(Client(session, record, *p), turns, n) for n, p in enumerate(players)),
        )


async def _go_round(me: Client, turns: Sequence[Turn], first: int) -> None:
    await me.think()
    while me.staying:
        with suppress(CutShort, Refused):
            await turns[first % len(turns)](me)
        await me.ask("GET", "/api/boards/cybertyper-classic")
        first += 1
