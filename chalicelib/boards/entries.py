"""Keeping a player's entries equal to what their results say. No other code changes a board."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta

from msgspec import Struct
from msgspec.structs import astuple

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.boards import bands, bests, registry
from chalicelib.boards.bests import Bests
from chalicelib.boards.board import DAILY_PREFIX, Board, daily_place, periods, without_edition
from chalicelib.runs.results import Result
from chalicelib.stores import backlog, mysql

HELD = "SELECT * FROM board_entries WHERE player_id = %s AND"
# A challenge's period is its date, and so sorts before every other period's name.
HELD_IN_DAILIES = f"{HELD} board LIKE '{DAILY_PREFIX}%%' AND period < 'a'"
SCORED_TRIES = f"""
    SELECT CONCAT('{DAILY_PREFIX}', tries.game) AS board, CAST(day AS CHAR) AS period,
           tries.player_id, CAST(tries.score * 10 AS SIGNED) AS tenths, achieved_at, run_id
    FROM daily_tries AS tries JOIN results USING (run_id)
    WHERE tries.player_id = %s AND tries.score > 0"""


class Entry(Struct, frozen=True):
    board: str
    period: str
    player_id: str
    tenths: int
    achieved_at: datetime
    run_id: str

    @property
    def key(self) -> tuple[str, str, str]:
        return self.board, self.period, self.player_id


def prepare(result: Result, declared: Sequence[Board]) -> Callable[[Result, bool], None]:
    """Ask for all that entering a result needs. Call it in a transaction that locks the player.

    The function that it returns takes the result as stored, and whether its player takes ranks.
    """
    player_id, game, variant = result.player_id, result.game, result.variant
    fed = [board for board in declared if board.game == game and variant in board.variants]
    now = clock.now()
    keys = [period.key for period in periods(now).values()]
    made, read_bests = registry.ask_fed_by(game, variant), bests.ask_beside(result, fed, now)
    read_held = mysql.ask(
        Entry,
        f"""{HELD} board IN %s AND period IN %s
            UNION ALL SELECT STRAIGHT_JOIN board_entries.*
            FROM board_variants JOIN board_entries USING (board)
            WHERE game = %s AND variant = %s AND player_id = %s AND period IN %s""",
        *(player_id, [board.id for board in fed] or [""], keys, game, variant, player_id, keys),
    )

    def enter(stored: Result, ranked: bool) -> None:
        boards, own, held = fed + made(), read_bests(), read_held()
        # An entry may be ahead of the bests until the sweep has counted an earlier release's run.
        at_least = held
        if not own.add(stored, boards):
            beside = {(game, each) for board in boards for each in board.variants}
            own.work_out(boards, beside | {(game, variant)})
            at_least = []
        own.save()
        wanted = sorted([*at_least, *of_bests(player_id, own, boards)], key=lambda e: e.tenths)
        _replace(held, {entry.key: entry for entry in wanted}.values() if ranked else [])

    return enter


def enter_daily(player_id: str, challenge: str, day: date, ranked: bool) -> None:
    """Make the player's entry in a day's challenge agree with their try."""
    place = daily_place(challenge, day)
    held = mysql.ask(Entry, f"{HELD} board = %s AND period = %s", player_id, *place)
    sql = f"{SCORED_TRIES} AND day = %s AND tries.game = %s"
    wanted = mysql.ask(Entry, sql, player_id, day, challenge)
    _replace(held(), wanted() if ranked else [])


@mysql.transactional
def follow_standing(player_id: str, declared: Sequence[Board]) -> None:
    """Make all of a player's entries agree with their bests, after a sign-up, merge or ban."""
    player = players.lock(player_id)
    ranked = player is not None and player.ranked
    boards = [*declared, *registry.played_by(player_id)]
    own = Bests(player_id, bests.of_player(player_id))
    ids, keys = [board.id for board in boards], [period.key for period in own.periods.values()]
    held = mysql.rows(Entry, f"{HELD} board IN %s AND period IN %s", player_id, ids or [""], keys)
    _replace(held, of_bests(player_id, own, boards) if ranked else [])
    # A guest brings no dailies, so a player who has any of these entries has them all.
    if not ranked or not mysql.tuples(f"{HELD_IN_DAILIES} LIMIT 1", player_id):
        _on_dailies(player_id, ranked)


@mysql.transactional
def derive(player_id: str, declared: Sequence[Board]) -> None:
    """Work out a player's bests and entries afresh, from their whole history."""
    player = players.lock(player_id)
    sql = "SELECT DISTINCT game, variant FROM results WHERE player_id = %s"
    stored = bests.of_player(player_id)
    variants = {*mysql.tuples(sql, player_id), *(best.key[:2] for best in stored)}
    made = [registry.ask_fed_by(game, variant) for game, variant in variants]
    boards = [*declared, *(board for fed in made for board in fed())]
    own = Bests(player_id, stored)
    own.work_out(boards, variants)
    own.save()
    _on_dailies(player_id, player is not None and player.ranked)
    follow_standing(player_id, boards)


def of_bests(player_id: str, own: Bests, boards: Iterable[Board]) -> Iterator[Entry]:
    """Yield the entries that these bests give in each current period of the boards."""
    for board in boards:
        needed = len(set(map(without_edition, board.variants))) if board.lowest_first else 1
        for name, period in own.periods.items():
            counted = {without_edition(b.variant): b for b in reversed(own.on(board, name))}
            if counted and len(counted) >= needed:
                last = max(counted.values(), key=lambda best: (best.achieved_at, best.run_id))
                yield Entry(
                    board=board.id,
                    period=period.key,
                    player_id=player_id,
                    tenths=board.stored_form(sum(best.tenths for best in counted.values()) / 10),
                    achieved_at=last.achieved_at,
                    run_id=last.run_id,
                )


def forget_past_periods() -> int:
    kept = periods(clock.now() - timedelta(hours=1))
    past = "period > 'd' AND period < %s OR period > 'w' AND period < %s"
    return sum(
        backlog.delete(f"FROM {table} WHERE {past}", kept["daily"].key, kept["weekly"].key)
        for table in ("board_entries", "board_bands")
    )


def _on_dailies(player_id: str, ranked: bool) -> None:
    held = mysql.rows(Entry, HELD_IN_DAILIES, player_id)
    _replace(held, mysql.rows(Entry, SCORED_TRIES, player_id) if ranked else [])


def _replace(held: Iterable[Entry], wanted: Iterable[Entry]) -> None:
    before, after = set(held), set(wanted)
    if gone := {entry.key for entry in before} - {entry.key for entry in after}:
        mysql.defer("DELETE FROM board_entries WHERE (board, period, player_id) IN %s", list(gone))
    if new := [astuple(entry) for entry in after - before]:
        mysql.defer(
            f"""INSERT INTO board_entries ({", ".join(Entry.__struct_fields__)})
                VALUES {mysql.slots(new)} AS new ON DUPLICATE KEY UPDATE
                tenths = new.tenths, achieved_at = new.achieved_at, run_id = new.run_id""",
            *new,
        )
    changes = Counter(((entry.board, entry.period), entry.tenths) for entry in after - before)
    changes.subtract(((entry.board, entry.period), entry.tenths) for entry in before - after)
    bands.adjust(changes)
