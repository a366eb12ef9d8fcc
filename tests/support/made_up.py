"""Results and accounts that are stored without anyone playing or signing up."""

import secrets
from decimal import Decimal

from chalicelib import clock
from chalicelib.accounts import store
from chalicelib.runs import results


def record_result(
    player_id, *, game, variant, points, at=None, status="ranked", summary=None, run_id=None
):
    """Store a result in the open transaction, and return it. It is on no board yet."""
    result = results.Result(
        run_id=run_id or secrets.token_hex(16),
        player_id=player_id,
        game=game,
        variant=variant,
        score=Decimal(str(points)),
        achieved_at=at or clock.now(),
        status=status,
        rules_version=1,
        content_version="",
        log_digest="",
        summary=summary or {},
    )
    results.record(result)
    return result


def add_account(player_id, nickname, at=None):
    """Give a guest an account that has no way to log in."""
    account = store.Account(
        player_id=player_id,
        nickname=nickname,
        outline="",
        email=None,
        email_verified=False,
        password_hash=None,
        google_sub=None,
        signup_key=None,
        signed_up_at=at or clock.now(),
    )
    store.add(account)
