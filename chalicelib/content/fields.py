"""Reading the fields of a JSON entry, so that each mistake names its file, entry and field."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import GenericAlias
from typing import Annotated, Any, ClassVar, Literal, TypeAlias, TypeVar, cast

from msgspec import Meta, Struct, structs

from chalicelib.content import json_files
from chalicelib.content.files import Findings, Mistake, Place, SeedFile
from chalicelib.content.records import Record, Synonyms, between, convert, fraction, shown

T = TypeVar("T")
Name = TypeVar("Name", bound=str)
Model = TypeVar("Model", bound="Entry")
Line: TypeAlias = Annotated[str, Meta(max_length=300)]


class Entry(Struct, frozen=True):
    """The fields that an object in a seed file may have, with their types and defaults."""

    synonyms: ClassVar[Synonyms] = {}


class Fields:
    def __init__(self, value: object, place: Place, path: str = "") -> None:
        if not isinstance(value, Record):
            cause = f"{path.rstrip('.') or 'it'} must be an object, not {shown(value)}"
            raise Mistake(place, cause)
        self.place = place
        self._record = Record(place, value.pairs)
        self.path = path
        self._asked: list[str] = []
        self._opened: dict[str, Fields] = {}

    def read(self, model: type[Model]) -> Model:
        """Return the entry that the model describes, or name every field that is missing."""
        fields = structs.fields(model)
        names = {f.name: (f.name, *model.synonyms.get(f.name, ())) for f in fields}
        given = [f for f in fields if self.raw(*names[f.name]) is not None]
        if lost := [self.path + f.name for f in fields if f.required and f not in given]:
            verb = "is" if len(lost) == 1 else "are"
            raise Mistake(self.place, f"{', '.join(lost)} {verb} missing")
        return model(**{f.name: self.value(f.type, *names[f.name]) for f in given})

    def value(self, model: Any, name: str, *synonyms: str, default: object = None) -> Any:
        if isinstance(model, type) and issubclass(model, Entry):
            with self.part(name, *synonyms) as inner:
                return inner.read(model)
        return convert(self._given(name, synonyms, default), model, self.place, self.path + name)

    def raw(self, name: str, *synonyms: str) -> object:
        self._asked += [name, *synonyms]
        return self._record.get([name, *synonyms])

    def wrong(self, name: str, cause: str) -> Mistake:
        return Mistake(self.place, f"{self.path}{name} {cause}")

    def text(self, name: str, *synonyms: str, most: int = 300, default: str | None = None) -> str:
        model = Annotated[str, Meta(max_length=most)]
        return str(self.value(model, name, *synonyms, default=default))

    def choice(self, name: str, options: Iterable[Name], default: Name | None = None) -> Name:
        return cast(Name, self.value(Literal[*options], name, default=default))

    def choices(self, name: str, options: Iterable[Name]) -> list[Name]:
        """Return any number of the options, given as a list or separated by commas."""
        return list(self.value(GenericAlias(list, Literal[*options]), name, default=[]))

    def whole(self, name: str, *synonyms: str, within: range, default: int | None = None) -> int:
        model = Annotated[int, between(within[0], within[-1])]
        return int(self.value(model, name, *synonyms, default=default))

    def scaled(self, name: str, *, per_unit: int, most: int, default: int | None = None) -> int:
        """Return a fraction from 0 to `most`, counted in tenths or hundredths, say."""
        model = Annotated[int, fraction(per_unit=per_unit, most=most)]
        return int(self.value(model, name, default=default))

    @contextmanager
    def part(self, name: str, *synonyms: str, optional: bool = False) -> Iterator["Fields"]:
        """Open an inner object, in which a key that is never asked for is a mistake."""
        value = self._given(name, synonyms, Record(self.place, []) if optional else None)
        inner = self._open(value, name)
        yield inner
        inner.refuse_others()

    def each(self, name: str, read: Callable[["Fields"], T], *, most: int) -> list[T]:
        """Read an optional list of inner objects, counted from 1 in a mistake's message."""
        listed = self._given(name, (), default=[])
        if isinstance(listed, Record):
            listed = [listed]
        if not isinstance(listed, list):
            raise self.wrong(name, f"must be a list of objects, not {shown(listed)}")
        if len(listed) > most:
            raise self.wrong(name, f"may hold up to {most}, not {len(listed)}")
        found = []
        for number, value in enumerate(listed, 1):
            inner = self._open(value, f"{name}[{number}]")
            found.append(read(inner))
            inner.refuse_others()
        return found

    def others(self) -> list[str]:
        return self._record.unknown_keys({"asked": self._asked})

    def refuse_others(self) -> None:
        for key in self.others():
            raise self.wrong(repr(key), f"is not one of {', '.join(dict.fromkeys(self._asked))}")

    def blanks(self) -> list[str]:
        """Return the path of each known key, here or within, whose value is null or empty."""
        others = set(self.others())
        known = [key for key, _ in self._record.pairs if key not in others]
        own = [self.path + key for key in known if self._record.get([key]) is None]
        return own + [path for inner in self._opened.values() for path in inner.blanks()]

    def _open(self, value: object, name: str) -> "Fields":
        self._opened[name] = Fields(value, self.place, f"{self.path}{name}.")
        return self._opened[name]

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
    """Return the sound entries of a list, which an object may wrap. The others are noted."""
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
                _note_blanks(fields, findings)
    return found


def read_object(file: SeedFile, findings: Findings, read: Callable[[Fields], T]) -> T | None:
    with noting(findings):
        fields = Fields(json_files.read(file), file.at(1))
        found = read(fields)
        fields.refuse_others()
        _note_blanks(fields, findings)
        return found
    return None


def _note_blanks(fields: Fields, findings: Findings) -> None:
    findings.warnings += [
        f"{fields.place}: {path} has no value, and is read as left out" for path in fields.blanks()
    ]


def slug(title: str) -> str:
    """Return an id that is safe in an address, or "" if the title has no Latin letter or digit."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", plain.lower().replace("'", "")).strip("-")
