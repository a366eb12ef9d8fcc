"""Answering an event."""

from chalicelib.games.dungeon.rules import effects, features, health, phrases, rewards, sheet
from chalicelib.games.dungeon.rules.content import Answer, Consequence
from chalicelib.games.dungeon.rules.powers import Change
from chalicelib.games.dungeon.rules.state import Run, Turn

GROW_WITH_DEPTH = ("gold", "xp", "heal", "hurt")


def price(run: Run, answer: Answer) -> int:
    """Return the gold without which an answer cannot be given."""
    costs = [] if answer.test else _changes(run, answer.success)
    return -sum(each.amount for each in costs if each.do == "gold" and each.amount < 0)


def describe(run: Run, answer: Answer) -> str:
    success = _outcome(run, answer.success)
    if not answer.test:
        return phrases.capitalised(success)
    chance = sheet.chance(features.check_bonus(run.hero, answer.test), answer.difficulty)
    failure = _outcome(run, answer.failure)
    return f"{answer.test.title()}, {chance:.0%}: {success}. Otherwise {failure}"


def give(turn: Turn, answer: Answer) -> None:
    run = turn.run
    consequence: Consequence | None = answer.success
    run.events_met.append(turn.room.chamber.title)
    if answer.test:
        bonus = features.check_bonus(run.hero, answer.test)
        passed = features.check(turn, answer.test.title(), bonus, against=answer.difficulty)
        consequence = answer.success if passed else answer.failure
    if consequence:
        turn.tell("note", consequence.text)
    for change in _changes(run, consequence):
        effects.apply(turn, change, turn.room.chamber.title)
    rewards.clear_room(turn)


def _changes(run: Run, consequence: Consequence | None) -> list[Change]:
    return [
        Change(each.do, each.amount * run.depth) if each.do in GROW_WITH_DEPTH else each
        for each in (consequence.changes if consequence else [])
    ]


def _outcome(run: Run, consequence: Consequence | None) -> str:
    changes = [_as_it_comes(run, each) for each in _changes(run, consequence)]
    return phrases.of_changes(changes) or "nothing happens"


def _as_it_comes(run: Run, change: Change) -> Change:
    """Return a change as the hero's boons will scale it."""
    gains = {
        "gold": sheet.scaled(run.hero, change.amount, "gold_percent"),
        "xp": rewards.xp_earned(run, change.amount),
        "heal": health.healing(run.hero, change.amount),
    }
    return Change(change.do, gains.get(change.do, change.amount)) if change.amount > 0 else change
