"""The one row of settings."""

import base64

from msgspec import Struct

from chalicelib.arcade.models import DEFAULT_NAME, Settings
from chalicelib.stores import mysql

READ = "SELECT document FROM arcade_settings WHERE id = 1"
NAME = f"""COALESCE((SELECT document->>'$.name' FROM arcade_settings WHERE id = 1),
                    '{DEFAULT_NAME}') COLLATE utf8mb4_0900_bin"""
"""The arcade's name, for use within another query."""


class _Row(Struct):
    document: Settings


def ask() -> mysql.Later[Settings]:
    found = mysql.ask_row(_Row, READ)
    return lambda: row.document if (row := found()) else Settings()


def lock() -> Settings:
    """Return the settings, which no other transaction can change until this one ends."""
    sql = "INSERT INTO arcade_settings (id, document) VALUES (1, %s) ON DUPLICATE KEY UPDATE id = 1"
    mysql.defer(sql, mysql.as_json(Settings()))
    return ask()()


def save(settings: Settings) -> None:
    mysql.execute("UPDATE arcade_settings SET document = %s WHERE id = 1", mysql.as_json(settings))


def save_logo(file: bytes | None) -> None:
    text = base64.b64encode(file).decode() if file else None
    mysql.execute("UPDATE arcade_settings SET logo_file = %s WHERE id = 1", text)


def logo(hash: str) -> tuple[str, bytes] | None:
    """Return the logo's media type and bytes, if it has this hash."""
    sql = """SELECT document->>'$.logo.media_type', logo_file FROM arcade_settings
             WHERE id = 1 AND document->>'$.logo.hash' = %s"""
    found = mysql.tuples(sql, hash)
    return (found[0][0], base64.b64decode(found[0][1])) if found else None
