"""A player's clubs at a glance, for the top bar and the hall."""

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.stores import mysql


class ClubGlance(Struct):
    """`racing` is the id of the game in which the club is called to a race, if it is."""

    id: str
    name: str
    my_name: str
    leader: bool
    racing: str | None


def ask(player: Player) -> mysql.Later[list[ClubGlance]]:
    """Ask for the player's clubs, the latest joined first. The banned hear of no race."""
    return mysql.ask(
        ClubGlance,
        """SELECT clubs.id, clubs.name, own.name AS my_name, leader,
                  SUBSTRING_INDEX(kind, '.', 1) AS racing
           FROM club_members AS own STRAIGHT_JOIN clubs ON clubs.id = own.club_id
               LEFT JOIN club_calls ON club_calls.club_id = own.club_id AND ends_at > %s
                   AND NOT %s
           WHERE own.player_id = %s ORDER BY joined_at DESC""",
        *(clock.now(), player.banned, player.id),
    )
