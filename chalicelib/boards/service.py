"""Pages of a board, and where a score stands on it."""

from collections.abc import Iterable, Sequence

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.boards import bands, bests, entries, registry, store
from chalicelib.boards.bands import Place
from chalicelib.boards.board import Board, Period, periods
from chalicelib.boards.models import (
    BoardEntry,
    BoardPage,
    BoardQuery,
    PageQuery,
    RankQuery,
    Ranks,
    Standing,
)
from chalicelib.boards.store import Cursor, Row
from chalicelib.problems import Problem


def own_boards(declared: Sequence[Board], games: Iterable[str]) -> dict[str, Board]:
    """Return the arcade's own boards by name, game by game."""
    named = {board.id: board for board in declared} | registry.listed()
    return {name: b for game in games for name, b in named.items() if b.game == game}


def find(name: str, declared: Sequence[Board]) -> Board:
    if board := next((each for each in declared if each.id == name), None) or registry.find(name):
        return board
    raise Problem(404, "unknown_board", "There is no such board. GET /api/boards lists them.")


def page(board: Board, query: BoardQuery, player: Player | None) -> BoardPage:
    return page_of(board, periods(clock.now())[query.period], query, player)


def page_of(board: Board, period: Period, query: PageQuery, player: Player | None) -> BoardPage:
    """Return a page of one period of a board, or of one day's challenge."""
    place = board.id, period.key
    player_id = _id_on_boards(player)
    cursor = Cursor.read(query.cursor) if query.cursor else None
    if query.around and not cursor and (own := store.own_row(place, player_id)):
        rows, more_above, more_below = _around(place, own, query.limit)
    else:
        rows, own = store.rows(place, cursor, query.limit + 1, player_id)
        more = len(rows) > query.limit
        upwards = bool(cursor and cursor.upwards)
        rows = rows[-query.limit :] if upwards else rows[: query.limit]
        more_above, more_below = (more, True) if upwards else (cursor is not None, more)

    total, ranks = _ranks_of(place, rows, own, from_top=not more_above)
    return BoardPage(
        entries=[_entry(board, row, ranks[row.tenths], player_id) for row in rows],
        next=str(Cursor.past(rows[-1])) if rows and more_below else None,
        previous=str(Cursor.past(rows[0], upwards=True)) if rows and more_above else None,
        total=total,
        me=standing(board, own.tenths, ranks[own.tenths] - 1, total) if own else None,
        resets_at=period.ends,
        game=board.game,
        watchable=board.watchable,
        lowest_first=board.lowest_first,
        unit=board.scores_in,
    )


def ranks(board: Board, query: RankQuery, player: Player | None) -> Ranks:
    period = periods(clock.now())[query.period]
    place, tenths = (board.id, period.key), board.stored_form(query.score)
    if not (own := store.own_row(place, _id_on_boards(player))):
        guest = player if player and player.guest else None
        best = _would_be_entry(guest.id, board, period) if guest else None
        total, ahead = bands.count_above(place, tenths, *([best.tenths] if best else []))
        return Ranks(
            standing(board, tenths, ahead[0], total + 1),
            best=None,
            unclaimed=standing(board, best.tenths, ahead[1], total + 1) if best else None,
            lowest_first=board.lowest_first,
            unit=board.scores_in,
        )
    total, (above, above_best) = bands.count_above(place, tenths, own.tenths)
    return Ranks(
        standing(board, tenths, above - (own.tenths > tenths), total),
        best=standing(board, own.tenths, above_best, total),
        unclaimed=None,
        lowest_first=board.lowest_first,
        unit=board.scores_in,
    )


def _would_be_entry(guest_id: str, board: Board, period: Period) -> entries.Entry | None:
    """Return the entry that a guest's results would give them if they signed up."""
    found = entries.of_bests(guest_id, bests.for_board(guest_id, board), [board])
    return next((entry for entry in found if entry.period == period.key), None)


def _id_on_boards(player: Player | None) -> str | None:
    return player.id if player and player.ranked else None


def _around(place: Place, own: Row, count: int) -> tuple[list[Row], bool, bool]:
    half = (count - 1) // 2
    above, below = store.rows_beside(place, own, above=half + 1, below=count)
    shown_above = above[1:] if len(above) > half else above
    room = count - 1 - len(shown_above)
    return [*shown_above, own, *below[:room]], above != shown_above, len(below) > room


def _ranks_of(
    place: Place, rows: list[Row], own: Row | None, *, from_top: bool
) -> tuple[int, dict[int, int]]:
    """Return the board's size, and the rank of each of these rows' scores."""
    places = {row.tenths: at for at, row in reversed(list(enumerate(rows)))}
    # The first score's group may begin on an earlier page. Every later group begins on this one,
    # so the second score's rank gives all the rest by position.
    counted = [] if from_top else sorted(places, reverse=True)[:2]
    first = counted[-1] if counted else None
    counted += [own.tenths] if own and own.tenths not in places else []
    total, above = bands.count_above(place, *counted)
    beaten_by = dict(zip(counted, above, strict=True))
    before_page = beaten_by[first] - places[first] if first else 0
    beaten_by = {tenths: before_page + at for tenths, at in places.items()} | beaten_by
    return total, {tenths: count + 1 for tenths, count in beaten_by.items()}


def _entry(board: Board, row: Row, rank: int, player_id: str | None) -> BoardEntry:
    return BoardEntry(
        rank=rank,
        name=row.nickname,
        house=row.house,
        score=board.score_of(row.tenths),
        achieved_at=row.achieved_at,
        run=row.run_id,
        me=row.player_id == player_id,
    )


def standing(board: Board, tenths: int, above: int, total: int) -> Standing:
    total = max(total, above + 1)  # the entry may have gone between the two reads
    percentile = (total - above) * 1000 // total / 10
    return Standing(rank=above + 1, of=total, percentile=percentile, score=board.score_of(tenths))
