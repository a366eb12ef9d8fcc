"""MongoDB's own count of what the two saved games read, behind a short history and a long one."""

from contextlib import contextmanager

from chalicelib.games.dungeon import keeping
from chalicelib.games.dungeon import service as dungeon_service
from chalicelib.games.dungeon import store as dungeon_store
from chalicelib.games.empires import settling as empires_settling
from chalicelib.games.empires import store as empires_store
from chalicelib.games.empires.ledger import every_entry
from chalicelib.stores import mongo
from tests.support import dungeon, empires
from tests.support.checks import ok

HISTORY = 2000


@contextmanager
def profiled(found):
    """Note each operation on the games' collections, with the most keys or documents it read."""
    with mongo.database() as database:
        database.command("profile", 2)
    try:
        yield
    finally:
        with mongo.database() as database:
            database.command("profile", 0)
            for each in database.system.profile.find({"ns": {"$regex": "dungeon_|empires_"}}):
                read = max(each.get("keysExamined", 0), each.get("docsExamined", 0))
                found.append((read, each["command"]))
            database.system.profile.drop()


def copy(collection, vary):
    with mongo.database(30) as database:
        model = database[collection].find_one()
        database[collection].insert_many(model | vary(model, number) for number in range(HISTORY))


def test_no_dungeon_request_or_job_reads_a_players_whole_history(api, clock):
    def finished(model, number):
        run = model["run"] | {"status": ("dead", "escaped")[number % 2]}
        return {"_id": f"old {number}", "run": run, "started_at": number, "review_at": 2**60}

    view = dungeon.start(api)
    copy(dungeon_store.RUNS, finished)
    reads = []
    with profiled(reads):
        ok(dungeon.send(api, view, "become:mage"))
        ok(api.get(f"/api/dungeon/runs/{view['id']}"))
        ok(api.get("/api/dungeon/runs", params={"before": "old 1000"}))
        assert "100 or more dungeon runs" in ok(api.get("/api/me/summary"))["items"]
        next(dungeon_service.export(ok(api.get("/api/me"))["id"], 0))
        jobs = (keeping.forget_abandoned, dungeon_service.DEBTS.sweep)
        assert [job() for job in jobs] == [0, 0]
    assert [each for each in reads if each[0] > dungeon_service.MOST_COUNTED + 1] == []
    with profiled(reads):
        dungeon.start(api)
    assert keeping.MOST_LOST < max(read for read, _ in reads) < keeping.MOST_LOST + 5


def test_no_empires_request_or_job_reads_other_realms_or_a_whole_ledger(api, new_client, clock):
    realm, leaver = empires.found(api), new_client()
    empires.ally(api)
    id = ok(api.get("/api/me"))["id"]
    copy(empires_store.REALMS, lambda _, n: {"_id": f"other {n}"})
    copy(empires_store.ALLIANCES, lambda _, n: {"_id": f"other {n}", "members": [f"other {n}"]})
    copy(empires_store.LEDGER, lambda _, n: {"_id": n, "number": n + 2, "kind": "income"})
    with mongo.database() as database:
        database[empires_store.REALMS].update_one({"_id": id}, {"$inc": {"realm.entries": HISTORY}})
    reads = []
    with profiled(reads):
        ok(empires.act(api, realm["actions"][0]))
        for path in ("realm", "realms", "alliance", "story", "chronicle?before=1000"):
            ok(api.get(f"/api/empires/{path}"))
        assert [each.number for each in every_entry(id, HISTORY)] == [2001, 2002]
        empires.found(leaver), empires.ally(leaver), ok(leaver.delete("/api/me"))
        jobs = (*[empires_store.forget_empty_alliances] * 2, empires_settling.DEBTS.sweep)
        assert [job() for job in jobs] == [1, 0, 0]
    assert len(reads) > 20
    assert [each for each in reads if each[0] > 41] == []
