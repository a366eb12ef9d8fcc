"""A guest member's password, which needs no e-mail address."""

import secrets

from chalicelib.accounts import callers, houses, sessions, signin, signup
from chalicelib.accounts import store as accounts
from chalicelib.accounts.holdings import Holdings
from chalicelib.accounts.models import LogIn, SignUp
from chalicelib.accounts.players import Player
from chalicelib.clubs import membership, origins
from chalicelib.clubs.models import ClubAccount
from chalicelib.problems import Problem
from chalicelib.web.call import Call


def add_password(
    call: Call, player: Player | None, *, club_id: str, form: ClubAccount, holdings: Holdings
) -> str:
    """Turn the calling guest into an account, and return its id."""
    key, earlier = sessions.key_digest(call), accounts.find("nickname", form.nickname.strip())
    if key and earlier and earlier.signup_key == key:
        # The first reply was lost, and with it the new cookie. The password is the proof.
        again = LogIn(email=earlier.nickname, password=form.password, remember=form.remember)
        return signin.log_in(call, again, holdings)
    if player is None:
        raise callers.sign_in_required()
    membership.require_member(club_id, player)
    if not player.guest:
        raise Problem(409, "already_signed_up", "You have an account already.")

    def through_this_club() -> None:
        membership.require_member(club_id, player)
        origins.note(player.id, club_id)

    house = form.house or player.house or secrets.choice(houses.HOUSES).id
    wanted = SignUp(form.nickname, house, password=form.password, remember=form.remember)
    signup.without_address(call, player.id, wanted, holdings, first=through_this_club)
    return player.id
