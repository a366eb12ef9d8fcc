"""Results that MongoDB owes MySQL.

A game whose state is a document adds the result to that document's `owed` list, in the write that
earns it. It is delivered straight afterwards, and by the sweep if that fails.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

import msgspec
from msgspec.structs import replace

from chalicelib import logs
from chalicelib.accounts import merging, players
from chalicelib.duels import answers, gains
from chalicelib.duels.gains import Step
from chalicelib.problems import Problem
from chalicelib.runs import contest_scores, results
from chalicelib.runs.results import Result
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import backlog, mongo, mysql

PER_BATCH = 500
CHASES = (answers.prepare_chases, contest_scores.prepare_chases)


def as_document(result: Result, steps: Sequence[Step] = ()) -> mongo.Document:
    """Return a debt. A chased result has the `steps` by which it has grown since its delivery."""
    document: mongo.Document = msgspec.to_builtins(result)
    return document | {"steps": msgspec.to_builtins(list(steps))} if steps else document


def steps_of(debt: mongo.Document) -> list[Step]:
    return msgspec.convert(debt.get("steps", []), list[Step])


@dataclass(frozen=True)
class Debts:
    collection: str
    """It needs a sparse index on `owed.run_id`."""
    scoring: Scoring
    chased: bool = False
    """Whether what its results gain counts in duels and contests that are chases."""

    def try_delivery(self, document_id: str, owed: Sequence[mongo.Document]) -> None:
        """Deliver what is owed. The play itself is safe by now, so an outage does not fail it."""
        try:
            self.deliver(document_id, owed)
        except Problem as problem:
            logs.note(level="warning", undelivered=document_id, because=problem.code)

    def sweep(self) -> int:
        def due(most: int) -> list[str]:
            with mongo.database() as database:
                owing = database[self.collection].find({"owed.run_id": {"$exists": True}}, ["owed"])
                debts.update((each["_id"], each["owed"]) for each in owing.limit(most))
            return list(debts)

        debts: dict[str, list[mongo.Document]] = {}
        return backlog.work_off(due, lambda id: self.deliver(id, debts.pop(id)), PER_BATCH)

    def deliver(self, document_id: str, owed: Sequence[mongo.Document]) -> None:
        if not owed:
            return
        for debt in owed:
            self._record(msgspec.convert(debt, Result), steps_of(debt))
        with mongo.database() as database:
            database[self.collection].update_one({"_id": document_id}, {"$pullAll": {"owed": owed}})

    @mysql.transactional
    def _record(self, result: Result, steps: Sequence[Step]) -> None:
        owner, earlier = players.ask_lock(result.player_id), results.ask(result.run_id)
        apply = self.scoring.prepare(result)
        since = min([result.achieved_at, *(step.at for step in steps)])
        chases = [prepare(result, since) for prepare in CHASES if self.chased]
        if (player := owner()) is None:  # merged or deleted in the meantime
            if joined := merging.joined_by(result.player_id):
                self._record(replace(result, player_id=joined), steps)
        elif (stored := earlier()) is None or result.score > stored.score:
            results.record_if_higher(result)
            apply(replace(result, status=stored.status) if stored else result, player)
            if not (stored and stored.status == "removed"):
                for add in chases:
                    add(gains.beyond(stored.score if stored else Decimal(0), result, steps))
