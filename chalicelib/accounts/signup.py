"""Becoming a registered player. A guest keeps their id, and with it all that they have played."""

from contextlib import suppress

from chalicelib import clock
from chalicelib.accounts import (
    google,
    houses,
    mail,
    nicknames,
    passwords,
    players,
    recovery,
    sessions,
    signin,
    store,
)
from chalicelib.accounts.holdings import Holdings
from chalicelib.accounts.models import NicknameCheck, SignUp
from chalicelib.accounts.store import Account
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql
from chalicelib.web.call import Call


def check_nickname(wanted: str) -> NicknameCheck:
    try:
        nickname = nicknames.checked(wanted)
    except Problem as problem:
        return NicknameCheck(False, problem.detail)
    if store.find("nickname", nickname):
        return NicknameCheck(False, nicknames.taken().detail)
    return NicknameCheck(True)


def sign_up(call: Call, form: SignUp, holdings: Holdings) -> str:
    """Gives the player's id."""
    claims = google.claims_of(call)
    nickname, house = nicknames.checked(form.nickname), houses.checked(form.house)
    key = call.headers.get("idempotency-key")
    if not claims and (form.email is None or form.password is None):
        field = "email" if form.email is None else "password"
        raise invalid(field, f"{field} is required, unless you send a Google token.")
    email = claims.email if claims else mail.checked_address(form.email or "")
    hashed = None if claims else passwords.hashed(form.password or "")
    visitor = sessions.holder(call)

    @mysql.transactional
    def register() -> Account:
        player = players.lock(visitor.id) if visitor else None
        if not (player and player.guest):
            player = players.create_guest()
        if claims:
            store.release_unverified(email)
        account = Account(
            player_id=player.id,
            nickname=nickname,
            outline=nicknames.outline(nickname),
            email=email,
            email_verified=claims is not None,
            password_hash=hashed,
            google_sub=claims.sub if claims else None,
            signup_key=sessions.digest(key) if key else None,
            signed_up_at=clock.now(),
        )
        store.add(account)
        players.set_house(player.id, house)
        for holding in holdings:
            holding.standing_changed(player.id)
        sessions.end_all(player.id)
        signin.admit(call, player.id, with_cookie=form.remember or not claims)
        return account

    try:
        account = register()
    except mysql.Duplicate as clash:
        earlier = store.find("nickname", nickname)
        if key and earlier and (earlier.signup_key, earlier.email) == (sessions.digest(key), email):
            # A retry whose first reply was lost. Logging in checks the credentials again.
            return signin.log_in(call, email, form.password, form.remember, holdings)
        raise _conflict(clash.index) from None
    with suppress(Problem):  # play does not wait for the mail, and it can be asked for again
        recovery.send_verification(account)
    return account.player_id


def _conflict(index: str) -> Problem:
    if index == "nickname":
        return nicknames.taken()
    if index == "email":
        return Problem(409, "email_taken", "That address has an account. Log in.", field="email")
    return Problem(409, "already_signed_up", "This Google account has signed up already. Log in.")
