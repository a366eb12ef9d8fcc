"""Letting time pass in a saved realm, and owing MySQL the renown that it earns."""

from decimal import Decimal

import msgspec

from chalicelib import clock
from chalicelib.boards.board import Board
from chalicelib.duels.gains import Step
from chalicelib.games.empires import models, store
from chalicelib.games.empires.achievements import ACHIEVEMENTS
from chalicelib.games.empires.rules import edicts, income, time_passing
from chalicelib.games.empires.rules.state import Entry
from chalicelib.games.empires.rules.versions import VERSIONS
from chalicelib.games.empires.store import Saved
from chalicelib.runs import owed, rules_versions
from chalicelib.runs.results import Result
from chalicelib.runs.scoring import Scoring

GAME = "empires"
ADVENTURES = "adventures"
"""The figure of a step that counts successes."""
BOARD = Board(GAME, "Game of Empires: renown", GAME, ("reign",), watchable=False, unit="renown")
EDICTS_BOARD = Board(
    f"{GAME}-edicts",
    "Game of Empires: edicts",
    GAME,
    ("edicts",),
    watchable=False,
    ranked_by="glory",
)
SCORING = Scoring([BOARD, EDICTS_BOARD], ACHIEVEMENTS)
DEBTS = owed.Debts(store.REALMS, SCORING, chased=True)


def settle(saved: Saved, now: int) -> list[Entry]:
    """Apply all that has come due, and owe any renown that it earns. The caller saves it."""
    rules_versions.look_up(VERSIONS, saved.realm.rules_version)
    return noting_renown(saved, time_passing.settle(saved.realm, saved.world, now))


def settle_and_book(saved: Saved, now: int) -> list[Entry]:
    """Settle, and enter the income too, so that the ledger holds all that the realm does."""
    return settle(saved, now) + income.book(saved.realm, saved.world, now)


def noting_renown(saved: Saved, entries: list[Entry]) -> list[Entry]:
    """Owe MySQL any renown in these entries. A reign is one result, whose score grows."""
    if earned := [entry for entry in entries if entry.renown]:
        realm = saved.realm
        glory = edicts.glory(realm.renown, realm.edicts) if realm.edicts else None
        won = realm.won_at is not None
        summary = models.ReignSummary(realm.reign, realm.level, won, list(realm.edicts), glory)
        summary.played_s = saved.played_ms // 1000
        result = Result(
            run_id=saved.run_id,
            player_id=saved.player_id,
            game=GAME,
            variant=(EDICTS_BOARD if realm.edicts else BOARD).variants[0],
            score=Decimal(realm.renown),
            achieved_at=clock.moment(earned[-1].at),
            status="ranked",
            rules_version=realm.rules_version,
            content_version=saved.content_version,
            log_digest="",
            summary=msgspec.to_builtins(summary),
        )
        earlier_reigns = [debt for debt in saved.owed if debt["run_id"] != saved.run_id]
        undelivered = [
            step
            for debt in saved.owed
            if debt["run_id"] == saved.run_id
            for step in owed.steps_of(debt)
        ]
        steps = [*undelivered, *_steps(saved, earned)]
        saved.owed = [*earlier_reigns, owed.as_document(result, steps)]
    return entries


def _steps(saved: Saved, earned: list[Entry]) -> list[Step]:
    """Date each gain to when it happened, which may be long before it is worked out."""
    renown, steps = saved.realm.renown - sum(entry.renown for entry in earned), []
    ruler = None if store.is_set_aside(saved.key) else saved.player_id
    for entry in earned:
        renown += entry.renown
        figures = {ADVENTURES: 1} if entry.kind == "success" else {}
        steps.append(Step(clock.moment(entry.at), Decimal(renown), ruler, figures))
    return steps
