import pytest
from msgspec.structs import replace

from chalicelib.games.platformer import medals
from tests.support import hopper_timing
from tests.support.hopper import STAGE_IDS, played, stages


@pytest.mark.parametrize("id", STAGE_IDS)
def test_medals_follow_from_a_stored_log_that_clears_the_stage(id):
    run = hopper_timing.stored_logs()[id]
    world = played(id, run["seed"], run["inputs"])
    assert (world.outcome, world.lives) == ("won", 3), (
        "Time it again: see docs/operators/hopper-content.md."
    )
    assert medals.bot_times()[id].ticks == world.tick
    gold, silver, bronze = medals.for_stage(stages()[id])
    assert 0 <= gold - 1.2 * world.tick < 60
    assert gold < silver < bronze < stages()[id].seconds * 60


def test_a_new_title_keeps_the_medals_but_new_tiles_or_a_new_stage_have_none():
    stage = stages()["1-1"]
    assert medals.for_stage(replace(stage, title="Renamed")) == medals.for_stage(stage) is not None
    assert medals.for_stage(replace(stage, rows=stages()["1-2"].rows)) is None
    assert medals.for_stage(replace(stage, id="9-9")) is None
