import pytest

from chalicelib import catalog
from chalicelib.accounts import deletion, export
from chalicelib.jobs import sweep
from chalicelib.stores.outages import Unavailable
from tests.support.accounts import everything, log_in, sign_up
from tests.support.checks import ok, problem
from tests.support.typer import ranking, send, start


def with_runs(api, clock, nickname, runs=1):
    player = sign_up(api, nickname)
    for hits in range(1, runs + 1):
        ok(send(api, start(api, name=nickname).shoot(hits), clock), 201)
    return player


def test_the_export_holds_all_of_ones_own_data_and_no_secret(api, new_client, clock, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 2**bits - 1)  # a seed past 32-bit BSON
    ada, bob = with_runs(api, clock, "Ada", runs=3), with_runs(new_client(), clock, "Bob")
    reply = api.get("/api/me/export")
    whole = ok(reply)
    assert (whole["player"], whole["next"]) == (ada, None)
    assert [len(whole["records"][name]) for name in ("results", "tickets", "replays")] == [3, 3, 3]
    assert not any(secret in reply.text for secret in (bob["id"], "bob@", "argon2"))

    monkeypatch.setattr(export, "EXPORT_PART_BYTES", 600)
    parts = [ok(api.get("/api/me/export"))]
    while parts[-1]["next"]:
        parts.append(ok(api.get("/api/me/export", params={"cursor": parts[-1]["next"]})))
    joined = {
        n: [r for part in parts for r in part["records"].get(n, [])] for n in whole["records"]
    }
    assert (joined, len(parts) > 2) == (whole["records"], True)
    problem(api.get("/api/me/export?cursor=x"), 422, "invalid_field", "cursor")


def test_deletion_leaves_no_trace_in_either_database(api, new_client, clock, mailbox):
    other = new_client()
    ada, bob = with_runs(api, clock, "Ada", runs=3), with_runs(other, clock, "Bob")
    assert ok(api.delete("/api/me")) == {"finished": True}
    assert everything().count(ada["id"]) == 1  # the note that makes the sweep look again
    clock.advance(minutes=2)
    sweep.run_jobs()
    left = everything()
    assert (ada["id"] in left, "ada@" in left, "'Ada'" in left, bob["id"] in left) == (0, 0, 0, 1)
    standing = ok(other.get("/api/boards/cybertyper-classic"))["me"]
    assert (standing["rank"], standing["of"], len(ranking(other))) == (1, 1, 1)
    problem(log_in(api), 401, "wrong_password")
    sign_up(api)


def test_an_interrupted_deletion_is_finished_by_the_sweep(api, clock, monkeypatch):
    def cut_off(*_):
        raise Unavailable("MongoDB")

    ada = with_runs(api, clock, "Ada")
    with monkeypatch.context() as patch:
        patch.setattr(deletion, "_erase_documents", cut_off)
        assert ok(api.delete("/api/me")) == {"finished": False}
        clock.advance(minutes=2)
        with pytest.raises(Unavailable):
            sweep.run_jobs()
    assert everything().count(ada["id"]) == 2
    sweep.run_jobs()
    assert ada["id"] not in everything()


def test_idle_guests_expire_but_returning_guests_and_accounts_stay(new_client, clock):
    idle, returning = new_client(), new_client()
    ok(send(idle, start(idle, name="Idle").shoot(), clock), 201)
    ids = [ok(client.post("/api/auth/guest"))["id"] for client in (idle, returning)]
    ids.append(sign_up(new_client())["id"])
    for _ in range(2):
        clock.advance(days=46)
        ok(returning.get("/api/me"))
    for _ in range(2):
        sweep.run_jobs()
        clock.advance(minutes=5)
    assert [player_id in everything() for player_id in ids] == [False, True, True]


def test_no_route_shows_a_stranger_another_players_private_data(api, new_client, clock):
    ada, stranger = with_runs(api, clock, "Ada"), new_client()
    run = ranking(api)[0]["id"]
    sign_up(stranger, "Eve")
    before = ok(api.get("/api/me/export"))
    pointing_at_ada = {"id": ada["id"], "player_id": ada["id"], "run": run, "level": 1, "score": 1}
    routes = [route for group in catalog.every_route() for route in group.all]
    for route in sorted(
        routes, key=lambda route: (route.method, route.path) == ("DELETE", "/api/me")
    ):
        ok(log_in(stranger, "eve@example.com"))
        for value in ("cybertyper-classic", run, ada["id"]) if "{" in route.path else ("",):
            path = "/".join(value if "{" in part else part for part in route.path.split("/"))
            body = pointing_at_ada | {"house": "starfall"}
            reply = stranger.request(route.method, path, params=pointing_at_ada, json=body)
            assert reply.status_code < 500, route.path
            assert ada["id"] not in reply.text, route.path
            assert ada["email"] not in reply.text, route.path
    assert ok(api.get("/api/me/export")) == before
