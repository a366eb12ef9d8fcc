"""A game for tests only, whose players make doodles."""

from pathlib import Path

from msgspec import Struct

from arcade_ops.local import backend
from arcade_ops.local.front_door import FrontDoor
from chalicelib import catalog
from chalicelib.accounts import sessions
from chalicelib.accounts.callers import CallerIfKnown, CallerOrNewGuest
from chalicelib.creations import service
from chalicelib.creations.kinds import CreationKind
from chalicelib.creations.models import Content, Creation
from chalicelib.game import Game
from chalicelib.live import gateway
from chalicelib.web.call import Call
from chalicelib.web.gateway import mount
from chalicelib.web.routes import Routes
from tests.support.accounts import registered
from tests.support.checks import ok
from tests.support.stack import serving

dropped = []
DOODLE = CreationKind("doodle", most_per_author=3, on_delete=dropped.append)
STAMP = CreationKind("stamp", needs_account=False, on_delete=dropped.append)
routes = Routes("/api/doodles", tag="Doodles")
DOODLES = Game("doodles", routes, Path(), creations=[DOODLE, STAMP])


class NewDoodle(Struct):
    title: str
    text: str = ""
    stamp: str | None = None


class Finish(Struct):
    run: str
    cleared: bool = False


@routes.post("", status=201, limit=service.NEW_CREATIONS)
def draw(player: CallerOrNewGuest, body: NewDoodle) -> Creation:
    if body.stamp:
        return service.create(STAMP, player, title=body.title, content=service.naming(body.stamp))
    content, details = service.holding(body.text), {"length": len(body.text)}
    return service.create(DOODLE, player, title=body.title, content=content, details=details)


@routes.get("/{doodle_id}")
def read(player: CallerIfKnown, doodle_id: str) -> Content:
    return service.open_link(DOODLE, doodle_id, player)[1]


@routes.post("/{doodle_id}/runs")
def play(player: CallerOrNewGuest, doodle_id: str, body: Finish) -> None:
    service.count_play(doodle_id, run_id=body.run, player_id=player.id, cleared=body.cleared)


class Doodles:
    def __init__(self, address):
        self.url = f"{address}/api/doodles"

    def draw(self, api, title="Cat", **body):
        return api.post(self.url, json={"title": title, **body})

    def made(self, api, title="Cat", *, listed=False, **body):
        """Return the path of a new creation."""
        path = "/api/creations/" + ok(self.draw(api, title, **body), 201)["id"]
        if listed:
            ok(api.patch(path, json={"listed": True}))
        return path

    def read(self, api, path):
        return api.get(f"{self.url}/{id_of(path)}")

    def play(self, api, path, run, **body):
        ok(api.post(f"{self.url}/{id_of(path)}/runs", json={"run": run, **body}))


def id_of(path):
    return path.rpartition("/")[2]


def as_member(api, nickname):
    """Log a client in to a new account, without the cost of a password."""
    call = Call("POST", {}, "")
    api.player_id = registered(nickname)
    sessions.begin(call, api.player_id)
    api.headers["Cookie"] = call.new_cookies[sessions.COOKIE].partition(";")[0]
    return api


def served(arcade, monkeypatch, tmp_path):
    """Serve the game behind a second front door to the arcade's databases, as a fixture."""
    dropped.clear()
    for kind in DOODLES.creations:
        monkeypatch.setitem(catalog.CREATION_KINDS, kind.id, kind)
    app, sender = backend.load_app(), gateway.sender
    mount(app, [DOODLES.routes], catalog.GIVEN)
    with serving(FrontDoor(app, tmp_path)) as address:
        gateway.sender = sender  # sockets stay with the first door
        yield Doodles(address)
