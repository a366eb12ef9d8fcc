"""Logging in, by password or by Google token, and changing the password."""

from contextlib import suppress

from chalicelib.accounts import callers, google, mail, passwords, players, recovery, sessions, store
from chalicelib.accounts.holdings import Holdings
from chalicelib.accounts.store import Account
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql
from chalicelib.web.call import Call


def log_in(
    call: Call, email: str | None, password: str | None, remember: bool, holdings: Holdings
) -> str:
    """Gives the player's id."""
    claims = google.claims_of(call)
    if claims:
        checked, player_id = None, callers.google_player(claims).id
    else:
        checked = _check_password(call, email, password)
        player_id = checked.player_id
    visitor = sessions.holder(call)
    with mysql.transaction():
        players.lock(player_id)
        now = store.find("player_id", player_id)
        # A reset that ran while the hash was being checked has revoked this password.
        if now is None or (checked and checked.password_hash != now.password_hash):
            raise _wrong_password()
        if visitor and visitor.guest:
            for holding in holdings:
                holding.guest_logged_in(visitor.id, player_id)
        admit(call, player_id, with_cookie=remember or not claims)
    return player_id


def admit(call: Call, player_id: str, *, with_cookie: bool) -> None:
    call.player_id = player_id
    if with_cookie:
        sessions.begin(call, player_id)
    else:
        sessions.end(call)


def change_password(call: Call, player_id: str, current: str | None, new: str) -> None:
    account = store.find("player_id", player_id)
    if account is None or account.password_hash is None:
        raise Problem(409, "no_password", "This player has no password to change.")
    hashed = passwords.hashed(new)
    wrong = Problem(403, "wrong_password", "That is not your password.", field="current_password")
    if not passwords.matches(call, player_id, current or "", account.password_hash):
        raise wrong
    with mysql.transaction():
        players.lock(player_id)
        if store.find("player_id", player_id) != account:
            raise wrong
        recovery.replace_password(call, player_id, hashed)


def _check_password(call: Call, email: str | None, password: str | None) -> Account:
    if email is None or password is None:
        field = "email" if email is None else "password"
        raise invalid(field, f"{field} is required, unless you send a Google token.")
    name = email.strip().lower()
    with suppress(Problem):
        name = mail.checked_address(name)
    account = store.find("email", name)
    if account is None and (named := store.find("nickname", name)) and named.email is None:
        account = named  # it lost its address to a Google sign-up, and has nothing else to go by
    stored = account.password_hash if account else None
    matched = passwords.matches(call, account.player_id if account else name, password, stored)
    if not (account and matched):
        raise _wrong_password()
    return account


def _wrong_password() -> Problem:
    return Problem(401, "wrong_password", "Wrong e-mail address or password.", field="password")
