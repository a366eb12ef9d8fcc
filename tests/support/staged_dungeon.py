"""Content, runs and dice that the seed's tuning cannot change, for tests of the dungeon's rules."""

import json
from functools import cache

import msgspec

from arcade_ops import project
from chalicelib.content import kinds
from chalicelib.content.files import SeedFile
from chalicelib.games.dungeon import views
from chalicelib.games.dungeon.models import Frame
from chalicelib.games.dungeon.rules import boons, creation, intents, moves, rewards
from chalicelib.games.dungeon.rules.content import DiceFormula, Dungeon, Species
from chalicelib.games.dungeon.rules.state import HERO, Monster, Room, Turn
from chalicelib.games.dungeon.seed_files import DUNGEON_FILES

DEPTHS = range(1, 5)
ROOM_KINDS = ("monsters", "guardian", "trap", "shrine", "treasure")
FOE = {"hp": 6, "ac": 10, "accuracy": 1, "damage": "1d4", "xp": 30, "gold": 2}
LEAST_FILES = {
    "settings": {"rooms_per_checkpoint": 3, "relic": "a pebble", "relic_bonus": 1},
    "monsters": [
        FOE | {"name": f"{rank} {depth}", "depth": depth, "rank": rank}
        for depth in DEPTHS
        for rank in ("common", "guardian")
    ],
    "items": [
        {"name": "Stick", "kind": "weapon", "depth": depth, "price": 1, "power": "1d6"}
        for depth in DEPTHS
    ],
    "rooms": [{"title": kind, "kind": kind, "text": "Bare."} for kind in ROOM_KINDS],
}


def checked(files):
    """Read files that are given by name, as what their JSON holds."""
    given = [SeedFile(f"{name}.json", json.dumps(body).encode()) for name, body in files.items()]
    return kinds.check(DUNGEON_FILES, given)


def loaded(files):
    result = checked(files)
    assert result.findings.mistakes == []
    return result.content


@cache
def first_release():
    """Return the content of the four files that the first release shipped."""
    pin = json.loads((project.root() / "tests/fixtures/pins/dungeon-1.json").read_bytes())
    return msgspec.convert(pin["content"], Dungeon)


def first_release_files():
    def entry(struct):
        fields = msgspec.structs.asdict(struct).items()
        return {k: str(v) if isinstance(v, DiceFormula) else v for k, v in fields if v}

    def monster(species):
        fields = entry(species)
        return fields | ({"rank": "guardian"} if fields.pop("guardian", False) else {})

    def item(thing):
        return {k: v for k, v in entry(thing).items() if (k, v) != ("power", "0")}

    world = first_release()
    return {
        "settings": {name: getattr(world, name) for name in LEAST_FILES["settings"]},
        "monsters": list(map(monster, world.monsters)),
        "items": list(map(item, world.items)),
        "rooms": list(map(entry, world.rooms)),
    }


@cache
def world():
    """Return a dungeon with some of everything, and five rooms to a depth."""
    ranks = {"common": (3, 30), "elite": (2, 90), "guardian": (3, 120)}
    tough = {"bonuses": [{"to": "ac", "amount": 1}]}
    stun = {"focus": 1, "aim": "one", "by": "nothing", "then": [{"do": "interrupt"}]}
    answers = [
        {"label": "Leave", "success": {"text": "You go."}},
        {"label": "Try", "test": "strength", "difficulty": 10, "success": {"text": "Done."}},
    ]
    files = {
        "settings": LEAST_FILES["settings"] | {"rooms_per_checkpoint": 5},
        "monsters": [
            FOE | {"name": f"{rank} {depth}{letter}", "depth": depth, "rank": rank, "xp": xp}
            for depth in DEPTHS
            for rank, (count, xp) in ranks.items()
            for letter in "xyz"[:count]
        ],
        "items": [item | {"name": f"Stick {item['depth']}"} for item in LEAST_FILES["items"]],
        "rooms": [
            {"title": f"{kind} room {number}", "kind": kind, "text": "Bare."}
            for kind in ROOM_KINDS
            for number in range(4)
        ],
        "events": [{"title": f"Odd {n}", "text": "Well?", "answers": answers} for n in range(6)],
        "perks": [
            *({"perk": f"Knack {number}"} | tough for number in range(10)),
            *({"perk": f"Stun {number}", "ability": stun} for number in range(2)),
            {"perk": "Sorcery", "class": "mage"} | tough,
        ],
        "relics": [{"relic": f"Ring {number}"} | tough for number in range(6)],
    }
    return loaded(files)


class Stacked:
    """Dice that give these faces in turn, and then tens, or the highest of a smaller die."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def below(self, limit):
        return min(limit, self.faces.pop(0) if self.faces else 10) - 1


class Loaded:
    """Dice of which every d20 shows one face, and every other die another, or its highest."""

    def __init__(self, d20, face):
        self.d20, self.face = d20, face

    def below(self, limit):
        return (self.d20 if limit == 20 else min(self.face, limit)) - 1


def begin(seed=1, hero_class="warrior", stats=creation.EVEN, *, content=None, **options):
    """Return a run in its first room, with any scores, or with None, rolled ones."""
    bought = stats and creation.EVEN
    run, _ = creation.new_run("Ada", bought, f"rooms {seed}", f"dice {seed}", **options)
    run.hero.stats = stats or run.hero.stats
    moves.play(run, content or world(), f"become:{hero_class}")
    return run


def foe(*pattern, **figures):
    """Return a species with 40 HP and AC 12, which strikes at +5 for 1d6+2."""
    plain = Species(
        name="Foe", icon="", depth=1, guardian=False, hp=40, ac=12, accuracy=5,
        damage=DiceFormula(1, 6, 2), initiative=0, xp=20, gold=DiceFormula(bonus=7), traits=[],
        pattern=list(pattern), summons="common 1x",
    )  # fmt: skip
    return msgspec.structs.replace(plain, **figures)


def fight(*species, hero_class="warrior", perks=(), **options):
    """Return a run on the hero's turn against Foe0, Foe1..., with 50 gold.

    The warrior has AC 13, +3 to hit and 1d8+1.
    """
    run = begin(1, hero_class, **options)
    for perk in perks:
        boons.grant(run.hero, perk, run.hero.perks)
    monsters = [Monster(f"Foe{place}", kind, kind.hp) for place, kind in enumerate(species)]
    order = [(HERO, 20), *((place, 1) for place in range(len(species)))]
    run.room = Room(run.room.chamber, monsters, order=order)
    run.hero.gold, run.phase = 50, "combat"
    for monster in monsters:
        intents.bring_in(Turn(run, world()), monster)
    return run


def at_the_doors(seed, cleared=2, *, depth=1, intelligence=10, content=None):
    """Return a run that has just cleared that many rooms of a depth, with nothing left to take."""
    stats = msgspec.structs.replace(creation.EVEN, intelligence=intelligence)
    run = begin(seed, stats=stats, content=content)
    run.depth, run.cleared, run.room = depth, cleared - 1, Room(run.room.chamber)
    rewards.clear_room(Turn(run, content or world()))
    return run


def play(run, move, *faces, content=None):
    """Play a move with stacked dice, and return its events."""
    run.dice = Stacked(*faces)
    return moves.play(run, content or world(), move)


def told(events):
    return " | ".join(event.text for event in events)


def choices(run, content=None):
    return {option.move: option for option in moves.options(run, content or world())}


def view_of(run, content=None):
    frame = Frame([], views.of_scene(run, content or world()))
    return views.of_run("", run, content or world(), frames=[frame], day=None)
