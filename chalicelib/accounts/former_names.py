"""The nicknames that accounts used to have. Each stays its account's until that is deleted."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts import store
from chalicelib.accounts.holdings import Holding
from chalicelib.accounts.store import Account
from chalicelib.stores import mysql


class FormerName(Struct, frozen=True):
    nickname: str
    given_up_at: datetime
    taken_away: bool


def add(account: Account, *, taken_away: bool) -> None:
    # A release that knows nothing of former names may have let this account take another's.
    mysql.execute(
        "REPLACE INTO former_nicknames (nickname, outline, player_id, given_up_at, taken_away) "
        "VALUES %s",
        (account.nickname, account.outline, account.player_id, clock.now(), taken_away),
    )


def take_back(player_id: str, nickname: str) -> None:
    sql = "DELETE FROM former_nicknames WHERE nickname = %s AND player_id = %s"
    mysql.execute(sql, nickname, player_id)


def of_player(player_id: str, skip: int = 0) -> Iterator[FormerName]:
    """Yield the player's former names, latest first."""
    sql = "SELECT * FROM former_nicknames WHERE player_id = %s ORDER BY given_up_at DESC, nickname"
    return mysql.every_row(FormerName, sql, player_id, skip=skip)


def account_known_as(nickname: str, *, even_if_taken_away: bool = False) -> Account | None:
    """Return the account that has this nickname, or else the one that had it."""
    if not nickname.isascii():
        return None
    return store.find("nickname", nickname) or mysql.row(
        Account,
        """SELECT accounts.* FROM former_nicknames AS former JOIN accounts USING (player_id)
           WHERE former.nickname = %s AND (%s OR NOT taken_away)""",
        *(nickname, even_if_taken_away),
    )


HOLDING = Holding("former_nicknames", of_player)
