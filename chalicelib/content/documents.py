"""Content that is small enough to store, and to keep in memory, as one document a version."""

from functools import lru_cache
from typing import Generic, TypeVar

import msgspec

from chalicelib.content import versions
from chalicelib.stores import mysql

T = TypeVar("T")

KEPT_IN_MEMORY = 32


class Documents(Generic[T]):
    def __init__(self, kind: str, model: type[T]) -> None:
        self.kind = kind
        self._model = model
        # A version never changes, so it can be kept between requests.
        self.at = lru_cache(maxsize=KEPT_IN_MEMORY)(self._fetch)

    def current(self) -> tuple[str, T]:
        version = versions.current(self.kind)
        return version, self.at(version)

    def add(self, content: T) -> str:
        """Store an item under its own hash, without making it current, and return that hash."""
        self.store(version := versions.hash_of(content), content)
        return version

    def store(self, version: str, content: T) -> None:
        mysql.execute(
            """INSERT INTO content_documents (kind, version, body) VALUES (%s, %s, %s)
               ON DUPLICATE KEY UPDATE kind = kind""",
            *(self.kind, version, mysql.as_json(content)),
        )

    def _fetch(self, version: str) -> T:
        sql = "SELECT body FROM content_documents WHERE kind = %s AND version = %s"
        (body,) = mysql.column(sql, self.kind, version)
        return msgspec.json.decode(body, type=self._model)
