"""Merging a guest into the account that they log in to.

One MySQL commit moves the guest's rows, deletes the guest, and notes the merge. MongoDB's part
follows at once, and is done again from that note by a repeated login and by the sweep.
"""

from chalicelib import clock, logs
from chalicelib.accounts import deletion, players
from chalicelib.accounts.holdings import Holdings
from chalicelib.accounts.players import Player
from chalicelib.problems import Problem
from chalicelib.stores import backlog, mysql


def summarise(player_id: str, holdings: Holdings) -> list[str]:
    return [said for holding in holdings if (said := holding.summarise(player_id))]


def merge_rows(guest_id: str, player_id: str, holdings: Holdings) -> None:
    """Call it in a transaction that has locked the account."""
    guest = players.lock(guest_id)
    # A banned guest's scores must not come back under another name.
    if guest is None or not guest.guest or guest.banned:
        return
    for holding in holdings:
        holding.guest_logged_in(guest_id, player_id)
    for holding in holdings:
        holding.standing_changed(player_id)
    mysql.execute("DELETE FROM players WHERE id = %s", guest_id)
    mysql.execute(
        "INSERT INTO merges (guest_id, player_id, requested_at) VALUES (%s, %s, %s)",
        *(guest_id, player_id, clock.now()),
    )


def try_documents(player_id: str, holdings: Holdings) -> None:
    """Merge MongoDB's part. The login is safe by now, so an outage does not fail it."""
    try:
        for guest_id in mysql.column("SELECT guest_id FROM merges WHERE player_id = %s", player_id):
            _merge_documents(guest_id, player_id, holdings)
    except Problem as problem:
        logs.note(level="warning", unmerged=player_id, because=problem.code)


def finish_merges(holdings: Holdings) -> int:
    sql = "SELECT guest_id, player_id FROM merges WHERE requested_at < %s LIMIT %s"
    due = dict(mysql.tuples(sql, clock.now() - deletion.SETTLED_AFTER, deletion.PER_SWEEP))

    def finish(guest_id: str) -> None:
        if players.find(due[guest_id]):  # unless the account has been deleted since
            _merge_documents(guest_id, due[guest_id], holdings)
        for holding in holdings:
            holding.erase_documents(guest_id)
        mysql.execute("DELETE FROM merges WHERE guest_id = %s", guest_id)

    return backlog.for_each(due, finish)


def lock_owner(player_id: str) -> Player | None:
    """Lock the player who owns what this id has earned: its own, or the account that it joined."""
    if player := players.lock(player_id):
        return player
    joined = mysql.column("SELECT player_id FROM merges WHERE guest_id = %s", player_id)
    return players.lock(joined[0]) if joined else None


def _merge_documents(guest_id: str, player_id: str, holdings: Holdings) -> None:
    for holding in holdings:
        holding.merge_documents(guest_id, player_id)
