"""A version of each game's rules that only the tests have, in which one rule differs."""

from chalicelib.games.cybertyper.rules import versions as cybertyper
from chalicelib.games.dungeon.rules import versions as dungeon
from chalicelib.games.empires.rules import versions as empires
from chalicelib.games.platformer.rules import versions as platformer

NEXT = 99
RELEASED = {
    "cybertyper": cybertyper.VERSIONS,
    "platformer": platformer.VERSIONS,
    "dungeon": dungeon.VERSIONS,
    "empires": empires.VERSIONS,
}
CHANGES = {
    "cybertyper": {"landing_damage": 2_500},
    "platformer": {"coin_points": 7, "enterable_pipes": True, "most_awake": 8},
    "dungeon": {"checkpoint_thirds": 0},
    "empires": {"first_attempt_percent": 300},
}
NEXT_RULES = {game: known[1]._replace(**CHANGES[game]) for game, known in RELEASED.items()}


def release_next(monkeypatch):
    for game, known in RELEASED.items():
        monkeypatch.setitem(known, NEXT, NEXT_RULES[game])


def for_twin(rules):
    """The rules as TypeScript spells them."""

    def camel(name):
        first, *rest = name.split("_")
        return first + "".join(map(str.title, rest))

    return {camel(name): value for name, value in rules._asdict().items()}
