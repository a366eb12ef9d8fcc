"""Every page's routes."""

from chalicelib.console import (
    content,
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
    content.routes,
    staff.routes,
    log.routes,
]
