"""Every page's routes."""

from chalicelib.console import (
    log,
    overview,
    staff,
)

ALL = [
    overview.routes,
    staff.routes,
    log.routes,
]
