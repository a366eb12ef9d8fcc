import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_ops.admin import seeding
from chalicelib.content.files import Mistake, SeedFile
from chalicelib.games.platformer import stage_files
from chalicelib.games.platformer.rules import replay, setup

STAGE = """stage: 1-2
title: Two parts
look: frost
seconds: 50
; a comment

....p...
.@..[].*
########

..w...F.
########
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "  \r\n", "\r"])
def test_a_file_replaces_its_stage_however_it_was_saved(tmp_path, encoding, ending):
    (tmp_path / "mine.txt").write_bytes(STAGE.replace("\n", ending).encode(encoding))
    (checked,) = seeding.check([tmp_path / "mine.txt"])
    assert checked.content["1-2"].rows[-3:] == ["....p...........", ".@..[].*..w...F.", "#" * 16]
    assert (len(checked.content), checked.findings.mistakes) == (9, [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("..w", "..z", "line 11: column 3: 'z' is not a tile"),
        ("..w", "\t.w", "line 11: column 1: '\\t' is not a tile"),
        ("..w", ".w", "line 12: this row has 8 tiles, and the one above has 7"),
        ("..w", "..@", "line 11: column 3: a stage needs exactly one start"),
        ("F", ".", "a stage needs exactly one flag"),
        ("[]", "[.", "line 8: column 5: a pipe is two tiles wide"),
        ("....p", "p....", "line 7: column 1: a plant (p) goes above the left half"),
        ("....p", "C...p", "line 7: column 1: C must stand on the ground"),
        ("..w", "..!", "a gate (!) needs a boss"),
        ("frost", "lava", "look must be one of meadow"),
        ("seconds: 50", "seconds: 5000", "seconds must be a whole number from 10 to 390"),
        ("seconds: 50", "seconds: 50\nspeed: 2", "'speed' is not one of"),
        ("....p...\n", "ffffffff\n" * 2, "over 14 creatures are within 36 tiles"),
    ],
)
def test_a_mistake_names_its_place_and_cause(old, new, cause):
    with pytest.raises(Mistake) as mistake:
        stage_files.read(SeedFile("a.txt", STAGE.replace(old, new).encode()))
    assert cause in str(mistake.value)


@given(
    st.lists(
        st.tuples(
            st.integers(0, len(STAGE) - 1),
            st.sampled_from([*sorted(stage_files.MARKS), "\n", ":", "é"]),
        ),
        max_size=3,
    )
)
def test_any_damaged_file_is_refused_or_can_be_played(damage):
    text = list(STAGE)
    for index, mark in damage:
        text[index] = mark
    try:
        stage = stage_files.read(SeedFile("a.txt", "".join(text).encode()))
    except Mistake as mistake:
        line = re.match(r"a\.txt, line (\d+): \w", str(mistake))
        assert text != list(STAGE)
        assert int(line[1]) <= text.count("\n") + 1
        return
    assert ["".join(stage.rows).count(mark) for mark in "@F"] == [1, 1]
    assert {len(row) for row in stage.rows} == {len(stage.rows[0])}
    world = setup.new_world(stage.rows, stage.seconds, 1, False)
    replay.play(world, [(20, 14), (20, 10)] * 10)
    assert world.time_left < world.full_time
