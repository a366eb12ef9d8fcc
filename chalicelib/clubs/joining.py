"""Joining by code, with no more than a name."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from chalicelib import clock
from chalicelib.accounts import callers, nicknames, players, sessions
from chalicelib.accounts.players import Player
from chalicelib.accounts.signup import Seating
from chalicelib.clubs import codes, membership, names, notice, origins, store
from chalicelib.clubs.columns import ProgressByGame
from chalicelib.clubs.contests import entries as contest_entries
from chalicelib.clubs.models import ClubPreview, Joining
from chalicelib.clubs.store import Club, Member
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql
from chalicelib.web.call import Call
from chalicelib.web.limits import network

REPEATS_WITHIN = timedelta(minutes=5)


def preview(call: Call, player: Player | None, code: str, progress: ProgressByGame) -> ClubPreview:
    club = club_at(call, player, code)
    members = store.members(club.id)
    return ClubPreview(
        name=club.name,
        full=len(members) >= membership.MOST_MEMBERS,
        id=club.id if _among(members, player) else None,
        leaders_see=notice.leaders_see(progress),
    )


def join(call: Call, player: Player | None, form: Joining) -> tuple[Player, str]:
    """Return who has joined, and the club's id. A member who joins again keeps their name."""
    if player is None and sessions.has_ended(call):  # their play must not go to a guest unasked
        raise Problem(401, "sign_in_required", "You have been logged out. Log in again.")
    club = club_at(call, player, form.code)
    if player is None:
        name = _name(form, None)
        callers.NEW_GUESTS.enforce(call)
        player = _seat_new_guest(call, club, name)
        call.player_id = player.id
    elif not store.member(club.id, player.id):
        _seat(player, club, _name(form, player))
    return player, club.id


def seat_on_sign_up(call: Call, guest_id: str | None, code: str) -> Seating:
    """Check the code now, since a rollback must not undo the count of wrong ones."""
    call.player_id = guest_id
    with _in_sign_up_fields():
        club = club_at(call, players.find(guest_id) if guest_id else None, code)

    def seat(player_id: str, nickname: str) -> None:
        if (player := players.find(player_id)) and not store.member(club.id, player_id):
            with _in_sign_up_fields():
                _seat(player, club, nickname)

    return seat


@contextmanager
def _in_sign_up_fields() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        if problem.status < 500:
            problem.field = "nickname" if problem.field == "name" else "club_code"
        raise


@mysql.transactional
def _seat(player: Player, club: Club, name: str) -> None:
    players.lock(player.id)
    members = _lock_while_open(club)
    if not _among(members, player):
        membership.require_room_for_another_club(player.id)
        _require_a_seat(members)
        store.add_member(club.id, player.id, name=name)
        contest_entries.follow_standing(player.id)


@mysql.transactional
def _seat_new_guest(call: Call, club: Club, name: str) -> Player:
    """Make the guest in the same commit, so that a refusal leaves none behind."""
    members = _lock_while_open(club)
    request = f"{call.idempotency_key} {network(call.address)} {name}"
    key = sessions.digest(request) if call.idempotency_key else None
    since = clock.now() - REPEATS_WITHIN
    earlier = store.guest_made_by(club.id, key, since=since) if key else None
    if not (guest := players.find(earlier.player_id) if earlier else None):
        _require_a_seat(members)
        guest = players.create_guest()
        store.add_member(club.id, guest.id, name=name, join_key=key)
        origins.note(guest.id, club.id)
    sessions.begin(call, guest.id)
    return guest


def club_at(call: Call, player: Player | None, typed: str) -> Club:
    def find(code: str) -> Club | None:
        club = store.with_code(code)
        members = store.members(club.id) if club else []
        return club if club and (_among(members, player) or _is_open(club, members)) else None

    if club := codes.look_up(call, typed, find):
        return club
    raise _unknown_code()


def _lock_while_open(found: Club) -> list[Member]:
    club, members = store.lock(found.id), store.members(found.id)
    if club is None or club.code != found.code or not _is_open(club, members):
        raise _unknown_code()
    return members


def _is_open(club: Club, members: list[Member]) -> bool:
    return club.code_open and any(each.leader and not each.banned for each in members)


def _among(members: list[Member], player: Player | None) -> bool:
    return player is not None and any(each.player_id == player.id for each in members)


def _require_a_seat(members: list[Member]) -> None:
    if len(members) >= membership.MOST_MEMBERS:
        raise Problem(409, "club_full", f"This club is full: it has {len(members)} members.")


def _name(form: Joining, player: Player | None) -> str:
    if name := form.name or (player and player.nickname):
        nicknames.refuse_taken_away(name, player, field="name")
        return names.of_member(name)
    raise invalid("name", "Give the name that the club will know you by.")


def _unknown_code() -> Problem:
    return codes.unknown("No club is open with that code. Check it with your leader.")
