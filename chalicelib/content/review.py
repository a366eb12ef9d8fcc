"""From a handful of files to what is said of them, alike for the command and the console."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from chalicelib.content import kinds, recognition
from chalicelib.content.fields import noting
from chalicelib.content.files import Findings, SeedFile
from chalicelib.content.kinds import Checked, ContentKind

SHOWN_FINDINGS = 20

Groups: TypeAlias = dict[ContentKind[Any], list[SeedFile]]


class Unrecognised(Exception):
    def __init__(self, mistakes: list[str]) -> None:
        super().__init__(*mistakes)
        self.mistakes = mistakes


class Review(Struct):
    """Long lists are cut short, and end by saying how many more there are."""

    mistakes: list[str]
    warnings: list[str]


def gather(
    files: Sequence[SeedFile],
    every_kind: Sequence[ContentKind[Any]],
    usual_files: Callable[[ContentKind[Any]], list[SeedFile]],
) -> Groups:
    """Return the files by kind, followed by the seed folder's for the parts that they lack."""
    groups: Groups = {}
    findings = Findings()
    for file in files:
        with noting(findings):
            groups.setdefault(recognition.kind_of(file, every_kind), []).append(file)
    if findings.mistakes:
        raise Unrecognised(abridged(findings.mistakes))
    for kind, group in groups.items():
        if kind.part:
            named = set(map(kind.part, group))
            if kind.complete_with and named >= kind.complete_with:
                continue
            group += [file for file in usual_files(kind) if kind.part(file) not in named]
    return groups


def check(groups: Groups) -> list[Checked[Any]]:
    return [kinds.check(kind, files) for kind, files in groups.items()]


def of(batch: Sequence[Checked[Any]]) -> Review:
    return Review(
        mistakes=abridged([each for checked in batch for each in checked.findings.mistakes]),
        warnings=[each for checked in batch for each in abridged(checked.findings.warnings)],
    )


def abridged(findings: Sequence[str]) -> list[str]:
    more = len(findings) - SHOWN_FINDINGS
    return [*findings[:SHOWN_FINDINGS], *([f"... and {more} more"] if more > 0 else [])]
