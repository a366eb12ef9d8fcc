"""A seed file's text, however it was saved, and mistakes that point into it."""

import codecs
import re
from dataclasses import dataclass, field
from pathlib import PurePath

MAX_FILE_BYTES = 20 * 1024 * 1024
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
DOS_END_OF_FILE = "\x1a"


@dataclass(frozen=True)
class Place:
    file: str
    line: int
    entry: int | None = None

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" + (f", entry {self.entry}" if self.entry else "")


class Mistake(Exception):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place}: {cause}")


@dataclass
class Findings:
    """All that is wrong with a load, gathered so that one run reports all of it."""

    mistakes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class SeedFile:
    name: str
    data: bytes

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem.lower()

    def mentions(self, *patterns: str) -> bool:
        """Whether its text has all of these, to tell kinds of file apart before parsing them."""
        text = self.data.decode(self._encoding(), "replace")
        return all(re.search(pattern, text, re.I | re.M) for pattern in patterns)

    def at(self, line: int) -> Place:
        return Place(self.name, line)

    def text(self) -> str:
        """Decoded, without byte order marks, and with every line ended by a line feed."""
        if len(self.data) > MAX_FILE_BYTES:
            raise Mistake(self.at(1), f"the file is over {MAX_FILE_BYTES // 2**20} MB")
        if self.data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
            raise Mistake(self.at(1), "this is a workbook or an archive; save it as CSV or JSON")
        encoding = self._encoding()
        try:
            text = self.data.decode(encoding)
        except UnicodeDecodeError as error:
            line = self.data[: error.start].decode(encoding, "replace").count("\n") + 1
            cause = f"the text is not {encoding.upper()}; save the file as UTF-8"
            raise Mistake(self.at(line), cause) from None
        text = re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").rstrip(DOS_END_OF_FILE + "\0"))
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise Mistake(self.at(line), "this is not a text file; save it as UTF-8")
        return text

    def _encoding(self) -> str:
        for mark, encoding in MARKS:
            if self.data.startswith(mark):
                return encoding
        # UTF-16 without a mark shows itself by the zero half of each ASCII character.
        even, odd = self.data[0::2].count(0), self.data[1::2].count(0)
        if abs(even - odd) * 4 > len(self.data) // 2:
            return "utf-16-be" if even > odd else "utf-16-le"
        return "utf-8"
