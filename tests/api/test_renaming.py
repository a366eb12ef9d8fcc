import pytest

from chalicelib import catalog
from chalicelib.accounts import renaming
from chalicelib.games.cybertyper import renaming as typer_renaming
from chalicelib.games.dungeon import store as dungeon_store
from chalicelib.live import connections
from chalicelib.operations import accounts
from chalicelib.problems import Problem
from chalicelib.stores import mongo, mysql
from chalicelib.stores.outages import Unavailable
from tests.support import delving, duels, empires, typer
from tests.support.accounts import PASSWORD, everything, form, log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.clubs import Club
from tests.support.doodles import as_member
from tests.support.sockets import ticket_for

RACES = f"{typer.API}/races"


def rename(api, nickname, **more):
    return api.patch("/api/me", json={"nickname": nickname, **more})


def sweep(clock):
    clock.advance(minutes=5)
    return renaming.finish_renames(catalog.HOLDINGS)


def test_a_nickname_changes_once_a_month_under_the_rules_of_sign_up(api, new_client, clock):
    sign_up(new_client(), "Bob")
    assert sign_up(api)["next_rename_at"] is None
    for bad in ("", "ab", "a b c", "Admin_1", "Zoë"):
        problem(rename(api, bad), 422, "invalid_field", "nickname")
    for taken in ("bob", "B0b"):
        problem(rename(api, taken), 409, "nickname_taken", "nickname")
    wrong = {"email": "new@example.com", "current_password": "wrong"}
    problem(rename(api, "Grace", **wrong), 403, "wrong_password", "current_password")
    assert ok(rename(api, "Ada"))["next_rename_at"] is None  # nothing so far has used it up

    me = ok(rename(api, " Grace "))
    assert me["nickname"] == "Grace"
    assert me["next_rename_at"] == f"{clock.now + renaming.ONCE_IN:%Y-%m-%dT%H:%M:%SZ}"
    clock.advance(days=30, seconds=-1)
    problem(rename(api, "Ada", house="foxglen"), 409, "renamed_recently", "nickname")
    assert ok(rename(api, "Grace"))["house"] == "owlmoor"
    clock.advance(seconds=1)
    assert ok(rename(api, "Ada"))["nickname"] == "Ada"
    clock.advance(days=30)
    assert ok(rename(api, "ADA"))["nickname"] == "ADA"
    assert mysql.column("SELECT nickname FROM former_nicknames") == ["Grace"]


def test_a_guest_has_no_nickname_to_change(api):
    ok(api.post("/api/auth/guest"))
    problem(rename(api, "Ada"), 409, "no_account", "nickname")


def test_of_changes_at_once_only_one_is_made(api, new_client):
    sign_up(api)
    replies = at_once(lambda name: rename(api, name), ["Grace", "Hedy", "Joan"])
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409]
    rivals = [
        (as_member(new_client(), old), new) for old, new in [("Bob", "Otto"), ("Eve", "0tto")]
    ]
    assert sorted(r.status_code for r in at_once(lambda pair: rename(*pair), rivals)) == [200, 409]


def test_old_links_follow_and_nobody_else_can_have_the_name_until_deletion(api, new_client, clock):
    sign_up(api)
    ok(rename(api, "Grace"))
    clock.advance(days=30)
    ok(rename(api, "Hedy"))
    eve = as_member(new_client(), "Eve")
    for old in ("Ada", "grace"):
        assert ok(eve.get(f"/api/players/{old}"))["nickname"] == "Hedy"
        card = eve.get(f"/api/unfurl/players/{old}").text
        assert ('/players/Hedy"' in card, old in card) == (True, False)
    for name in ("Ada", "ADA", "Grace"):
        problem(rename(eve, name), 409, "nickname_taken", "nickname")
    assert not ok(eve.get("/api/auth/nickname?nickname=Ada"))["available"]
    another = form("Ada", email="other@example.com")
    problem(new_client().post("/api/auth/signup", json=another), 409, "nickname_taken", "nickname")
    typed = eve.post(f"{typer.API}/runs", json={"player_name": "Аda!", "level": 1})
    problem(typed, 409, "name_registered", "player_name")

    exported = ok(api.get("/api/me/export"))["records"]["former_nicknames"]
    assert [each["nickname"] for each in exported] == ["Grace", "Ada"]
    ok(api.delete("/api/me"))
    assert "Grace" not in everything()
    ok(rename(eve, "Ada"))


def test_a_name_that_was_taken_away_is_gone_for_good_and_costs_no_change(api, new_client):
    club = Club(new_client)
    sign_up(api, "Stinker")
    new = accounts.rename("stinker", reason="Be kind.")
    (notice,) = ok(api.get("/api/auth/visit"))["notices"]
    assert (new in notice["text"], notice["reason"]) == (True, "Be kind.")
    problem(api.get("/api/players/Stinker"), 404, "unknown_player")
    assert new not in api.get("/api/unfurl/players/Stinker").text
    for attempt, field in [
        (rename(api, "Stinker"), "nickname"),
        (rename(api, "STINKER_"), "nickname"),
        (api.post(RACES, json={"player_name": "stinker", "level": 1}), "player_name"),
        (api.post("/api/dungeon/runs", json={"name": "Stinker", "method": "roll"}), "name"),
        (club.knock(api, "Stinker"), "name"),
    ]:
        problem(attempt, 422, "invalid_field", field)
    problem(rename(club.leader, "Stinker"), 409, "nickname_taken", "nickname")
    ok(rename(api, "Rose"))
    with pytest.raises(Problem, match="too like"):
        accounts.rename("Rose", "R0se")
    assert accounts.rename("Rose", "Stinker", offensive=False) == "Stinker"  # staff can undo


