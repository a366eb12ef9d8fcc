"""Routes about the service itself."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from chalicelib.stores import migrations, mysql_pool
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="System")


class Health(Struct):
    status: Literal["ok", "migrations_pending"]
    pending_migrations: list[str]


@routes.get("/health")
def health(schemas: Mapping[str, Path]) -> Health:
    """Ask both databases which migrations they lack. An outage, restore or mismatch is a 503."""
    from chalicelib.stores import pairing

    mysql_pool.refuse_during_restore()
    pairing.check()
    pending = [migration.name for migration in migrations.pending(schemas)]
    return Health("migrations_pending" if pending else "ok", pending)


@routes.get("/openapi.json", cache_seconds=300)
def openapi(every_route: Callable[[], Sequence[Routes]]) -> dict[str, Any]:
    """This document."""
    from chalicelib.web.openapi import describe

    return describe(every_route())
