"""Make the stages that are loaded the first editions, so that they keep the boards they have."""

from chalicelib.games.platformer import campaign
from chalicelib.games.platformer.store import STAGES
from chalicelib.stores import mysql


def migrate() -> None:
    for version in mysql.column("SELECT version FROM content WHERE kind = %s", STAGES.kind):
        campaign.publish(version, STAGES.at(version))
