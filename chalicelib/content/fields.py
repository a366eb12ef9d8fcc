"""Reading the fields of a JSON entry, so that each mistake names its file, entry and field."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import TypeVar

from chalicelib.content import json_files, records
from chalicelib.content.files import Findings, Mistake, Place, SeedFile
from chalicelib.content.records import Record, plain_key, shown

T = TypeVar("T")
Name = TypeVar("Name", bound=str)


class Fields:
    def __init__(self, value: object, place: Place, path: str = "") -> None:
        if not isinstance(value, Record):
            cause = f"{path.rstrip('.') or 'it'} must be an object, not {shown(value)}"
            raise Mistake(place, cause)
        self.place = place
        self._record = Record(place, value.pairs)
        self._path = path
        self._asked: list[str] = []

    def raw(self, name: str, *synonyms: str) -> object:
        self._asked += [name, *synonyms]
        return self._record.get([name, *synonyms])

    def wrong(self, name: str, cause: str) -> Mistake:
        return Mistake(self.place, f"{self._path}{name} {cause}")

    def text(self, name: str, *synonyms: str, most: int = 300, default: str | None = None) -> str:
        value = self._given(name, synonyms, default)
        if not isinstance(value, str) or len(value) > most:
            raise self.wrong(name, f"must be text of up to {most} characters, not {shown(value)}")
        text = " ".join(unicodedata.normalize("NFC", value).split())
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            raise self.wrong(name, "holds a control character or a broken escape")
        return text

    def choice(self, name: str, options: Iterable[Name], default: Name | None = None) -> Name:
        value, known = self.text(name, default=default), {plain_key(o): o for o in options}
        if plain_key(value) not in known:
            raise self.wrong(name, f"must be one of {', '.join(known.values())}, not {value!r}")
        return known[plain_key(value)]

    def choices(self, name: str, options: Iterable[Name]) -> list[Name]:
        """Any number of them, as a list or separated by commas."""
        given, known = self.raw(name) or [], {plain_key(option): option for option in options}
        listed = given.split(",") if isinstance(given, str) else given
        for value in listed if isinstance(listed, list) else [listed]:
            if not isinstance(value, str) or plain_key(value) not in known:
                raise self.wrong(name, f"may hold {', '.join(known.values())}, not {shown(value)}")
        assert isinstance(listed, list)
        return list(dict.fromkeys(known[plain_key(value)] for value in listed))

    def whole(self, name: str, *synonyms: str, within: range, default: int | None = None) -> int:
        value = self._given(name, synonyms, default)
        return records.whole_number(value, self.place, self._path + name, within)

    def scaled(self, name: str, *, per_unit: int, most: int, default: int | None = None) -> int:
        """A fraction from 0 to `most`, counted in tenths or hundredths, say."""
        value = records.number(self._given(name, (), default), self.place, self._path + name)
        if not 0 <= value <= most or value * per_unit % 1:
            step = Decimal(1) / per_unit
            raise self.wrong(name, f"must be from 0 to {most} in steps of {step}, not {value}")
        return int(value * per_unit)

    @contextmanager
    def part(self, name: str, *synonyms: str, optional: bool = False) -> Iterator["Fields"]:
        """An inner object. A key that is never asked for is a mistake, most likely of spelling."""
        value = self._given(name, synonyms, Record(self.place, []) if optional else None)
        inner = Fields(value, self.place, f"{self._path}{name}.")
        yield inner
        inner.refuse_others()

    def others(self) -> list[str]:
        return self._record.unknown_keys({"asked": self._asked})

    def refuse_others(self) -> None:
        for key in self.others():
            raise self.wrong(repr(key), f"is not one of {', '.join(dict.fromkeys(self._asked))}")

    def _given(self, name: str, synonyms: Iterable[str], default: object) -> object:
        value = self.raw(name, *synonyms)
        if value is None and default is None:
            raise self.wrong(name, "is missing")
        return default if value is None else value


@contextmanager
def noting(findings: Findings) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        findings.mistakes.append(str(mistake))


def read_entries(file: SeedFile, findings: Findings, read: Callable[[Fields], T]) -> list[T]:
    """The sound entries of a list, which an object may wrap. The others are noted."""
    found: list[T] = []
    with noting(findings):
        listed = json_files.read(file)
        if isinstance(listed, Record):
            wrapped = len(listed.pairs) == 1 and isinstance(listed.pairs[0][1], list)
            listed = listed.pairs[0][1] if wrapped else [listed]
        if not isinstance(listed, list) or not listed:
            raise Mistake(file.at(1), "the file must hold a list with at least one entry")
        for number, value in enumerate(listed, 1):
            line = value.place.line if isinstance(value, Record) else 1
            with noting(findings):
                fields = Fields(value, Place(file.name, line, number))
                found.append(read(fields))
                findings.warnings += [
                    f"{fields.place}: {key!r} is not a known field, and is ignored"
                    for key in fields.others()
                ]
    return found


def read_object(file: SeedFile, findings: Findings, read: Callable[[Fields], T]) -> T | None:
    with noting(findings):
        fields = Fields(json_files.read(file), file.at(1))
        found = read(fields)
        fields.refuse_others()
        return found
    return None


def slug(title: str) -> str:
    """An id that is safe in an address. Empty if the title has no Latin letter or digit."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", plain.lower().replace("'", "")).strip("-")
