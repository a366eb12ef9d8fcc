"""What the duels' routes take and give."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Id: TypeAlias = Annotated[str, Meta(max_length=64)]
Outcome: TypeAlias = Literal["won", "lost", "drew", "chasing"]


class NewDuel(Struct):
    """Without `run`, it is the caller's latest result in the game."""

    game: Id
    run: Id | None = None


class DuelQuery(Struct):
    run: Annotated[Id, Meta(description="One of the caller's tries, to be judged.")] | None = None


class Signature(Struct):
    name: Annotated[str, Meta(max_length=200, description="1 to 20 characters.")]


class SeenAnswers(Struct):
    through: Annotated[datetime, Meta(tz=True, description="The `as_of` of the list.")]


class DuelTry(Struct):
    """`outcome` is the friend's. It is null for a run that does not count."""

    mark: str
    outcome: Outcome | None


class DuelAnswer(Struct):
    """A friend's best try, and how they fared. `name` is null for a guest who gave none."""

    name: str | None
    mark: str
    outcome: Outcome
    tries: int
    answered_at: datetime
    chase_ends_at: datetime | None
    new: bool


class Duel(Struct):
    """`mark` is the sender's, in words. `title` is that of the stage or list, if a player made it.

    Only the sender gets `answers`. `own_answer` is the caller's, and `own_try` the run asked for.
    """

    id: str
    game: str
    sender: str | None
    mine: bool
    about: str
    title: str | None
    mark: str
    chase: bool
    open: bool
    closes_at: datetime
    answers: list[DuelAnswer] = []
    more_answers: bool = False
    own_answer: DuelAnswer | None = None
    own_try: DuelTry | None = None


class Duels(Struct):
    """`sent` has the latest answered first, and `answered` the caller's latest answers."""

    sent: list[Duel]
    answered: list[Duel]
    as_of: datetime
