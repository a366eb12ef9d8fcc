"""Argon2id hashes, and the throttle on guessing."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING

from chalicelib.problems import invalid
from chalicelib.web.call import Call
from chalicelib.web.limits import Limit, network

if TYPE_CHECKING:
    from argon2 import PasswordHasher

LENGTHS = range(6, 129)
GUESSES = Limit("wrong passwords", times=10, seconds=15 * 60)
# Higher from everywhere together, so that one stranger cannot lock a player out.
GUESSES_FROM_ANYWHERE = 50


def hashed(password: str) -> str:
    if len(password) not in LENGTHS:
        raise invalid("password", f"A password is {LENGTHS[0]} to {LENGTHS[-1]} characters long.")
    return _hasher().hash(_plain(password))


def matches(call: Call, account_name: str, password: str, stored: str | None) -> bool:
    """Check a password. The guess is counted first, so that guessing in parallel gains nothing."""
    from argon2.exceptions import VerificationError

    address = network(call.address)
    counters = {
        f"{account_name} from {address}": GUESSES.times,
        f"{account_name} from anywhere": GUESSES_FROM_ANYWHERE,
    }
    for who, allowance in counters.items():
        GUESSES.spend(who, allowance)
    if stored is None:
        _hasher().hash(password)  # takes as long as a real check
        return False
    try:
        _hasher().verify(stored, _plain(password))
    except VerificationError:
        return False
    for who in counters:
        GUESSES.refund(who)
    return True


def _plain(password: str) -> str:
    """Normalise the password, since keyboards differ in how they encode an accented letter."""
    return unicodedata.normalize("NFKC", password)


@cache
def _hasher() -> "PasswordHasher":
    from argon2 import PasswordHasher

    # The library's default of 64 MiB and four lanes suits neither Lambda's memory nor its one core.
    return PasswordHasher(memory_cost=19 * 1024, time_cost=2, parallelism=1)
