from typing import Annotated, Literal

from chalicelib.content.fields import Entry, Line, read_entries
from chalicelib.content.files import Findings, SeedFile
from chalicelib.content.records import between


class Riddle(Entry, frozen=True):
    question: Line
    seconds: Annotated[int, between(5, 60)] = 20
    level: Literal["easy", "hard"] = "easy"


def read(text, reader):
    findings = Findings()
    return read_entries(SeedFile("f", text.encode()), findings, reader), findings


def test_a_struct_gives_types_defaults_and_known_keys():
    text = '{"Question": " Why? ", "level": "HARD", "x": 1}\n{"question": "How?", "seconds": 4}\n{}'
    riddles, findings = read(text, lambda fields: fields.read(Riddle))
    assert riddles == [Riddle("Why?", 20, "hard")]
    assert findings.warnings == ["f, line 1, entry 1: 'x' is not a known field, and is ignored"]
    assert findings.mistakes == [
        "f, line 2, entry 2: seconds must be a whole number from 5 to 60, not 4",
        "f, line 3, entry 3: question is missing",
    ]


def test_fields_can_be_read_one_by_one():
    def reader(fields):
        return (
            fields.text("name", "title", most=5),
            fields.choice("size", ["small", "very_big"], default="small"),
            fields.choices("tags", ["red", "blue"]),
            fields.whole("legs", within=range(9)),
            fields.scaled("weight", per_unit=100, most=1, default=1),
        )

    text = """{"title": "Ant", "legs": "6"}
        {"name": "Ox", "size": "Very big", "tags": "Blue, red, blue", "legs": 4.0, "weight": "0,29"}
        {"name": "Beetle"}"""
    found, findings = read(text, reader)
    assert found == [("Ant", "small", [], 6, 100), ("Ox", "very_big", ["blue", "red"], 4, 29)]
    assert findings.mistakes == [
        "f, line 3, entry 3: name must be text of up to 5 characters, not 'Beetle'"
    ]
