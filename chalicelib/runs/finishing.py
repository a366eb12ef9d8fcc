"""Turning a ticket and an input log into a result, once."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal

import msgspec
from msgspec import Struct

from chalicelib import clock, logs
from chalicelib.accounts import players
from chalicelib.dailies import tries
from chalicelib.problems import Problem
from chalicelib.runs import replays, results, tickets, timing
from chalicelib.runs.results import Result, Status
from chalicelib.runs.scoring import Scoring
from chalicelib.runs.tickets import Ticket
from chalicelib.stores import mysql
from chalicelib.web.limits import Limit

TICKS_PER_SECOND = 60
# The browser's clock may run a little faster than ours.
CLOCK_SLACK_S = 1
MAX_REFUSALS = 3
SCORES = Limit("scores", times=60, seconds=60)


@dataclass(frozen=True)
class Submission:
    player_id: str
    log: Struct
    ticks: int
    claimed_score: float | None


@dataclass(frozen=True)
class Verdict:
    variant: str
    score: Decimal
    summary: Struct
    ranks: bool
    """False for practice, assist and races."""
    suspicion: str | None
    """Why its timing does not look like a person's."""
    ticks: int | None = None
    """How long the play lasted, in a game whose log may go on after the run is over."""

    @property
    def status(self) -> Status:
        return "unranked" if not self.ranks else "held" if self.suspicion else "ranked"

    def held_for(self, reason: str) -> "Verdict":
        """Return this verdict with the reason, which its summary also gets if it has the field."""
        summary = self.summary
        if hasattr(summary, "suspicion"):
            summary = msgspec.structs.replace(summary, suspicion=reason)
        return replace(self, suspicion=reason, summary=summary)


class BadLog(Problem):
    """A log that no play could have produced. It uses up one of the ticket's attempts."""

    def __init__(self, detail: str, code: str = "bad_log") -> None:
        super().__init__(422, code, detail, field="inputs")


def finish(
    ticket: Ticket,
    submission: Submission,
    *,
    replay: Callable[[], Verdict],
    scoring: Scoring,
    on_recorded: Callable[[Result], None] | None = None,
) -> Result:
    """Store the server's own result. `on_recorded` runs in the same transaction."""
    if ticket.player_id != submission.player_id:
        raise tickets.unknown_run()
    digest = hashlib.sha256(msgspec.json.encode(submission.log)).hexdigest()[:32]
    if earlier := _earlier_result(ticket, digest):
        return earlier

    received_at = clock.now()
    verdict = _judge(ticket, submission, replay)
    if duel_id := ticket.options.get("duel"):  # its seed was known in advance
        verdict = replace(verdict, variant=results.DUEL_VARIANT + duel_id, ranks=False)
    played_s = (submission.ticks if verdict.ticks is None else verdict.ticks) / TICKS_PER_SECOND
    if verdict.status == "ranked" and (overrun := timing.overrun(ticket, played_s, received_at)):
        verdict, on_recorded = verdict.held_for(overrun), timing.noting(overrun, on_recorded)
    if submission.claimed_score not in (None, float(verdict.score)):
        scores = {"claimed": submission.claimed_score, "replayed": float(verdict.score)}
        logs.note(level="warning", run=ticket.id, disagreement=scores)
    result = Result(
        run_id=ticket.id,
        player_id=ticket.player_id,
        game=ticket.game,
        variant=tries.VARIANT if ticket.day else verdict.variant,
        score=verdict.score,
        achieved_at=clock.now(),
        status=verdict.status,
        rules_version=ticket.rules_version,
        content_version=ticket.content_version,
        log_digest=digest,
        summary=msgspec.to_builtins(verdict.summary),
    )

    @mysql.transactional
    def store() -> None:
        # The lock holds back a rival log, or a deletion, until this one is saved or rolled back.
        # So no result is committed without its own replay.
        player, apply = players.ask_lock(ticket.player_id), scoring.prepare(result)
        save_replay = replays.prepare(ticket, submission.log)
        results.record(result)
        save_replay()
        if on_recorded:
            on_recorded(result)
        apply(result, player())

    try:
        store()
    except mysql.Duplicate:
        if earlier := _earlier_result(ticket, digest):
            return earlier
        raise
    return result


def _earlier_result(ticket: Ticket, digest: str) -> Result | None:
    """Return the run's result if this same log has finished it, and refuse any other log."""
    earlier = results.find(ticket.id)
    if earlier and earlier.log_digest != digest:
        raise Problem(409, "ticket_used", "This run has been finished already.", field="run")
    return earlier


def _judge(ticket: Ticket, submission: Submission, replay: Callable[[], Verdict]) -> Verdict:
    now = clock.now()
    if now >= ticket.expires_at:
        detail = f"A run must be sent within {tickets.LIFETIME.days} days of its start."
        raise Problem(410, "ticket_expired", detail, field="run")
    if ticket.refusals >= MAX_REFUSALS:
        detail = f"This run has had {MAX_REFUSALS} logs refused, and takes no more."
        raise Problem(409, "too_many_attempts", detail, field="run")
    played = submission.ticks / TICKS_PER_SECOND
    elapsed = (now - ticket.issued_at).total_seconds()
    try:
        if played > elapsed + CLOCK_SLACK_S:
            detail = f"The log holds {played:.0f} s of play, but the run began {elapsed:.0f} s ago."
            raise BadLog(detail, code="log_too_long")
        return replay()
    except BadLog:
        tickets.count_refusal(ticket)
        raise
