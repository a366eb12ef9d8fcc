"""Add up the results that there are, for the progress page."""

from chalicelib.games.cybertyper.progress import store as progress_store


def migrate() -> None:
    progress_store.recount_everyone()
