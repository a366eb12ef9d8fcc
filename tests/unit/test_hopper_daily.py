"""The pieces of the day's stage, and why any row of them can be cleared."""

from itertools import pairwise, product
from types import SimpleNamespace
from typing import get_args

from chalicelib.games.platformer.daily import assembly
from chalicelib.games.platformer.daily.library import ground_height, pieces
from chalicelib.games.platformer.models import Look
from chalicelib.games.platformer.rules import limits, replay, setup, step
from chalicelib.games.platformer.rules.tuning import ROWS, TILE
from tests.support.hopper import bot_logs

PIECES = [piece for of_role in pieces().values() for piece in of_role]


def alone(piece, rise):
    """The piece as a stage, between a start and a flag."""
    columns = assembly.raised(piece, rise)

    def flat(like, mark=""):
        return (mark + "#" * ground_height(like)).rjust(ROWS, ".")

    marks, (first, *_, last) = "".join(columns), columns
    columns = [
        flat(first, "@" * ("@" not in marks)),
        *columns,
        flat(last, "F" * ("F" not in marks)),
    ]
    return SimpleNamespace(rows=list(map("".join, zip(*columns, strict=True))), seconds=60)


def creatures_in(columns):
    return sum(map("".join(columns).count, [*setup.CREATURES, "M"]))


def cleared(goals):
    """The world at the end of the bot's log for each goal, as the server replays it."""
    for (stage, seed, _), log in zip(goals, bot_logs(goals), strict=True):
        world = setup.new_world(stage.rows, stage.seconds, seed, False)
        replay.play(world, log or [])
        yield world


def test_there_are_over_forty_pieces_and_enough_for_every_look():
    assert len({piece.name for piece in PIECES}) == len({p.columns for p in PIECES}) == len(PIECES)
    assert len(PIECES) >= 40
    assert set(assembly.THEMES) == set(get_args(Look)) >= {x for p in PIECES for x in p.looks}
    for role, look in product(pieces(), assembly.THEMES):
        assert sum(piece.suits(look) for piece in pieces()[role]) > assembly.PLAN.count(role)
    titles = product((word for each in assembly.THEMES.values() for word in each), assembly.WAYS)
    assert max(len(" ".join(title)) for title in titles) <= 24


def test_no_row_of_pieces_can_break_a_limit_or_share_a_pipe_or_a_switch():
    for piece in PIECES:
        marks = "".join(piece.columns)
        assert not limits.faults(alone(piece, 1).rows, 60), piece.name
        assert 2 * creatures_in(piece.columns) <= limits.MOST_CROWDED, piece.name
        assert sum(map(marks.count, "=|")) <= 2, piece.name
        assert 16 <= len(piece.columns) <= 32, piece.name
    for mark in "123456789Tkj":
        assert sum(mark in "".join(piece.columns) for piece in PIECES) <= 1
    for mark, role in {"@": "opening", "*": "gem", "F": "finish"}.items():
        assert [piece for piece in PIECES if mark in "".join(piece.columns)] == pieces()[role]


def test_no_piece_is_crowded_by_any_two_neighbours():
    """Pieces are too wide for a crowd to span four."""
    before = [max(creatures_in(each.columns[::-1][:n]) for each in PIECES) for n in range(20)]
    after = [max(creatures_in(each.columns[:n]) for each in PIECES) for n in range(20)]
    for piece in PIECES:
        spare = limits.CROWD_COLUMNS - len(piece.columns) - 2 * assembly.JOIN_COLUMNS
        beside = max(before[n] + after[spare - n] for n in range(spare + 1))
        assert creatures_in(piece.columns) + beside <= limits.MOST_CROWDED, piece.name


def test_every_join_is_plain_ground_in_steps_of_one_tile():
    ends = {assembly.raised(each, rise)[-1] for each in PIECES for rise in assembly.rises(each)}
    for after, piece in product(ends, PIECES):
        columns = [after, *assembly.joined(after, piece)]
        join = columns[: -len(piece.columns) + 1]
        assert all(set(column.lstrip(".")) == {"#"} for column in join), piece.name
        assert all(abs(a - b) <= 1 for a, b in pairwise(map(ground_height, join))), piece.name
        assert {len(column) for column in columns} == {ROWS}
        assert len(join) <= 16  # so that no stage is too long


def test_no_creature_leaves_its_piece_however_long_pip_waits():
    for piece in PIECES:
        world = setup.new_world(alone(piece, 1).rows, 60, 1, False)
        # Out of harm's way, and near enough to keep them all awake.
        middle = len(piece.columns) * TILE // 2
        for _ in range(1200 if world.creatures else 0):
            world.hero.x, world.hero.y, world.hero.vy = middle, TILE, 0
            step.step(world, 0)
            assert all(TILE < each.x < 2 * middle + TILE for each in world.creatures), piece.name


def test_the_bot_walks_through_each_piece_from_a_standstill_and_takes_any_gem(full):
    """With --full, at its lowest and highest, and under 8 timings of whatever moves."""
    named, goals = [], []
    for piece in PIECES:
        rises, marks = assembly.rises(piece), set("".join(piece.columns))
        seeds = range(8 if full and marks & set("wsfp=|") else 1)
        for rise, seed in product({rises[0], rises[-1 if full else 0]}, seeds):
            named.append((piece.name, rise, seed))
            goals.append((alone(piece, rise), seed, {"secret": "*" in marks}))
    worlds = zip(named, cleared(goals), strict=True)
    assert [name for name, world in worlds if world.outcome != "won"] == []


def test_a_secret_always_gives_the_same_stage_and_others_give_others():
    stages = [assembly.assemble(f"day {day}") for day in range(60)]
    assert stages[0] == assembly.assemble("day 0")
    assert len({tuple(stage.rows) for stage in stages}) == 60
    for stage in stages:
        assert not limits.faults(stage.rows, stage.seconds)
        assert [*map("".join(stage.rows).count, "C*")] == [2, 1]


def test_the_search_bot_clears_a_years_stages(full):
    days = range(365 if full else 3)
    goals = [(assembly.assemble(f"day {day}"), day, {"running": True}) for day in days]
    for day, world in zip(days, cleared(goals), strict=True):
        assert (day, world.outcome, world.lives) == (day, "won", 3)
        assert 25 <= world.tick / 60 <= 45, day
