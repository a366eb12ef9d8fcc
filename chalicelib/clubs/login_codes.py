"""A leader's one-time code, for a member who has no other way back in.

Whoever holds the code becomes the member. So it opens only an account that the club made, which has
no way back of its own, and which has no powers: it leads no club, and is not on the arcade's staff.
"""

from datetime import timedelta

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts import credentials, own_account, passwords, players, sessions, signin
from chalicelib.accounts.models import Entering
from chalicelib.accounts.players import Player
from chalicelib.clubs import codes, membership, store
from chalicelib.clubs.models import LoginCode, Returned, Returning
from chalicelib.clubs.store import Member
from chalicelib.problems import Problem, invalid
from chalicelib.stores import backlog, mysql
from chalicelib.web.call import Call
from chalicelib.web.limits import network

LENGTH = 10
LIFETIME = timedelta(days=1)
REPEATS_WITHIN = timedelta(minutes=5)


class _Code(Struct):
    code_hash: str
    member_id: str
    given_by: str
    used_by: str | None


def eligible(club_id: str) -> set[str]:
    """Return the ids of the members who may be given a code."""
    sql = """SELECT own.id FROM club_members AS own
                 STRAIGHT_JOIN club_origins AS origin
                     ON origin.player_id = own.player_id AND origin.club_id = own.club_id
                 STRAIGHT_JOIN players ON players.id = own.player_id
                 LEFT JOIN accounts ON accounts.player_id = own.player_id
             WHERE own.club_id = %s AND NOT banned AND COALESCE(email, google_sub, role) IS NULL
                 AND NOT EXISTS (
                     SELECT 1 FROM club_members WHERE player_id = own.player_id AND leader)"""
    return set(mysql.column(sql, club_id))


@mysql.transactional
def issue(leader: Player, club_id: str, member_id: str) -> LoginCode:
    giver = membership.lock_as_leader(club_id, leader)
    if membership.require_named(club_id, member_id).id not in eligible(club_id):
        detail = (
            "A code is only for a member whose account was made through this club, who has no "
            "e-mail address, and who neither leads a club nor helps to run the arcade."
        )
        raise Problem(403, "not_made_here", detail)
    code = LoginCode(codes.draw(LENGTH), clock.now() + LIFETIME)
    sql = "INSERT INTO club_login_codes (code_hash, member_id, given_by, expires_at) VALUES %s"
    mysql.execute(sql, (sessions.digest(code.code), member_id, giver.id, code.expires_at))
    return code


def redeem(call: Call, caller: Player | None, form: Returning) -> Returned:
    """Log the caller in as the code's member, and end that member's other logins."""
    request = f"{call.idempotency_key} {network(call.address)}"
    key = sessions.digest(request) if call.idempotency_key else None
    found = codes.look_up(call, form.code, lambda code: _usable(sessions.digest(code), key))
    if found is None:
        raise _unknown_code()
    code, member = found
    if not member.guest and form.password is None:
        raise invalid("password", "Choose a new password.")
    hashed = None if member.guest else passwords.hashed(form.password or "")
    # Whoever was playing here as a guest is not merged in, and is back once this member logs out.
    entering = Entering(remember=form.remember, bring_guest=False)
    if caller and caller.id != member.player_id:
        signin.guest_to_bring(call, entering)

    @mysql.transactional
    def in_one_commit() -> None:
        players.lock(member.player_id)
        now = _usable(code.code_hash, key)
        if now is None or now[1].guest != member.guest:
            raise _unknown_code()
        if now[0].used_by is None:
            _use(code, key)
            players.mark_seen(member.player_id)
            sessions.end_all(member.player_id)
            if hashed:
                credentials.replace_password(call, member.player_id, hashed)
        signin.admit(call, member.player_id, entering, by_token=False)

    in_one_commit()
    return Returned(member.club_id, own_account.view(member.player_id))


def forget_expired() -> int:
    return backlog.delete("FROM club_login_codes WHERE expires_at < %s", clock.now())


def _usable(code_hash: str, key: str | None) -> tuple[_Code, Member] | None:
    """Return the code and its member, if its giver could still give it to them."""
    code = mysql.row(
        _Code,
        """SELECT * FROM club_login_codes
           WHERE code_hash = %s AND expires_at > %s AND (used_by IS NULL OR used_by = %s)""",
        *(code_hash, clock.now(), key),
    )
    if code is None:
        return None
    member, giver = store.member_with_id(code.member_id), store.member_with_id(code.given_by)
    if not (member and giver and giver.leader and not giver.banned):
        return None
    return (code, member) if member.id in eligible(member.club_id) else None


def _use(code: _Code, key: str | None) -> None:
    """Spend the code, and with it the member's others."""
    sql = "DELETE FROM club_login_codes WHERE member_id = %s AND code_hash != %s"
    mysql.defer(sql, code.member_id, code.code_hash)
    sql = "UPDATE club_login_codes SET used_by = %s, expires_at = %s WHERE code_hash = %s"
    mysql.defer(sql, key or "", clock.now() + REPEATS_WITHIN, code.code_hash)


def _unknown_code() -> Problem:
    return codes.unknown("That code is wrong, used or out of date. Ask your leader for a new one.")
