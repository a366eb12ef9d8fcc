"""Which versions of the rules can play a stage, so that an old page never plays one wrongly."""

import re

from chalicelib.games.platformer.models import STAGE_ID, Stage
from chalicelib.games.platformer.rules.marks import FIRST_MARKS
from chalicelib.games.platformer.rules.versions import VERSIONS

FIRST_LOOKS = ("meadow", "cavern", "treetops", "frost", "clouds", "foundry")


def versions_for(stage: Stage) -> list[int]:
    """Return the versions under which a run of this stage may begin.

    A stage that is not the operator's own always needs rules that bound the cost of a tick.
    """
    is_new = stage.look not in FIRST_LOOKS or not set("".join(stage.rows)).issubset(FIRST_MARKS)
    is_operators = re.match(STAGE_ID, stage.id)
    return [
        number
        for number, rules in VERSIONS.items()
        if (rules.enterable_pipes or not is_new) and (rules.most_awake or is_operators)
    ]
