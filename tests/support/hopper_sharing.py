"""Drafting, proving, publishing and playing stages through the API."""

from chalicelib.games.platformer.rules import replay, setup
from chalicelib.games.platformer.rules.tuning import JUMP, LONGEST_RUN, RIGHT
from chalicelib.games.platformer.rules.versions import VERSIONS
from tests.support.checks import ok
from tests.support.hopper import ticks_of

API = "/api/platformer"
FLAT, PIT = "#" * 24, "#" * 8 + ".." + "#" * 14


def text(title="Hop", hint="Go right.", ground=FLAT):
    settings = f"title: {title}\nlook: meadow\nseconds: 60\nhint: {hint}\n"
    return f"{settings}\n.@...ooo..........F.....\n{ground}\n"


def hops(first=10):
    """An opening of three jumps, which makes a path particular enough to be fingerprinted."""
    return [[first, RIGHT], *[[3, RIGHT | JUMP], [35, RIGHT]] * 3]


def to_the_end(ticket, opening=()):
    """The log of this opening, and then of holding Right until the run ends."""
    stage, rules = ticket["stage"], VERSIONS[ticket["rules_version"]]
    world = setup.new_world(stage["rows"], stage["seconds"], ticket["seed"], False, rules)
    replay.play(world, [*opening, [LONGEST_RUN, RIGHT]])
    return [*opening, [world.tick - ticks_of(opening), RIGHT]]


def draft(api, **settings):
    """The address of a new draft."""
    return (
        f"{API}/drafts/" + ok(api.post(f"{API}/drafts", json={"text": text(**settings)}), 201)["id"]
    )


def start(api, address, **options):
    return ok(api.post(f"{address}/runs", json=options), 201)


def send(api, clock, address, ticket, inputs):
    clock.advance(seconds=ticks_of(inputs) / 60)
    return api.post(f"{address}/runs/{ticket['id']}/finish", json={"inputs": inputs})


def play(api, clock, address, opening=(), **options):
    """Play a draft or a published stage, and give the result."""
    ticket = start(api, address, **options)
    return ok(send(api, clock, address, ticket, to_the_end(ticket, opening)))


def publish(api, clock, opening=(), **settings):
    """A newly published stage, with its `address`."""
    address = draft(api, **settings)
    assert play(api, clock, address, opening)["cleared"]
    stage = ok(api.post(f"{address}/publish"))
    return stage | {"address": f"{API}/published/{stage['id']}"}
