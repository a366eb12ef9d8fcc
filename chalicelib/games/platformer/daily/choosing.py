"""Choosing the stage of each of the game's two daily challenges."""

from chalicelib.games.platformer import campaign
from chalicelib.games.platformer.models import Stage
from chalicelib.games.platformer.stage_versions import versions_for
from chalicelib.games.platformer.store import STAGES

NEW_STAGE = "stage"
"""The name of the second challenge, which makes its id "platformer-stage"."""


def store_new_stage(secret: str) -> str:
    """Store the secret's stage whole, so that no deploy changes it, and return its version."""
    from chalicelib.games.platformer.daily.assembly import assemble

    return STAGES.add(campaign.as_item(assemble(secret)))


def one_of(stages: dict[str, Stage], seed: int) -> str:
    """Return the id of one of the stages that the oldest pages and clients can play."""
    oldest = {id: min(versions_for(stage)) for id, stage in stages.items()}
    ids = [id for id in stages if oldest[id] == min(oldest.values())]
    return ids[seed % len(ids)]
