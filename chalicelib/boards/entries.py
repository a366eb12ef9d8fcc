"""Keeping a player's entries equal to what their results say. No other code changes a board."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from msgspec.structs import astuple

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.boards import bands, bests, registry
from chalicelib.boards.bests import Entry
from chalicelib.boards.board import DAILY_PREFIX, Board, periods
from chalicelib.stores import mysql

SWEPT_ROWS = 20_000
HELD = "SELECT * FROM board_entries WHERE player_id = %s AND"


@mysql.transactional
def derive(player_id: str, declared: Sequence[Board]) -> None:
    """Work out all of a player's entries again, after a sign-up, merge, ban or deletion."""
    ranked = _lock_if_ranked(player_id)
    _on_boards(player_id, [*declared, *registry.played_by(player_id)], ranked=ranked)
    # A challenge's period is its date, and so sorts before every other period's name.
    held = mysql.rows(
        Entry, f"{HELD} board LIKE %s AND period < 'a'", player_id, DAILY_PREFIX + "%"
    )
    _replace(held, bests.on_dailies(player_id) if ranked else [])


@mysql.transactional
def derive_variant(player_id: str, declared: Sequence[Board], *, game: str, variant: str) -> None:
    """Work out the entries that a new or removed result in this variant could change."""
    fed = [board for board in declared if board.game == game and variant in board.variants]
    if boards := fed + registry.fed_by(game, variant):
        _on_boards(player_id, boards, ranked=_lock_if_ranked(player_id))


@mysql.transactional
def derive_day(player_id: str, day: date) -> None:
    """Work out the player's entries in one day's challenges."""
    ranked = _lock_if_ranked(player_id)
    held = mysql.rows(Entry, f"{HELD} period = %s", player_id, day.isoformat())
    _replace(held, bests.on_dailies(player_id, day) if ranked else [])


def forget_past_periods() -> int:
    kept = periods(clock.now() - timedelta(hours=1))
    past = "period > 'd' AND period < %s OR period > 'w' AND period < %s"
    return sum(
        mysql.execute(
            f"DELETE FROM {table} WHERE {past} LIMIT %s",
            *(kept["daily"].key, kept["weekly"].key, SWEPT_ROWS),
        )
        for table in ("board_entries", "board_bands")
    )


def _lock_if_ranked(player_id: str) -> bool:
    player = players.lock(player_id)
    return player is not None and player.ranked


def _on_boards(player_id: str, boards: Sequence[Board], *, ranked: bool) -> None:
    now = clock.now()
    ids, keys = [board.id for board in boards], [period.key for period in periods(now).values()]
    if ids:
        held = mysql.rows(Entry, f"{HELD} board IN %s AND period IN %s", player_id, ids, keys)
        _replace(held, bests.on_boards(player_id, boards, now) if ranked else [])


def _replace(held: Iterable[Entry], wanted: Iterable[Entry]) -> None:
    before, after = set(held), set(wanted)
    changes: Counter[tuple[bands.Place, int]] = Counter()
    if gone := before - after:
        keys = [(entry.board, entry.period, entry.player_id) for entry in gone]
        mysql.execute("DELETE FROM board_entries WHERE (board, period, player_id) IN %s", keys)
        changes.subtract(((entry.board, entry.period), entry.tenths) for entry in gone)
    if new := after - before:
        columns, slots = ", ".join(Entry.__struct_fields__), ", ".join(["%s"] * len(new))
        mysql.execute(f"INSERT INTO board_entries ({columns}) VALUES {slots}", *map(astuple, new))
        changes.update(((entry.board, entry.period), entry.tenths) for entry in new)
    bands.adjust(changes)
