"""Players' reports in one table, and the count of each thing's open ones in another."""

from collections.abc import Mapping

from msgspec import Struct

from chalicelib import clock
from chalicelib.stores import mysql


class ReportTally(Struct, frozen=True, kw_only=True):
    """Keeps `open_reports` of the table `things` equal to their unsettled rows in `reports`.

    `thing_id` is the column of `reports` that names the thing. Lock a thing before changing it.
    """

    things: str
    reports: str
    thing_id: str

    def add(self, thing_id: str, player_id: str, details: Mapping[str, str]) -> None:
        """Store and count a report, unless the player has one of this thing already."""
        columns = ", ".join([self.thing_id, "player_id", "reported_at", *details])
        if mysql.execute(
            f"""INSERT INTO {self.reports} ({columns}) VALUES %s
                ON DUPLICATE KEY UPDATE reason = reason""",
            (thing_id, player_id, clock.now(), *details.values()),
        ):
            self._count(thing_id, 1)

    def settle(self, thing_id: str) -> int:
        """Close a thing's open reports, and return how many there were."""
        mysql.execute(f"UPDATE {self.things} SET open_reports = 0 WHERE id = %s", thing_id)
        return mysql.execute(
            f"""UPDATE {self.reports} SET settled = TRUE
                WHERE {self.thing_id} = %s AND settled = FALSE""",
            thing_id,
        )

    def reopen(self, thing_id: str) -> int:
        """Open a thing's closed reports again, and return how many there were."""
        sql = f"UPDATE {self.reports} SET settled = FALSE WHERE {self.thing_id} = %s"
        count = mysql.execute(sql, thing_id)
        self._count(thing_id, count)
        return count

    def discount(self, player_id: str) -> None:
        """Take the reports of a player who is being deleted out of the counts."""
        mysql.execute(
            f"""UPDATE {self.reports} STRAIGHT_JOIN {self.things} ON id = {self.thing_id}
                SET open_reports = open_reports - 1 WHERE player_id = %s AND NOT settled""",
            player_id,
        )

    def hand_over(self, guest_id: str, player_id: str) -> None:
        """Move the guest's reports. One that the account has too stays, and goes with the guest."""
        sql = f"UPDATE IGNORE {self.reports} SET player_id = %s WHERE player_id = %s"
        mysql.defer(sql, player_id, guest_id)
        self.discount(guest_id)

    def _count(self, thing_id: str, more: int) -> None:
        sql = f"UPDATE {self.things} SET open_reports = open_reports + %s WHERE id = %s"
        mysql.execute(sql, more, thing_id)
