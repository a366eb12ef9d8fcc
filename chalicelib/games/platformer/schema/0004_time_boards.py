"""Give every edition of every stage a board by time, filled from the results that there are."""

from chalicelib.boards import filling
from chalicelib.games.platformer import campaign
from chalicelib.games.platformer.store import STAGES
from chalicelib.stores import mysql


def migrate() -> None:
    for stage, edition in mysql.tuples("SELECT stage, edition FROM platformer_editions"):
        filling.fill(campaign.create_time_board(stage, edition))
    for version in mysql.column("SELECT version FROM content WHERE kind = %s", STAGES.kind):
        campaign.publish(version, STAGES.at(version))
