"""Duels as one player sees them."""

from chalicelib import clock
from chalicelib.duels import answers, models
from chalicelib.duels.store import Answer, Stored
from chalicelib.runs.results import Result


def of_duel(duel: Stored, viewer_id: str | None, own: Answer | None = None) -> models.Duel:
    return models.Duel(
        id=duel.id,
        game=duel.game,
        sender=duel.sender,
        mine=duel.player_id == viewer_id,
        about=duel.about,
        title=duel.title,
        mark=duel.mark,
        chase=duel.measure.chase,
        open=duel.open,
        closes_at=duel.closes_at,
        own_answer=_of_answer(duel, own, new=False) if own else None,
    )


def for_sender(duel: Stored, found: list[Answer], most: int) -> models.Duel:
    view = of_duel(duel, duel.player_id)
    view.answers = [
        _of_answer(duel, each, new=each.answered_at > duel.seen_at) for each in found[:most]
    ]
    view.more_answers = len(found) > most
    return view


def of_try(duel: Stored, result: Result) -> models.DuelTry:
    mark = duel.measure.of(result.score, result.summary)
    return models.DuelTry(mark.text, _outcome(duel, mark.merit) if answers.counts(result) else None)


def _of_answer(duel: Stored, answer: Answer, *, new: bool) -> models.DuelAnswer:
    chasing = answer.chase_ends_at is not None and clock.now() < answer.chase_ends_at
    return models.DuelAnswer(
        name=answer.friend,
        mark=answer.mark,
        outcome="chasing" if chasing else _outcome(duel, answer.merit),
        tries=answer.tries,
        answered_at=answer.answered_at,
        chase_ends_at=answer.chase_ends_at,
        new=new,
    )


def _outcome(duel: Stored, merit: int) -> models.Outcome:
    return "won" if merit > duel.merit else "lost" if merit < duel.merit else "drew"
