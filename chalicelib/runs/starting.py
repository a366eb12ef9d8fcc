"""What every run begins with, whichever game it is of, and whether or not it is a daily."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date

import msgspec
from msgspec import Struct, field

from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.dailies import tries
from chalicelib.stores import mysql
from chalicelib.web.limits import Limit

NEW_RUNS = Limit("new runs", times=60, seconds=60)


def new_secret() -> str:
    return secrets.token_hex(16)


class Start(Struct, frozen=True):
    content_version: str
    secret: str = field(default_factory=new_secret)
    """Decides the run's words, stage or rooms. Everyone in a race or a daily has the same."""
    id: str = field(default_factory=new_secret)
    day: date | None = None

    @property
    def seed(self) -> int:
        return int(self.secret[:8], 16)

    def with_seed(self, seed: int) -> "Start":
        """Return this start with an earlier run's seed, to play the same again."""
        return msgspec.structs.replace(self, secret=f"{seed:08x}")


@contextmanager
def begin(
    player: Player,
    game: str,
    content_version: str,
    request: Struct,
    key: str | None,
    *,
    as_daily: bool,
    which_daily: str | None = None,
    daily_content: Callable[[str], str] | None = None,
) -> Iterator[Start]:
    """Store the run in the block. A retry gets the same id, and a failure spends no daily try.

    `which_daily` names one of the game's `more_dailies`. `daily_content` makes the day's content
    from its secret at the day's first try, stores it, and returns its version.
    A game that is turned off gets 409 `game_off`.
    """
    in_force.require_on(game)
    if not as_daily:
        identity = msgspec.json.encode([player.id, game, request, key or new_secret()])
        yield Start(content_version, id=hashlib.sha256(identity).hexdigest()[:32])
        return
    challenge_id = tries.challenge_id(game, which_daily)
    challenge = tries.todays_for(player, challenge_id, daily_content or content_version)
    with mysql.transaction():
        id = tries.spend_try(player, challenge_id, challenge.day, key)
        yield Start(challenge.content_version, challenge.secret, id, challenge.day)
