"""Finding player data that would outlive its player. It works from the catalogue's games."""

import re

import pytest

from chalicelib import catalog
from chalicelib.accounts import deletion, merging
from chalicelib.accounts.holdings import Holding
from chalicelib.stores import mongo, mysql

NAMES_A_PLAYER = re.compile(r"(^|_)(player|guest|user|author|owner|member|winner)(_id)?$")
# These say whose documents are still to be erased, and the sweep empties them.
NOTES_FOR_THE_SWEEP = {"deletions", "merges"}
PLAYERS_TRIED = 3
ID_LENGTH = 24


@pytest.fixture(autouse=True)
def nothing_outlives_its_player(request):
    """After any test that used the databases, delete its players and fail if they leave a trace.

    Being autouse, this ends after the test's other fixtures have undone their patches.
    """
    yield
    exempt = request.node.get_closest_marker("no_erasure_check")
    if "clean_databases" in request.fixturenames and not exempt:
        left = left_after_deletion(catalog.GAMES, catalog.HOLDINGS)
        assert not left, (
            f"A deleted player's id is still in {left}. See docs/contributors/testing.md."
        )


def columns_that_do_not_cascade():
    """Return the MySQL columns that would keep a deleted player's id, or block the deletion."""
    keys = mysql.tuples(
        """SELECT CONCAT(k.table_name, '.', column_name),
                  CONCAT(k.referenced_table_name, '.', referenced_column_name), delete_rule
           FROM information_schema.key_column_usage AS k
           JOIN information_schema.referential_constraints
               USING (constraint_schema, constraint_name)
           WHERE k.table_schema = DATABASE()"""
    )
    cleared, emptied, blocking = {"players.id"}, {"players"}, set()
    for _ in keys:  # no chain of keys is longer than this
        for column, parent, rule in keys:
            if parent.partition(".")[0] in emptied:
                (cleared if rule in ("CASCADE", "SET NULL") else blocking).add(column)
                emptied |= {column.partition(".")[0]} if rule == "CASCADE" else set()
    loose = {
        f"{table}.{column}"
        for table, columns in _text_columns().items()
        for column in columns
        if NAMES_A_PLAYER.search(column) and table not in NOTES_FOR_THE_SWEEP
    }
    return sorted(blocking | (loose - cleared))


def games_that_erase_no_documents(games):
    """Return the games whose schema has a collection by player, and no way of erasing from it."""
    does_nothing = Holding.erase_documents
    return [
        game.id
        for game in games
        if any("player" in file.read_text() for file in game.schema.glob("*.json"))
        and all(holding.erase_documents is does_nothing for holding in game.holdings)
    ]


def left_after_deletion(games, holdings):
    """Delete players that the games have data on, and return where their ids remain."""
    schemas = "".join(file.read_text() for game in games for file in game.schema.glob("*.sql"))
    tables = {name: columns for name, columns in _text_columns().items() if name in schemas}
    known = mysql.column(
        """(SELECT player_id FROM deletions) UNION (SELECT guest_id FROM merges)
           UNION (SELECT id FROM players) LIMIT 500"""
    )
    held = _mentions([id for id in known if len(id) >= ID_LENGTH], tables)
    leavers = {id for ids in held.values() for id in ids[:PLAYERS_TRIED]}
    if not leavers:
        return []
    mysql.execute("UPDATE accounts SET role = NULL")  # or the last owner could not leave
    for player_id in leavers:
        deletion.delete(player_id, holdings)
    for notes in NOTES_FOR_THE_SWEEP:  # which takes them once they have settled
        mysql.execute(f"UPDATE {notes} SET requested_at = '2000-01-01'")
    merging.finish_merges(holdings)
    deletion.finish_deletions(holdings)
    return sorted(_mentions(leavers, tables))


def _text_columns():
    rows = mysql.tuples(
        """SELECT table_name, column_name FROM information_schema.columns
           WHERE table_schema = DATABASE() AND data_type REGEXP 'char|text|json|binary|blob'"""
    )
    return {table: [column for of, column in rows if of == table] for table, _ in rows}


def _mentions(ids, tables):
    """Return which of the ids occur, at any depth, in each of the tables and in each collection."""
    if not ids:
        return {}
    texts = {}
    for table, columns in tables.items():
        names = ", ".join(f"`{column}`" for column in columns)
        has_room = " OR ".join(f"LENGTH(`{column}`) >= {ID_LENGTH}" for column in columns)
        texts[table] = str(mysql.tuples(f"SELECT {names} FROM `{table}` WHERE {has_room}"))
    with mongo.database() as database:
        for name in database.list_collection_names():
            texts[name] = str(list(database[name].find()))
    found = {place: [id for id in ids if id in text] for place, text in texts.items()}
    return {place: ids for place, ids in found.items() if ids}
