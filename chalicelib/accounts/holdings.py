"""What the rest of the arcade holds about a player, so that accounts need not import it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias


def _nothing(*player_ids: str) -> None:
    pass


@dataclass(frozen=True)
class Holding:
    name: str
    export: Callable[[str, int], Iterable[object]]
    """The player's records, in a steady order, after skipping so many."""
    erase_documents: Callable[[str], None] = _nothing
    """For MongoDB; it may be called again. MySQL's rows go by their foreign keys."""
    standing_changed: Callable[[str], None] = _nothing
    """The player has gained or lost their account, or a ban. It runs in that transaction."""
    guest_logged_in: Callable[[str, str], None] = _nothing
    """With the ids of the guest and of the account that they turned out to have."""


Holdings: TypeAlias = Sequence[Holding]
