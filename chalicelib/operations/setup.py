"""Getting the databases ready to serve."""

from contextlib import suppress

import pymysql

from chalicelib import catalog, settings
from chalicelib.operations import app_user
from chalicelib.stores import (
    migrations,
    mongo,
    pair_gate,
    pairing,
    restore_mark,
    vault,
)

FIRST_CONTACT_S = 10


def reach_mongo() -> bool:
    """Connect afresh with the newest secret, which the operator may just have corrected."""
    if secret := settings.current().mongo_secret:
        vault.text(secret, fresh=True)
    mongo.close()
    mongo.breaker.reset()
    with pair_gate.ignored(), restore_mark.ignored(), mongo.database(FIRST_CONTACT_S) as database:
        database.list_collection_names()
    return True


def migrate() -> list[str]:
    applied = [migration.name for migration in migrations.migrate(catalog.SCHEMAS)]
    app_user.admit()
    return applied


def pair() -> None:
    with migrations.sole_migrator() as cursor, restore_mark.ignored():
        pairing.pair_anew(cursor)
        # A running API reads the new marker when it connects again.
        restore_mark.end_other_connections(cursor)
    with suppress(pymysql.OperationalError):  # it has no user or rights before the first migration
        app_user.disconnect()
