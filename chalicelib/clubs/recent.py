"""The personal bests that a club's members have set most lately."""

from collections.abc import Mapping, Sequence

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.boards import registry
from chalicelib.boards.board import CREATION_MARK, Board
from chalicelib.clubs import membership, shelf
from chalicelib.clubs.models import RecentBest, RecentBests
from chalicelib.clubs.standings import OwnedBest
from chalicelib.clubs.store import Member
from chalicelib.creations.models import Creation
from chalicelib.stores import mysql

SHOWN = 20
READ_OF_EACH_MEMBER = 5


def bests(player: Player, club_id: str, declared: Sequence[Board]) -> RecentBests:
    membership.require_member(club_id, player)
    members = membership.in_good_standing(club_id)
    names = {member.player_id: member.name for member in members}
    shelved = {creation.id: creation for creation in shelf.on(club_id, player)}
    # The id of a creation's board holds the secret of its link, so only the shelf's are shown.
    latest = [
        best
        for best in _latest(members)
        if CREATION_MARK not in best.variant or _played_on(best, shelved)
    ]
    boards = _boards_of(latest, declared)
    units = {(each.game, variant): each.unit for each in declared for variant in each.variants}
    by_run: dict[str, RecentBest] = {}
    for best in latest:
        if board := boards.get((best.game, best.variant, best.measure)):
            creation = _played_on(best, shelved)
            shown = RecentBest(
                name=names[best.player_id],
                me=best.player_id == player.id,
                game=best.game,
                board=board.id,
                title=creation.title if creation else board.title,
                creation=creation.id if creation else None,
                score=best.tenths / 10,
                unit=board.scores_in or units.get((best.game, _discipline(best))),
                achieved_at=best.achieved_at,
                run=best.run_id,
                watchable=board.watchable,
            )
            by_run.setdefault(best.run_id, shown)
    return RecentBests([*by_run.values()][:SHOWN], now=clock.now())


def _latest(members: Sequence[Member]) -> list[OwnedBest]:
    """Return each member's last few bests since they joined, newest first."""
    sql = f"""SELECT * FROM bests FORCE INDEX (by_time)
              WHERE player_id = %s AND period = 'all' AND achieved_at >= %s
              ORDER BY achieved_at DESC LIMIT {READ_OF_EACH_MEMBER}"""
    found = mysql.rows_for_each(OwnedBest, sql, [(m.player_id, m.joined_at) for m in members])
    # Of one run's bests, that by plain score comes first.
    return sorted(found, key=lambda best: (-best.achieved_at.timestamp(), best.measure))


def _discipline(best: OwnedBest) -> str:
    """Return the end of the variant. A creation's "<id>:sprint" is in the unit of "sprint"."""
    return best.variant.rpartition(CREATION_MARK)[2]


def _played_on(best: OwnedBest, shelved: Mapping[str, Creation]) -> Creation | None:
    return next(filter(None, map(shelved.get, best.variant.split(CREATION_MARK))), None)


def _boards_of(
    found: Sequence[OwnedBest], declared: Sequence[Board]
) -> dict[tuple[str, str, str], Board]:
    """Return the boards that rank one variant alone, by game, variant and measure."""
    made = registry.fed_by_any({(best.game, best.variant) for best in found})
    return {
        (board.game, board.variants[0], board.measure): board
        for board in [*made, *declared]
        if len(board.variants) == 1
    }
