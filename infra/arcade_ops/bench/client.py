"""A simulated player's calls, which are retried, and the record of what they were told."""

import asyncio
import random
import secrets
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import aiohttp
import msgspec

RETRY_S = 0.5
GIVE_UP_S = 90

Write: TypeAlias = tuple[str, ...]
"""One of the kinds in `audit.COUNTS`, and then the values that find its rows."""


@dataclass
class Record:
    replies: list[tuple[int, float]] = field(default_factory=list)
    """Each status, or 0 for no reply, with the seconds that it took."""
    scores: dict[str, float] = field(default_factory=dict)
    dungeon_moves: dict[str, int] = field(default_factory=dict)
    adventures: Counter[str] = field(default_factory=Counter)
    """How many adventures each player has started."""
    writes: Counter[Write] = field(default_factory=Counter)
    """How often each was acknowledged. One that was refused is here with 0."""
    cut_short: Counter[Write] = field(default_factory=Counter)
    """Writes whose outcome the server could not tell. Each may have been done, but not twice."""
    open_until: float = float("inf")


class CutShort(Exception):
    """The server died in a write, and will not risk doing it again."""


class Refused(Exception):
    """A write was turned down, so what was to follow it cannot be done."""


class Client:
    def __init__(
        self, session: aiohttp.ClientSession, record: Record, id: str, cookie: str
    ) -> None:
        self._session, self._cookie = session, cookie
        self.record, self.id, self.whim = record, id, random.Random(id)

    @property
    def staying(self) -> bool:
        return time.monotonic() < self.record.open_until

    async def think(self) -> None:
        await asyncio.sleep(self.whim.uniform(0.5, 1.5))

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        """Return the reply to a request, or None if the game's rules refuse it."""
        headers = {"Cookie": self._cookie, "Idempotency-Key": secrets.token_hex(8)}
        data, give_up_at = msgspec.json.encode(body or {}), time.monotonic() + GIVE_UP_S
        while (started := time.monotonic()) < give_up_at:
            try:
                async with self._session.request(method, path, data=data, headers=headers) as reply:
                    status, answer = reply.status, await reply.json(content_type=None)
            except aiohttp.ClientError:
                status, answer = 0, {}
            self.record.replies.append((status, time.monotonic() - started))
            if 0 < status < 300:
                return answer
            if answer.get("code") == "outcome_unknown":
                raise CutShort(path)
            if 0 < status < 500:
                assert status == 409, (path, answer)
                return None
            if answer.get("code") == "busy" and not self.staying:  # for up to a minute
                raise CutShort(path)
            await asyncio.sleep(RETRY_S)
        raise TimeoutError(f"{path} has not answered for {GIVE_UP_S} s")

    async def write(self, what: Write, method: str, path: str, body: object = None) -> Any:
        """Ask, and note for the audit whether `what` must now be stored."""
        self.record.writes[what] += 0
        try:
            answer = await self.ask(method, path, body)
        except CutShort:
            self.record.cut_short[what] += 1
            raise
        if answer is None:
            raise Refused(path)
        self.record.writes[what] += 1
        return answer
