"""Every page's routes."""

from chalicelib.console import (
    held,
    log,
    overview,
    players,
    reports,
    staff,
)

ALL = [
    overview.routes,
    players.routes,
    reports.routes,
    held.routes,
    staff.routes,
    log.routes,
]
