"""A guest's runs pass to the account that they log in to."""

from unittest.mock import Mock

import pytest

from chalicelib.games.dungeon import service, store
from chalicelib.games.dungeon.game import DUNGEON
from chalicelib.runs import results
from chalicelib.stores import mysql
from tests.support.accounts import sign_up
from tests.support.checks import ok, problem
from tests.support.dungeon import at_checkpoint, follow, rigged, send, start

HOLDING = DUNGEON.holdings[0]


@pytest.fixture
def account(new_client):
    client = new_client()
    sign_up(client)
    return client


@pytest.fixture
def checkpoint(api, monkeypatch):
    made = rigged(monkeypatch, at_checkpoint)
    return follow(api, start(api), made)


def id_of(client):
    return ok(client.get("/api/me"))["id"]


def test_the_summary_counts_the_guests_runs(api, account):
    start(api)
    assert HOLDING.summarise(id_of(api)) == "a dungeon run"
    start(api)
    assert HOLDING.summarise(id_of(api)) == "2 dungeon runs"
    assert HOLDING.summarise(id_of(account)) is None


def test_an_undelivered_escape_goes_to_the_account(api, account, checkpoint, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(results, "record_if_higher", Mock(side_effect=mysql.Contended))
        left = ok(send(api, checkpoint, "leave"))
    for _ in range(2):
        HOLDING.merge_documents(id_of(api), id_of(account))
    service.DEBTS.sweep()
    assert results.find(left["id"]).player_id == id_of(account)
    assert ok(account.get(f"/api/dungeon/runs/{left['id']}")) == left


def test_a_move_in_flight_does_not_undo_the_merge(api, account, checkpoint, monkeypatch):
    ids, record_move = (id_of(api), id_of(account)), store.record_move

    def merge_first(saved):
        HOLDING.merge_documents(*ids)
        return record_move(saved)

    monkeypatch.setattr(store, "record_move", merge_first)
    problem(send(api, checkpoint, "leave"), 404, "unknown_run")
    left = ok(send(account, checkpoint, "leave"))
    assert results.find(left["id"]).player_id == id_of(account)
