"""Every page's routes."""

from chalicelib.console import (
    arcade,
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
    arcade.routes,
    staff.routes,
    log.routes,
]
