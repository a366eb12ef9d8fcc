"""A seeded search for the stages, within the limits, that cost most to replay and to draw.

It counts work rather than timing it, so it finds the same stages on any machine.
"""

import random
import sys
from collections.abc import Callable
from itertools import cycle
from types import FrameType
from typing import Any, NamedTuple

from chalicelib.games.platformer.models import Stage
from chalicelib.games.platformer.rules import limits, replay, setup
from chalicelib.games.platformer.rules.creatures.shelled import MOST_SLIDING, SLIDE_SPEED
from chalicelib.games.platformer.rules.state import World
from chalicelib.games.platformer.rules.tuning import DOWN, JUMP, LEFT, RIGHT, ROWS, RUN, TILE

START, LAP_TICKS, SEED = 108, 240, 1
CROWDS_APART, VIEW_COLUMNS = 56, 30
# Canvas calls for a thing in view, and for the particles that an event leaves there for 0.5 s.
DRAWS = {".": 0, "h": 0, "%": 0.2, "=": 12, "|": 12, "C": 4, **dict.fromkeys(setup.CREATURES, 5)}
DRAWS_AN_EVENT = 5 * 30


class Recipe(NamedTuple):
    """Pip runs up and down a lane, under shelves of creatures, in the longest stage."""

    floor: str
    lane: str
    sky: str
    shelf: str
    pen_wall: str
    pen_width: int
    creatures: str
    boss: str
    lifts: str
    extras: str
    buttons: tuple[int, int]
    turns_every: int


CHOICES: dict[str, list[Any]] = {
    "floor": list("#cI><SAD"),
    "lane": list(".o^aW%~h"),
    "sky": list(".#o?>^%aW~"),
    "shelf": list("#-A."),
    "pen_wall": list(".XTB"),
    "pen_width": [1, 2, 5],
    "creatures": ["w", "s", "f", "p", "sf", "sff", "wsf", "M"],
    "boss": list(".KQZ"),
    "lifts": list(".=|"),
    "extras": ["", "1", "C", "1C"],
    "buttons": [(0, 0), (RUN, RUN), (RUN | JUMP, RUN), (JUMP, DOWN), (RUN | DOWN, RUN | DOWN)],
    "turns_every": [20, 60, 120],
}


def stage_of(recipe: Recipe) -> Stage:
    width = limits.WIDEST
    bands = recipe.sky * 9 + recipe.lane * 4 + recipe.floor + "#"
    grid = [[mark] * width for mark in bands]

    def draw(x: int, y: int, marks: str) -> None:
        grid[y][x : x + len(marks)] = marks

    left = limits.MOST_CREATURES - (recipe.boss != ".")
    for centre in (START + CROWDS_APART * at for at in range(-1, 9)):
        has_boss = centre == START and recipe.boss != "."
        for index in range(min(left, limits.MOST_CROWDED - has_boss)):
            x, y = centre - 8 + index // 3 * 6, 1 + index % 3 * 3
            mark, wall = recipe.creatures[index % len(recipe.creatures)], recipe.pen_wall
            draw(x - 1, y, wall + mark.ljust(recipe.pen_width, ".") + wall)
            draw(x - 1, y + 1, "#[]" if mark == "p" else recipe.shelf * (recipe.pen_width + 2))
            left -= 1
    draw(START + 9, 8, recipe.boss)
    draw(START + 8, 9, "###")
    for index in range(limits.MOST_LIFTS):
        group, place = divmod(index, limits.MOST_LIFTS_TOGETHER)
        draw(START - 28 + group * 14 + place // 2, 10 + place % 2, recipe.lifts)
    for index in range(limits.MOST_CHECKPOINTS if "C" in recipe.extras else 0):
        draw(START + 1 + index, 13, "C")
    for index, number in enumerate(setup.PIPE_NUMBERS * 2 if "1" in recipe.extras else ""):
        draw(START - 2 - 2 * index, 12, number + ".")
        draw(START - 2 - 2 * index, 13, "[]")
    draw(0, 11, "kTD")
    for x, mark in ((START, "@"), (width - 1, "F")):
        draw(x, 12, mark)
        draw(x, 13, "#")
    return Stage("0-0", "The worst", "storm", "", limits.MOST_SECONDS, list(map("".join, grid)))


def lap_of(recipe: Recipe) -> list[tuple[int, int]]:
    """Return the inputs of a few seconds, which end about where they began."""
    return [
        (10, recipe.buttons[tick // 10 % 2] | (LEFT if tick // recipe.turns_every % 2 else RIGHT))
        for tick in range(0, LAP_TICKS, 10)
    ]


def world_of(recipe: Recipe) -> World:
    stage = stage_of(recipe)
    return setup.new_world(stage.rows, stage.seconds, SEED, endless=True)


def play_laps(world: World, recipe: Recipe, laps: int) -> None:
    """Play as the costliest player could: one who cannot be hurt, and keeps shells sliding."""
    for _ in range(laps):
        world.hero.flashing = LAP_TICKS
        for snail in [each for each in world.awake if each.kind == "shelled"][:MOST_SLIDING]:
            if snail.mode != "sliding":
                snail.mode, snail.vx = "sliding", SLIDE_SPEED
        replay.play(world, lap_of(recipe))


def whole_run(recipe: Recipe, stage: Stage) -> list[tuple[int, int]]:
    """Return the log of running that lap until the run is lost, as a real player could."""
    world, inputs = setup.new_world(stage.rows, stage.seconds, SEED, endless=False), []
    for ticks, buttons in cycle(lap_of(recipe)):
        before = world.tick
        replay.play(world, [(ticks, buttons)])
        inputs.append((world.tick - before, buttons))
        if world.outcome:
            break
    return inputs


def replay_work(recipe: Recipe) -> float:
    """Return how many lines of Python a tick runs."""
    world, lines = world_of(recipe), 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        lines += 1
        return count

    play_laps(world, recipe, 1)
    before, tracer = world.tick, sys.gettrace()
    sys.settrace(count)
    try:
        play_laps(world, recipe, 1)
    finally:
        sys.settrace(tracer)
    return lines / max(1, world.tick - before)


def drawing_work(recipe: Recipe) -> float:
    """Return an estimate of a frame's calls to the canvas."""
    world, events = world_of(recipe), 0
    for ticks, buttons in lap_of(recipe):
        for _ in range(ticks):
            replay.play(world, [(1, buttons)])
            events += len(world.events)
    first = max(0, world.hero.x // TILE - VIEW_COLUMNS // 2)
    rows = stage_of(recipe).rows
    in_view = "".join(rows[y][first : first + VIEW_COLUMNS] for y in range(ROWS))
    return sum(DRAWS.get(mark, 1) for mark in in_view) + DRAWS_AN_EVENT * events / LAP_TICKS


def search(work: Callable[[Recipe], float], seed: int = 18, tries: int = 400) -> Recipe:
    """Try random recipes that pass the limits, and then climb from the costliest."""
    whim = random.Random(seed)
    costs: dict[Recipe, float] = {}
    for done in range(tries):
        fresh = {name: whim.choice(options) for name, options in CHOICES.items()}
        recipe = Recipe(**fresh)
        if costs and done > tries // 4:
            changed = whim.sample(list(fresh), whim.randint(1, 3))
            recipe = max(costs, key=costs.__getitem__)._replace(**{n: fresh[n] for n in changed})
        stage = stage_of(recipe)
        if recipe not in costs and not limits.faults(stage.rows, stage.seconds):
            costs[recipe] = work(recipe)
    return max(costs, key=costs.__getitem__)
