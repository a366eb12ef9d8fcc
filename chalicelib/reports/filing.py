"""Filing a report. A player can report only what they can see."""

from chalicelib.accounts import former_names, players
from chalicelib.accounts.callers import sign_in_required
from chalicelib.accounts.players import Player
from chalicelib.clubs import joining, membership
from chalicelib.clubs import store as clubs
from chalicelib.problems import Problem
from chalicelib.reports import store
from chalicelib.reports.models import NewReport
from chalicelib.reports.typed_names import TypedNamesByGame
from chalicelib.runs import results
from chalicelib.stores import mysql
from chalicelib.web.call import Call


def file(call: Call, player: Player, report: NewReport, typed_names: TypedNamesByGame) -> None:
    # Outside the transaction, whose rollback would give back a wrong guess at a club's code.
    if (found := _find(call, player, report, typed_names)) is None:
        raise _unknown_name()
    subject, name = found
    kind: store.Kind = "club" if report.about == "club_code" else report.about

    @mysql.transactional
    def count() -> None:
        if players.lock(player.id) is None:
            raise sign_in_required()
        store.add(player.id, kind=kind, subject=subject, name=name, reason=report.reason)

    try:
        count()
    except mysql.Vanished:
        raise _unknown_name() from None


def _find(
    call: Call, player: Player, report: NewReport, typed_names: TypedNamesByGame
) -> tuple[str, str] | None:
    """Return the id of what has the name, and the name."""
    match report.about:
        case "nickname":
            account = former_names.account_known_as(report.target)
            return (account.player_id, account.nickname) if account else None
        case "club_code":
            invited_to = joining.club_at(call, player, report.target)
            return invited_to.id, invited_to.name
        case "club":
            club = clubs.club(membership.require_member(report.target, player).club_id)
            return (club.id, club.name) if club else None
        case "member":
            member = clubs.member_with_id(report.target)
            fellow = member and clubs.member(member.club_id, player.id)
            return (member.id, member.name) if member and fellow else None
        case "typed_name":
            result = results.find(report.target)
            if not (result and result.status == "ranked" and result.game in typed_names):
                return None
            name = typed_names[result.game].of_run(result.run_id)
            return (result.run_id, name) if name else None


def _unknown_name() -> Problem:
    return Problem(404, "unknown_name", "That name is no longer there. It may have been changed.")
