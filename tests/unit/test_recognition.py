import json
import subprocess
import sys
from dataclasses import replace

import pytest

from arcade_ops import project
from arcade_ops.admin import seeding
from arcade_ops.failure import Failure
from chalicelib import catalog
from chalicelib.content.files import Mistake, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.recognition import kind_of

KINDS = catalog.content_kinds()
QUIZ = ContentKind("quiz", "quiz/*", lambda file: file.mentions("question"), list, str, print)
MAP = {"orientation": "isometric", "layers": [{"name": "floor", "data": [3, 1]}], "tilesets": []}


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
@pytest.mark.parametrize("folder", ["dungeon", "empires", "platformer"])
def test_each_shipped_file_is_known_under_any_name_and_in_any_order(kind, folder):
    paths = list((project.root() / "seed").glob(kind.pattern))
    assert paths
    for path in paths:
        file = SeedFile(f"/{folder}/monsters.txt", path.read_bytes())
        assert kind_of(file, KINDS) is kind_of(file, KINDS[::-1]) is kind


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("# stage: 2\ncomet\n", "words"),
        ("; mine\rstage: 4-1\r", "stages"),
        ("comet\nmeteor\n", "words"),
        ("term,meaning\n¿cómo estás?,how are you\n", "words"),
        ("word,level\n12,x\n", "words"),
        ('{"magic": ["wand", "spell"]}', "words"),
        ('{"title": "Spring", "kind": "spelling", "list": ["bud"]}', "words"),
        ('{"name": "Rat", "hp": 3, "ac": 9, "xp": 1, "traits": ["pack"]}', "dungeon"),
        ('[{"hp": 3, "xp": 1,, }]', "dungeon"),
    ],
)
def test_a_file_goes_to_the_kind_that_it_is_most_like(text, name):
    assert kind_of(SeedFile("/empires/easy.txt", text.encode()), KINDS).name == name


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(MAP),
        '{"compilerOptions": {"strict": true}, "include": ["src"]}',
        '<?xml version="1.0"?>\n<map width="4">\n</map>\n',
        "day,sales\n2026-01-01,4\n2026-01-02,7\n",
        "This is a letter to the parents about next week.\n",
    ],
)
def test_a_file_of_no_kind_is_refused_with_the_kinds(tmp_path, text):
    (tmp_path / "words").write_text(text)
    with pytest.raises(Failure, match="words, line 1: this is no kind of content") as refusal:
        seeding.check([tmp_path / "words"])
    assert all((kind.title or kind.name) in str(refusal.value) for kind in KINDS)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "UTF-8"),
        (b'["cat",\n"dog" "owl"]', "line 2: not valid JSON"),
        (b'["cat",\n /* ours */ "dog"]', "line 2: .* column 2: it has no comments"),
        ("[“cat”, “dog”]".encode(), "column 2: its quotes are straight and double"),
        (b"{'hp': 3}", "column 2: its quotes are straight and double"),
    ],
)
def test_an_unreadable_file_is_refused_for_that(data, cause):
    with pytest.raises(Mistake, match=cause):
        kind_of(SeedFile("mine", data), KINDS)


@pytest.mark.parametrize(
    ("name", "unused"),
    [("monsters", {"relic": 1}), ("rooms", {"relic": 1}), ("items", {"hp": 1, "damage": 1})],
)
def test_unused_keys_do_not_make_a_dungeon_file_another_part(tmp_path, name, unused):
    shipped = project.root() / f"seed/dungeon/{name}.json"
    file = tmp_path / "mine.json"
    file.write_text(json.dumps([entry | unused for entry in json.loads(shipped.read_text())]))
    assert seeding.check([file])[0].version == seeding.check([shipped])[0].version


@pytest.mark.parametrize(("text", "points"), [('{"points": 12}', 12), ("{}", 0)])
def test_a_starting_file_with_next_to_nothing_in_it_is_known_by_its_name(tmp_path, text, points):
    (file := tmp_path / "my_skills.json").write_text(text)
    (checked,) = seeding.check([file])
    assert (checked.findings.mistakes, checked.content.start.points) == ([], points)


def test_a_games_plain_yes_wins_wherever_it_stands_and_two_are_refused():
    file = SeedFile("mine.csv", b"question,answer\nsky,blue\n")
    assert kind_of(file, [QUIZ, *KINDS]) is kind_of(file, [*KINDS, QUIZ]) is QUIZ
    with pytest.raises(Mistake, match="it could be exam or quiz"):
        kind_of(file, [QUIZ, *KINDS, replace(QUIZ, name="exam")])


def test_serving_requests_does_not_load_the_decoder():
    script = "import sys, app, chalicelib.content.files; assert 'chardet' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=project.root(), timeout=60)
