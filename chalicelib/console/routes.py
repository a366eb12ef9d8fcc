"""Every page's routes."""

from chalicelib.console import (
    log,
    overview,
    players,
    staff,
)

ALL = [
    overview.routes,
    players.routes,
    staff.routes,
    log.routes,
]
