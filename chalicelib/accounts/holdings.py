"""What the rest of the arcade holds about a player, so that accounts need not import it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

T = TypeVar("T")


def _nothing(*player_ids: object) -> None:
    pass


class Renaming(Struct, frozen=True):
    """A change of nickname. The old one was `taken_away` if staff found it offensive."""

    player_id: str
    old: str
    new: str
    taken_away: bool
    whole_history: bool = False
    """True in the sweep. Until then, change only what is on show, so that the work is bounded."""

    @property
    def pattern(self) -> str:
        """Return what finds the old name among the player's names, in Python, MySQL or MongoDB."""
        return f"(?i){self.old}" if self.taken_away else rf"(?i)^{self.old}( \(\d+\))?$"

    def is_copy(self, name: str) -> bool:
        return name != self.new and re.search(self.pattern, name) is not None


class Bookmarked(Struct, Generic[T], frozen=True):
    """An `export` for records without number, whose every part begins where the last one ended."""

    after: Callable[[str, str], Iterable[tuple[str, T]]]
    """Yields the player's records that follow a bookmark, or "", each after its own bookmark.

    A bookmark is up to 80 characters.
    """

    def __call__(self, player_id: str, skip: int) -> Iterable[T]:
        return islice((record for _, record in self.after(player_id, "")), skip, None)


@dataclass(frozen=True)
class Holding:
    name: str
    export: Callable[[str, int], Iterable[object]]
    """The player's records, in a steady order, after skipping so many."""
    erase_documents: Callable[[str], None] = _nothing
    """Erase the player from MongoDB, perhaps again. MySQL's rows go by their foreign keys."""
    standing_changed: Callable[[str], None] = _nothing
    """The player has gained or lost their account, or a ban. It runs in that transaction."""
    guest_logged_in: Callable[[str, str], None] = _nothing
    """Move a guest's MySQL rows to the account that they logged in to, given both ids.

    It runs in the login's transaction, which then deletes the guest.
    """
    merge_documents: Callable[[str, str], None] = _nothing
    """The same for MongoDB, after that commit. It may be cut short, and will be called again.

    Whatever it leaves under the guest's id is then erased.
    """
    summarise: Callable[[str], str | None] = _nothing
    """Say what a guest has here, such as "3 saved games", or None if there is nothing."""
    before_deletion: Callable[[str], None] = _nothing
    """Do what foreign keys cannot, such as correcting counts, in the deletion's transaction."""
    recount: Callable[[str], None] = _nothing
    """Work out afresh what it sums from the player's results, in a transaction that locks them.

    The sweep calls it after a result has changed, or was stored by an earlier release.
    """
    renamed: Callable[[Renaming], None] = _nothing
    """Change MySQL's copies of a nickname, in the rename's transaction and again in the sweep."""
    rename_documents: Callable[[Renaming], None] = _nothing
    """The same for MongoDB, after each of those commits."""


Holdings: TypeAlias = Sequence[Holding]
