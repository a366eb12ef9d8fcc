"""Saved games in MongoDB, which are brought up to today's format as they are read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec

from chalicelib.problems import Problem
from chalicelib.stores import mongo

T = TypeVar("T")


class Saves(msgspec.Struct, Generic[T]):
    """A collection of saves, each of which holds its `format`. One without is of format 1."""

    collection: str
    model: type[T]
    upgrades: list[Callable[[mongo.Document], None]]
    """The first turns a document of format 1 into one of format 2, and so on."""

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    def read(self, document: mongo.Document) -> T:
        if (stored := document.get("format", 1)) > self.format:
            # After a rollback. Writing it back would drop what this code does not know.
            raise Problem(503, "newer_release", "This was saved by a newer release of the arcade.")
        for upgrade in self.upgrades[stored - 1 :]:
            upgrade(document)
        return msgspec.convert(document | {"format": self.format}, self.model)

    def find_one(self, matching: mongo.Document, fields: mongo.Document | None = None) -> T | None:
        with mongo.database() as database:
            document = database[self.collection].find_one(matching, fields)
        return self.read(document) if document else None

    def find_all(self, matching: mongo.Document, **options: Any) -> list[T]:
        """Return the saves that match. The options are those of pymongo's `find`."""
        with mongo.database() as database:
            return list(map(self.read, database[self.collection].find(matching, **options)))
