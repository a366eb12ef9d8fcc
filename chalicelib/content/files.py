"""A seed file's text, however it was saved, and mistakes that point into it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import ClassVar

MAX_FILE_BYTES = 20 * 1024 * 1024
UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# Excel's plain CSV in Western Europe and the Americas, in Central Europe, and in Cyrillic.
CODE_PAGES = ["cp1252", "cp1250", "cp1251"]
# Zip, which holds .xlsx and .docx; the older Office files; gzip; PDF; RTF.
NOT_PLAIN_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF-", b"{\\rtf")
# Around text that was copied from a chat or a Markdown page.
FENCE = re.compile(r"^```\w*$", re.M)
DOS_END_OF_FILE = "\x1a"


@dataclass(frozen=True)
class Place:
    file: str
    line: int
    entry: int | None = None

    def __str__(self) -> str:
        parts = (self.file, f"line {self.line}", f"entry {self.entry}" if self.entry else "")
        return ", ".join(filter(None, parts))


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
    code_pages: ClassVar[Sequence[str]] = CODE_PAGES

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem.lower()

    @cached_property
    def encoding(self) -> str:
        import chardet

        known = [*UNICODE, *self.code_pages]
        found = chardet.detect(
            self.data, max_bytes=MAX_FILE_BYTES, include_encodings=known, compat_names=False
        )
        return found["encoding"] or "utf-8"

    def findall(self, pattern: str) -> list[str]:
        """Return every match in the text, in any case, even if the file is damaged."""
        return re.findall(pattern, self.data.decode(self.encoding, "replace"), re.I | re.M)

    def mentions(self, *patterns: str) -> bool:
        """Return whether the text has all of these, to tell kinds of file apart."""
        return all(map(self.findall, patterns))

    def at(self, line: int) -> Place:
        return Place(self.name, line)

    def text(self) -> str:
        """Return the text without byte order marks, and with every line ended by a line feed."""
        return self._text

    @cached_property
    def _text(self) -> str:
        if len(self.data) > MAX_FILE_BYTES:
            raise Mistake(self.at(1), f"the file is over {MAX_FILE_BYTES // 2**20} MB")
        if self.data.startswith(NOT_PLAIN_TEXT):
            cause = "this is a workbook, a document or an archive; save it as CSV or plain text"
            raise Mistake(self.at(1), cause)
        encoding = self.encoding
        try:
            text = self.data.decode(encoding)
        except UnicodeDecodeError as error:
            line = self.data[: error.start].decode(encoding, "replace").count("\n") + 1
            cause = (
                "the text is damaged, or in an encoding that is not read; save the file as UTF-8"
            )
            raise Mistake(self.at(line), cause) from None
        text = text.replace("\ufeff", "").rstrip(DOS_END_OF_FILE + "\0")
        text = re.sub(r"\r{1,3}\n|\r", "\n", text)
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise Mistake(self.at(line), "this is not a text file; save it as UTF-8")
        return FENCE.sub("", text) if text.lstrip().startswith("```") else text
