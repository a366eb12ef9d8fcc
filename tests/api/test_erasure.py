"""No game's data outlives its player, and the checks that say so do catch a game whose does."""

import json

import pytest

from chalicelib import catalog
from chalicelib.accounts import players
from chalicelib.accounts.holdings import Holding
from chalicelib.game import Game
from chalicelib.stores import mongo, mysql
from chalicelib.web.routes import Routes
from tests.support import erasure

KEY = "FOREIGN KEY (player_id) REFERENCES players (id)"


@pytest.fixture
def novel(clean_databases, tmp_path):
    """Make a game that the catalogue has never seen, with a table of these columns."""

    def make(columns="id INT", holdings=()):
        sql = f"CREATE TABLE novel_saves ({columns}) COLLATE utf8mb4_0900_bin"
        (tmp_path / "0001_saves.sql").write_text(sql)
        mysql.execute(sql)
        return Game("novel", Routes("/api/novel", tag="Novel"), tmp_path, holdings=holdings)

    yield make
    mysql.execute("DROP TABLE novel_saves")
    with mongo.database() as database:
        database.novel_notes.drop()


def left_by(game):
    return erasure.left_after_deletion([game], [*catalog.HOLDINGS, *game.holdings])


def erasing(field):
    def erase(player_id):
        with mongo.database() as database:
            database.novel_notes.delete_many({field: player_id})

    return [Holding("notes", lambda *_: [], erase_documents=erase)]


def test_every_game_in_the_catalogue_declares_how_its_data_goes(database_urls):
    assert erasure.columns_that_do_not_cascade() == []
    assert erasure.games_that_erase_no_documents(catalog.GAMES) == []


@pytest.mark.parametrize(
    ("columns", "faulty"),
    [
        ("player_id VARCHAR(32)", "player_id"),
        (f"player_id VARCHAR(32), {KEY}", "player_id"),
        (f"player_id CHAR(32), rival_player CHAR(32), {KEY} ON DELETE CASCADE", "rival_player"),
        ("run VARCHAR(32), FOREIGN KEY (run) REFERENCES results (run_id)", "run"),
        (f"player_id VARCHAR(32), {KEY} ON DELETE CASCADE", None),
        (f"player_id VARCHAR(32), {KEY} ON DELETE SET NULL", None),
    ],
)
def test_a_table_that_does_not_cascade_is_found_without_playing(novel, columns, faulty):
    novel(columns)
    assert erasure.columns_that_do_not_cascade() == ([f"novel_saves.{faulty}"] if faulty else [])


@pytest.mark.parametrize(("holdings", "faulty"), [([], ["novel"]), (erasing("player_id"), [])])
def test_a_collection_with_no_eraser_is_found_without_playing(novel, holdings, faulty):
    game = novel(holdings=holdings)
    index = {"createIndexes": "novel_notes", "indexes": [{"name": "i", "key": {"player_id": 1}}]}
    (game.schema / "0002_notes.json").write_text(json.dumps([index]))
    assert erasure.games_that_erase_no_documents([game]) == faulty


def test_an_id_in_a_column_of_any_name_is_found_after_play(novel):
    game = novel("state JSON")
    state = json.dumps({"née": [players.create_guest().id]})
    mysql.execute("INSERT INTO novel_saves (state) VALUES (%s)", state)
    assert left_by(game) == ["novel_saves"]


@pytest.mark.parametrize(
    ("holdings", "left"),
    [([], ["novel_notes"]), (erasing("player_id"), ["novel_notes"]), (erasing("team.who"), [])],
    ids=["no holding", "the wrong field", "the right field"],
)
def test_a_document_that_no_holding_erases_is_found_after_play(novel, holdings, left):
    game = novel(holdings=holdings)
    with mongo.database() as database:
        database.novel_notes.insert_one({"team": [{"who": players.create_guest().id}]})
    assert left_by(game) == left
