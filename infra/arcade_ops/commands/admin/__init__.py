"""`arcade admin`, whose help lists its commands under these headings."""

from collections.abc import Callable

import typer

from arcade_ops.commands.admin import arcade_settings, creations, data, players

admin = typer.Typer(help="Look after players, scores, creations and data.", no_args_is_help=True)


def _add(heading: str, *commands: Callable[..., None]) -> None:
    for command in commands:
        admin.command(rich_help_panel=heading)(command)


_add("Staff", players.grant, players.revoke, players.staff)
_add("Players", players.ban, players.unban, players.rename, players.reset_link)
_add(
    "Scores",
    players.scores,
    players.remove_score,
    players.held,
    players.release,
    players.rebuild_boards,
)
_add(
    "Reports",
    creations.reports,
    creations.hide,
    creations.unhide,
    creations.retitle,
    creations.dismiss,
)
_add(
    "The hall", arcade_settings.settings, creations.feature, creations.unfeature, creations.featured
)
_add("Backups", data.backup, data.backups, data.restore, data.undo_restore)
_add("Databases", data.usage, data.pair, data.rotate_password)
