"""Bots that play the dungeon by its rules, and ways to play it over HTTP."""

from functools import cache, cached_property
from random import Random

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.games.dungeon import views
from chalicelib.games.dungeon.rules import creation, moves
from tests.support.checks import ok
from tests.support.dungeon_bots import Planner


@cache
def dungeon():
    return seeding.check([project.root() / "seed/dungeon/settings.json"])[0].content


def new_run(seed, hero_class="warrior", stats=creation.EVEN, **options):
    run, _ = creation.new_run("Bot", stats, f"rooms {seed}", f"dice {seed}", **options)
    moves.play(run, dungeon(), f"become:{hero_class}")
    return run


class Sight:
    """What the page would be sent of a run, worked out only as it is looked at."""

    def __init__(self, run):
        self._run = run
        self.options = {option.move: option for option in moves.options(run, dungeon())}
        self.choices = views.of_options(list(self.options.values()))
        self.scene = views.of_scene(run, dungeon())

    @cached_property
    def hero(self):
        return views.of_hero(self._run, dungeon())


def delve(seed, hero_class, stats=creation.EVEN, flees="wisely"):
    """Return a run that the planner has played to its end, always going deeper."""
    run = new_run(seed, hero_class, stats)
    while run.status == "active":
        moves.play(run, dungeon(), choose(run, flees))
    return run


def choose(run, flees="wisely"):
    """The planner's move. It `flees` "wisely", "never" or "always"."""
    sight = Sight(run)
    if flees == "always" and "flee" in sight.options:
        return "flee"
    return Planner(flees=flees != "never").choose(sight, Random(run.moves))


def start(api, name="Ada", method="points", **more):
    return ok(api.post("/api/dungeon/runs", json={"name": name, "method": method, **more}), 201)


def send(api, view, move, **options):
    body = {"version": view["version"], "move": move}
    return api.post(f"/api/dungeon/runs/{view['id']}/moves", json=body, **options)


def script(seed, until, hero_class="warrior", flees="wisely"):
    """The bot's moves up to that point, or None if the run ends first."""
    run, made = new_run(seed, hero_class), [f"become:{hero_class}"]
    while not until(run):
        if run.status != "active":
            return None
        made.append(choose(run, flees))
        moves.play(run, dungeon(), made[-1])
    return made


def rigged(monkeypatch, until, last_move="", **options):
    """Makes the next run one in which the bot gets that far, and gives its moves."""
    from chalicelib.games.dungeon import service

    scripts = ((seed, script(seed, until, **options)) for seed in range(500))
    seed, made = next(
        (seed, made) for seed, made in scripts if made and made[-1].startswith(last_move)
    )
    keys = iter([f"rooms {seed}", f"dice {seed}"])
    monkeypatch.setattr(service, "new_key", lambda: next(keys, "any"))
    return made


def follow(api, view, made):
    for move in made:
        view = ok(send(api, view, move))
    return view


def at_checkpoint(run):
    return run.phase == "checkpoint"
