"""Damaged and swollen input to each parser that a request can reach, under caps on time and memory.

Each try takes a request that works, and mutates one value in it, from a fixed seed.
"""

import random
import time
import tracemalloc

import msgspec
import pytest

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.operations import dispatch, logos
from chalicelib.stores import mysql
from chalicelib.web.parsing import MAX_BODY_BYTES
from tests.support import duels, hopper, typer
from tests.support import hopper_sharing as sharing
from tests.support.checks import ok
from tests.support.contests import local
from tests.support.pictures import png
from tests.support.staff import CONSOLE, as_owner

MOST_SECONDS, MOST_MB = 5, 100
TRIES, TRIES_IN_FULL = 3, 200
# Each of these tries reads a whole game's content, which takes ten times as long.
SEED_FILE_TRIES_IN_FULL = 60
SCRAPS = [
    *"\0\n\r\t ,;:\"'\\/[]{}#@%&?=-.\ufeff\u202e\u0301\u200dé星😀İ",
    *("1e999", "NaN", "9" * 30, "-1", "1. ", "```", "<a ", '{"a":', "\\ud800", "%00", "../"),
]
NUMBERS = [-1, 0, 1, 0.5, 31, 72_000, 2**31, 2**63, 10**30, 1e308, None, "1"]
SIZES = [60, 400, 15_000, MAX_BODY_BYTES // 3, MAX_BODY_BYTES * 2 // 3]
CSV = 'word,level,points\ncat,1,10\n"ice, cream",2,20\nhippopotamus,3,30\n'
SEEDS = ("platformer/1-1.txt", "empires/easy.json", "empires/buildings.json", "dungeon/events.json")


def mutated(value, dice):
    if isinstance(value, dict):
        name = dice.choice(list(value))
        return value | {name: mutated(value[name], dice)}
    if isinstance(value, list):
        at = dice.randrange(len(value))
        if dice.random() < 0.3:
            return value * (dice.choice(SIZES) // len(str(value)))
        return [*value[:at], mutated(value[at], dice), *value[at + 1 :]]
    if isinstance(value, str | bytes):
        for _ in range(dice.randint(1, 3)):
            value = spliced(value, dice)
        return value
    return dice.choice(NUMBERS)


def spliced(text, dice):
    """Replace a little of it with a scrap or a part of itself, perhaps over and over."""
    start = dice.randint(0, len(text))
    end = start + dice.choice([0, 1, 4, 40, len(text)])
    scrap = dice.choice(SCRAPS)
    if isinstance(text, bytes):
        scrap = dice.choice([scrap.encode(), dice.randbytes(4), b"\xff" * 4])
    scrap = dice.choice([scrap, text[start:end][:80] or scrap, scrap[:0]])
    times = (dice.choice(SIZES) - len(text)) // len(scrap) if scrap and dice.random() < 0.4 else 1
    return text[:start] + scrap * times + text[end:]


class Requests:
    """Each method returns a method, an address and a query or body that work."""

    def __init__(self, api, clock, dice):
        self._api, self._clock, self._dice = api, clock, dice

    def word_list_text(self):
        text = self._dice.choice([CSV, "1. cat\n2. dog\n", '[{"word": "cat"}, {"word": "dog"}]'])
        return "POST", f"{typer.API}/lists/preview", {"text": text}

    def word_list_file(self):
        self._make_room()
        file = CSV.encode(self._dice.choice(["utf-8-sig", "utf-16", "cp1252"]))
        return "POST", f"{typer.API}/lists", {"title": "Pets", "file": file}

    def stage_text(self):
        mysql.execute("DELETE FROM platformer_drafts")
        text = (project.root() / "seed/platformer/1-2.txt").read_text()
        return "POST", f"{sharing.API}/drafts", {"text": text}

    def stage_file(self):
        method, address, fields = self.stage_text()
        encoding = self._dice.choice(["utf-8-sig", "utf-16", "cp1252"])
        return method, address, {"file": fields["text"].encode(encoding)}

    def key_log(self):
        game = typer.start(self._api, "Typist").shoot(3)
        self._clock.advance(minutes=1)
        return "POST", f"{typer.API}/ranking", {"inputs": game.log, "run": game.ticket["id"]}

    def button_log(self):
        ticket = hopper.start(self._api)
        self._clock.advance(minutes=20)
        inputs = sharing.to_the_end(ticket, sharing.hops())
        return "POST", f"{sharing.API}/runs/{ticket['id']}/finish", {"inputs": inputs}

    def challenge(self):
        sent = duels.typed(self._api, self._clock, name="Typist")
        return self._dice.choice(
            [
                ("POST", duels.API, {"game": "cybertyper", "run": sent["run"]}),
                ("POST", f"{duels.API}/{sent['id']}/name", {"name": "Zed"}),
                ("POST", f"{duels.API}/seen", {"through": self._clock.now.isoformat()}),
            ]
        )

    def contest(self):
        times = {"starts": local(hours=1), "ends": local(hours=9), "zone": "America/New_York"}
        form = {"kind": "cybertyper.sprint", "title": "Cup", "tries": 3, "weekly": True}
        settings = {"seconds": "30", "list": "english-200"}
        return "POST", f"{self._club()}/contests", form | times | {"settings": settings}

    def link(self):
        self._make_room()
        made = ok(self._api.post(f"{typer.API}/lists", json={"title": "Pets", "text": "cat"}), 201)
        link = f"https://arcade.example/cybertyper/lists/{made['id']}?from=chat"
        form = {"kind": "cybertyper.sprint", "zone": "UTC", "ends": local(hours=1)}
        club = self._club()
        return self._dice.choice(
            [
                ("POST", f"{club}/shelf", {"creation": link}),
                ("POST", f"{club}/contests", form | {"settings": {"list": link}}),
                ("GET", f"{CONSOLE}/featured/candidates", {"text": link}),
            ]
        )

    def logo(self):
        site = project.root() / "static_site"
        others = [site / "src/games/dungeon/still.webp", site / "public/cards/platformer.jpg"]
        logo = self._dice.choice([png(), *(file.read_bytes() for file in others)])
        return "PATCH", f"{CONSOLE}/arcade", {"logo": logo}

    def seed_file(self):
        file = project.root() / "seed" / self._dice.choice(SEEDS)
        files = [{"name": file.name, "data": file.read_bytes()}]
        return "POST", f"{CONSOLE}/content/check", {"files": files}

    def _make_room(self):
        for each in ok(self._api.get("/api/creations/mine"))["creations"]:
            ok(self._api.delete(f"/api/creations/{each['id']}"))

    def _club(self):
        mysql.execute("DELETE FROM clubs")
        return "/api/clubs/" + ok(self._api.post("/api/clubs", json={"name": "Owls"}), 201)["id"]


def send(api, method, address, fields):
    mysql.execute("DELETE FROM rate_limits")
    if method == "GET":
        return api.get(address, params={name: text[:2000] for name, text in fields.items()})
    body = msgspec.json.encode(fields)  # which gives bytes as base64
    return api.request(method, address, content=body, headers={"Content-Type": "application/json"})


@pytest.mark.parametrize("parser", [name for name in vars(Requests) if not name.startswith("_")])
def test_any_damage_is_read_or_refused_soon_and_in_little_memory(
    api, clock, full, monkeypatch, parser
):
    monkeypatch.setattr(logos, "LARGEST_SIDE", 1200)  # the only JPEG at hand is that wide
    if parser == "seed_file":  # which is read together with the rest of the seed folder
        dispatch.perform(seeding.request([], keep_chosen=True))
    dice = random.Random(parser)
    working = getattr(Requests(as_owner(api), clock, dice), parser)
    assert (reply := send(api, *working())).is_success, reply.text
    in_full = SEED_FILE_TRIES_IN_FULL if parser == "seed_file" else TRIES_IN_FULL
    for number in range(in_full if full else TRIES):
        method, address, fields = working()
        request = method, address, mutated(fields, dice)
        about = f"try {number}: {str(request)[:600]}"
        started = time.process_time()  # the server is in this process
        reply = send(api, *request)
        assert time.process_time() - started < MOST_SECONDS, about
        assert reply.status_code < 500, about
        assert reply.status_code not in (401, 403, 429), about
        tracemalloc.start()  # apart, since tracing slows it severalfold
        try:
            send(api, *request)
            assert tracemalloc.get_traced_memory()[1] < MOST_MB * 2**20, about
        finally:
            tracemalloc.stop()
