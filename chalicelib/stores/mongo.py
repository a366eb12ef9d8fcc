"""MongoDB, with deadlines. pymongo is imported by the first request that needs it."""

import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from chalicelib import settings
from chalicelib.stores import vault
from chalicelib.stores.mysql import Contended
from chalicelib.stores.outages import PROBE_DEADLINE_S, Breaker

if TYPE_CHECKING:
    import pymongo
    import pymongo.database
    from bson.codec_options import TypeRegistry
    from pymongo.client_session import ClientSession

T = TypeVar("T")
Document: TypeAlias = dict[str, Any]
Database: TypeAlias = "pymongo.database.Database[Document]"

DEADLINE_S = 3.0
LONGEST_PAUSE_S = 0.04
BATCH = 20
DUPLICATE_KEY = 11000
TURNED_AWAY = {13, 18, 8000}  # unauthorised, authentication failed, Atlas's own refusal

_client: "pymongo.MongoClient[Document] | None" = None
_opening = threading.Lock()


@contextmanager
def database(deadline_s: float = DEADLINE_S) -> Iterator[Database]:
    """The database, for a block that shares one deadline. Losing the server becomes a 503."""
    import pymongo
    from pymongo import errors

    breaker.admit()
    try:
        with pymongo.timeout(deadline_s):
            yield _connected().get_default_database(settings.DEFAULT_DATABASE)
    except errors.PyMongoError as error:
        unreachable = isinstance(error, errors.ConnectionFailure | errors.ConfigurationError)
        if unreachable or error.timeout or getattr(error, "code", None) in TURNED_AWAY:
            raise breaker.trip(error) from error
        raise


class Conflict(Exception):
    """Another request changed the same documents first, and nothing was written."""


@contextmanager
def transaction() -> Iterator[tuple[Database, "ClientSession"]]:
    """Commits if the block ends well. Pass the session to each call."""
    from pymongo import errors

    with database() as opened, opened.client.start_session() as session:
        try:
            with session.start_transaction():
                yield opened, session
        except errors.OperationFailure as error:
            if error.has_error_label("TransientTransactionError") or error.code == DUPLICATE_KEY:
                raise Conflict from error
            raise


def replace_version(
    collection: str, document: Document, session: "ClientSession | None" = None
) -> None:
    """Writes a document over the `version` before its own, or inserts version 1."""
    before = {"_id": document["_id"], "version": document["version"] - 1}
    with database() as opened:
        if document["version"] == 1:
            opened[collection].insert_one(document, session=session)
        elif not opened[collection].replace_one(before, document, session=session).matched_count:
            raise Conflict


def until_unopposed(work: Callable[[], T]) -> T:
    """Run a read, change and write again for as long as it meets a `Conflict`, within reason."""
    give_up_at = time.monotonic() + DEADLINE_S
    while True:
        try:
            return work()
        except Conflict:
            if time.monotonic() > give_up_at:
                raise Contended from None
            time.sleep(random.uniform(0, LONGEST_PAUSE_S))


def every_document(
    collection: str, matching: Document, skip: int = 0, order: str = "_id"
) -> Iterator[Document]:
    """In order, a few at a time, each batch under its own deadline."""
    while True:
        with database() as opened:
            batch = list(opened[collection].find(matching).sort(order).skip(skip).limit(BATCH))
        if not batch:
            return
        yield from batch
        skip += len(batch)


def close() -> None:
    global _client
    with _opening:
        if _client is not None:
            _client.close()
        _client = None


def _connected() -> "pymongo.MongoClient[Document]":
    global _client
    import pymongo

    with _opening:
        if _client is None:
            secret = settings.current().mongo_secret
            url = vault.text(secret) if secret else settings.current().mongo_url
            if url is None:
                raise settings.unset("ARCADE_MONGO_URL")
            # With a minimum pool the driver reconnects by itself, so a probe can be brief.
            _client = pymongo.MongoClient(
                url, tz_aware=True, minPoolSize=1, w="majority", type_registry=_plain_types()
            )
        return _client


def _plain_types() -> "TypeRegistry":
    """Large numbers would otherwise come back as a subclass of int that msgspec cannot encode."""
    from bson import Int64
    from bson.codec_options import TypeDecoder, TypeRegistry

    class PlainInt(TypeDecoder):
        bson_type = Int64

        def transform_bson(self, value: Int64) -> int:
            return int(value)

    return TypeRegistry([PlainInt()])


def _answers() -> bool:
    import pymongo

    try:
        with pymongo.timeout(PROBE_DEADLINE_S):
            _connected().admin.command("ping")
    except pymongo.errors.PyMongoError:
        secret = settings.current().mongo_secret
        if secret and vault.changed(secret):  # the next probe uses the new connection string
            close()
        return False
    return True


breaker = Breaker("MongoDB", _answers)
