"""What a game calls: make a creation, open one by its link, and count a play."""

import hashlib
import re
import secrets
from collections.abc import Mapping

from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.creations import plays, store, titles
from chalicelib.creations.kinds import CreationKind, CreationKinds
from chalicelib.creations.models import Content, Creation
from chalicelib.problems import Problem
from chalicelib.stores import mysql
from chalicelib.web.limits import Limit

NEW_CREATIONS = Limit("new creations", times=20, seconds=600)
"""The rate limit for a game's route that calls `create`."""

# Crockford's base 32, which can be read aloud. Sixteen of them make 80 bits.
ID_CHARACTERS = "0123456789abcdefghjkmnpqrstvwxyz"
ID_LENGTH = 16


def id_in(link: str) -> str:
    """Return the id that a pasted link ends with, or "" if it has none."""
    ids = re.findall(rf"(?<!\w)[{ID_CHARACTERS}]{{{ID_LENGTH}}}(?!\w)", link)
    return next(reversed(ids), "")


def holding(document: str) -> Content:
    """Return content that the creation keeps itself."""
    return Content(hashlib.sha256(document.encode()).hexdigest()[:16], document)


def naming(item: str) -> Content:
    """Return content that the game keeps under this hash."""
    return Content(item, None)


@mysql.transactional
def create(
    kind: CreationKind,
    author: Player,
    *,
    title: str,
    content: Content,
    details: Mapping[str, object] | None = None,
) -> Creation:
    """Store an unlisted creation. The same title and content again give the author's first one."""
    title = titles.checked(title)
    if kind.needs_account and author.guest:
        raise _account_required("make")
    players.lock(author.id)
    made = store.made_by(author.id, kind.id)
    if same := next((id for id in made if made[id] == (title, content.item)), None):
        return store.visible(same, author.id)
    if len(made) >= kind.most_per_author:
        detail = f"You can keep {kind.most_per_author} of these. Delete one to make room."
        raise Problem(409, "too_many_creations", detail)
    id = "".join(secrets.choice(ID_CHARACTERS) for _ in range(ID_LENGTH))
    store.add(
        id, kind=kind.id, author_id=author.id, title=title, content=content, details=details or {}
    )
    store.copy_ban(author.id)  # one may have come since the caller was identified
    return store.visible(id, author.id)


@mysql.transactional
def create_official(
    kind: CreationKind, id: str, *, title: str, content: Content, details: Mapping[str, object]
) -> None:
    """Store and list one of the arcade's own, or raise `mysql.Duplicate` if the id is taken."""
    store.add(id, kind=kind.id, author_id=None, title=title, content=content, details=details)
    store.set_listed(id, True)


def open_link(
    kind: CreationKind, creation_id: str, viewer: Player | None
) -> tuple[Creation, Content]:
    """Return a creation of this kind and its content, if the viewer may see it."""
    creation = look(creation_id, viewer)
    if creation.kind != kind.id:
        raise store.unknown_creation()
    return creation, content_of(creation_id)


def item_at_link(kind: CreationKind, creation_id: str, viewer: Player | None) -> str:
    """Return only the hash of what `open_link` gives, without fetching a large document."""
    if item := store.visible_item(creation_id, kind.id, viewer.id if viewer else None):
        return item
    raise store.unknown_creation()


def is_visible(kind: CreationKind, creation_id: str, viewer: Player | None) -> bool:
    """Say whether `open_link` would give the creation."""
    return bool(store.visible_item(creation_id, kind.id, viewer.id if viewer else None))


def exists(creation_id: str) -> bool:
    """Say whether a creation is still there, even if it is hidden."""
    return store.exists(creation_id)


def look(creation_id: str, viewer: Player | None) -> Creation:
    return store.visible(creation_id, viewer.id if viewer else None)


def as_strangers_see(creation_id: str) -> Creation | None:
    """Return a creation, or None if someone who did not make it could not open it."""
    try:
        return look(creation_id, None)
    except Problem as problem:
        if problem.status != 404:
            raise
        return None


def content_of(creation_id: str) -> Content:
    """Return the content even if it is hidden, to judge a run that began before it was."""
    if content := store.content(creation_id):
        return content
    raise store.unknown_creation()


def title_of(creation_id: str) -> str:
    """Return the title even if it is hidden. The staff can change it, unlike the content."""
    if title := store.title(creation_id):
        return title
    raise store.unknown_creation()


@mysql.transactional
def count_play(creation_id: str, *, run_id: str, player_id: str, cleared: bool = False) -> None:
    """Count a run once as a play, and once as a clear. A deleted creation counts nothing."""
    if players.lock(player_id) and store.lock(creation_id):
        plays.add(creation_id, run_id, player_id)
        if cleared:
            plays.mark_cleared(creation_id, run_id)


@mysql.transactional
def set_listed(author: Player, creation_id: str, listed: bool, kinds: CreationKinds) -> Creation:
    creation = lock_own(author, creation_id)
    if listed and not in_force.settings().listing:
        detail = "This arcade does not list what players make. Share its link instead."
        raise Problem(409, "listing_off", detail)
    if listed and author.guest:
        raise _account_required("list")
    if listed and creation.hidden_because:
        detail = f"The arcade's operator has hidden this: {creation.hidden_because}"
        raise Problem(409, "creation_hidden", detail)
    if listed and creation.kind in kinds:
        kinds[creation.kind].before_listing(content_of(creation_id))
    store.set_listed(creation_id, listed)
    return store.visible(creation_id, author.id)


def lock_visible(player: Player, creation_id: str) -> Creation:
    players.lock(player.id)
    store.lock(creation_id)
    return store.visible(creation_id, player.id)


def lock_own(author: Player, creation_id: str) -> Creation:
    if not (creation := lock_visible(author, creation_id)).mine:
        raise Problem(403, "not_the_author", "Only its author can change or delete a creation.")
    return creation


def _account_required(verb: str) -> Problem:
    return Problem(403, "account_required", f"Sign up or log in to {verb} this.")
