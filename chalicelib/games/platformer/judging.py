"""The server's own verdict on a run."""

from collections.abc import Callable
from decimal import Decimal
from itertools import accumulate, pairwise

from chalicelib.games.platformer.models import Held, HopperLog, HopperSummary, Stage
from chalicelib.games.platformer.rules import replay, setup, tuning
from chalicelib.games.platformer.rules.state import World
from chalicelib.games.platformer.rules.versions import Rules
from chalicelib.runs.finishing import BadLog, Verdict

# Hammering one key gives about 160.
MOST_CHANGES, WITHIN_TICKS = 240, 10 * tuning.SECOND


def judge(
    stage: Stage,
    log: HopperLog,
    *,
    seed: int,
    assist: bool,
    rules: Rules,
    play: Callable[[World, list[Held]], None] = replay.play,
) -> Verdict:
    ticks = log.ticks
    if ticks > tuning.LONGEST_RUN:
        raise BadLog(f"A run ends after {tuning.LONGEST_RUN} ticks.", code="log_too_long")
    world = setup.new_world(stage.rows, stage.seconds, seed, assist, rules)
    play(world, log.inputs)
    if not world.outcome:
        raise BadLog(f"The log stops at tick {ticks}, before the run is won or lost.")
    if world.tick < ticks:
        raise BadLog(f"The run ends at tick {world.tick}, but the log goes on to {ticks}.")
    suspicion = _suspicion(log)
    summary = HopperSummary(
        won=world.outcome == "won",
        coins=world.coins,
        gems=world.gems,
        lives=world.lives,
        ticks=ticks,
        suspicion=suspicion,
    )
    return Verdict(
        variant=stage.id,
        score=Decimal(world.score),
        summary=summary,
        ranks=not assist,
        suspicion=suspicion,
    )


def _suspicion(log: HopperLog) -> str | None:
    starts = [0, *accumulate(ticks for ticks, _ in log.inputs)]
    changes = [
        at for at, (a, b) in zip(starts[1:], pairwise(log.inputs), strict=False) if a[1] != b[1]
    ]
    for first, last in zip(changes, changes[MOST_CHANGES:], strict=False):
        if last - first < WITHIN_TICKS:
            return f"over {MOST_CHANGES} changes of buttons in the 10 s from tick {first}"
    return None
