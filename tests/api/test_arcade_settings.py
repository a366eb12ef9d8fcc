"""The arcade's settings, and that each takes effect."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from arcade_ops.bench import counting
from chalicelib import catalog
from chalicelib.arcade import in_force, store
from chalicelib.clubs import codes
from chalicelib.games.dungeon import keeping
from chalicelib.operations import arcade_settings, audit, dispatch, requests
from chalicelib.stores import mysql
from tests.support import commands, contests, dungeon, hopper, typer
from tests.support import hopper_sharing as sharing
from tests.support.accounts import bearer, everything, form, log_in, sign_up
from tests.support.checks import ok, problem
from tests.support.clubs import Club
from tests.support.pictures import png
from tests.support.staff import CONSOLE, as_owner

SETTINGS = f"{CONSOLE}/arcade"
GAMES = [game.id for game in catalog.GAMES]
CHROMES_ACCEPT = "image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8"


@pytest.fixture
def owner(new_client):
    return as_owner(new_client())


def change(owner, **fields):
    return ok(owner.patch(SETTINGS, json=fields))


def encoded(file):
    return base64.b64encode(file).decode()


def logged():
    return [(e.action, e.target or e.detail) for e in reversed(audit.page(None).entries[:-1])]


def test_the_name_and_contact_reach_the_hall_mail_previews_and_the_manifest(
    owner, api, mailbox, configure
):
    configure(ARCADE_OPERATOR_CONTACT="old@example.com")
    name = "Zoë's <b> Arcade"
    change(owner, name=f"  {name}\n", contact="new@example.com", accent="FF9D45", notice="Hi")
    seen = ok(api.get("/api/arcade"))
    assert (seen["name"], seen["accent"], seen["notice"]) == (name, "#ff9d45", "Hi")
    assert ok(api.get("/api/hall"))["arcade"] == seen
    assert ok(api.get("/api/operator"))["contact"] == "new@example.com"
    assert ok(api.get("/api/arcade/manifest"))["name"] == name
    official = ok(api.get("/api/creations?kind=hopper-stage&official=true"))["creations"]
    assert {each["author"] for each in official} == {name}
    sign_up(api)
    assert name in mailbox.to("ada@example.com")[-1]
    for path in ("/", "/dungeon", "/players/Ada", "/dungeon/daily"):
        page = api.get(path, headers={"User-Agent": "Slackbot-LinkExpanding 1.0"}).text
        assert ("Zoë&#x27;s &lt;b&gt; Arcade" in page, "Lambda" in page) == (True, False)

    change(owner, name="", contact="", accent="", notice="")
    assert ok(api.get("/api/operator"))["contact"] == "old@example.com"
    usual = {"name": "Lambda Arcade", "accent": None, "notice": None, "version": 2}
    assert ok(api.get("/api/arcade")) == seen | usual


def test_a_bad_value_is_refused_and_changes_nothing(owner):
    for field, value in [
        ("name", "x" * 41),
        ("name", "!!!"),
        ("name", "Evil\u202e"),
        ("notice", "x" * 281),
        ("contact", "javascript:alert(1)"),
        ("accent", "red; background: url(x)"),
        ("accent", "#000080"),
        ("games", {"dungeon": False, "pong": True}),
        ("signup", "closed"),
        ("logo", encoded(b"<svg/>")),
        ("logo", "not base 64"),
    ]:
        refused = owner.patch(SETTINGS, json={"listing": False, field: value})
        problem(refused, 422, "invalid_field", field)
    assert (ok(owner.get(SETTINGS))["arcade"]["version"], logged()) == (0, [])


def test_the_logo_is_served_by_its_hash_as_a_picture_that_can_run_nothing(owner, api):
    address = change(owner, logo=encoded(png()))["arcade"]["logo"]
    for accepted in (CHROMES_ACCEPT, "text/html"):
        reply = api.get(address, headers={"Accept": accepted})
        assert (reply.content, reply.headers["content-type"]) == (png(), "image/png")
    assert reply.headers["content-security-policy"] == "default-src 'none'; sandbox"
    assert reply.headers["x-content-type-options"] == "nosniff"
    assert reply.headers["cache-control"].startswith("public, max-age=86400")
    assert [icon["src"] for icon in ok(api.get("/api/arcade/manifest"))["icons"]] == [address]
    assert address in api.get("/api/unfurl/players/Olive").text
    assert change(owner, name="Other")["arcade"]["logo"] == address
    assert api.get(address).content == png()

    assert change(owner, logo=encoded(png(300, 100)))["arcade"]["logo"] != address
    problem(api.get(address), 404, "unknown_logo")
    assert len(ok(api.get("/api/arcade/manifest"))["icons"]) == 3
    assert change(owner, logo="")["arcade"]["logo"] is None
    assert mysql.column("SELECT logo_file FROM arcade_settings") == [None]


def test_changes_made_at_once_all_stand_and_only_real_ones_are_logged(owner):
    changes = [{"name": "Ours"}, {"listing": False}, *({"games": {id: False}} for id in GAMES)]
    with ThreadPoolExecutor(len(changes)) as threads:
        list(threads.map(lambda fields: change(owner, **fields), changes * 2))
    now = ok(owner.get(SETTINGS))["arcade"]
    assert (now["name"], now["listing"], now["games_off"]) == ("Ours", False, sorted(GAMES))
    assert now["version"] == len(changes)
    turned_off = [("turn_game_off", id) for id in sorted(GAMES)]
    assert sorted(logged()) == [("set_listing", "off"), ("set_name", "Ours"), *turned_off]


def test_another_processs_change_arrives_with_no_trip_of_its_own(owner, monkeypatch):
    def trips():
        with counting.round_trips() as counted:
            ok(owner.get("/api/me"))
        return counted.made

    usual = trips()
    with mysql.transaction():
        store.save(msgspec.structs.replace(store.lock(), games_off=("dungeon",)))
    assert in_force.is_on("dungeon")
    with monkeypatch.context() as later:
        later.setattr(in_force, "FRESH_S", 0)
        assert trips() == usual
    assert not in_force.is_on("dungeon")


def test_the_command_calls_the_same_operation(arcade, tmp_path, database_urls):
    (tmp_path / "logo.png").write_bytes(png())
    flags = ["--name", "Ours", "--off", "dungeon", "--signup", "club-code", "--no-listing"]
    flags += ["--logo", tmp_path / "logo.png", "--json", "--data", tmp_path]
    done = commands.arcade("admin", "settings", *flags, **database_urls)
    now = arcade_settings.look()
    assert json.loads(done.stdout) == msgspec.to_builtins(now)
    assert (now.arcade.name, now.arcade.signup, now.arcade.listing) == ("Ours", "club_code", False)
    assert (now.games["dungeon"], bool(now.arcade.logo)) == (False, True)
    assert [entry.shell_login is not None for entry in audit.page(None).entries] == [True] * 5


def test_a_stage_takes_a_logo_as_json_and_keeps_it_out_of_its_log(arcade, log_lines):
    wanted = requests.ChangeSettings(requests.SettingsChange(logo=png()))
    assert dispatch.handle(msgspec.to_builtins(wanted))["result"]["arcade"]["logo"]
    assert encoded(png()) not in str(log_lines)


def test_a_game_that_is_off_starts_nothing_finishes_everything_and_comes_back(
    owner, api, new_client, clock
):
    sign_up(api)
    mysql.execute("UPDATE accounts SET email_verified = TRUE")
    club = Club(new_client)
    contest = contests.Contest(club)
    typed, hopping, delving = typer.start(api).shoot(2), hopper.start(api), dungeon.start(api)
    ok(api.post("/api/empires/realm"), 201)
    before = ok(api.get("/api/hall"))

    def starts():
        return [
            api.post(f"{typer.API}/runs", json={"player_name": "Ada", "level": 1}),
            api.post(f"{typer.API}/runs", json={"player_name": "Ada", "level": 2, "daily": True}),
            api.post(f"{typer.API}/races", json={"player_name": "Ada", "level": 1}),
            api.post("/api/platformer/runs", json={"stage": "1-1"}),
            api.post("/api/dungeon/runs", json={"name": "Ada", "method": "points"}),
            new_client().post("/api/empires/realm"),
            contest.start(club.leader),
            contests.ask_for(club),
        ]

    change(owner, games=dict.fromkeys(GAMES, False))
    for reply in starts():
        problem(reply, 409, "game_off")
    hall = ok(api.get("/api/hall"))
    assert (hall["boards"], hall["games"], hall["daily"]["games"]) == ({}, {}, [])
    assert ok(club.leader.get(f"{club.url}/contest-kinds"))["kinds"] == []
    ok(typer.send(api, typed, clock), 201)
    ok(hopper.finish(api, clock, hopping, hopper.losing_log("1-1", hopping["seed"])))
    ok(dungeon.send(api, delving, "become:mage"))
    records = ok(api.get("/api/me/export"))["records"]
    assert all(records[name] for name in ("dungeon_runs", "empires_realm", "results"))

    change(owner, games=dict.fromkeys(GAMES, True))
    hall = ok(api.get("/api/hall"))
    assert (hall["boards"].keys(), hall["daily"]) == (before["boards"].keys(), before["daily"])
    assert hall["games"]["cybertyper"]["ranking"][0]["score"] == typed.score
    assert [reply.status_code for reply in starts()] == [201] * 8


def test_a_save_outlasts_its_game_being_off_and_deletion_still_takes_it(owner, api, clock):
    ada = sign_up(api)["id"]
    run = f"/api/dungeon/runs/{dungeon.start(api)['id']}"

    def wait(days):
        clock.advance(days=days)
        keeping.forget_abandoned()
        ok(owner.get("/api/me"))
        return api.get(run).status_code

    change(owner, games={"dungeon": False})
    assert wait(45) == 200
    change(owner, games={"dungeon": True})
    assert [wait(29), wait(3)] == [200, 404]
    run = dungeon.start(api)["id"]
    change(owner, games={"dungeon": False})
    ok(api.delete("/api/me"))
    assert run not in everything()
    assert not mysql.column("SELECT 1 FROM players WHERE id = %s", ada)


def test_signing_up_can_need_a_clubs_code_which_joins_the_club(owner, api, new_client, issuer):
    club = Club(new_client)
    pupil = club.join("Sam")
    change(owner, signup="club_code")
    google = bearer(issuer.token("gus@example.com"))

    def attempt(client, nickname, headers=None, **more):
        return client.post("/api/auth/signup", json=form(nickname, **more), headers=headers)

    typer.start(api)
    problem(attempt(api, "Ada"), 403, "club_code_required", "club_code")
    problem(attempt(new_client(), "Gus", google), 403, "club_code_required", "club_code")
    problem(attempt(pupil, "Samuel", bring_guest=False), 403, "club_code_required")
    problem(attempt(api, "Ada", club_code="CCCCCCC"), 404, "unknown_code", "club_code")
    assert attempt(api, "Sam", club_code=club.code).json()["field"] == "nickname"
    assert ok(api.get("/api/me"))["guest"]

    ok(attempt(api, "Ada", club_code=club.code.lower()), 201)
    ok(attempt(new_client(), "Gus", google, club_code=club.code), 201)
    key = {"Idempotency-Key": "once"}
    made = ok(attempt(pupil, "Samuel", key), 201)
    assert ok(attempt(new_client(), "Samuel", key), 201)["id"] == made["id"]  # its reply was lost
    assert sorted(club.names()) == ["Ada", "Gus", "Sam", "Teacher"]
    ok(log_in(new_client(), "olive@example.com"))

    ok(club.leader.patch(club.url, json={"code_open": False}))
    problem(attempt(new_client(), "Late", club_code=club.code), 404, "unknown_code")
    change(owner, signup="open")
    ok(attempt(new_client(), "Late"), 201)


def test_codes_guessed_at_sign_up_are_counted_with_those_guessed_at_clubs(api, new_client, clock):
    club = Club(new_client)
    ok(api.post("/api/auth/guest"))
    for _ in range(codes.GUESSES.times):
        problem(api.post("/api/auth/signup", json=form(club_code="CCCCCCC")), 404, "unknown_code")
    problem(api.post("/api/auth/signup", json=form(club_code=club.code)), 429, "rate_limited")
    problem(club.knock(api, "Ada"), 429, "rate_limited")


def test_with_listing_off_only_links_work_and_it_all_comes_back(owner, api, new_client, clock):
    sign_up(api)
    stage, stranger = sharing.publish(api, clock, title="Garden"), new_client()
    link = f"/api/creations/{stage['id']}"
    ok(api.patch(link, json={"listed": True}))
    mysql.execute("INSERT INTO featured_creations VALUES (0, %s, NOW())", stage["id"])

    def found():
        queries = ("", "&title=gar", "&author=Ada")
        lists = [
            ok(stranger.get(f"/api/creations?kind=hopper-stage{q}"))["creations"] for q in queries
        ]
        lists.append(ok(stranger.get("/api/hall"))["featured"])
        return [stage["id"] in [each["id"] for each in shown] for shown in lists]

    change(owner, listing=False)
    assert found() == [False] * 4
    problem(api.patch(link, json={"listed": True}), 409, "listing_off")
    assert sharing.play(stranger, clock, stage["address"])["cleared"]
    assert ok(stranger.get("/api/creations?kind=hopper-stage&official=true"))["creations"]
    change(owner, listing=True)
    assert found() == [True] * 4
