"""`arcade admin settings`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from arcade_ops.commands.common import Data, Json, Region, StageName, operating
from arcade_ops.failure import Failure
from chalicelib.arcade.changes import SettingsChange
from chalicelib.operations import logos, requests


class SignUp(StrEnum):
    OPEN = "open"
    CLUB_CODE = "club-code"


def _text(about: str, metavar: str = "WORDS") -> Any:
    return typer.Option(help=about, metavar=metavar)


def settings(
    name: Annotated[str | None, _text("The arcade's name.")] = None,
    logo: Annotated[str | None, _text("A PNG, JPEG or WebP picture.", "FILE")] = None,
    accent: Annotated[str | None, _text("A colour such as 3df5ff.", "HEX")] = None,
    contact: Annotated[str | None, _text("A mail address or https:// page.", "ADDRESS")] = None,
    notice: Annotated[str | None, _text("A line for the top of every page.")] = None,
    on: Annotated[list[str] | None, _text("Turn a game on.", "GAME")] = None,
    off: Annotated[list[str] | None, _text("Turn a game off. It loses nothing.", "GAME")] = None,
    signup: Annotated[SignUp | None, typer.Option(help="Who can make an account.")] = None,
    listing: Annotated[
        bool | None, typer.Option("--listing/--no-listing", help="Let creations be listed.")
    ] = None,
    stage: StageName = None,
    region: Region = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Show the arcade's settings, or change them. An empty value goes back to the default."""
    if both := set(on or ()) & set(off or ()):
        raise Failure(f"{min(both)} is given to both --on and --off.")
    given: dict[str, Any] = {
        "name": name,
        "logo": _read(logo) if logo else None if logo is None else b"",
        "accent": accent,
        "contact": contact,
        "notice": notice,
        "games": dict.fromkeys(on or (), True) | dict.fromkeys(off or (), False) or None,
        "signup": signup and signup.name.lower(),
        "listing": listing,
    }
    change = SettingsChange(**{key: value for key, value in given.items() if value is not None})
    with operating(stage, region, data) as perform:
        now = perform(requests.ChangeSettings(change))
    print(json.dumps(now) if as_json else _table(now))


def _read(file: str) -> bytes:
    """Read only enough for a file that is too large to be refused as that."""
    try:
        with Path(file).open("rb") as opened:
            content = opened.read(logos.MOST_BYTES + 1)
    except OSError as error:
        raise Failure(f"{file} cannot be read: {error.strerror}.") from error
    if not content:
        raise Failure(f"{file} is empty.")
    return content


def _table(now: dict[str, Any]) -> str:
    arcade = now["arcade"]
    rows = {key: arcade[key] for key in ("name", "logo", "accent", "notice")} | {
        "contact": now["contact"],
        "on": ", ".join(game for game, on in now["games"].items() if on),
        "off": ", ".join(game for game, on in now["games"].items() if not on),
        "signup": arcade["signup"].replace("_", "-"),
        "listing": "on" if arcade["listing"] else "off",
    }
    return "\n".join(f"{key:9}{value or '-'}" for key, value in rows.items())