def test_an_account_without_an_address_logs_in_by_a_name_that_it_had(new_client):
    club = Club(new_client)
    ok(club.add_password(club.join("Cy"), "Stinker"), 201)
    accounts.rename("Stinker", "Cyril")
    for name in ("Stinker", "Cyril"):
        assert ok(log_in(new_client(), name, PASSWORD))["nickname"] == "Cyril"
    assert club.names() == ["Teacher", "Cy"]


@pytest.mark.parametrize("by", ["the player", "staff"])
def test_the_old_name_is_nowhere_that_others_can_look(api, new_client, clock, open_socket, by):
    old, new = "Zebedee", "Grace"
    club = Club(new_client)
    other = club.leader
    sign_up(api, old)
    club.join(api=api)
    duel = duels.typed(api, clock, name=old)
    under_way = typer.start(api, old.lower()).shoot(2)
    delve = delving.win(api, name=old)["id"]
    race = ok(api.post(RACES, json={"player_name": old, "level": 1}), 201)["id"]
    hosted = ok(api.post(RACES, json={"player_name": old, "level": 1, "host": True}), 201)["id"]
    for id in (race, hosted):
        ok(other.post(f"{RACES}/{id}/join", json={"player_name": "Teacher"}))
    open_socket(ticket_for(api, f"race:{race}")).drain()
    empires.found(api), empires.found(other), empires.ally(api, other)
    made = ok(api.post(f"{typer.API}/lists", json={"title": "Pets", "text": "cat"}), 201)["id"]
    ok(api.patch(f"/api/creations/{made}", json={"listed": True}))
    kind = ok(other.get(f"/api/creations/{made}"))["kind"]
    pages = [
        "/api/hall?fresh=true",
        "/api/boards/cybertyper-classic",
        f"{typer.API}/ranking",
        f"{typer.API}/replays/{duel['run']}",
        f"/api/dungeon/replays/{delve}",
        f"{duels.API}/{duel['id']}",
        f"/api/unfurl/cybertyper/duel/{duel['id']}",
        f"{RACES}/{race}",
        f"{RACES}/{hosted}",
        empires.ALLIANCE,
        club.url,
        f"{club.url}/results.csv",
        f"/api/creations?kind={kind}",
    ]

    def naming(name):
        return [page for page in pages if name.lower() in other.get(page).text.lower()]

    assert naming(old) == pages
    ok(rename(api, new)) if by == "the player" else accounts.rename(old, new)
    assert ok(typer.send(api, under_way, clock), 201)["player_name"] == new
    assert (naming(old), naming(new)) == ([], pages)
    assert [each.name for each in connections.of_player(api.player_id)] == [new]
    assert old not in api.get("/api/dungeon/runs").text + api.get(f"/api/dungeon/runs/{delve}").text
    found = ok(other.get("/api/creations", params={"kind": kind, "author": old}))["creations"]
    assert len(found) == (by == "the player")


def test_other_names_stay_and_a_club_name_that_is_taken_gets_a_number(api, new_client, clock):
    club = Club(new_client)
    club.join("Grace")
    sign_up(api)
    club.join(api=api)
    ok(typer.send(api, typer.start(api, "Adam").shoot(), clock), 201)
    ok(rename(api, "Grace"))
    assert sweep(clock) == 1
    assert club.names() == ["Teacher", "Grace", "Grace (2)"]
    assert [row["player_name"] for row in typer.ranking(api)] == ["Adam"]


def test_the_sweep_does_the_whole_history_and_what_an_outage_left(api, clock, monkeypatch):
    def away(*_):
        raise Unavailable("MongoDB")

    sign_up(api)
    for hits in (1, 2):
        ok(typer.send(api, typer.start(api).shoot(hits), clock), 201)
    delve = delving.win(api, name="Ada")["id"]
    monkeypatch.setattr(typer_renaming, "BEST_RUNS", 1)
    with monkeypatch.context() as outage:
        outage.setattr(mongo, "database", away)
        ok(rename(api, "Grace"))

    def names():
        rows = [row["player_name"] for row in typer.ranking(api)]
        return [*rows, dungeon_store.find(delve).run.ending.split()[0]]

    assert names() == ["Grace", "Ada", "Ada"]
    assert (sweep(clock), sweep(clock), names()) == (1, 0, ["Grace"] * 3)


def test_a_former_name_that_the_previous_release_gave_to_another_can_be_taken_away(api, new_client):
    sign_up(api, "Ada")
    ok(rename(api, "Grace"))
    sign_up(new_client(), "Bob")
    # As a sign-up would that knows nothing of former names.
    mysql.execute("UPDATE accounts SET nickname = 'Ada' WHERE nickname = 'Bob'")
    assert accounts.rename("Ada", "Robert") == "Robert"
    assert api.get("/api/players/Ada").status_code == 404
