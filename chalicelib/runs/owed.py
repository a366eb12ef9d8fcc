"""Results that MongoDB owes MySQL.

A game whose state is a document adds the result to that document's `owed` list, in the write that
earns it. It is delivered straight afterwards, and by the sweep if that fails.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from chalicelib import logs
from chalicelib.accounts import merging
from chalicelib.problems import Problem
from chalicelib.runs import results
from chalicelib.runs.results import Result
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import backlog, mongo, mysql

PER_SWEEP = 500


def as_document(result: Result) -> mongo.Document:
    document: mongo.Document = msgspec.to_builtins(result)
    return document


@dataclass(frozen=True)
class Debts:
    collection: str
    """It needs a sparse index on `owed.run_id`."""
    scoring: Scoring

    def try_delivery(self, document_id: str, owed: Sequence[mongo.Document]) -> None:
        """Deliver what is owed. The play itself is safe by now, so an outage does not fail it."""
        try:
            self._deliver(document_id, owed)
        except Problem as problem:
            logs.note(level="warning", undelivered=document_id, because=problem.code)

    def sweep(self) -> int:
        with mongo.database() as database:
            owing = database[self.collection].find({"owed.run_id": {"$exists": True}}, ["owed"])
            debts = {document["_id"]: document["owed"] for document in owing.limit(PER_SWEEP)}
        return backlog.for_each(debts, lambda id: self._deliver(id, debts[id]))

    def _deliver(self, document_id: str, owed: Sequence[mongo.Document]) -> None:
        if not owed:
            return
        self._record(msgspec.convert(owed, list[Result]))
        with mongo.database() as database:
            database[self.collection].update_one({"_id": document_id}, {"$pullAll": {"owed": owed}})

    @mysql.transactional
    def _record(self, due: list[Result]) -> None:
        if (owner := merging.lock_owner(due[0].player_id)) is None:  # deleted in the meantime
            return
        for result in (msgspec.structs.replace(each, player_id=owner.id) for each in due):
            results.record_if_higher(result)
            self.scoring.apply(results.find(result.run_id) or result)  # it may have been removed
