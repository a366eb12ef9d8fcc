"""What every act of the staff begins with: whom it concerns, and the reason that they are told."""

from chalicelib.accounts import former_names, players, staff
from chalicelib.accounts.players import Player
from chalicelib.operations import audit
from chalicelib.problems import Problem, invalid
from chalicelib.runs import results

LONGEST_REASON = 200


def lock_for(by: audit.Actor, who: str) -> Player:
    """Lock the player whom an act concerns. Only an owner can act on the staff."""
    if (player := players.lock(find(who).id)) is None:
        raise _unknown(who)
    if by.role != "owner" and staff.role_of(player.id):
        raise Problem(403, "staff_protected", "Only an owner can act on the staff.")
    return player


def checked_reason(given: str) -> str:
    reason = " ".join(given.split())
    if len(reason) > LONGEST_REASON or not reason.isprintable():
        raise invalid("reason", f"A reason has up to {LONGEST_REASON} visible characters.")
    return reason


def required_reason(given: str) -> str:
    if not (reason := checked_reason(given)):
        raise invalid("reason", f"A reason has 1 to {LONGEST_REASON} characters.")
    return reason


def find(who: str) -> Player:
    """Find a player by a present or former nickname, by their id, or by one of their runs'."""
    named = former_names.account_known_as(who, even_if_taken_away=True) or results.find(who)
    if player := players.find(named.player_id if named else who):
        return player
    raise _unknown(who)


def _unknown(who: str) -> Problem:
    return Problem(404, "unknown_player", f"No nickname, player id or run id matches {who!r}.")
