"""What a game declares about the things that its players make."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from msgspec import Struct

from chalicelib.creations.models import Content


class Deleted(Struct, frozen=True):
    id: str
    unused_item: str | None
    """The hash of its content, unless another creation of the kind names that too."""


class CreationKind(Struct, frozen=True):
    id: str
    most_per_author: int = 50
    needs_account: bool = True
    """If it is false, a guest can make one, and can list it after signing up."""
    on_delete: Callable[[Deleted], object] = lambda deleted: None
    """Drop what the game keeps for a creation. It runs after the commit, and may run again."""
    before_listing: Callable[[Content], object] = lambda content: None
    """Raise a `Problem` if the content is not fit to be shown to strangers."""
    add_official: Callable[[], object] = lambda: None
    """Store any of the arcade's own that are missing. It runs before each public listing."""
    document_for_staff: Callable[[Content], str | None] = lambda content: content.document
    """Return what the console shows and plays of a reported one, hidden or not."""


CreationKinds: TypeAlias = Mapping[str, CreationKind]
