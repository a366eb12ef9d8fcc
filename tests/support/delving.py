"""Taking a stored dungeon run to a point of interest, whatever the balance of the day."""

import msgspec

from chalicelib.games.dungeon import store
from chalicelib.games.dungeon.rules import moves
from chalicelib.stores import mongo
from tests.support.checks import ok
from tests.support.dungeon import send, start


def onwards(offered):
    """The first choice, unless it would leave the dungeon."""
    return "deeper" if "deeper" in offered else offered[0]


def overwrite(run_id, run, content=None):
    changed = {"run": msgspec.to_builtins(run), "rules_version": run.rules_version}
    if content:
        changed["content_version"] = store.DUNGEONS.add(content)
    with mongo.database() as database:
        database[store.RUNS].update_one({"_id": run_id}, {"$set": changed})


def one_move_before(api, until, **options):
    """Starts a run with a hero who cannot lose. Gives it, and the move that makes `until` true."""
    view = ok(send(api, start(api, **options), "become:warrior"))
    saved = store.find(view["id"])
    run, content = saved.run, store.DUNGEONS.at(saved.content_version)
    run.hero.vigour = run.hero.hp = 100_000
    while not until(run):
        # At every move, since a change to a score caps it, and the last boss heals as it hurts.
        run.hero.stats = msgspec.structs.replace(run.hero.stats, strength=200)
        before = msgspec.json.encode(run)
        move = onwards([option.move for option in moves.options(run, content)])
        moves.play(run, content, move)
    overwrite(view["id"], msgspec.json.decode(before, type=type(run)))
    return ok(api.get(f"/api/dungeon/runs/{view['id']}")), move


def win(api, **options):
    """Beats the last boss, and gives the finished run."""
    return ok(send(api, *one_move_before(api, lambda run: run.status == "escaped", **options)))
