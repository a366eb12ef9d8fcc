"""Every page's routes."""

from chalicelib.console import (
    log,
    staff,
)

ALL = [
    staff.routes,
    log.routes,
]
