"""Becoming a registered player. A guest keeps their id, and with it all that they have played."""

from collections.abc import Callable
from typing import TypeAlias

import msgspec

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
from chalicelib.accounts.models import LogIn, NicknameCheck, SignUp
from chalicelib.accounts.store import Account
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql
from chalicelib.web.call import Call
from chalicelib.web.limits import Limit

SIGN_UPS = Limit("sign-ups", times=5, seconds=600)

Seating: TypeAlias = Callable[[str, str], None]
"""Puts the player with this id and nickname in a club, in the sign-up's own commit."""
Admission: TypeAlias = Callable[[Call, str | None, str | None], Seating]
"""Decides whether a sign-up may go ahead, given the id of its guest and its club code."""


def check_nickname(wanted: str) -> NicknameCheck:
    try:
        nicknames.require_free(nicknames.checked(wanted))
    except Problem as problem:
        if problem.status >= 500:
            raise
        return NicknameCheck(False, problem.detail)
    return NicknameCheck(True)


def sign_up(call: Call, form: SignUp, holdings: Holdings, admission: Admission) -> str:
    """Register the caller, and return their player id."""
    claims = google.claims_of(call)
    nickname, house = nicknames.checked(form.nickname), houses.checked(form.house)
    key = sessions.key_digest(call)
    if not claims and (form.email is None or form.password is None):
        field = "email" if form.email is None else "password"
        raise invalid(field, f"{field} is required, unless you send a Google token.")
    email = claims.email if claims else mail.checked_address(form.email or "")
    hashed = None if claims else passwords.hashed(form.password or "")
    guest_id = signin.guest_to_bring(call, form)

    @mysql.transactional
    def register(seat: Seating) -> str:
        player = players.lock(guest_id) if guest_id else None
        if not (player and player.guest):
            player = players.create_guest()
        nicknames.require_free(nickname)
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
            signup_key=key,
            signed_up_at=clock.now(),
        )
        _store(account, house, holdings)
        seat(player.id, nickname)
        signin.admit(call, player.id, form, by_token=claims is not None)
        return player.id

    try:
        player_id = register(admission(call, guest_id, form.club_code))
    except (mysql.Duplicate, Problem) as refusal:
        earlier = store.find("nickname", nickname)
        if key and earlier and (earlier.signup_key, earlier.email) == (key, email):
            # A retry whose first reply was lost. Logging in checks the credentials again.
            again = msgspec.convert(form, LogIn, from_attributes=True)
            return signin.log_in(call, again, holdings)
        if isinstance(refusal, mysql.Duplicate):
            raise _conflict(refusal.index) from None
        raise
    recovery.try_verification(player_id)
    return player_id


def without_address(
    call: Call, guest_id: str, form: SignUp, holdings: Holdings, *, first: Callable[[], None]
) -> None:
    """Register a guest who will log in by nickname. `first` runs in the same commit."""
    nickname, house = nicknames.checked(form.nickname), houses.checked(form.house)
    account = Account(
        player_id=guest_id,
        nickname=nickname,
        outline=nicknames.outline(nickname),
        email=None,
        email_verified=False,
        password_hash=passwords.hashed(form.password or ""),
        google_sub=None,
        signup_key=sessions.key_digest(call),
        signed_up_at=clock.now(),
    )

    @mysql.transactional
    def register() -> None:
        if not ((player := players.lock(guest_id)) and player.guest):
            raise Problem(409, "already_signed_up", "You have an account already.")
        first()
        nicknames.require_free(nickname)
        _store(account, house, holdings)
        signin.admit(call, guest_id, form, by_token=False)

    register()


def _store(account: Account, house: str, holdings: Holdings) -> None:
    store.add(account)
    players.set_house(account.player_id, house)
    for holding in holdings:
        holding.standing_changed(account.player_id)
    sessions.end_all(account.player_id)


def _conflict(index: str) -> Problem:
    if index == "nickname":
        return nicknames.taken()
    if index == "email":
        return store.address_taken()
    return Problem(409, "already_signed_up", "This Google account has signed up already. Log in.")
