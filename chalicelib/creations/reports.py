"""Reports: one for each player and creation, open until an admin hides it or dismisses them."""

from collections.abc import Iterator
from datetime import datetime

from msgspec import Struct

from chalicelib.accounts.holdings import Holding
from chalicelib.accounts.players import Player
from chalicelib.creations import service
from chalicelib.creations.models import Reason
from chalicelib.stores import mysql
from chalicelib.stores.report_tally import ReportTally

TALLY = ReportTally(things="creations", reports="creation_reports", thing_id="creation_id")


class Report(Struct):
    creation_id: str
    reason: Reason
    reported_at: datetime


@mysql.transactional
def add(player: Player, creation_id: str, reason: Reason) -> None:
    service.lock_visible(player, creation_id)
    TALLY.add(creation_id, player.id, {"reason": reason})


def _export(player_id: str, skip: int) -> Iterator[Report]:
    sql = "SELECT * FROM creation_reports WHERE player_id = %s ORDER BY creation_id"
    return mysql.every_row(Report, sql, player_id, skip=skip)


HOLDING = Holding(
    "creation_reports", _export, guest_logged_in=TALLY.hand_over, before_deletion=TALLY.discount
)
