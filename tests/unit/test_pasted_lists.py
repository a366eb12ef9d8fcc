"""What players paste and pick, and the lists that ship."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalicelib import catalog
from chalicelib.accounts import nicknames
from chalicelib.games.cybertyper.lists import shipped as shipped_lists
from chalicelib.games.cybertyper.loader import uploads
from chalicelib.games.cybertyper.spelling import plain

PETS = ["cat", "guinea pig", "dog"]


def reading(text, layout="auto"):
    return uploads.read(b"\xef\xbb\xbf" + text.encode(), layout, catalog.GAMES)


def read(text, layout="auto"):
    found = reading(text, layout)
    assert found.mistakes == []
    return [entry.word for entry in found.entries]


@pytest.mark.parametrize(
    "text",
    [
        "Cat\nguinea  pig\n\ndog\n",
        "cat,\nguinea pig,\ndog",
        "cat, guinea pig, dog",
        "cat,guinea pig,dog,",
        "cat; guinea pig; dog",
        "cat，guinea pig、dog",
        "cat, guinea pig,\ndog,",
        "This week: cat, guinea pig, dog",
        "Week 3:\ncat\nguinea pig\ndog",
        "1. cat\n2. guinea pig\n3. dog",
        "1.cat\n2)guinea pig\n(3) dog",
        "1 - cat\n2 - guinea pig\n3 - dog",
        "a) cat\nb) guinea pig\nc) dog",
        "1.\tcat\n2.\tguinea pig\n3.\tdog",
        "1. cat 2. guinea pig 3. dog",
        "1. cat\t2. guinea pig\n3. dog",
        "Spellings for Friday\n\n1. cat\n2. guinea pig\n3. dog",
        "• cat\n•\tguinea pig\n\uf0b7 dog",
        "- cat\n- guinea pig\n* dog",
        "cat\tguinea pig\ndog\t",
        "1. **Cat**\n2. **Guinea pig**\n3. **Dog**",
        '```json\n["cat", "guinea pig", "dog"]\n```',
        "Ours,Theirs\nfront,back\ncat,gato\nguinea pig,cobaya\ndog,perro",
        "1\tcat\n2\tguinea pig\n3\tdog",
        "Word\tMeaning\ncat\tsmall, furry\nguinea pig\tsmaller\ndog\tloyal",
        "Our pets\nWords\n1. cat\n2. guinea pig\n3. dog",
        '"cat"\n"guinea pig"\n"dog"',
        "c\xadat\u200b\nguinea\xa0pig\n\u200b\n\u202bdog\u202c",
    ],
)
def test_text_as_teachers_paste_it(text):
    assert read(text) == PETS


@pytest.mark.parametrize(
    "entries",
    [
        ["yes, please.", "no, thank you.", "good morning"],
        ["hello, world!"],
        ["hello, world", "ice cream", "route 66"],
        ["ice cream", "ready, steady, go"],
        ["when it rains, we stay in", "one, two, three"],
        ['"stop," she said.', "i came; i saw."],
        ["1,000", "12,345,678", "3,14"],
        ["1.5", "2.25", "10 - 3", "7:30", "-4"],
        ["1 cat", "2 dogs", "3 mice"],
        ["ice cream", "hot dog", "text", "cat"],
        ["word"],
        ["[sic]", "<b>bold</b>", "=1+1", "c++", "a. a. milne"],
        ["می\u200cخواهم", "שלום עולם", "你好，世界。", "नमस्ते"],
    ],
)
def test_lines_that_only_look_like_a_table_are_kept_whole(entries):
    assert read("\n".join(entries)) == entries


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("cat, word, dog", "cat|word|dog"),
        ("easy, hard, soft", "easy|hard|soft"),
        ("10, 20, 30", "10|20|30"),
        ("cat, dog, owl, and hen.", "cat|dog|owl|hen"),
        ("Week 3\ncat, dog, owl, hen\nelk, yak", "cat|dog|owl|hen|elk|yak"),
        ("1. Yes, please\n2. red, white, blue", "yes, please|red, white, blue"),
        ('word\n"Yes, please"\nNo, thanks.', "yes, please|no, thanks."),
        ('"#1 fan"\n#comment\ncat', "#1 fan|cat"),
        ("Don’t\n“Wait…”\n9–5\nﬁsh\nİzmir", 'don\'t|"wait..."|9-5|fish|izmir'),
    ],
)
def test_other_readings(text, entries):
    assert read(text) == entries.split("|")


@pytest.mark.parametrize(
    ("text", "layout", "entries"),
    [
        ("ready, steady, go\n#1 fan\n1. word", "lines", "ready, steady, go|#1 fan|1. word"),
        ("ice cream, hot dog", "cells", "ice cream|hot dog"),
        ("word,level\ncat,1", "cells", "word|level|cat|1"),
        ("gato\tcat\nperro\tdog", "first_column", "gato|perro"),
        ("1. gato - cat\n2. perro: dog", "first_column", "gato|perro"),
    ],
)
def test_a_layout_overrules_the_guess(text, layout, entries):
    assert read(text, layout) == entries.split("|")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("cat\n\n" + "The rain fell, and we stayed in, " * 2 + "all day.", 3, "may have 60"),
        ("cat\t1\t5\ndog\t1\t5", 1, "no header"),
        ("word,level,points", 1, "there are no words"),
        ('// ours\n["cat", "dog"]', 1, "not valid JSON at column 1: it has no comments"),
        (" \n\u200b", 1, "there are no words"),
        ("\n".join(f"w{n}" for n in range(5002)), 5001, "may have 5,000 entries"),
        ("a\n" * 50_000, 1, "far more than the 5,000"),
        ('["a"]' + '""' * 200_000, 1, "far more than the 5,000"),
        ("a," * 20_000, 1, "may have 5,000 entries"),
        (",".join(["word", *map(str, range(99))]) + "\ncat", 1, "keep 50 at most"),
        (json.dumps({"layers": [{"data": [1]}], "width": 4}), 1, "no kind of content"),
        ("<!DOCTYPE html>\n<p>cat</p>", 1, "no kind of content"),
        ('[{"name": "Imp", "hp": 9, "xp": 1}]', 1, "not a word list"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_names_its_line(text, line, cause):
    (mistake,) = reading(text).mistakes
    assert (mistake.line, mistake.text.startswith(f"Line {line}: ")) == (line, True)
    assert cause in mistake.text


@pytest.mark.parametrize(
    "text",
    [
        "back, front, side\nleft, right, up",
        "no, note, nose\nrope, hope, pole",
        "cat, dog, owl\nno, back, term\nsun, moon, star",
        "word, work, world\nworm, worse, worth",
    ],
)
def test_a_row_of_words_that_could_name_columns_is_still_words(text):
    assert sorted(read(text)) == sorted(text.replace("\n", ", ").split(", "))


def test_words_with_only_spaces_between_are_one_phrase_with_a_note_until_told_otherwise():
    text = "because friend  island"
    assert read(text) == ["because friend island"]
    assert "one phrase" in reading(text).notes[0].text
    assert read(f"{text}\nowl, hen", "words") == ["because", "friend", "island", "owl", "hen"]
    assert "far more" in reading("a " * 200_000, "words").mistakes[0].text


def test_a_full_list_can_be_one_line():
    entries = [f"entry-{n:054}" for n in range(5000)]
    assert read(", ".join(entries)) == entries


def test_what_is_left_out_or_hard_to_type_is_noted():
    notes = reading("Week 3:\n#tag\ncat\nCat\nI ♥ you").notes
    assert sorted(note.line for note in notes) == [1, 2, 4, 5]
    assert reading("a\n" * 30).notes[-1].text == "And 9 more."


@given(
    st.lists(st.sampled_from([*'\n\n\t,;"#[ .:-1，\u200d', "1. ", "word", "back", "é"])).map(
        "".join
    ),
    st.sampled_from(["auto", "lines", "cells", "first_column"]),
)
def test_any_text_gives_entries_that_can_be_typed_or_else_a_mistake(text, layout):
    found = reading(text, layout)
    assert found.entries or found.mistakes
    assert all(0 < len(e.word) <= 60 and plain(e.word) == e.word for e in found.entries)


@pytest.mark.parametrize("id", shipped_lists.ALL)
def test_a_shipped_list_is_as_the_loader_would_store_it(id):
    texts = [entry.word for entry in shipped_lists.content(id)[1]]
    assert read("\n".join(texts), "lines") == texts
    assert len(texts) >= 20
    assert not any(map(nicknames.holds_slur, texts))


def test_each_lesson_uses_its_new_keys_and_none_that_comes_later():
    known = set()
    for id, lesson in shipped_lists.COURSE.items():
        known |= set(lesson.keys)
        texts = [entry.word for entry in shipped_lists.content(id)[1]]
        assert set(lesson.keys) <= set("".join(texts)) <= known, id
        assert all(set(text) & set(lesson.keys) for text in texts), id
    assert known >= set("abcdefghijklmnopqrstuvwxyz")
