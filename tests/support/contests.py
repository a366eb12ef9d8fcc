"""Setting a club's contest, and taking part in it."""

from datetime import timedelta

from chalicelib import clock
from tests.support import typer
from tests.support.checks import ok
from tests.support.classroom import sprint


def local(**from_now):
    return f"{clock.now() + timedelta(**from_now):%Y-%m-%dT%H:%M}"


def ask_for(club, **form):
    """By default, a Sprint that is open from now for two hours."""
    usual = {"kind": "cybertyper.sprint", "zone": "UTC", "ends": local(hours=2)}
    return club.leader.post(f"{club.url}/contests", json=usual | form)


class Contest:
    def __init__(self, club, made=None, **form):
        self.club, self.made = club, made or ok(ask_for(club, **form), 201)
        self.id = self.made["id"]
        self.url = f"{club.url}/contests/{self.id}"

    def start(self, api, game=typer.API, **options):
        path = f"{game}/clubs/{self.club.id}/contests/{self.id}/runs"
        return api.post(path, json={}, **options)

    def enter(self, api):
        return api.post(f"{self.url}/entry")

    def begin_sprint(self, api, words):
        return sprint(api, ok(self.start(api), 201), words)[0]

    def sprint(self, api, clock, words):
        """Play a try in which so many words are typed, and return its record."""
        run = self.begin_sprint(api, words)
        clock.advance(seconds=31)
        return ok(api.post(f"{typer.API}/ranking", json=run), 201)

    def seen(self, api=None, **query):
        return ok((api or self.club.leader).get(self.url, params=query))

    def places(self, **query):
        return [(each["place"], each["name"]) for each in self.seen(**query)["places"]]
