"""Opening and filling clubs."""

import csv
import io

from chalicelib.accounts import players
from chalicelib.clubs import store
from chalicelib.stores import mysql
from tests.support.accounts import PASSWORD
from tests.support.checks import ok
from tests.support.doodles import as_member

API = "/api/clubs"


class Club:
    """A new club. Each client that it gives out has `player_id`, and its `member` path."""

    def __init__(self, new_client, leader="Teacher", name="Class 4B"):
        self.new_client, self.leader = new_client, as_member(new_client(), leader)
        made = ok(self.leader.post(API, json={"name": name}), 201)
        self.id, self.code, self.url = made["id"], made["code"], f"{API}/{made['id']}"
        self.leader.member = f"{self.url}/members/{made['me']['id']}"

    def knock(self, api, name=None, **options):
        return api.post(f"{API}/join", json={"code": self.code, "name": name}, **options)

    def join(self, name=None, api=None):
        api = api or self.new_client()
        api.member = f"{self.url}/members/{ok(self.knock(api, name))['me']['id']}"
        api.player_id = ok(api.get("/api/me"))["id"]
        return api

    @mysql.transactional
    def fill(self, count):
        """Seat guests without any request, and return their ids."""
        ids = [players.create_guest().id for _ in range(count)]
        for id in ids:
            store.add_member(self.id, id, name=id[:20])
        return ids

    def add_password(self, api, nickname, **options):
        body = {"nickname": nickname, "password": PASSWORD}
        return api.post(f"{self.url}/account", json=body, **options)

    def promote(self, api):
        ok(self.leader.patch(api.member, json={"leader": True}))

    def names(self, api=None):
        return [each["name"] for each in ok((api or self.leader).get(self.url))["members"]]

    def board(self, board="boards/cybertyper-classic", **query):
        entries = ok(self.leader.get(f"{self.url}/{board}", params=query))["entries"]
        return [(each["rank"], each["name"], each["score"]) for each in entries]

    def spreadsheet(self):
        reply = self.leader.get(f"{self.url}/results.csv")
        assert reply.status_code == 200, reply.text
        return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))
