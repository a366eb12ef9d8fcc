import json
import re
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.content import kinds
from chalicelib.content.files import SeedFile
from chalicelib.games.cybertyper.word_lists import WORD_LISTS

EXPECTED = [("café", 1, 8), ("planet", 2, 17), ("labyrinth", 3, 28)]
CSV = "word,level,points\ncafé,1,8\nplanet,2,17\nlabyrinth,3,28\n"
ENTRIES = [dict(zip(("word", "level", "points"), row, strict=True)) for row in EXPECTED]
JSON = json.dumps(ENTRIES, indent=1, ensure_ascii=False)


def check(data, name="words.csv"):
    return kinds.check(
        WORD_LISTS, [SeedFile(name, data.encode() if isinstance(data, str) else data)]
    )


def read(data, name="words.csv"):
    checked = check(data, name)
    assert checked.findings.mistakes == []
    return [(entry.word, entry.level, entry.points) for entry in checked.content]


@pytest.mark.parametrize("text", [CSV, JSON, "café\nplanet\nlabyrinth"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_any_encoding_and_line_ending_reads_the_same(text, newline, encoding):
    assert read(text.replace("\n", newline).encode(encoding), "words.txt") == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        CSV.replace(",", ";"),
        CSV.replace(",", "\t"),
        CSV.replace(",", " , "),
        "sep=;\n" + CSV.replace(",", ";"),
        "Our words, spring term,\n,,\n" + CSV.replace("\n", "\n\n,,\n"),
        CSV.replace("word,level,points", " Text ,DIFFICULTY,Score"),
        CSV + "word,level,points\n",
        CSV.replace("café", "CAFE\u0301"),
        '#,points,word,level,notes\n1,"8"," Café ",easy,"a, b"\n2,17.0,planet,Level 2\n'
        '3,"28,0",labyrinth,Hard,',
        "word\ncafé\nplanet\nlabyrinth\n",
        "# animals and things\ncafé\n\n planet \nlabyrinth,\n",
        JSON.replace('"word"', '" Text "').replace('"level"', '"Difficulty"'),
        re.sub(r"(\d+)", r'"\1"', JSON),
        json.dumps({"name": "ours", "words": ENTRIES}),
        json.dumps({"level1": ["café"], "2": ["planet"], "hard": ["labyrinth"]}),
        "\n".join(map(json.dumps, ENTRIES)),
    ],
)
def test_files_as_people_save_them(text):
    assert read(text) == EXPECTED
    assert check(text).version == check(CSV).version


@pytest.mark.parametrize("word", ["a", "ox", "é", "café", "otto"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_shortest_files_are_read_too(word, encoding):
    checked = check(word.encode(encoding))
    assert [entry.word for entry in checked.content] == [word]
    assert "Windows" not in str(checked.findings)


@pytest.mark.parametrize(
    ("words", "page"),
    [
        ("café hôtel crème élève", 1252),
        ("größe käse tür", 1252),
        ("planet café", 1252),
        ("słońce łódź", 1250),
        ("книга школа кот", 1251),
    ],
)
def test_excels_plain_csv_is_read_with_a_note_of_how(words, page):
    checked = check(words.replace(" ", "\r\n").encode(f"cp{page}"))
    assert {entry.word for entry in checked.content} == set(words.split())
    assert f"read as Windows-{page}, which gives " in checked.findings.warnings[0]
    assert words.split()[-1] in checked.findings.warnings[0]


def test_a_code_page_that_may_be_guessed_wrongly_shows_the_word_as_it_was_read():
    checked = check("cat\r\ndéjà vu\r\ndog".encode("cp1252"))
    (read_as,) = (entry.word for entry in checked.content if not entry.word.isascii())
    assert f"gives {read_as.split()[0]}; if that is wrong, save it" in checked.findings.warnings[0]


GRID = "café,planet\n,\nlabyrinth,\n"
CARDS = 'expression,meaning,tags\ncafé,coffee,food\nplanet,"a world, a globe",\nlabyrinth,maze,\n'


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (GRID, "every cell is taken as a word"),
        ("sep=;\n" + GRID.replace(",", ";"), "every cell is taken as a word"),
        ("Week three,\n" + GRID, "'Week three' is taken as a title"),
        (CARDS, "taken from 'expression', passing over 'meaning', 'tags'"),
        ("#;Front;Back\n1;café;a, b, c, d\n2;planet;e, f, g\n3;labyrinth;h\n", "from 'Front'"),
        (json.dumps({"accents": [["é", "e"]], "Words": ENTRIES}), "'accents' is passed over"),
    ],
)
def test_sheets_and_other_sites_files_are_read_with_a_note(text, note):
    assert read(text) == EXPECTED
    assert note in check(text).findings.warnings[0]


def test_flash_cards_keep_their_levels():
    assert read("term,level,meaning\ngato,3,cat\n") == [("gato", 3, 18)]


