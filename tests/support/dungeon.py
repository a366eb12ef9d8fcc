"""Bots that play the dungeon by its rules, and ways to play it over HTTP."""

from functools import cache

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.games.dungeon.rules import creation, gear, moves, sheet, traits
from chalicelib.games.dungeon.rules.state import Turn
from tests.support.checks import ok


def mean(throw):
    return throw.count * (throw.sides + 1) / 2 + throw.bonus


@cache
def dungeon():
    return seeding.check([project.root() / "seed/dungeon/settings.json"])[0].content


def new_run(seed, hero_class="warrior", stats=creation.EVEN):
    run, _ = creation.new_run("Bot", stats, f"rooms {seed}", f"dice {seed}")
    moves.play(run, dungeon(), f"become:{hero_class}")
    return run


def delve(seed, hero_class, stats=creation.EVEN, flees="wisely"):
    """It always goes deeper."""
    run = new_run(seed, hero_class, stats)
    while run.status == "active":
        moves.play(run, dungeon(), choose(run, flees))
    return run


def choose(run, flees="wisely"):
    offered = {option.move for option in moves.options(run, dungeon())}
    wishes = _in_danger(run, flees) if "flee" in offered else _at_leisure(run)
    return next(move for move in wishes if move in offered)


def _using(run, *effects):
    return (f"use:{slot}" for slot, item in enumerate(run.hero.pack) if item.effect in effects)


def _threat(turn, monster):
    blows = 2 if "twice" in monster.species.traits else 1
    chance = sheet.chance(traits.accuracy(turn, monster), sheet.armour_class(turn.hero))
    return blows * chance * mean(traits.damage(monster)) + ("poison" in monster.species.traits)


def _in_danger(run, flees):
    turn, hero = Turn(run, dungeon()), run.hero
    foes = sorted(turn.foes.items(), key=lambda foe: foe[1].hp / _threat(turn, foe[1]))
    rounds = toll = 0
    for _, monster in foes:
        blow = sheet.chance(sheet.accuracy(hero), monster.species.ac) * mean(sheet.damage(hero))
        rounds += monster.hp / max(1, blow) * (2 if "ethereal" in monster.species.traits else 1)
        toll += rounds * _threat(turn, monster)
    toll *= 0.6 if hero.focus else 1
    guarded = run.room.chamber.kind == "guardian"
    if guarded:  # the one thing to gain is a guardian without an escort
        outmatched = run.phase == "encounter" and len(foes) > 1 and hero.hp > 8
    else:
        outmatched = toll > hero.hp * (0.5 if run.phase == "encounter" else 0.9)
    if flees == "always" or (flees == "wisely" and outmatched):
        yield from _using(run, "vanish")
        yield from ["flee"] if flees == "always" or hero.hp > run.depth + 3 or hero.gold else []
    yield "fight"
    if hero.hp < 2.5 * sum(_threat(turn, monster) for _, monster in foes) and rounds > 1:
        yield from _using(run, "heal")
    if guarded and rounds > 3:
        yield from _using(run, "might", "stoneskin", "sleep", "bolt", "blast")
    if toll > hero.hp / 3 and len(foes) > 1:
        yield from _using(run, "blast")
    if guarded or toll > hero.hp / 4:
        yield from ("ability", f"ability:{foes[0][0]}")
    yield f"attack:{foes[0][0]}"


def _worth(hero, item):
    spells = item.spell * (0.8 if hero.hero_class == "mage" else 0.1)
    return (
        mean(item.power) + item.accuracy * 0.6 + (spells if item.kind == "weapon" else spells / 2)
    )


def _better(hero, item):
    worn = hero.weapon if item.kind == "weapon" else hero.armour
    return not item.effect and _worth(hero, item) > _worth(hero, worn)


def _at_leisure(run):
    hero = run.hero
    missing = sheet.max_hp(hero) - hero.hp
    yield from ["rest"] if missing > sheet.max_hp(hero) / 5 else ["meditate"]
    yield from ("open", "disarm") if hero.hp > 7 * (run.depth + 1) else ("pass", "edge")
    yield from _using(run, "vigour", "enchant")
    for slot, item in enumerate(hero.pack):
        if not item.effect:
            yield f"{'equip' if _better(hero, item) else 'drop'}:{slot}"
        elif run.cleared < dungeon().rooms_per_checkpoint:
            spent = item.effect == "focus" and not hero.focus
            if spent or (item.effect == "heal" and missing > mean(gear.power(hero, item))):
                yield f"use:{slot}"
    for place, item in sorted(enumerate(run.room.items), key=lambda pair: bool(pair[1].effect)):
        if item.effect or _better(hero, item):
            yield from (f"take:{place}", f"buy:{place}")
    yield from ("onward", "deeper")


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
