"""Rate limits, counted in MySQL so that they hold across Lambda instances."""

import hashlib
import math
from dataclasses import dataclass
from datetime import UTC, datetime

from chalicelib import clock
from chalicelib.problems import Problem
from chalicelib.stores import mysql
from chalicelib.web.call import Call

CLASS_SIZE = 40


@dataclass(frozen=True)
class Limit:
    """How often one player may do something. An address may do it for a whole class."""

    what: str
    times: int
    seconds: int

    def enforce(self, call: Call) -> None:
        if call.player_id:
            self.spend(f"player {call.player_id}", self.times)
        self.spend(f"address {network(call.address)}", self.times * CLASS_SIZE)

    def spend(self, who: str, allowance: int) -> None:
        now = clock.now()
        bucket, ends_at = self._counter(who, now)
        counted = mysql.execute(
            """INSERT INTO rate_limits (bucket, ends_at, hits) VALUES (%s, %s, 1)
               ON DUPLICATE KEY UPDATE hits = IF(hits < %s, hits + 1, hits)""",
            *(bucket, ends_at, allowance),
        )
        if not counted:
            wait = math.ceil((ends_at - now).total_seconds())
            when = f"{wait} s" if wait < 120 else f"{math.ceil(wait / 60)} minutes"
            detail = f"Too many {self.what}. Try again in {when}."
            raise Problem(429, "rate_limited", detail, retry_after=wait)

    def refund(self, who: str) -> None:
        mysql.execute(
            "UPDATE rate_limits SET hits = hits - 1 WHERE bucket = %s AND ends_at = %s AND hits",
            *self._counter(who, clock.now()),
        )

    def _counter(self, who: str, now: datetime) -> tuple[str, datetime]:
        ends = (int(now.timestamp()) // self.seconds + 1) * self.seconds
        bucket = hashlib.sha256(f"{self.what} {who}".encode()).hexdigest()[:32]
        return bucket, datetime.fromtimestamp(ends, UTC)


def forget_expired() -> int:
    return mysql.execute("DELETE FROM rate_limits WHERE ends_at < %s LIMIT 20000", clock.now())


def network(address: str) -> str:
    """Return the address to count by. One IPv6 subscriber holds a whole /64."""
    if ":" not in address:
        return address
    from ipaddress import IPv6Address

    parsed = IPv6Address(address)
    return str(parsed.ipv4_mapped or parsed.exploded[:19])
