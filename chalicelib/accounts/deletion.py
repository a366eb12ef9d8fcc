"""Deleting a player from both databases."""

from datetime import timedelta
from functools import partial

from chalicelib import clock
from chalicelib.accounts import players, sessions, staff, store
from chalicelib.accounts.holdings import Holdings
from chalicelib.problems import Problem
from chalicelib.stores import backlog, mysql

# A request that was under way may still write a document, so the sweep erases once more.
SETTLED_AFTER = timedelta(minutes=1)
# A day longer than the cookie, because use is only written down once a day.
IDLE_GUESTS_KEPT = sessions.LIFETIME + timedelta(days=1)


def delete(player_id: str, holdings: Holdings) -> bool:
    """Delete the player, and return False if MongoDB's part is left for the sweep."""
    _remove_rows(player_id, holdings)
    try:
        _erase_documents(player_id, holdings)
    except Problem:
        return False
    return True


def finish_deletions(holdings: Holdings) -> int:
    def finish(player_id: str) -> None:
        _erase_documents(player_id, holdings)
        mysql.execute("DELETE FROM deletions WHERE player_id = %s", player_id)

    sql = "SELECT player_id FROM deletions WHERE requested_at < %s LIMIT %s"
    settled = clock.now() - SETTLED_AFTER
    return backlog.work_off(lambda most: mysql.column(sql, settled, most), finish)


def expire_idle_guests(holdings: Holdings) -> int:
    idle = partial(players.guests_idle_since, clock.now() - IDLE_GUESTS_KEPT)
    return backlog.work_off(idle, partial(_remove_rows, holdings=holdings))


@mysql.transactional
def _remove_rows(player_id: str, holdings: Holdings) -> None:
    """Delete MySQL's part, and note what MongoDB still holds, in one commit."""
    if players.lock(player_id) is None:
        return
    staff.refuse_last_owner(player_id)
    store.remove(player_id)
    for holding in holdings:
        holding.standing_changed(player_id)
        holding.before_deletion(player_id)
    mysql.execute("DELETE FROM players WHERE id = %s", player_id)
    sql = "INSERT INTO deletions (player_id, requested_at) VALUES (%s, %s)"
    mysql.execute(sql, player_id, clock.now())


def _erase_documents(player_id: str, holdings: Holdings) -> None:
    for holding in holdings:
        holding.erase_documents(player_id)
