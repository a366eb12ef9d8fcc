"""Hiding and changing the names that players have reported.

To hide a name is to put a neutral one in its place, and to keep the old one for an undo. A hidden
club also takes no new members, and its leaders cannot rename it.
"""

import secrets

from msgspec import Struct

from chalicelib import catalog
from chalicelib.accounts import former_names
from chalicelib.accounts import store as account_store
from chalicelib.clubs import names
from chalicelib.clubs import store as clubs
from chalicelib.notices import store as notices
from chalicelib.operations import accounts, acting, audit
from chalicelib.problems import Problem
from chalicelib.reports import store
from chalicelib.reports.store import ReportedName
from chalicelib.runs import results


class Bearer(Struct, frozen=True):
    """What has a reported name at present."""

    name: str
    answerable: list[str]
    """The ids of the player whose name it is, or of a club's leaders, the earliest first."""
    place: str | None = None
    """The name of a member's club, or the id of a run's game."""
    members: int | None = None


def bearer_of(reported: ReportedName) -> Bearer | None:
    match reported.kind:
        case "nickname":
            account = account_store.find("player_id", reported.subject)
            return Bearer(account.nickname, [account.player_id]) if account else None
        case "club":
            club, members = clubs.club(reported.subject), clubs.members(reported.subject)
            by_seniority = sorted(members, key=lambda member: member.joined_at)
            leaders = [member.player_id for member in by_seniority if member.leader]
            return Bearer(club.name, leaders, members=len(members)) if club else None
        case "member":
            member = clubs.member_with_id(reported.subject)
            club = clubs.club(member.club_id) if member else None
            return Bearer(member.name, [member.player_id], club.name) if member and club else None
        case "typed_name":
            if (result := results.find(reported.subject)) is None:
                return None
            typed = catalog.TYPED_NAMES.get(result.game)
            name = typed.of_run(result.run_id) if typed else None
            return Bearer(name or "", [result.player_id], result.game)


def hide(reported_id: str, reason: str, by: audit.Actor) -> int:
    reported, bearer = _lock(reported_id, by)
    if bearer.name == reported.stand_in and reported.hidden_name:  # hidden already
        name, stand_in = reported.hidden_name, bearer.name
    else:
        name, stand_in = bearer.name, _change(reported, bearer, None, reason=reason, by=by)
    store.mark_hidden(reported.id, name=name, stand_in=stand_in, because=reason)
    if reported.kind == "club":
        clubs.set_hidden(reported.subject, True)
        told = f"The arcade's staff have hidden your club “{name}”. It is now called “{stand_in}”"
        _tell(reported, bearer, f"{told}, and nobody new can join.", reason)
    _record(by, "hide", reported, bearer, f"“{name}”: {reason}")
    return store.TALLY.settle(reported.id)


def unhide(reported_id: str, by: audit.Actor) -> None:
    """Give the name back, unless its player has chosen another since."""
    reported, bearer = _lock(reported_id, by)
    if (name := reported.hidden_name) is None:
        return
    if bearer.name == reported.stand_in:
        if reported.kind == "nickname":
            former_names.take_back(reported.subject, name)
        _change(reported, bearer, name, by=by, offensive=False)
    if reported.kind == "club":
        told = f"Your club “{name}” is no longer hidden. You can open its code again."
        _tell(reported, bearer, told, "")
    _clear_hidden(reported)
    _record(by, "unhide", reported, bearer, f"“{name}”")


def rename(reported_id: str, name: str, reason: str, by: audit.Actor) -> int:
    reported, bearer = _lock(reported_id, by)
    if name.strip() in ("", bearer.name):
        raise Problem(409, "same_name", "Give a name other than the one it has.", field="name")
    new = _change(reported, bearer, name, reason=reason, by=by)
    _clear_hidden(reported)
    if reported.kind != "nickname":  # whose own operation has logged it
        _record(by, "rename", reported, bearer, f"“{bearer.name}” to “{new}”. {reason}".strip())
    return store.TALLY.settle(reported.id)


def dismiss(reported_id: str, by: audit.Actor) -> int:
    reported, bearer = _lock(reported_id, by)
    if closed := store.TALLY.settle(reported.id):
        _record(by, "dismiss_reports", reported, bearer, f"“{bearer.name}”")
    return closed


def reopen(reported_id: str, by: audit.Actor) -> int:
    reported, bearer = _lock(reported_id, by)
    if opened := store.TALLY.reopen(reported.id):
        _record(by, "reopen_reports", reported, bearer, f"“{bearer.name}”")
    return opened


def _lock(reported_id: str, by: audit.Actor) -> tuple[ReportedName, Bearer]:
    """Lock the players, then any club, and then the report, as everything else orders them."""
    if (reported := store.find(reported_id)) and (bearer := bearer_of(reported)):
        for player_id in sorted(bearer.answerable):
            acting.lock_for(by, player_id)
        if reported.kind == "club":
            clubs.lock(reported.subject)
        if (reported := store.lock(reported_id)) and (bearer := bearer_of(reported)):
            return reported, bearer
    raise Problem(404, "unknown_creation", "What was reported is no longer there.")


def _change(
    reported: ReportedName,
    bearer: Bearer,
    name: str | None,
    *,
    by: audit.Actor,
    reason: str = "",
    offensive: bool = True,
) -> str:
    """Change the name, by default to a neutral one, tell those who answer for it, and return it."""
    number = secrets.randbelow(900_000) + 100_000
    match reported.kind:
        case "nickname":
            subject = reported.subject
            return accounts.rename(subject, name, offensive=offensive, reason=reason, by=by)
        case "club":
            new, what = names.of_club(name or f"Club {number}"), "your club's name"
            clubs.set_name(reported.subject, new)
        case "member":
            new, what = names.of_member(name or f"Member {number}"), f"your name in {bearer.place}"
            clubs.rename_member(reported.subject, new)
        case "typed_name":
            if not bearer.name:
                raise Problem(409, "not_ranked", "That run has been taken off its ranking.")
            change = catalog.TYPED_NAMES[bearer.place or ""].change
            new, what = change(reported.subject, name or f"Player {number}"), "a name you typed"
    told = f"The arcade's staff have changed {what} from “{bearer.name}” to “{new}”."
    _tell(reported, bearer, told, reason)
    return new


def _clear_hidden(reported: ReportedName) -> None:
    store.clear_hidden(reported.id)
    if reported.kind == "club":
        clubs.set_hidden(reported.subject, False)


def _tell(reported: ReportedName, bearer: Bearer, text: str, reason: str) -> None:
    for player_id in bearer.answerable:
        notices.tell(player_id, text, reason=reason, about=reported.id)


def _record(
    by: audit.Actor, action: str, reported: ReportedName, bearer: Bearer, detail: str
) -> None:
    kind, player = reported.kind.replace("_", " ").capitalize(), next(iter(bearer.answerable), None)
    audit.record(by, action, player=player, target=reported.id, detail=f"{kind} {detail}")
