"""Favourites: one for each player and creation."""

from collections.abc import Iterator

from chalicelib.accounts.players import Player
from chalicelib.creations import service, store
from chalicelib.creations.models import Creation
from chalicelib.problems import Problem
from chalicelib.stores import mysql

# It keeps a page of one kind cheap. Hidden ones do not count, since nobody can remove them.
MOST_PER_PLAYER = 500


@mysql.transactional
def add(player: Player, creation_id: str) -> Creation:
    if not service.lock_visible(player, creation_id).favourite:
        (count,) = mysql.column(
            f"""SELECT COUNT(*) FROM {store.VIEWER}, creation_favourites
                JOIN creations ON creations.id = creation_id
                WHERE player_id = viewer.id AND {store.VISIBLE}""",
            player.id,
        )
        if count >= MOST_PER_PLAYER:
            detail = f"You can keep {MOST_PER_PLAYER} favourites. Remove one to make room."
            raise Problem(409, "too_many_favourites", detail)
        sql = "INSERT INTO creation_favourites (creation_id, player_id) VALUES (%s, %s)"
        mysql.execute(sql, creation_id, player.id)
        mysql.execute("UPDATE creations SET favourites = favourites + 1 WHERE id = %s", creation_id)
    return store.visible(creation_id, player.id)


@mysql.transactional
def remove(player: Player, creation_id: str) -> Creation:
    if service.lock_visible(player, creation_id).favourite:
        sql = "DELETE FROM creation_favourites WHERE creation_id = %s AND player_id = %s"
        mysql.execute(sql, creation_id, player.id)
        mysql.execute("UPDATE creations SET favourites = favourites - 1 WHERE id = %s", creation_id)
    return store.visible(creation_id, player.id)


def discount(player_id: str) -> None:
    """Take the favourites of a player who is being deleted out of the counts."""
    mysql.execute(
        """UPDATE creations JOIN creation_favourites ON id = creation_id
           SET favourites = favourites - 1 WHERE player_id = %s""",
        player_id,
    )


def hand_over(guest_id: str, player_id: str) -> None:
    """Move the guest's favourites. One that the account has too stays, and goes with the guest."""
    sql = "UPDATE IGNORE creation_favourites SET player_id = %s WHERE player_id = %s"
    mysql.execute(sql, player_id, guest_id)
    discount(guest_id)


def export(player_id: str, skip: int) -> Iterator[dict[str, str]]:
    sql = "SELECT creation_id FROM creation_favourites WHERE player_id = %s ORDER BY number"
    return mysql.every_row(dict[str, str], sql, player_id, skip=skip)
