"""A club's shelf: creations of any kind, which need not be listed."""

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.clubs import membership
from chalicelib.clubs.models import Shelf
from chalicelib.creations import service as creations
from chalicelib.creations.models import Creation
from chalicelib.creations.store import AS_SEEN, VIEWER, unknown_creation
from chalicelib.creations.store import lock as lock_creation
from chalicelib.problems import Problem
from chalicelib.stores import mysql

MOST_SHELVED = 50


def view(player: Player, club_id: str) -> Shelf:
    membership.require_member(club_id, player)
    return Shelf(on(club_id, player))


def on(club_id: str, viewer: Player) -> list[Creation]:
    """Return what is on the shelf, but for anything hidden. The caller checks the membership."""
    return mysql.rows(
        Creation,
        f"""SELECT {AS_SEEN} FROM {VIEWER}, club_shelves
                STRAIGHT_JOIN creations ON creations.id = creation_id
            WHERE club_id = %s AND hidden_because IS NULL AND NOT author_banned
            ORDER BY added_at DESC, number DESC""",
        *(viewer.id, club_id),
    )


@mysql.transactional
def add(player: Player, club_id: str, link: str) -> None:
    membership.lock_as_leader(club_id, player)
    creation_id = creations.id_in(link)
    if not lock_creation(creation_id):
        raise unknown_creation()
    creations.look(creation_id, None)  # as the members would, who cannot see a hidden one
    shelved = [creation.id for creation in on(club_id, player)]
    if creation_id in shelved:
        return
    if len(shelved) >= MOST_SHELVED:
        detail = f"A shelf holds {MOST_SHELVED}. Take something off to make room."
        raise Problem(409, "shelf_full", detail)
    sql = "INSERT INTO club_shelves (club_id, creation_id, added_at) VALUES %s"
    mysql.execute(sql, (club_id, creation_id, clock.now()))


@mysql.transactional
def remove(player: Player, club_id: str, creation_id: str) -> None:
    membership.lock_as_leader(club_id, player)
    sql = "DELETE FROM club_shelves WHERE club_id = %s AND creation_id = %s"
    mysql.execute(sql, club_id, creation_id)
