"""Finishing a run of a draft or of a published stage. A copy of another's run earns nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import msgspec

from chalicelib.accounts.players import Player
from chalicelib.games.platformer.models import HopperFinish, HopperLog, Stage
from chalicelib.games.platformer.published import store
from chalicelib.games.platformer.published.models import SharedResult, SharedSummary
from chalicelib.games.platformer.store import GAME
from chalicelib.runs import finishing, tickets
from chalicelib.runs.finishing import Submission, Verdict
from chalicelib.runs.scoring import Scoring
from chalicelib.runs.tickets import Ticket

if TYPE_CHECKING:
    from chalicelib.games.platformer.published.tracing import Traced

NO_ACHIEVEMENTS = Scoring(boards=[])


def is_shared(ticket: Ticket) -> bool:
    return not ticket.options.keys().isdisjoint({"published", "draft", "duel"})


def ticket_for(run_id: str, **option: str) -> Ticket:
    """Return a ticket, if it was issued with this option."""
    ticket = tickets.find(run_id, GAME)
    if not option.items() <= ticket.options.items():
        raise tickets.unknown_run()
    return ticket


def finish(
    player: Player,
    ticket: Ticket,
    body: HopperFinish,
    *,
    stage: Callable[[], Stage],
    variant: str,
    ranks: bool,
    record: Callable[["Traced", bool], None],
) -> SharedResult:
    """Store a run's result, and `record` with it the trace of a run that is the player's own work.

    That also gets whether the run counts as a clear.
    """
    log, assist = HopperLog(body.inputs), ticket.options.get("assist", False)
    to_record: list[Traced] = []

    def verdict() -> Verdict:
        from chalicelib.games.platformer.published.tracing import trace

        traced = trace(
            stage(), log, seed=ticket.seed, assist=assist, rules_version=ticket.rules_version
        )
        copied = bool(traced.fingerprint and store.is_anothers(traced.fingerprint, player.id))
        if own_work := not (copied or assist):
            to_record.append(traced)
        return replace(
            traced.verdict,
            variant=variant,
            summary=SharedSummary(**msgspec.structs.asdict(traced.summary), copied=copied),
            ranks=ranks and own_work and traced.summary.won,
        )

    def on_recorded(_: object) -> None:
        for traced in to_record:
            record(traced, traced.summary.won and not traced.summary.suspicion)

    result = finishing.finish(
        ticket,
        Submission(player.id, log, log.ticks, body.score),
        replay=verdict,
        scoring=NO_ACHIEVEMENTS,
        on_recorded=on_recorded,
    )
    run = msgspec.convert(result.summary, SharedSummary)
    return SharedResult(
        **msgspec.structs.asdict(run),
        id=result.run_id,
        score=int(result.score),
        cleared=run.won and not (run.copied or run.suspicion or assist),
        ranked=result.status == "ranked" and player.ranked,
        held=result.status == "held",
    )
