"""Loading seed files, and going back to an earlier version."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from chalicelib import catalog
from chalicelib.content import history, kinds, review, seed_folder, versions
from chalicelib.content.kinds import Checked, ContentKind
from chalicelib.operations import audit
from chalicelib.operations.requests import Seed
from chalicelib.problems import Problem
from chalicelib.stores import mysql


class ContentInUse(Struct):
    """`since` is the change that put `version` in use, and `usual` is the seed folder's version.

    Unless it `follows_seed_folder`, a restart or a deploy leaves it as it is.
    """

    kind: str
    title: str
    version: str
    follows_seed_folder: bool
    usual: str | None
    since: history.ContentChange | None


class ContentRecord(Struct):
    now: ContentInUse
    changes: list[history.ContentChange]


def seed(request: Seed, by: audit.Actor = audit.COMMAND_LINE) -> list[str]:
    """Load the files, and return the kinds that were left as the operator had chosen them."""
    known = {kind.name: kind for kind in catalog.content_kinds()}
    if unknown := request.files.keys() - known.keys():
        raise Problem(
            409, "unknown_content", f"The deployed code has no {min(unknown)}. Deploy it."
        )
    batch = review.check({known[name]: files for name, files in request.files.items()})
    refuse(review.of(batch).mistakes)
    with mysql.transaction(kinds.LOAD_DEADLINE_S):
        for name in sorted(request.files):  # so that a choice made just now is kept too
            versions.lock(name)
        kept = versions.chosen_by_operator() if request.keep_chosen else []
        wanted = [checked for checked in batch if checked.kind.name not in kept]
        load(wanted, from_seed_folder=request.from_seed_folder, by=by)
        for checked in batch if request.from_seed_folder else []:
            seed_folder.keep(checked, request.files[checked.kind.name])
    return kept


@mysql.transactional
def load(
    batch: Sequence[Checked[Any]], *, from_seed_folder: bool, by: audit.Actor = audit.COMMAND_LINE
) -> None:
    """Put checked content in use, and log each kind that this changes."""
    refuse(review.of(batch).mistakes)
    for checked in kinds.load(batch, from_seed_folder=from_seed_folder, owner_id=by.player_id):
        origin = " from the seed folder" if from_seed_folder else ""
        detail = f"{checked.summary}{origin}, version {checked.version}"
        audit.record(by, "load_content", target=checked.kind.name, detail=detail)


def refuse(mistakes: Sequence[str]) -> None:
    if mistakes:
        raise Problem(422, "bad_content", f"Nothing was loaded: {mistakes[0]}")


def in_use() -> list[ContentInUse]:
    return [
        ContentInUse(
            kind=kind.name,
            title=kind.title or kind.name,
            version=now.version,
            follows_seed_folder=now.from_seed_folder,
            usual=seed_folder.version_of(kind.name),
            since=history.latest(kind.name, now.version),
        )
        for kind in catalog.content_kinds()
        if (now := versions.in_use(kind.name))
    ]


def records() -> list[ContentRecord]:
    """Return what is in use of each kind, with its latest changes."""
    return [ContentRecord(now, history.page(now.kind).changes) for now in in_use()]


def changes(name: str, before: int | None = None) -> history.ContentHistory:
    return history.page(_kind(name).name, before)


@mysql.transactional
def go_back(name: str, *, seen: str, to: str, by: audit.Actor = audit.COMMAND_LINE) -> bool:
    """Replace the version `seen` by an earlier one, or the seed folder's, unless that is in use.

    Any but the seed folder's is then an operator's choice, which a restart or a deploy keeps.
    """
    kind = _kind(name)
    now, is_usual = versions.lock(name), to == seed_folder.version_of(name)
    if now and now.version == to and (now.from_seed_folder or not is_usual):
        return False
    if not now or now.version != seen:
        detail = "Someone has changed this content meanwhile. Look at it again, and then choose."
        raise Problem(409, "content_changed", detail)
    if earlier := history.latest(name, to):
        kinds.reinstate(kind, earlier, from_seed_folder=is_usual, owner_id=by.player_id)
        detail = f"{earlier.summary or kind.title or name}, version {to}"
        audit.record(by, "revert_content", target=name, detail=detail)
    elif is_usual:  # it came with a deploy that kept an operator's choice
        load([kinds.check(kind, seed_folder.files_of(kind))], from_seed_folder=True, by=by)
    else:
        raise Problem(404, "unknown_version", f"The {name} have never had a version {to!r}.")
    return True


def _kind(name: str) -> ContentKind[Any]:
    known = {kind.name: kind for kind in catalog.content_kinds()}
    if name not in known:
        detail = f"The kinds of content are: {', '.join(known) or 'none'}."
        raise Problem(404, "unknown_content", detail)
    return known[name]
