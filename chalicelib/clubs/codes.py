"""Codes that are copied from a whiteboard, and the limit on guessing them."""

import secrets
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from chalicelib.problems import Problem
from chalicelib.web.call import Call
from chalicelib.web.limits import CLASS_SIZE, Limit, network

T = TypeVar("T")

# No vowels, so no words, and only one of each pair that handwriting confuses, such as S and 5.
CHARACTERS = "CDFHJKMNPQRTVWX23456789"
MISREAD = str.maketrans("BGSZU", "8652V")
GUESSES = Limit("wrong codes", times=10, seconds=600)
GUESSES_OF_AN_ADDRESS = 3 * CLASS_SIZE


def draw(length: int) -> str:
    return "".join(secrets.choice(CHARACTERS) for _ in range(length))


def look_up(call: Call, typed: str, find: Callable[[str], T | None]) -> T | None:
    """Return what a code opens. Only wrong codes use up the allowance.

    The guess is counted first, so that guessing in parallel gains nothing.
    """
    player, address = f"player {call.player_id}", f"address {network(call.address)}"
    # The player first, so that one who has run out spends nothing more of their classmates'.
    allowances = {player: GUESSES.times} if call.player_id else {}
    allowances[address] = GUESSES_OF_AN_ADDRESS
    for who, allowance in allowances.items():
        GUESSES.spend(who, allowance)
    if (found := find(_plain(typed))) is not None:
        for who in allowances:
            GUESSES.refund(who)
    return found


def unknown(detail: str) -> Problem:
    return Problem(404, "unknown_code", detail, field="code")


def _plain(typed: str) -> str:
    letters = unicodedata.normalize("NFKC", typed).upper().translate(MISREAD)
    return "".join(filter(str.isalnum, letters))
