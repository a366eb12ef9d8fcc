"""Seed files that come through the console, and so must be dealt with in one request."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from chalicelib import catalog
from chalicelib.content import review, seed_folder, versions
from chalicelib.content.files import SeedFile
from chalicelib.content.kinds import Checked
from chalicelib.operations import audit, seeds
from chalicelib.problems import Problem

MOST_FILES = 50
MOST_BYTES = 512 * 1024
# Reading takes its time by the entry, and a file can be all empty lines or empty objects.
MOST_ENTRIES = 20_000
ENTRY_MARKS = (b"\n", b"\r", b"{")


class UploadedKind(Struct):
    """`files` are those uploaded, and `supplied` those that the seed folder has added.

    `replaces_choice` says that what an operator has loaded before would go out of use.
    """

    kind: str
    title: str
    summary: str
    version: str
    files: list[str]
    supplied: list[str]
    in_use: bool
    replaces_choice: bool


class UploadFindings(review.Review):
    """`kinds` is empty if there are mistakes."""

    kinds: list[UploadedKind]


def check(files: Sequence[SeedFile]) -> UploadFindings:
    try:
        groups = _gather(files)
    except review.Unrecognised as refusal:
        return UploadFindings(refusal.mistakes, warnings=[], kinds=[])
    found = review.of(batch := review.check(groups))
    kinds = [] if found.mistakes else [_view(each, groups[each.kind], files) for each in batch]
    return UploadFindings(found.mistakes, found.warnings, kinds)


def load(files: Sequence[SeedFile], by: audit.Actor) -> None:
    try:
        seeds.load(review.check(_gather(files)), from_seed_folder=False, by=by)
    except review.Unrecognised as refusal:
        seeds.refuse(refusal.mistakes)


def _gather(files: Sequence[SeedFile]) -> review.Groups:
    whole = b"".join(file.data for file in files)
    for amount, most, limit in [
        (len(files), MOST_FILES, f"{MOST_FILES} files"),
        (len(whole), MOST_BYTES, f"{MOST_BYTES // 1024} KB"),
        (max(map(whole.count, ENTRY_MARKS)), MOST_ENTRIES, f"{MOST_ENTRIES:,} lines or entries"),
    ]:
        if amount > most:
            detail = f"The console takes up to {limit} at a time. The command line takes more."
            raise Problem(413, "upload_too_large", detail)
    return review.gather(files, catalog.content_kinds(), seed_folder.files_of)


def _view(checked: Checked[Any], group: list[SeedFile], sent: Sequence[SeedFile]) -> UploadedKind:
    kind, now = checked.kind, versions.in_use(checked.kind.name)
    in_use = now is not None and now.version == checked.version
    return UploadedKind(
        kind=kind.name,
        title=kind.title or kind.name,
        summary=checked.summary,
        version=checked.version,
        files=[file.name for file in group if file in sent],
        supplied=[file.name for file in group if file not in sent],
        in_use=in_use,
        replaces_choice=now is not None and not now.from_seed_folder and not in_use,
    )
