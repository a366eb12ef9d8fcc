"""A race of many scripted racers, who all come from one address and have real sockets."""

import pytest

from tests.support.checks import at_once, ok
from tests.support.sockets import ticket_for
from tests.support.typer import API, words

TICKS_A_KEY = 4


class Classroom:
    """Its opener is called Teacher, and hosts it unless `host` is false. A page's has an `id`."""

    def __init__(self, new_client, open_socket, id=None, opener=None, **settings):
        self._new_client, self._open_socket = new_client, open_socket
        self.opener, self.racers = opener or new_client(), []
        body = {"player_name": "Teacher", "host": True} | settings
        self.id = id or ok(self.opener.post(f"{API}/races", json=body), 201)["id"]
        self.path, self.room = f"{API}/races/{self.id}", f"race:{self.id}"
        if not id:
            self.connect(self.opener)

    def connect(self, api):
        api.socket = self._open_socket(ticket_for(api, self.room))
        api.socket.drain()

    def admit(self, *names):
        """Have these join at the same moment, as new guests."""

        def arrive(name):
            api = self._new_client()
            ok(api.post(f"{self.path}/join", json={"player_name": name}))
            self.connect(api)
            return api

        arrived = at_once(arrive, names)
        self.racers += arrived
        return arrived

    def post(self, api, what, **body):
        return api.post(f"{self.path}/{what}", json=body)

    def seen_by(self, api):
        return ok(api.get(self.path))

    def start(self, number=1):
        return ok(self.post(self.opener, "start", round=number))

    def polled_by(self, api, **figures):
        """Return the reply to a poll, passing over whatever was sent before it."""
        api.socket.say("poll", room=self.room, figures=figures)
        return api.socket.drain()[-1]


def sprint(api, ticket, count):
    """Return the body of a Sprint that types the first words rightly, and those words."""
    typed = [entry["word"] for entry in words(api, run=ticket["id"], count=200)[:count]]
    keys = "".join(f"{word}\n" for word in typed)
    log = {"ticks": ticket["seconds"] * 60, "keys": keys, "gaps": [TICKS_A_KEY] * len(keys)}
    return {"run": ticket["id"], "inputs": log}, typed


@pytest.fixture
def classroom(new_client, open_socket, clock):
    return lambda **settings: Classroom(new_client, open_socket, **settings)
