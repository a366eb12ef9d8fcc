"""Telling which kind of content a file is, and which part of it, by what the file holds."""

from collections.abc import Mapping, Sequence
from typing import Any

from chalicelib.content import json_files
from chalicelib.content.files import Mistake, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.records import plain_key


class Telltales:
    """For each part of a kind, the JSON keys that give it away. "a b" means both together."""

    def __init__(self, parts: Mapping[str, Sequence[str]]) -> None:
        self._parts = parts

    def claims(self, file: SeedFile) -> float:
        """Return a tenth for each telltale key, stopping short of certainty."""
        return min(len(set().union(*self._found(file).values())), 9) / 10

    def part(self, file: SeedFile) -> str:
        """Return the first part that the file has a telltale of, or ""."""
        return next(iter(self._found(file)), "")

    def _found(self, file: SeedFile) -> dict[str, set[str]]:
        # The file is searched, not parsed, so that its own reader reports a slip in its syntax.
        keys = set(map(plain_key, file.findall(r'"([^"\n]{1,60})"\s*:')))
        found: dict[str, set[str]] = {}
        for part, telltales in self._parts.items():
            for telltale in telltales:
                if keys >= (together := set(map(plain_key, telltale.split()))):
                    found.setdefault(part, set()).update(together)
        return found


def kind_of(file: SeedFile, kinds: Sequence[ContentKind[Any]]) -> ContentKind[Any]:
    """Return the kind with the strongest claim to the file, whatever their order."""
    claims = {kind: _strength(kind.claims(file)) for kind in kinds}
    best = [kind for kind, claim in claims.items() if 0 < claim == max(claims.values())]
    if len(best) == 1:
        return best[0]
    # That a file is empty or unreadable is the more useful thing to say, and reading it says so.
    if not file.text().strip():
        raise Mistake(file.at(1), "the file is empty")
    if json_files.is_json(file):
        json_files.read(file)
    names = sorted(kind.title or kind.name for kind in best or kinds)
    if best:
        raise Mistake(file.at(1), f"it could be {' or '.join(names)}; keep the fields of only one")
    cause = f"this is no kind of content that the arcade reads: {', '.join(names) or 'it has none'}"
    raise Mistake(file.at(1), cause)


def _strength(claim: object) -> float:
    return claim if isinstance(claim, float) else float(bool(claim))
