"""Ranks and pages on a very large board."""

import random
from collections.abc import Iterator

from rich.console import Console
from rich.progress import track

from arcade_ops.bench.measuring import Figure, medians_ms
from arcade_ops.failure import Failure
from chalicelib.boards import bands, service, store
from chalicelib.boards.board import Board
from chalicelib.boards.models import BoardQuery
from chalicelib.stores import mysql

BATCH = 20_000
ROUNDS = 1000
SLOW_STATEMENT_S = 600
DEEP_PAGE = 10_000
PAGE_ROWS = 25
COLUMNS = "board, period, player_id, tenths, achieved_at, run_id"

BOARD = Board("bench", "Bench", "bench", ())
PLACE = (BOARD.id, "all")
TENTH = Board("bench-tenth", "Bench", "bench", ())
TENTH_PLACE = (TENTH.id, "all")


def figures(size: int) -> Iterator[Figure]:
    _fill(size)
    chance = random.Random(1)
    ids = [f"{chance.randrange(size):024}" for _ in range(2 * ROUNDS)]
    lookup = "SELECT tenths FROM board_entries WHERE board = %s AND period = %s AND player_id = %s"
    scores = [mysql.column(lookup, *PLACE, player_id)[0] for player_id in ids]
    _check_exact(scores[:20])

    page, top = min(DEEP_PAGE, size // PAGE_ROWS), BoardQuery(limit=PAGE_ROWS)
    deep = BoardQuery(cursor=_cursor_before(PLACE, page), limit=PAGE_ROWS)
    as_deep = BoardQuery(cursor=_cursor_before(TENTH_PLACE, page // 10), limit=PAGE_ROWS)
    ms = medians_ms(
        {
            "lookup": lambda n: mysql.column(lookup, *PLACE, ids[n]),
            "rank": lambda n: bands.count_above(PLACE, scores[n]),
            "rank/10": lambda n: bands.count_above(TENTH_PLACE, scores[n]),
        },
        ROUNDS,
    ) | medians_ms(
        {
            "first": lambda _: service.page(BOARD, top, None),
            "first/10": lambda _: service.page(TENTH, top, None),
            "deep/10": lambda _: service.page(TENTH, as_deep, None),
            "deep": lambda _: service.page(BOARD, deep, None),
        },
        ROUNDS,
    )
    yield Figure(f"Primary-key lookup, {size:,} entries", ms["lookup"], "ms")
    yield Figure("Exact rank", ms["rank"], "ms")
    yield Figure("Exact rank ÷ lookup", ms["rank"] / ms["lookup"], "×", at_most=3)
    yield Figure("Page 1", ms["first"], "ms")
    yield Figure(f"Page {page:,}", ms["deep"], "ms")
    yield Figure(f"Page {page:,} ÷ page 1", ms["deep"] / ms["first"], "×", at_most=1.3)
    for key, name in (("rank", "Rank"), ("first", "Top page"), ("deep", "Deep page")):
        yield Figure(f"{name}, at ten times the data", ms[key] / ms[f"{key}/10"], "×", at_most=1.3)


def _fill(size: int) -> None:
    """Fill the boards with players whose scores are skewed low, up to 200,000, with many ties."""
    numbers = "JSON_TABLE(%s, '$[*]' COLUMNS (n INT PATH '$')) AS numbers"
    player = "LPAD(n, 24, '0')"
    inserts = [
        f"players (id, created_at, last_seen_at, guest) SELECT {player}, NOW(), NOW(), FALSE",
        f"""accounts (player_id, nickname, outline, email_verified, signed_up_at)
            SELECT {player}, CONCAT('p', LPAD(n, 9, '0')), '', FALSE, NOW()""",
        f"""board_entries ({COLUMNS}) SELECT '{BOARD.id}', 'all', {player},
            5 * FLOOR(400000 * POW(CRC32(MD5(n)) / 4294967296, 3)),
            '2026-01-01' + INTERVAL n SECOND, MD5(n)""",
    ]
    for first in track(range(0, size, BATCH), "Filling a board", console=Console(stderr=True)):
        batch = mysql.as_json(list(range(first, min(size, first + BATCH))))
        with mysql.transaction(SLOW_STATEMENT_S):
            for insert in inserts:
                mysql.execute(f"INSERT INTO {insert} FROM {numbers}", batch)
    with mysql.transaction(SLOW_STATEMENT_S):
        mysql.execute(
            f"""INSERT INTO board_entries ({COLUMNS})
               SELECT %s, period, player_id, tenths, achieved_at, run_id
               FROM board_entries WHERE board = %s AND player_id < %s""",
            *(TENTH.id, BOARD.id, f"{size // 10:024}"),
        )
        bands.recount(PLACE)
        bands.recount(TENTH_PLACE)
        mysql.tuples("ANALYZE TABLE players, accounts, board_entries, board_bands")


def _check_exact(scores: list[int]) -> None:
    count = "SELECT COUNT(*) FROM board_entries WHERE board = %s AND period = %s AND tenths > %s"
    with mysql.transaction(SLOW_STATEMENT_S):
        counted = [mysql.column(count, *PLACE, tenths)[0] for tenths in scores]
    if counted != bands.count_above(PLACE, *scores)[1]:
        raise Failure("The ranks differ from a plain count, so timing them would mean nothing.")


def _cursor_before(place: bands.Place, page: int) -> str:
    with mysql.transaction(SLOW_STATEMENT_S):
        (last,) = mysql.rows(
            store.Cursor,
            """SELECT FALSE AS upwards, tenths, achieved_at, run_id FROM board_entries
               WHERE board = %s AND period = %s ORDER BY tenths DESC, achieved_at, run_id
               LIMIT 1 OFFSET %s""",
            *(*place, (page - 1) * PAGE_ROWS - 1),
        )
    return str(last)
