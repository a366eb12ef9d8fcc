"""What a game calls to start a try at a duel."""

from typing import TypeVar

import msgspec
from msgspec import Struct

from chalicelib.duels import store
from chalicelib.problems import Problem

Setup = TypeVar("Setup", bound=Struct)


def open_for_play(duel_id: str, game: str, model: type[Setup]) -> tuple[store.Stored, Setup]:
    """Return a duel of this game that can still be tried, with the setup that the game gave it."""
    duel = store.require(duel_id)
    if duel.game != game:
        raise store.unknown_duel()
    return still_open(duel), msgspec.convert(duel.setup, model)


def still_open(duel: store.Stored) -> store.Stored:
    if not duel.open:
        raise Problem(410, "duel_closed", "This challenge has closed. Ask for a new one.")
    return duel
