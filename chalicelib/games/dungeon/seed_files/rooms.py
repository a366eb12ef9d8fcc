"""Reading rooms, and the events that are rooms with a question."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta
from msgspec.structs import asdict

from chalicelib.content.fields import Entry, Fields, Line
from chalicelib.content.files import Place
from chalicelib.games.dungeon.rules.content import Answer, Chamber, Consequence, Event, Stat
from chalicelib.games.dungeon.rules.powers import Change
from chalicelib.games.dungeon.seed_files.boons import MOST_EFFECTS, ON_MONSTERS, read_change
from chalicelib.games.dungeon.seed_files.values import DepthOrAny, Prose, Title, optional, unique

FEWEST_ANSWERS, MOST_ANSWERS = 2, 4

PlainRoomKind: TypeAlias = Literal["monsters", "guardian", "trap", "shrine", "treasure"]


class RoomEntry(Entry, frozen=True):
    title: Title
    text: Prose
    kind: PlainRoomKind
    depth: DepthOrAny = 0
    icon: Line = ""


class EventEntry(Entry, frozen=True):
    title: Title
    text: Prose
    answers: Any
    depth: DepthOrAny = 0
    icon: Line = ""


def read_room(fields: Fields) -> Chamber:
    return Chamber(**asdict(fields.read(RoomEntry)))


def read_event(fields: Fields, *, titles: dict[str, Place]) -> Event:
    entry = fields.read(EventEntry)
    answers = fields.each("answers", _answer, most=MOST_ANSWERS)
    if len(answers) < FEWEST_ANSWERS:
        raise fields.wrong("answers", f"must offer at least {FEWEST_ANSWERS}, not {len(answers)}")
    if len({answer.label.casefold() for answer in answers}) < len(answers):
        raise fields.wrong("answers", "must each have a different label")
    if all(map(_has_price, answers)):
        raise fields.wrong("answers", "all cost gold; add one for a hero who has none")
    unique(fields, "title", titles)
    chamber = Chamber(
        title=entry.title, text=entry.text, kind="event", depth=entry.depth, icon=entry.icon
    )
    return Event(chamber, answers)


def _has_price(answer: Answer) -> bool:
    return not answer.test and any(c.do == "gold" and c.amount < 0 for c in answer.success.changes)


def _answer(fields: Fields) -> Answer:
    label = fields.value(Annotated[str, Meta(max_length=40)], "label")
    success, test = _consequence(fields, "success"), optional(fields, Stat, "test")
    if not test:
        for name in ("difficulty", "failure"):
            if fields.raw(name) is not None:
                raise fields.wrong(name, "needs a test, which names the score that is tried")
        return Answer(label, success)
    return Answer(
        label=label,
        success=success,
        test=test,
        difficulty=fields.whole("difficulty", within=range(1, 31)),
        failure=None if fields.raw("failure") is None else _consequence(fields, "failure"),
    )


def _consequence(answer: Fields, name: str) -> Consequence:
    with answer.part(name) as fields:
        text = fields.value(Prose, "text")
        return Consequence(text, fields.each("changes", _change, most=MOST_EFFECTS))


def _change(fields: Fields) -> Change:
    change = read_change(fields)
    if change.do in (*ON_MONSTERS, "shield", "might"):
        raise fields.wrong("do", f"cannot be {change.do}, which works only in a fight")
    return change
