"""Links that verify an address or reset a password. They are mailed, or issued by an owner."""

import secrets
from contextlib import suppress
from datetime import datetime, timedelta

from msgspec import Struct

from chalicelib import clock, settings
from chalicelib.accounts import mail, sessions, store
from chalicelib.accounts.models import Purpose
from chalicelib.accounts.store import Account
from chalicelib.arcade import in_force
from chalicelib.problems import Problem
from chalicelib.stores import backlog, mysql
from chalicelib.web.limits import Limit

LIFETIMES: dict[Purpose, timedelta] = {"verify": timedelta(days=3), "reset": timedelta(hours=1)}
MAIL_REQUESTS = Limit("requests for mail", times=5, seconds=3600)
MAILS = Limit("mails to this address", times=5, seconds=3600)
NOT_YOU = "If this was not you, ignore this mail; nothing will change."
# In place of the address of a link that was not mailed, and so proves none.
ISSUED = ""


class IssuedLink(Struct):
    """`link` is only a path if the arcade does not know its own address."""

    link: str
    expires_at: datetime


def send_verification(account: Account) -> None:
    if not (email := account.address_to_verify):
        return
    MAILS.spend(email, MAILS.times)
    link = _link(account.player_id, email, "verify")
    arcade = in_force.for_show().name
    text = (
        f"Someone gave this address for the {arcade} account {account.nickname}.\n"
        f"To confirm it, open this link within 3 days:\n\n{link}\n\n{NOT_YOU}\n"
    )
    mail.send(email, "Confirm your e-mail address", text)
    with suppress(Problem):  # failing now would have the caller ask for a second mail
        store.set_mail_failed(account.player_id, False)


def try_verification(player_id: str) -> None:
    """Play does not wait for the mail. A failure is noted, for the player to ask again."""
    try:
        if account := store.find("player_id", player_id):
            send_verification(account)
    except Problem as problem:
        store.set_mail_failed(player_id, problem.code != "mail_off")


def verify(player_id: str, token: str) -> None:
    """Verify the address, if the link is for the caller's own account.

    Otherwise the address's real owner could, with one careless click, verify a stranger's account,
    which their Google sign-in would then join.
    """
    account = account_of(token, "verify")
    if account.player_id != player_id:
        detail = "This link is for another account. Log in to that one, and open it again."
        raise Problem(403, "wrong_account", detail)
    store.mark_verified(player_id, account.email or "")


def send_reset(given: str) -> None:
    """Mail a reset link. The reply is the same whether or not the address is known."""
    email = mail.checked_address(given)
    mail.site_origin()
    MAILS.spend(email, MAILS.times)
    if not (account := store.with_address(mail.spellings(given))):
        return
    how = "You sign in with Google, so there is no password to reset."
    if account.password_hash:
        link = _link(account.player_id, account.email or email, "reset")
        how = f"To choose a new one, open this link within an hour:\n\n{link}"
    text = f"Someone asked to reset the password of {account.nickname}.\n{how}\n\n{NOT_YOU}\n"
    mail.send(account.email or email, f"Your {in_force.for_show().name} password", text)


def issue_reset(player_id: str) -> IssuedLink:
    """Make a reset link to be handed over, in place of any earlier one."""
    forget_reset_links(player_id)
    link = (settings.current().public_origin or "") + _path(player_id, ISSUED, "reset")
    return IssuedLink(link, clock.now() + LIFETIMES["reset"])


def has_issued_reset(player_id: str) -> bool:
    sql = "SELECT 1 FROM mailed_links WHERE player_id = %s AND email = %s AND expires_at > %s"
    return bool(mysql.column(sql, player_id, ISSUED, clock.now()))


def forget_reset_links(player_id: str) -> None:
    mysql.execute("DELETE FROM mailed_links WHERE player_id = %s AND purpose = 'reset'", player_id)


def forget_expired() -> int:
    return backlog.delete("FROM mailed_links WHERE expires_at < %s", clock.now())


def _link(player_id: str, email: str, purpose: Purpose) -> str:
    return mail.site_origin() + _path(player_id, email, purpose)


def _path(player_id: str, email: str, purpose: Purpose) -> str:
    token = secrets.token_urlsafe(32)
    expires_at = clock.now() + LIFETIMES[purpose]
    mysql.execute(
        "INSERT INTO mailed_links (token_hash, player_id, purpose, email, expires_at) VALUES %s",
        (sessions.digest(token), player_id, purpose, email, expires_at),
    )
    # After the #, so that it reaches no server's log and no Referer header.
    return f"/account/{purpose}#{token}"


def account_of(token: str, purpose: Purpose) -> Account:
    """Return the link's account, with the address that the link went to as its `email`.

    A link dies when its account loses that address.
    """
    account = mysql.row(
        Account,
        """SELECT accounts.*, links.email FROM mailed_links AS links JOIN accounts USING (player_id)
           WHERE token_hash = %s AND purpose = %s AND expires_at > %s
               AND links.email IN (accounts.email, IF(purpose = 'verify', pending_email, %s))""",
        *(sessions.digest(token), purpose, clock.now(), ISSUED),
    )
    if account is None:
        detail = "This link has expired or has been used. Ask for a new one."
        raise Problem(410, "link_expired", detail, field="token")
    return account
