"""Stages drawn in a test, the shipped ones, and logs that clear or lose them."""

import json
import textwrap
from functools import cache
from pathlib import Path

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.content import kinds
from chalicelib.games.platformer.rules import replay, setup, step
from chalicelib.games.platformer.rules.tuning import JUMP, LONGEST_RUN, RIGHT, ROWS, SECOND, TILE
from tests.support.checks import ok
from tests.support.twins import twin

STAGE_IDS = ["1-1", "1-2", "1-3", "2-1", "2-2", "2-3", "3-1", "3-2", "3-3"]

SCORING_ON_1_3 = [[40, RIGHT], [20, RIGHT | JUMP]] * 2
"""An opening that earns points there, which holding Right does not."""


@cache
def stages():
    return seeding.check([project.root() / "seed/platformer/1-1.txt"])[0].content


class Scene:
    """The picture stands on the bottom of the world."""

    def __init__(self, picture, *, big=False, seconds=100, seed=1, endless=False):
        rows = textwrap.dedent(picture).split()
        self.top = ROWS - len(rows)
        rows = ["." * len(rows[0])] * self.top + rows
        self.world = setup.new_world(rows, seconds, seed, endless)
        self.world.flag_x = self.world.flag_x or 999 * TILE
        self.hero.big = big
        self.events = []
        self.run(1)

    @property
    def hero(self):
        return self.world.hero

    def run(self, ticks, buttons=0, until=None):
        """The names of what happened."""
        before = len(self.events)
        for _ in range(ticks):
            step.step(self.world, buttons)
            self.events += self.world.events
            if self.world.outcome or any(event[0] == until for event in self.world.events):
                break
        return [event[0] for event in self.events[before:]]

    def tile(self, column, row):
        return self.world.columns[column][self.top + row]


def clearing_logs(goals):
    """For each (stage id, seed, options), the search bot's log, or None."""
    return bot_logs([(stages()[id], seed, options) for id, seed, options in goals])


def ticks_of(inputs):
    return sum(ticks for ticks, _ in inputs)


def bot_logs(goals):
    """Return the search bot's log, or None, for each (stage, seed, options)."""
    asked = [
        {"rows": stage.rows, "seconds": stage.seconds, "seed": seed} | options
        for stage, seed, options in goals
    ]
    with twin(Path(__file__).with_name("hopper_bot.ts"), asked) as printed:
        return [json.loads(line) for line in printed]


def played(id, seed, inputs, endless=False):
    world = setup.new_world(stages()[id].rows, stages()[id].seconds, seed, endless)
    replay.play(world, inputs)
    return world


def losing_log(id, seed, buttons=RIGHT):
    return [[played(id, seed, [[LONGEST_RUN, buttons]]).tick, buttons]]


def start(api, stage="1-1", **options):
    return ok(api.post("/api/platformer/runs", json={"stage": stage, **options}), 201)


def finish(api, clock, ticket, inputs, **more):
    clock.advance(seconds=ticks_of(inputs) / SECOND)
    return api.post(f"/api/platformer/runs/{ticket['id']}/finish", json={"inputs": inputs, **more})


def clear(api, clock, stage="1-1", **options):
    ticket = start(api, stage, **options)
    (inputs,) = clearing_logs([(stage, ticket["seed"], {"running": True})])
    return ok(finish(api, clock, ticket, inputs))


def load_stage(folder, *ids):
    """Load a short walk past three coins as each of these stages."""
    files = [folder / f"new {id}.txt" for id in ids]
    for id, file in zip(ids, files, strict=True):
        settings = f"stage: {id}\ntitle: Short Walk\nlook: clouds\nseconds: 60\n"
        file.write_text(f"{settings}\n.@...ooo....*.....F.....\n{'#' * 24}\n")
    kinds.load(seeding.check(files), from_seed_folder=False)


def stroll(ticket):
    """The log of holding Right until the ticket's run ends."""
    stage = ticket["stage"]
    world = setup.new_world(stage["rows"], stage["seconds"], ticket["seed"], False)
    replay.play(world, [[LONGEST_RUN, RIGHT]])
    return [[world.tick, RIGHT]]
