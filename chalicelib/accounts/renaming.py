"""Changing a nickname, and with it every copy.

One MySQL commit changes the account and the rows that are on show. MongoDB's part follows at once.
The sweep later does both again, for the whole history and for whatever was under way meanwhile.
"""

from datetime import datetime, timedelta

from chalicelib import clock, logs
from chalicelib.accounts import bans, callers, deletion, former_names, nicknames, players, store
from chalicelib.accounts.holdings import Holdings, Renaming
from chalicelib.accounts.store import Account
from chalicelib.problems import Problem
from chalicelib.stores import backlog, mysql

ONCE_IN = timedelta(days=30)
WHOLE_HISTORY_S = 30


def next_allowed(account: Account) -> datetime | None:
    """Return when the player may next change their nickname, or None if they may now."""
    allowed_at = account.renamed_at and account.renamed_at + ONCE_IN
    return allowed_at if allowed_at and allowed_at > clock.now() else None


def check_own(player_id: str, wanted: str) -> tuple[Account, str] | None:
    """Refuse a change that the player may not make. Return None if it changes nothing."""
    if (account := store.find("player_id", player_id)) is None:
        raise Problem(409, "no_account", "A guest has no nickname. Sign up.", field="nickname")
    if wanted.strip() == account.nickname:
        return None
    if allowed_at := next_allowed(account):
        day = f"{allowed_at.day} {allowed_at:%B %Y}"
        detail = f"A nickname can change once in {ONCE_IN.days} days. Yours next can on {day}."
        raise Problem(409, "renamed_recently", detail, field="nickname")
    nickname = nicknames.checked(wanted)
    nicknames.require_free(nickname, player_id)
    return account, nickname


@mysql.transactional
def change_own(player_id: str, wanted: str, holdings: Holdings) -> None:
    if (player := players.lock(player_id)) is None:
        raise callers.sign_in_required()
    if player.banned and (ban := bans.of(player_id)):
        raise bans.refusal(ban)
    if change := check_own(player_id, wanted):
        rename(*change, holdings, taken_away=False)
        sql = "UPDATE accounts SET renamed_at = %s WHERE player_id = %s"
        mysql.execute(sql, clock.now(), player_id)


def rename(account: Account, nickname: str, holdings: Holdings, *, taken_away: bool) -> None:
    """Give the account a nickname that is free. Call it with the player locked."""
    former_names.add(account, taken_away=taken_away)
    former_names.take_back(account.player_id, nickname)
    mysql.execute(
        """UPDATE accounts SET nickname = %s, outline = %s, lost_a_name = lost_a_name OR %s
           WHERE player_id = %s""",
        *(nickname, nicknames.outline(nickname), taken_away, account.player_id),
    )
    renaming = Renaming(account.player_id, account.nickname, nickname, taken_away=taken_away)
    for holding in holdings:
        holding.renamed(renaming)
    mysql.after_commit(lambda: _try_documents(renaming, holdings))


def finish_renames(holdings: Holdings) -> int:
    def finish(old: str) -> None:
        with mysql.transaction(WHOLE_HISTORY_S):
            if (renaming := _locked(old)) is None:
                return
            for holding in holdings:
                holding.renamed(renaming)
        for holding in holdings:
            holding.rename_documents(renaming)
        sql = """UPDATE former_nicknames AS former JOIN accounts USING (player_id)
                 SET settled = TRUE WHERE former.nickname = %s AND accounts.nickname = %s"""
        mysql.execute(sql, old, renaming.new)

    sql = (
        "SELECT nickname FROM former_nicknames WHERE settled = FALSE AND given_up_at < %s LIMIT %s"
    )
    settled = clock.now() - deletion.SETTLED_AFTER
    return backlog.work_off(lambda most: mysql.column(sql, settled, most), finish, size=10)


def _locked(old: str) -> Renaming | None:
    """Lock the player who had this name, and return the change from it to their present one."""
    sql = "SELECT player_id, taken_away FROM former_nicknames WHERE nickname = %s"
    for player_id, taken_away in mysql.tuples(sql, old):
        if (player := players.lock(player_id)) and player.nickname:
            return Renaming(player_id, old, player.nickname, bool(taken_away), whole_history=True)
    return None


def _try_documents(renaming: Renaming, holdings: Holdings) -> None:
    """Do MongoDB's part. The new name is safe by now, so an outage does not fail the request."""
    try:
        for holding in holdings:
            holding.rename_documents(renaming)
    except Problem as problem:
        logs.note(level="warning", not_renamed=renaming.player_id, because=problem.code)
