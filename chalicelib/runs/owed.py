"""Results that MongoDB owes MySQL.

A game whose state is a document adds the result to that document's `owed` list, in the write that
earns it. It is delivered straight afterwards, and by the sweep if that fails.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from chalicelib import logs
from chalicelib.accounts import merging, players
from chalicelib.duels import answers
from chalicelib.problems import Problem
from chalicelib.runs import results
from chalicelib.runs.results import Result
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import backlog, mongo, mysql

PER_BATCH = 500


def as_document(result: Result) -> mongo.Document:
    document: mongo.Document = msgspec.to_builtins(result)
    return document


@dataclass(frozen=True)
class Debts:
    collection: str
    """It needs a sparse index on `owed.run_id`."""
    scoring: Scoring
    chased: bool = False
    """Whether what its results gain counts in duels that are chases."""

    def try_delivery(self, document_id: str, owed: Sequence[mongo.Document]) -> None:
        """Deliver what is owed. The play itself is safe by now, so an outage does not fail it."""
        try:
            self._deliver(document_id, owed)
        except Problem as problem:
            logs.note(level="warning", undelivered=document_id, because=problem.code)

    def sweep(self) -> int:
        def due(most: int) -> list[str]:
            with mongo.database() as database:
                owing = database[self.collection].find({"owed.run_id": {"$exists": True}}, ["owed"])
                debts.update((each["_id"], each["owed"]) for each in owing.limit(most))
            return list(debts)

        debts: dict[str, list[mongo.Document]] = {}
        return backlog.work_off(due, lambda id: self._deliver(id, debts.pop(id)), PER_BATCH)

    def _deliver(self, document_id: str, owed: Sequence[mongo.Document]) -> None:
        if not owed:
            return
        for result in msgspec.convert(owed, list[Result]):
            self._record(result)
        with mongo.database() as database:
            database[self.collection].update_one({"_id": document_id}, {"$pullAll": {"owed": owed}})

    @mysql.transactional
    def _record(self, result: Result) -> None:
        owner, earlier = players.ask_lock(result.player_id), results.ask(result.run_id)
        apply = self.scoring.prepare(result)
        chase = answers.prepare_chases(result) if self.chased else None
        if (player := owner()) is None:  # merged or deleted in the meantime
            if joined := merging.joined_by(result.player_id):
                self._record(replace(result, player_id=joined))
        elif (stored := earlier()) is None or result.score > stored.score:
            results.record_if_higher(result)
            apply(replace(result, status=stored.status) if stored else result, player)
            if chase and not (stored and stored.status == "removed"):
                chase(result.score - (stored.score if stored else 0))
