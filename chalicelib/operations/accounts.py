"""What staff do to an account: renaming it, and letting its player back in."""

import secrets

from chalicelib import catalog
from chalicelib.accounts import former_names, nicknames, recovery, renaming, store
from chalicelib.accounts.recovery import IssuedLink
from chalicelib.accounts.store import Account
from chalicelib.notices import store as notices
from chalicelib.operations import acting, audit
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql


@mysql.transactional
def rename(
    who: str,
    nickname: str | None = None,
    *,
    offensive: bool = True,
    reason: str = "",
    by: audit.Actor = audit.COMMAND_LINE,
) -> str:
    """Give an account another nickname, by default a drawn one, and return it.

    An `offensive` name is taken away: no link follows it, and the player cannot have it back.
    """
    account, reason = _locked(who, by), acting.checked_reason(reason)
    new = nicknames.checked(nickname) if nickname and nickname.strip() else _drawn()
    if new == account.nickname:
        return new
    if offensive and nicknames.outline(account.nickname) == nicknames.outline(new):
        raise invalid("nickname", "That is too like the name that is being taken away.")
    former_names.take_back(account.player_id, new)  # even one taken away, to undo a mistake
    nicknames.require_free(new, account.player_id)
    renaming.rename(account, new, catalog.HOLDINGS, taken_away=offensive)
    told = f"The arcade's staff have changed your nickname to {new}."
    notices.tell(account.player_id, told, reason=reason, about="nickname")
    detail = f"From {account.nickname} to {new}. {reason}".strip()
    audit.record(by, "rename", player=account.player_id, detail=detail)
    return new


@mysql.transactional
def reset_link(who: str, *, by: audit.Actor = audit.COMMAND_LINE) -> IssuedLink:
    """Make a link with which a player chooses a new password. It replaces any earlier one."""
    account = _resettable(who, by)
    link = recovery.issue_reset(account.player_id)
    audit.record(by, "issue_reset_link", player=account.player_id)
    return link


@mysql.transactional
def replace_reset_link(who: str, *, by: audit.Actor) -> IssuedLink:
    """Answer a repeat of `reset_link`, whose link was not kept, if that link is still unused."""
    account = _resettable(who, by)
    if not recovery.has_issued_reset(account.player_id):
        raise Problem(410, "outcome_deleted", "That link has been used, or has expired.")
    return recovery.issue_reset(account.player_id)


def _resettable(who: str, by: audit.Actor) -> Account:
    account = _locked(who, by)
    # The command line may, as the way back in for an owner: whoever has it holds the databases.
    if account.role == "owner" and by.player_id:
        detail = "A link for an owner can only be issued from the command line."
        raise Problem(403, "staff_protected", detail)
    if account.password_hash is None:
        raise Problem(409, "no_password", "This account signs in with Google, and has no password.")
    return account


def _locked(who: str, by: audit.Actor) -> Account:
    if account := store.find("player_id", acting.lock_for(by, who).id):
        return account
    raise Problem(409, "no_account", "This player is a guest, with no nickname or password.")


def _drawn() -> str:
    while True:
        nickname = f"Player{secrets.randbelow(900_000) + 100_000}"
        if not (nicknames.holds_slur(nickname) or nicknames.holders(nicknames.outline(nickname))):
            return nickname