def test_letters_that_only_look_like_the_keyboards_are_warned_of():
    assert "'ｃａｔ' is not typed as 'cat'" in check("ｃａｔ").findings.warnings[0]


def test_in_a_plain_list_a_word_that_names_a_column_is_a_word():
    assert [row[0] for row in read("cat\nword\nlevel\ntext\n")] == ["cat", "level", "text", "word"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CSV.replace("planet,2", "planet,4"), 3, "level must be a whole number from 1 to 3, not 4"),
        (CSV.replace("17", "many"), 3, "points must be a number, not 'many'"),
        (CSV.replace("17", "1.5"), 3, "points must be a whole number"),
        (CSV.replace("17", "1.000"), 3, "could be thousands or a fraction"),
        (CSV.replace("17", ""), 3, "points is missing"),
        (CSV.replace("17", "17,5"), 3, "4 columns, but the header has 3"),
        (CSV.replace("planet", "x" * 61), 3, "has 61 characters, and an entry may have 60"),
        (CSV.replace("planet", "pla\x07net"), 3, "U+0007, which cannot be seen or typed"),
        (CSV.replace("planet", "pla\ue000net"), 3, "U+E000, which cannot be seen or typed"),
        (CSV.replace("planet", "pl\ufffdnet"), 3, "has lost a letter"),
        (CSV.replace("planet", "\u0301planet"), 3, "an accent that has no letter"),
        (CSV.replace("planet,2,17\nlabyrinth", '"planet,2,17\nlabyrinth"'), 3, "quote left open"),
        ('["cat",\n"\\ud800"]', 2, "U+D800"),
        (CSV + "Planet,1,17\n", 5, "another level or points at words.csv, line 3"),
        (CSV.replace("level", "text"), 2, "'word' and 'text' both give the word"),
        ("cat,1,5\n" + CSV, 1, "stands above the header"),
        ("cat,1,5\ndog,1,5\n", 1, "no header"),
        ("word,lvl,points\ncat,3,5\n", 2, "'lvl' is unknown and there is no level"),
        (CSV.encode().replace(b"planet", b"\x81\x98"), 3, "save the file as UTF-8"),
        ("cat,easy\nplanet,hard\n", 1, "no header"),
        (b"%PDF-1.7\nwords", 1, "a document"),
        (b"PK\x03\x04", 1, "workbook"),
        ("\n\n", 1, "no words"),
        (JSON.replace('"planet",', '"planet"'), 9, "not valid JSON"),
        (JSON.replace('"level": 2', '"level": true'), 7, "level must be a number, not true"),
        (JSON.replace('"level": 2', '"level": 2, "Level": 3'), 7, "both give the level"),
        (JSON.replace('"points": 17', '"pionts": 17'), 7, "points is missing"),
        ('{"old": ["cat"], "new": ["dog"]}', 1, "could be the word list"),
        ("[" * 5000, 1, "nests too deeply"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(text, line, cause):
    first = check(text).findings.mistakes[0]
    assert first.startswith(f"words.csv, line {line}: ")
    assert cause in first


def test_the_operator_can_load_phrases_in_any_script(tmp_path):
    phrases = ["we stay in when it rains, and read.", "route 66", "שלום עולם", "1,000", "x" * 60]
    (tmp_path / "mine").write_text("\n".join(phrases), encoding="utf-8")
    (checked,) = seeding.check([tmp_path / "mine"])
    assert sorted(entry.word for entry in checked.content) == sorted(phrases)


def test_repeats_and_empty_levels_are_warned_of():
    assert check("cat\nCat\nplanet\n").findings.warnings == [
        "words.csv, line 2: 'cat' repeats words.csv, line 1, and counts once",
        "no word is of level 3, so it cannot be played",
    ]


@given(
    st.integers(0, 200),
    st.binary(max_size=4) | st.text('",;\n[]{}-#1e', max_size=4).map(str.encode),
)
def test_a_damaged_file_is_read_or_refused_and_never_crashes(position, damage):
    for clean in (CSV.encode(), JSON.encode()):
        checked = check(clean[:position] + damage + clean[position + 1 :])
        lost = len(check(clean).content) - len(checked.content or [])
        assert lost <= 0 or checked.findings.mistakes, "a word was dropped in silence"


def test_the_shipped_list_is_large_plain_and_graded():
    (checked,) = seeding.check([project.root() / "seed/words_data.json"])
    words = checked.content
    assert (checked.findings.mistakes, checked.findings.warnings) == ([], [])
    assert len(words) >= 3000
    assert all(re.fullmatch("[a-z]{3,11}", entry.word) for entry in words)
    assert not {"torture", "kill", "sex", "idiot", "beer"} & {entry.word for entry in words}
    easy, medium, hard = ([e.points for e in words if e.level == level] for level in (1, 2, 3))
    assert min(map(len, (easy, medium, hard))) >= 1000
    assert mean(easy) < min(medium) < mean(medium) < min(hard)
