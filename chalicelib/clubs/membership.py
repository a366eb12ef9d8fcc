"""Who may see or change a club. Every route of one begins here.

A stranger is refused exactly as if the club did not exist.
"""

from chalicelib.accounts.players import Player
from chalicelib.clubs import store
from chalicelib.clubs.store import Member
from chalicelib.problems import Problem

MOST_MEMBERS = 200
MOST_CLUBS_EACH = 20


def unknown_club() -> Problem:
    return Problem(404, "unknown_club", "You are not in this club, or it has closed.")


def require_member(club_id: str, player: Player) -> Member:
    if not (member := store.member(club_id, player.id)):
        raise unknown_club()
    if member.banned:
        raise Problem(403, "banned", "The arcade's operator has banned this player.")
    return member


def require_leader(club_id: str, player: Player) -> Member:
    if not (member := require_member(club_id, player)).leader:
        raise Problem(403, "not_a_leader", "Only the club's leaders can do this.")
    return member


def lock_as_leader(club_id: str, player: Player) -> Member:
    """Lock the club for the rest of the transaction, in which the caller stays its leader."""
    store.lock(club_id)
    return require_leader(club_id, player)


def in_good_standing(club_id: str) -> list[Member]:
    """Return the members who are shown and ranked, which leaves out the banned."""
    return [member for member in store.members(club_id) if not member.banned]


def require_named(club_id: str, member_id: str) -> Member:
    member = store.member_with_id(member_id)
    if member is None or member.club_id != club_id:
        raise Problem(404, "unknown_member", "That member is no longer in this club.")
    return member


def require_room_for_another_club(player_id: str) -> None:
    """Call it with the player locked."""
    if len([*store.memberships(player_id)]) >= MOST_CLUBS_EACH:
        detail = f"You can be in {MOST_CLUBS_EACH} clubs. Leave one to make room."
        raise Problem(409, "too_many_clubs", detail)
