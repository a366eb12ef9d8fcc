"""Rate limits, counted in MySQL so that they hold across Lambda instances."""

import hashlib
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
        self.spend(f"address {_network(call.address)}", self.times * CLASS_SIZE)

    def spend(self, who: str, allowance: int) -> None:
        now = int(clock.now().timestamp())
        window_ends = now - now % self.seconds + self.seconds
        counted = mysql.execute(
            """INSERT INTO rate_limits (bucket, ends_at, hits) VALUES (%s, %s, 1)
               ON DUPLICATE KEY UPDATE hits = IF(hits < %s, hits + 1, hits)""",
            hashlib.sha256(f"{self.what} {who}".encode()).hexdigest()[:32],
            datetime.fromtimestamp(window_ends, UTC),
            allowance,
        )
        if not counted:
            wait = window_ends - now
            detail = f"Too many {self.what}. Try again in {wait} s."
            raise Problem(429, "rate_limited", detail, retry_after=wait)


def forget_expired() -> int:
    return mysql.execute("DELETE FROM rate_limits WHERE ends_at < %s LIMIT 20000", clock.now())


def _network(address: str) -> str:
    """One IPv6 subscriber holds a whole /64, so that counts as one address."""
    if ":" not in address:
        return address
    from ipaddress import IPv6Address

    parsed = IPv6Address(address)
    return str(parsed.ipv4_mapped or parsed.exploded[:19])
