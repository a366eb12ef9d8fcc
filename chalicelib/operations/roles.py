"""Making and unmaking owners and moderators."""

from msgspec import Struct

from chalicelib.accounts import players, recovery, staff, store
from chalicelib.accounts.models import Role
from chalicelib.accounts.players import Player
from chalicelib.operations import audit
from chalicelib.problems import Problem
from chalicelib.stores import mysql


class StaffMember(Struct):
    nickname: str
    role: Role
    banned: bool


def everyone() -> list[StaffMember]:
    return mysql.rows(
        StaffMember,
        """SELECT nickname, role, banned FROM accounts JOIN players ON id = player_id
           WHERE role IS NOT NULL ORDER BY role DESC, nickname""",
    )


@mysql.transactional
def grant(nickname: str, role: Role, *, by: audit.Actor = audit.COMMAND_LINE) -> str:
    """Give an account a role in place of any other, and return its nickname."""
    player = _locked(nickname)
    if player.banned:
        raise Problem(409, "player_banned", f"{player.nickname} is banned. Lift the ban first.")
    if role != "owner":
        staff.refuse_last_owner(player.id)
    if _set(player, role):
        recovery.forget_reset_links(player.id)  # one that staff issued must not open the new role
        audit.record(by, f"make_{role}", player=player.id)
    return str(player.nickname)


@mysql.transactional
def revoke(nickname: str, *, force: bool = False, by: audit.Actor = audit.COMMAND_LINE) -> str:
    """Take away an account's role, and return its nickname. The last owner's needs `force`."""
    player = _locked(nickname)
    if not force:
        staff.refuse_last_owner(player.id, way_on="" if by.player_id else ", or add --force")
    if _set(player, None):
        audit.record(by, "revoke_role", player=player.id)
    return str(player.nickname)


def _set(player: Player, role: Role | None) -> bool:
    sql = "UPDATE accounts SET role = %s WHERE player_id = %s AND NOT role <=> %s"
    return mysql.execute(sql, role, player.id, role) > 0


def _locked(nickname: str) -> Player:
    account = store.find("nickname", nickname.strip())
    if account and (player := players.lock(account.player_id)):
        return player
    detail = f"No account has the nickname {nickname!r}. They must sign up first."
    raise Problem(404, "unknown_player", detail, field="nickname")
