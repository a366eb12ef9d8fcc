import json
import random
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from arcade_ops.bench import worst_stages
from chalicelib.content.files import SeedFile
from chalicelib.content.versions import hash_of
from chalicelib.games.platformer import stage_files
from chalicelib.games.platformer.rules import limits
from chalicelib.games.platformer.rules.marks import MARKS
from chalicelib.games.platformer.stage_versions import versions_for
from tests.support.hopper import stages
from tests.support.twins import twin

TEXT = """title: Mine
look: frost
seconds: 50

................
.@..[]..[]...F..
################
"""
PINNED = json.loads((Path(__file__).parents[1] / "fixtures/pins/platformer-1.json").read_text())


def scribble(seed):
    whim = random.Random(seed)
    width = whim.choice([15, 16, 40, 40, 200])
    marks = "." * whim.choice([5, 200]) + "".join(whim.sample(MARKS + "z", 25))
    rows = ["".join(whim.choices(marks, k=width)) for _ in range(whim.choice([14, *[15] * 9]))]
    rows = [row.replace("/", ".") if at else row for at, row in enumerate(rows)]
    return {"rows": rows, "seconds": whim.choice([9, 10, 390, 391])}


def test_the_twins_find_the_same_faults_in_scribbles_that_break_every_limit():
    drawn, kinds = [*map(scribble, range(80)), *(run["stage"] for run in PINNED)], set()
    drawn.append({"rows": ["F.@".ljust(16, ".")] + ["#" * 16] * 14, "seconds": 10})
    with twin(Path(__file__).with_name("limits_twin.ts"), drawn) as printed:
        marks, named = json.loads(next(printed))
        assert (marks, sorted(named)) == (MARKS, sorted(MARKS))
        for stage, line in zip(drawn, printed, strict=True):
            found = limits.faults(stage["rows"], stage["seconds"])
            assert json.loads(line) == [fault._asdict() for fault in found]
            kinds.update(re.sub(r"Entrance \d", "", fault.message) for fault in found)
    assert len(kinds) == 27


def test_every_shipped_stage_is_within_a_players_limits():
    assert [f for each in stages().values() for f in limits.faults(each.rows, each.seconds)] == []


@pytest.mark.parametrize(
    ("old", "new", "line", "column", "cause"),
    [
        ("\n.....", "\n....1", 5, 5, "entrance 1 must be on exactly two pipes"),
        ("\n.........", "\n....1a..1", 5, 6, "this blocks the entrance"),
        (".@..", ".@D.", 6, 3, "a gold door needs a gold key"),
        (".@..", ".@/.", 6, 3, "a room's wall goes to the right of the flag"),
        ("\n##", "\nTA", 6, 2, "@ must stand on the ground"),
        ("\n.........", "\nfffffffff", 5, 9, "over 8 creatures"),
        ("\n..", "\nKZ", 5, 2, "bosses must be 36 tiles apart"),
        (".@..", ".@é.", 6, 3, "'é' is not a tile"),
        ("frost", "lava", 2, None, "look must be one of"),
        ("50", "50\nmusic: jazz", 4, None, "music must be one of sunny"),
        ("50", "50" + "\na:" * 30, 21, None, "too many settings"),
        ("50", "50" + " " * 40_000, 1, None, "at most 40,000 characters"),
    ],
    ids=range(12),
)
def test_a_mistake_in_a_players_text_names_its_line_and_column(old, new, line, column, cause):
    with pytest.raises(stage_files.StageMistake, match=cause) as raised:
        stage_files.read_text(TEXT.replace(old, new, 1))
    assert (raised.value.line, raised.value.column) == (line, column)


def test_a_players_text_needs_no_id_and_may_be_unfinished():
    stage = stage_files.read_text("\ufeffstage: 1-1\r\nmusic: caravan\r\n" + TEXT)
    assert (stage.id, stage.music) == ("0-0", "caravan")
    assert "F" not in "".join(stage_files.read_text(TEXT.replace("F", "."), checked=False).rows)


def test_an_operator_may_still_load_fourteen_creatures_and_bosses_together():
    text = "stage: 4-1\n" + TEXT.replace("\n" + "." * 14, "\nKQ" + "f" * 12)
    assert "".join(stage_files.read(SeedFile("a.txt", text.encode())).rows).count("f") == 12


def test_a_stage_without_music_keeps_its_hash():
    assert hash_of(stages()["1-1"]) == hash_of(PINNED[0]["stage"])


def test_an_old_page_is_offered_only_the_operators_stages_that_it_can_play_and_draw():
    old = stages()["1-1"]
    changes = [{"look": "marsh"}, {"rows": ["W", *old.rows]}, {"id": "0-0"}]
    assert versions_for(old) == [1, 2]
    assert [versions_for(replace(old, **change)) for change in changes] == [[2]] * 3


@pytest.mark.full_only
def test_no_stage_that_the_search_finds_runs_over_800_lines_a_tick():
    work = worst_stages.replay_work
    assert 400 < work(worst_stages.search(work)) < 800
