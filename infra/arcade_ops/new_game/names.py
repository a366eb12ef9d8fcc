"""The spellings of a new game's name, and the names that it cannot have."""

import keyword
import re
from dataclasses import dataclass

from arcade_ops.failure import Failure

LONGEST = 20
WELL_FORMED = re.compile(r"[a-z][a-z0-9]+([-_][a-z0-9]+)*")
# The site's and the front door's own addresses, and names of folders that tools treat specially.
RESERVED = {
    "account", "api", "assets", "catalog", "clubs", "console", "deployed", "deployments", "dist",
    "duels", "join", "local", "module_c", "node_modules", "platform", "players", "privacy",
    "public", "src", "vendor", "ws",
}  # fmt: skip


@dataclass(frozen=True)
class Names:
    id: str
    package: str
    constant: str
    cabinet: str
    title: str


def spell(name: str) -> Names:
    """Return the name as each language and the player will see it."""
    if not WELL_FORMED.fullmatch(name) or len(name) > LONGEST:
        raise Failure(
            f"{name!r} cannot name a game. Use 2 to {LONGEST} lower-case letters and digits, "
            "starting with a letter, with - or _ between words, as in pearl-diver."
        )
    if keyword.iskeyword(name):
        raise Failure(f"{name!r} is a Python keyword, so it cannot name a game's package.")
    package = name.replace("-", "_")
    first, *rest = words = package.split("_")
    return Names(
        id=name,
        package=package,
        constant=package.upper(),
        cabinet="".join([first, *map(str.capitalize, rest), "Cabinet"]),
        title=" ".join(map(str.capitalize, words)),
    )


def refuse_taken(names: Names) -> None:
    from chalicelib import catalog
    from chalicelib.boards.board import DAILY_PREFIX

    if names.id.startswith(DAILY_PREFIX):
        raise Failure(f"Names that begin with {DAILY_PREFIX!r} are taken by the daily challenges.")
    paths = catalog.gateway_paths()
    taken = {
        "a game": [game.id for game in catalog.GAMES],
        "a board": [board.id for board in catalog.BOARDS],
        "a part of the API": [path.removeprefix("/api").split("/")[1] for path in paths],
        "the arcade itself": [*RESERVED, *(n.lower() for n in vars(catalog) if n.isupper())],
    }
    for owner, used in taken.items():
        if names.package in (each.replace("-", "_") for each in used):
            raise Failure(f"The name {names.id!r} is taken by {owner}. Choose another.")
