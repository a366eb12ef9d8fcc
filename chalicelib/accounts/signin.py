"""Logging in, by password, Google token or reset link. Each brings the browser's guest along."""

from collections.abc import Callable

from chalicelib import clock
from chalicelib.accounts import (
    callers,
    credentials,
    former_names,
    google,
    mail,
    merging,
    passwords,
    players,
    recovery,
    sessions,
    store,
)
from chalicelib.accounts.holdings import Holdings
from chalicelib.accounts.models import Entering, LogIn, Reset
from chalicelib.accounts.store import Account
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql
from chalicelib.web.call import Call

NOT_BY_NICKNAME = (
    "Wrong nickname or password. If your account has an e-mail address, log in with that. "
    "Your name in a club is not a login: ask its leader for a login code."
)


def log_in(call: Call, form: LogIn, holdings: Holdings) -> str:
    """Return the id of the player whom the token, or the address and password, prove."""
    if claims := google.claims_of(call):
        if form.password is not None:
            _join_google(call, claims, form.password)
        player_id = callers.google_player(claims).id
        return _enter(call, player_id, form, holdings, by_token=True)
    account = _check_password(call, form.email, form.password)

    def still_right() -> None:
        # A reset that ran while the hash was being checked has revoked this password.
        now = store.find("player_id", account.player_id)
        if now is None or now.password_hash != account.password_hash:
            raise _wrong_password()

    return _enter(call, account.player_id, form, holdings, first=still_right)


def reset(call: Call, form: Reset, holdings: Holdings) -> str:
    """Set the password, log out everywhere, and log the caller in. Return the player's id."""
    try:
        return _reset_by_link(call, form, holdings)
    except Problem as problem:
        # Another copy of this request may have used the link, even while this one was under way.
        if problem.code == "link_expired" and (
            done := credentials.already_changed(call, form.password)
        ):
            return _enter(call, done.player_id, form, holdings)
        raise


def _reset_by_link(call: Call, form: Reset, holdings: Holdings) -> str:
    player_id = recovery.account_of(form.token, "reset").player_id
    hashed = passwords.hashed(form.password)

    def use_link() -> None:
        if mailed_to := recovery.account_of(form.token, "reset").email:
            store.mark_verified(player_id, mailed_to)
        credentials.replace_password(call, player_id, hashed)

    return _enter(call, player_id, form, holdings, first=use_link)


def admit(call: Call, player_id: str, form: Entering, *, by_token: bool) -> None:
    """Set the cookie. A Google token stands in for one, unless it is to be remembered."""
    call.player_id = player_id
    if not by_token:
        sessions.begin(call, player_id, lasting=form.remember is not False)
    elif form.remember and (claims := google.claims_of(call)):
        # A token lasts an hour, and an old one must not pass for a recent login.
        sessions.begin(call, player_id, proved_at=clock.moment(claims.iat * 1000))
    else:
        sessions.end(call)


def guest_to_bring(call: Call, form: Entering) -> str | None:
    """Return the id of the browser's guest, unless there is none or they are to stay behind."""
    visitor = sessions.holder(call)
    if not (visitor and visitor.guest):
        return None
    if form.bring_guest:
        return visitor.id
    sessions.leave_guest_behind(call)
    return None


def _enter(
    call: Call,
    player_id: str,
    form: Entering,
    holdings: Holdings,
    *,
    by_token: bool = False,
    first: Callable[[], None] = lambda: None,
) -> str:
    guest_id = guest_to_bring(call, form)

    @mysql.transactional
    def in_one_commit() -> None:
        if players.lock(player_id) is None:
            raise _wrong_password()
        first()
        if guest_id:
            merging.merge_rows(guest_id, player_id, holdings)
        admit(call, player_id, form, by_token=by_token)

    in_one_commit()
    merging.try_documents(player_id, holdings)
    return player_id


def _join_google(call: Call, claims: google.Claims, password: str) -> None:
    """Verify the account whose address Google proves, if the password is that account's."""
    if not (account := store.awaiting_proof(claims.email)) or players.with_google_sub(claims.sub):
        return
    if not passwords.matches(call, account.player_id, password, account.password_hash):
        detail = "That is not the account's password."
        raise Problem(401, "wrong_password", detail, field="password")
    store.mark_verified(account.player_id, claims.email)


def _check_password(call: Call, email: str | None, password: str | None) -> Account:
    if email is None or password is None:
        field = "email" if email is None else "password"
        raise invalid(field, f"{field} is required, unless you send a Google token.")
    spellings = mail.spellings(email) or [email.strip().lower()]
    account = store.with_address(spellings)
    # A former nickname works too, since a player whom staff renamed cannot know the new one yet.
    named = (
        None if account else former_names.account_known_as(spellings[0], even_if_taken_away=True)
    )
    if named and named.email is None:
        account = named  # it was made through a club, or lost its address to a Google sign-up
    name, stored = (account.player_id, account.password_hash) if account else (spellings[0], None)
    if not (passwords.matches(call, name, password, stored) and account):
        # Chosen by what was typed alone, so that it tells nothing of which accounts exist.
        raise _wrong_password() if "@" in spellings[0] else _wrong_password(NOT_BY_NICKNAME)
    return account


def _wrong_password(detail: str = "Wrong e-mail address or password.") -> Problem:
    return Problem(401, "wrong_password", detail, field="password")
