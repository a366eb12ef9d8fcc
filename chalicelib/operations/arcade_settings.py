"""Changing the arcade's name and look, and what is on."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from chalicelib import catalog, clock
from chalicelib.arcade import in_force, store
from chalicelib.arcade.changes import SettingsChange
from chalicelib.arcade.models import DEFAULT_NAME, Arcade, Logo, Settings, as_seen
from chalicelib.operations import accents, audit, logos
from chalicelib.problems import invalid
from chalicelib.stores import mysql

LONGEST_NAME, LONGEST_CONTACT, LONGEST_NOTICE = 40, 200, 280
CONTACT = re.compile(r"[\w.+'-]+@([a-z0-9-]+\.)+[a-z]{2,}|https://[!-~]{4,}", re.ASCII | re.I)
JOINERS = "\u200c\u200d"  # invisible, but some spelling and emoji need them


class ArcadeSettings(Struct):
    """`contact` is null unless it has been set here. `games` says which are on, by id."""

    arcade: Arcade
    contact: str | None
    games: dict[str, bool]


def look() -> ArcadeSettings:
    return _view(store.ask()())


@mysql.transactional
def change(wanted: SettingsChange, by: audit.Actor = audit.COMMAND_LINE) -> ArcadeSettings:
    """Change only what is named, and log each setting that then differs."""
    given = {name: value for name, value in asdict(wanted).items() if value is not UNSET}
    if not given:
        return look()
    games = given.pop("games", {})
    fields = {name: CHECKS.get(name, _as_it_is)(value) for name, value in given.items()}
    before = store.lock()
    after = _with_games(replace(before, **fields), games, by)
    for name, value in fields.items():
        if value != getattr(before, name):
            audit.record(by, f"set_{name}", detail=_in_words(value))
    if after != before:
        after = replace(after, version=before.version + 1)
        store.save(after)
    if after.logo != before.logo:
        store.save_logo(given["logo"])
    mysql.after_commit(lambda: in_force.keep(after))
    return _view(after)


def _with_games(settings: Settings, wanted: Mapping[str, bool], by: audit.Actor) -> Settings:
    known = [game.id for game in catalog.GAMES]
    if wanted.keys() - set(known):
        raise invalid("games", f"The games are: {', '.join(known)}.")
    off, back_on = set(settings.games_off), dict(settings.back_on)
    for game, on in wanted.items():
        if on == (game in off):
            off ^= {game}
            back_on |= {game: clock.now()} if on else {}
            audit.record(by, "turn_game_on" if on else "turn_game_off", target=game)
    return replace(settings, games_off=tuple(sorted(off)), back_on=back_on)


def _view(settings: Settings) -> ArcadeSettings:
    games = {game.id: game.id not in settings.games_off for game in catalog.GAMES}
    return ArcadeSettings(as_seen(settings), settings.contact, games)


def _line(given: str, field: str, longest: int) -> str | None:
    line = " ".join(unicodedata.normalize("NFC", given).split())
    if len(line) > longest:
        raise invalid(field, f"The {field} has at most {longest} characters.")
    if not all(each.isprintable() or each in JOINERS for each in line):
        raise invalid(field, f"That {field} holds a hidden character. Type it afresh.")
    return line or None


def _name(given: str) -> str:
    name = _line(given, "name", LONGEST_NAME) or DEFAULT_NAME
    if not any(map(str.isalnum, name)):
        raise invalid("name", "A name needs at least one letter or digit.")
    return name


def _contact(given: str) -> str | None:
    contact = _line(given, "contact", LONGEST_CONTACT)
    if contact and not CONTACT.fullmatch(contact):
        raise invalid("contact", "A contact is an e-mail address or an https:// page.")
    return contact


def _as_it_is(value: object) -> object:
    return value


def _in_words(value: object) -> str:
    if isinstance(value, Logo):
        return f"{value.width} by {value.height} pixels"
    if isinstance(value, bool):
        return "on" if value else "off"
    return "none" if value is None else str(value)


CHECKS: dict[str, Callable[[Any], object]] = {
    "name": _name,
    "logo": lambda file: logos.checked(file) if file else None,
    "accent": lambda given: accents.checked(given) if given.strip() else None,
    "contact": _contact,
    "notice": lambda given: _line(given, "notice", LONGEST_NOTICE),
}
