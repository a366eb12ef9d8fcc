"""Changing an account's password or address."""

from chalicelib.accounts import google, mail, passwords, players, recovery, sessions, store
from chalicelib.accounts.models import Change
from chalicelib.accounts.store import Account
from chalicelib.problems import Problem
from chalicelib.stores import mysql
from chalicelib.web.call import Call


def change(call: Call, player_id: str, wanted: Change) -> None:
    """Set the new password, the new address, or both, given the current password."""
    account = store.find("player_id", player_id)
    if account is None or account.password_hash is None:
        raise Problem(409, "no_password", "This needs an account that has a password.")
    hashed = None if wanted.password is None else passwords.hashed(wanted.password)
    email = None if wanted.email is None else mail.checked_address(wanted.email)
    wrong = Problem(403, "wrong_password", "That is not your password.", field="current_password")
    if not passwords.matches(call, player_id, wanted.current_password or "", account.password_hash):
        raise wrong
    to_verify = email not in (None, account.email, account.pending_email)
    if to_verify:
        recovery.MAIL_REQUESTS.enforce(call)
    with mysql.transaction():
        players.lock(player_id)
        now = store.find("player_id", player_id)
        if now is None or now.password_hash != account.password_hash:
            raise wrong
        if email:
            store.set_address(now, email)
        if hashed:
            claims = google.claims_of(call)
            replace_password(call, player_id, hashed, spared_token=claims)
            sessions.renew(call, player_id)
    if to_verify:
        recovery.try_verification(player_id)


def replace_password(
    call: Call, player_id: str, hashed: str, *, spared_token: google.Claims | None = None
) -> None:
    """End every login, by cookie or by Google token. Call it with the player locked."""
    spared_iat = spared_token.iat if spared_token else None
    store.set_password(player_id, hashed, key=sessions.key_digest(call), spared_iat=spared_iat)
    recovery.forget_reset_links(player_id)
    sessions.end_all(player_id)


def already_changed(call: Call, password: str) -> Account | None:
    """Return the account whose password this same request has set, if its reply was lost.

    The change revoked the cookie or used up the link, so the new password is the proof.
    """
    key = sessions.key_digest(call)
    account = store.find("password_key", key) if key else None
    if account is None or call.player_id not in (None, account.player_id):
        return None
    matched = passwords.matches(call, account.player_id, password, account.password_hash)
    return account if matched else None
