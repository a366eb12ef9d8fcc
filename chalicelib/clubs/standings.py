"""A club's view of any board. It is read by its members' keys, and so ignores the board's size."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.boards import entries, service
from chalicelib.boards.bests import Best, Bests
from chalicelib.boards.board import Board, PeriodName, daily_place, periods
from chalicelib.boards.entries import Entry
from chalicelib.boards.models import BoardEntry, BoardPage
from chalicelib.clubs import membership
from chalicelib.clubs.store import Member
from chalicelib.dailies import standings as daily_standings
from chalicelib.stores import mysql


class OwnedBest(Best, frozen=True):
    player_id: str


def of_board(
    player: Player, club_id: str, *, board_id: str, period: PeriodName, declared: Sequence[Board]
) -> BoardPage:
    viewer = membership.require_member(club_id, player)
    board, members = service.find(board_id, declared), membership.in_good_standing(club_id)
    found = entries_of([member.player_id for member in members], board, period)
    return _page(board, found, members, viewer=viewer, resets_at=periods(clock.now())[period].ends)


def of_daily(
    player: Player, club_id: str, *, challenge: str, day: date | None, dailies: Mapping[str, str]
) -> BoardPage:
    viewer = membership.require_member(club_id, player)
    board, day = daily_standings.board_of(challenge, day, dailies)
    members = membership.in_good_standing(club_id)
    found = mysql.rows(
        Entry,
        """SELECT * FROM board_entries FORCE INDEX (PRIMARY)
           WHERE board = %s AND period = %s AND player_id IN %s AND tenths > 0""",
        *(*daily_place(challenge, day), [member.player_id for member in members] or [""]),
    )
    return _page(board, found, members, viewer=viewer, resets_at=None)


def entries_of(player_ids: Sequence[str], board: Board, period: PeriodName) -> list[Entry]:
    """Return these players' entries, worked out from their bests, which guests have too."""
    held: dict[str, list[Best]] = defaultdict(list)
    for best in mysql.rows(
        OwnedBest,
        """SELECT * FROM bests FORCE INDEX (PRIMARY)
           WHERE player_id IN %s AND game = %s AND variant IN %s AND measure = %s
               AND period = %s""",
        *(player_ids or [""], board.game, board.variants or [""], board.measure, period),
    ):
        held[best.player_id].append(best)
    now = clock.now()
    return [
        entry
        for player_id, bests in held.items()
        for entry in entries.of_bests(player_id, Bests(player_id, bests, now), [board])
    ]


def _page(
    board: Board,
    found: Sequence[Entry],
    members: Sequence[Member],
    *,
    viewer: Member,
    resets_at: datetime | None,
) -> BoardPage:
    by_player = {member.player_id: member for member in members}
    ranks: dict[int, int] = {}
    shown, own = [], None
    in_order = sorted(found, key=lambda entry: (-entry.tenths, entry.achieved_at, entry.run_id))
    for place, entry in enumerate(in_order, start=1):
        member, rank = by_player[entry.player_id], ranks.setdefault(entry.tenths, place)
        shown.append(
            BoardEntry(
                rank=rank,
                name=member.name,
                house=member.house,
                score=board.score_of(entry.tenths),
                achieved_at=entry.achieved_at,
                run=entry.run_id,
                me=member.id == viewer.id,
            )
        )
        if member.id == viewer.id:
            own = service.standing(board, entry.tenths, rank - 1, len(found))
    return BoardPage(
        entries=shown,
        next=None,
        previous=None,
        total=len(shown),
        me=own,
        resets_at=resets_at,
        game=board.game,
        watchable=board.watchable,
        lowest_first=board.lowest_first,
        unit=board.scores_in,
    )
