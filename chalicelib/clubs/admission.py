"""Signing up with a club's code, which an owner can make the only way in."""

from chalicelib.accounts.signup import Seating
from chalicelib.arcade import in_force
from chalicelib.clubs import store
from chalicelib.problems import Problem
from chalicelib.web.call import Call


def admit(call: Call, guest_id: str | None, code: str | None) -> Seating:
    """Refuse a sign-up that needs a code and has none. Return the step that joins the club."""
    if code and code.strip():
        from chalicelib.clubs import joining

        return joining.seat_on_sign_up(call, guest_id, code)
    if in_force.settings().signup == "open" or (guest_id and any(store.memberships(guest_id))):
        return lambda player_id, nickname: None
    detail = "Signing up here needs a club's code. Ask your teacher or leader for it."
    raise Problem(403, "club_code_required", detail, field="club_code")
