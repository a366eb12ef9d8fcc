"""Someone's own game, first in the catalogue, with no content and with names that ours use."""

import re
import secrets
from decimal import Decimal
from pathlib import Path

import pytest
from msgspec import Struct
from openapi_spec_validator import validate

from chalicelib import catalog, clock
from chalicelib.accounts.holdings import Holding
from chalicelib.achievements import listing
from chalicelib.boards.board import Board
from chalicelib.game import Game
from chalicelib.games.platformer.models import Stage as HopperStage
from chalicelib.jobs import sweep
from chalicelib.runs import achievements, results
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import mysql
from chalicelib.web.openapi import describe
from chalicelib.web.routes import Routes
from tests.support.accounts import registered

routes = Routes("/api/Snake", tag="Snake")


class Stage(Struct):
    apples: int


class NewRun(Struct):
    stage: Stage


class BoardQuery(Struct):
    wide: bool = False


@routes.post("/runs")
def start(body: NewRun, query: BoardQuery) -> Stage:
    """Start."""


def snake(**changes):
    declared = {
        "scoring": Scoring([], [achievements.Achievement("king", "Cobra", "", lambda _: True)]),
        "holdings": [Holding("races", lambda *_: [])],
        "chores": {"races": lambda: 1},
        "jobs": {"sessions": lambda: 2},
    }
    return Game("snake", routes, Path("nowhere"), **declared | changes)


def catalogue_led_by(game, monkeypatch):
    """The catalogue and the sweep as they would be with this game at the head of the list."""
    source = re.sub(r"\nGAMES = \[[^]]*\]", "\nGAMES = LISTED", Path(catalog.__file__).read_text())
    loaded = {"LISTED": [game, *catalog.SHIPPED]}
    exec(source, loaded)
    monkeypatch.setattr(catalog, "BY_SENIORITY", loaded["BY_SENIORITY"])
    exec(Path(sweep.__file__).read_text(), swept := {})
    return loaded | {"JOBS": swept["JOBS"]}


def test_its_jobs_holdings_and_models_stand_beside_ours_which_keep_their_names(monkeypatch):
    led = catalogue_led_by(snake(), monkeypatch)
    before = describe([each for each in led["ROUTES"] if each is not routes])
    assert led["JOBS"].keys() - sweep.JOBS.keys() == {"snake.races", "snake.sessions"}
    assert led["JOBS"]["races"] is sweep.JOBS["races"]
    assert [each.name for each in led["HOLDINGS"]][-1] == "snake.races"
    assert led["content_kinds"]() == catalog.content_kinds()

    validate(document := describe(led["ROUTES"]))
    schemas = document["components"]["schemas"]
    assert before["paths"].items() <= document["paths"].items()
    assert before["components"]["schemas"].items() <= schemas.items()
    assert list(schemas["Stage"]["properties"]) == list(HopperStage.__struct_fields__)
    assert schemas["SnakeNewRun"]["properties"]["stage"]["$ref"].endswith("/SnakeStage")
    assert document["paths"]["/api/Snake/runs"]["post"]["parameters"][0]["name"] == "wide"


def test_a_name_that_is_part_of_an_address_is_refused_by_name(monkeypatch):
    with pytest.raises(ValueError, match="Two boards are called 'dungeon'"):
        catalogue_led_by(snake(scoring=Scoring([Board("dungeon", "", "snake", ())])), monkeypatch)


def test_an_achievement_belongs_to_its_own_game(arcade, monkeypatch):
    def earned():
        listed = listing.for_player(player, led["GIVEN"]["achievements"])
        return [(each.game, each.id) for each in listed if each.earned_at]

    led, player = catalogue_led_by(snake(), monkeypatch), registered("Ada")
    runs = {}
    for game in ("snake", "platformer"):
        about = (secrets.token_hex(16), player, game, "v", Decimal(1), clock.now())
        results.record(runs.setdefault(game, results.Result(*about, "ranked", 1, "", "", {})))
    led["SCORINGS"]["snake"].apply(runs["snake"])
    assert earned() == [("snake", "king")]
    as_released = "INSERT INTO achievements VALUES (%s, 'king', %s, NOW())"
    mysql.execute(as_released, player, runs["platformer"].run_id)
    assert earned() == [("snake", "king"), ("platformer", "king")]
