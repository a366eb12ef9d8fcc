"""Challenging a friend without a browser."""

from tests.support import hopper_sharing as sharing
from tests.support import typer
from tests.support.checks import ok

API = "/api/duels"


def ask(api, game, run=None):
    return api.post(API, json={"game": game, "run": run})


def send(api, game, run=None):
    return ok(ask(api, game, run), 201)


def read(api, duel, **query):
    return ok(api.get(f"{API}/{duel['id']}", params=query))


def typed(api, clock, words=3, name="Ada"):
    """A challenge to beat a run of so many words."""
    record = ok(typer.send(api, typer.start(api, name).shoot(words), clock), 201)
    return send(api, "cybertyper", record["id"]) | {"run": record["id"]}


def start_typing(api, duel):
    return typer.play(api, ok(api.post(f"{typer.API}/duels/{duel['id']}/runs", json={}), 201))


def answer(api, clock, duel, words):
    """Shoot so many of a challenge's words, and give the run's id."""
    return ok(typer.send(api, start_typing(api, duel).shoot(words), clock), 201)["id"]


def hop(api, clock, duel, opening=()):
    """Hold Right through a challenge's stage, and give the ticket and the result."""
    address = f"{sharing.API}/duels/{duel['id']}"
    ticket = sharing.start(api, address, rules_versions=list(sharing.VERSIONS))
    inputs = sharing.to_the_end(ticket, opening)
    return ticket, ok(sharing.send(api, clock, address, ticket, inputs))
