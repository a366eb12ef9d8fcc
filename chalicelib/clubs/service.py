"""Opening a club, looking at it, and what its leaders can change."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from chalicelib.accounts import nicknames, players
from chalicelib.accounts.players import Player
from chalicelib.clubs import codes, login_codes, membership, names, notice, store
from chalicelib.clubs.columns import ProgressByGame
from chalicelib.clubs.contests import calls
from chalicelib.clubs.contests import entries as contest_entries
from chalicelib.clubs.contests.kinds import ContestKinds
from chalicelib.clubs.models import (
    ClubChange,
    ClubMember,
    ClubView,
    MemberChange,
    NewClub,
    OwnClub,
    OwnClubs,
)
from chalicelib.clubs.store import Member
from chalicelib.problems import Problem
from chalicelib.stores import mysql

T = TypeVar("T")

CODE_LENGTH = 7


@mysql.transactional
def open_club(player: Player, form: NewClub) -> str:
    if player.nickname is None:
        raise Problem(403, "account_required", "Sign up or log in to open a club.")
    name = names.of_club(form.name)
    own_name = names.of_member(form.leader_name or player.nickname, field="leader_name")
    nicknames.refuse_taken_away(own_name, player, field="leader_name")
    players.lock(player.id)
    membership.require_room_for_another_club(player.id)
    club_id = _with_unused_code(lambda code: store.add_club(name, code))
    store.add_member(club_id, player.id, name=own_name, leader=True)
    return club_id


def opened_with(player: Player, form: NewClub) -> str:
    """Return the id of the club that this form has opened already."""
    led = [each for each in store.memberships(player.id) if each.leader]
    if not (same := [each for each in led if each.club == names.of_club(form.name)]):
        raise Problem(410, "outcome_deleted", "This club was opened, and has changed since.")
    return same[-1].club_id


def own_clubs(player: Player | None) -> OwnClubs:
    held = store.memberships(player.id) if player else []
    return OwnClubs(
        [OwnClub(id=m.club_id, name=m.club, my_name=m.name, leader=m.leader) for m in held]
    )


def view(player: Player, club_id: str, progress: ProgressByGame) -> ClubView:
    viewer = membership.require_member(club_id, player)
    if not (club := store.club(club_id)):
        raise membership.unknown_club()
    may_return = login_codes.eligible(club_id) if viewer.leader else set()

    def shown(member: Member) -> ClubMember:
        return ClubMember(
            id=member.id,
            name=member.name,
            leader=member.leader,
            guest=member.guest,
            me=member.id == viewer.id,
            joined_at=member.joined_at,
            banned=member.banned,
            can_get_login_code=member.id in may_return,
        )

    return ClubView(
        id=club.id,
        name=club.name,
        code=club.code if viewer.leader else None,
        code_open=club.code_open,
        most_members=membership.MOST_MEMBERS,
        me=shown(viewer),
        members=[shown(m) for m in store.members(club_id) if viewer.leader or not m.banned],
        leaders_see=notice.leaders_see(progress),
    )


@mysql.transactional
def change(player: Player, club_id: str, wanted: ClubChange) -> None:
    membership.lock_as_leader(club_id, player)
    _refuse_if_hidden(club_id)
    if wanted.name is not None:
        store.set_name(club_id, names.of_club(wanted.name))
    if wanted.code_open is not None:
        store.set_code_open(club_id, wanted.code_open)


@mysql.transactional
def change_code(player: Player, club_id: str) -> None:
    membership.lock_as_leader(club_id, player)
    _refuse_if_hidden(club_id)
    _with_unused_code(lambda code: store.set_code(club_id, code))


@mysql.transactional
def close(player: Player, club_id: str) -> None:
    membership.lock_as_leader(club_id, player)
    store.delete(club_id)


@mysql.transactional
def change_member(player: Player, club_id: str, member_id: str, wanted: MemberChange) -> None:
    membership.lock_as_leader(club_id, player)
    member = membership.require_named(club_id, member_id)
    if wanted.name is not None:
        if member.player_id == player.id:
            nicknames.refuse_taken_away(wanted.name, player, field="name")
        store.rename_member(member.id, names.of_member(wanted.name))
    if wanted.leader and (member.guest or member.banned):
        detail = "A leader needs a password, and cannot be a banned player."
        raise Problem(409, "cannot_lead", detail, field="leader")
    if wanted.leader is False:
        _require_another_leader(member)
    if wanted.leader is not None:
        store.set_leader(member.id, wanted.leader)


@mysql.transactional
def remove_member(player: Player, club_id: str, member_id: str, kinds: ContestKinds) -> None:
    membership.lock_as_leader(club_id, player)
    _take_out(membership.require_named(club_id, member_id), kinds)


@mysql.transactional
def leave(player: Player, club_id: str, kinds: ContestKinds) -> None:
    store.lock(club_id)
    if not (member := store.member(club_id, player.id)):  # a banned player may leave too
        raise membership.unknown_club()
    _take_out(member, kinds)


def _refuse_if_hidden(club_id: str) -> None:
    if (club := store.club(club_id)) and club.hidden:
        detail = "The arcade's staff have hidden this club, so its name and code cannot be changed."
        raise Problem(409, "club_hidden", detail)


def _take_out(member: Member, kinds: ContestKinds) -> None:
    if len(store.members(member.club_id)) == 1:
        store.delete(member.club_id)
    else:
        _require_another_leader(member)
        store.remove_member(member.id)
        contest_entries.follow_standing(member.player_id)
        calls.turn_away(member.club_id, member.player_id, kinds)


def _require_another_leader(member: Member) -> None:
    others = (each for each in membership.in_good_standing(member.club_id) if each.id != member.id)
    if member.leader and not any(each.leader for each in others):
        detail = "A club needs a leader. Make someone else one first, or close the club."
        raise Problem(409, "last_leader", detail)


def _with_unused_code(write: Callable[[str], T]) -> T:
    while True:
        with suppress(mysql.Duplicate):
            return write(codes.draw(CODE_LENGTH))
