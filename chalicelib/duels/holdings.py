"""Duels, as part of what is held about a player."""

from chalicelib.accounts.holdings import Holding
from chalicelib.duels import store
from chalicelib.stores import mysql


def _merge(guest_id: str, player_id: str) -> None:
    """Keep the better of two answers to one duel, and none to the player's own."""
    both = (guest_id, player_id)
    pairs = """duel_answers AS guest JOIN duel_answers AS own
               ON guest.player_id = %s AND own.duel_id = guest.duel_id AND own.player_id = %s"""
    mysql.defer("UPDATE duels SET player_id = %s WHERE player_id = %s", player_id, guest_id)
    mysql.defer(
        """DELETE answer FROM duels JOIN duel_answers AS answer ON duel_id = id
           WHERE duels.player_id = %s AND answer.player_id IN %s""",
        *(player_id, both),
    )
    for better, worse, test in (("guest", "own", ">"), ("own", "guest", ">=")):
        where = f"WHERE {better}.merit {test} {worse}.merit"
        add_tries = f"SET {better}.tries = {better}.tries + {worse}.tries"
        mysql.defer(f"UPDATE {pairs} {add_tries} {where}", *both)
        mysql.defer(f"DELETE {worse} FROM {pairs} {where}", *both)
    mysql.defer("UPDATE duel_answers SET player_id = %s WHERE player_id = %s", player_id, guest_id)


HOLDINGS = [
    Holding("duels", store.export_sent, guest_logged_in=_merge),
    Holding("duel_answers", store.export_answers),
]
