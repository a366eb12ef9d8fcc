"""A club's contest in Game of Empires: what a realm earns between entering and the end."""

import pytest

from arcade_ops.bench.counting import rows_read
from chalicelib.clock import now_ms
from chalicelib.clubs.contests import chases
from chalicelib.games.empires import service, settling, store
from chalicelib.games.empires.rules import parties
from chalicelib.games.empires.rules.content import Goods
from chalicelib.jobs import sweep
from chalicelib.operations import moderation
from chalicelib.problems import Problem
from chalicelib.runs.owed import Debts
from chalicelib.stores import mysql
from tests.support import empires
from tests.support.accounts import log_in, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.clubs import Club
from tests.support.contests import Contest, ask_for, local
from tests.support.empires import act, found, realm_of

FIRST_TRY = 15
"""The renown of an Easy adventure that succeeds at once."""


@pytest.fixture
def club(new_client, clock, monkeypatch):
    monkeypatch.setattr(service, "new_dice", lambda: empires.Loaded(succeeds=True))
    monkeypatch.setattr(parties, "SealedDice", lambda _: empires.Loaded(succeeds=True))
    clock.now = clock.now.replace(second=0, microsecond=0)
    return Club(new_client)


@pytest.fixture
def contest(club):
    return Contest(club, kind="empires.adventures")


def ruler(club, name, *contests, api=None):
    """Return a member whose realm can pay for any adventure."""
    found(api := club.join(name, api))
    enrich(api)
    for contest in contests:
        ok(contest.enter(api))
    return api


def enrich(api):
    saved = store.require(ok(api.get("/api/me"))["id"])
    saved.realm.goods += Goods(500, 50_000, 500)
    store.save((saved, []))


def idle(api):
    actions = [each for each in realm_of(api)["actions"] if each["status"] == "available"]
    return sorted(actions, key=lambda each: each["time"])


def send(api, count=1):
    """Send out the quickest parties. Each is home within two minutes."""
    for action in idle(api)[:count]:
        ok(act(api, action))


def scores(contest, **query):
    return [(each["name"], each["score"]) for each in contest.seen(**query)["places"]]


def test_only_what_comes_home_between_entering_and_the_end_counts(club, contest, clock):
    by_renown = Contest(club, kind="empires.renown")
    ann, bo, _ = ruler(club, "Ann"), ruler(club, "Bo", contest, by_renown), ruler(club, "Cy")
    send(ann, 3)
    clock.advance(minutes=5)  # hers are home before she enters, though she has not looked
    assert ok(contest.enter(ann))["me"] == {"tries": 1, "tries_left": None, "place": 1, "score": 0}
    send(bo)
    clock.advance(minutes=5)
    assert scores(contest) == [("Bo", 1), ("Ann", 0)]
    assert (len(realm_of(bo)["news"]), realm_of(ann)["renown"]) == (1, 3 * FIRST_TRY)

    quick, *_, slow = idle(bo)
    clock.advance(minutes=110, seconds=-quick["time"] - 1)
    ok(act(bo, quick)), ok(act(bo, slow))
    clock.advance(days=3)  # one came home a second before the end, and the other after it
    day = contest.made["starts_at"][:10]
    bos = next(row for row in club.spreadsheet() if row["Name"] == "Bo")
    assert {heading: cell for heading, cell in bos.items() if day in heading} == {
        f"Most adventures, {day}: place": "1",
        f"Most adventures, {day}: won": "2",
        f"Most renown, {day}: place": "1",
        f"Most renown, {day}: renown": str(2 * FIRST_TRY),
    }
    assert realm_of(bo)["renown"] == 3 * FIRST_TRY
    assert (scores(contest), contest.seen()["counting"]) == ([("Bo", 2), ("Ann", 0)], False)


def test_a_queue_counts_the_same_whether_or_not_anyone_watches(club, contest, clock):
    watching, away = (club.join(name) for name in ("Watching", "Away"))
    for api in (watching, away):
        ok(contest.enter(api))  # before there is a realm
        dearest = sorted(found(api)["actions"], key=lambda each: -each["cost"]["coins"])
        ok(api.post("/api/empires/labours/coins/start", json={"repeat": True}))
        for action in dearest[:5]:
            ok(act(api, action, "queue"))
        assert realm_of(api)["queue"]
    for _ in range(13):
        clock.advance(minutes=10)
        realm_of(watching)
    (listed,) = ok(club.leader.get(f"{club.url}/contests"))["contests"]
    won = realm_of(watching)["renown"] / FIRST_TRY
    assert [(each["place"], each["score"]) for each in listed["places"]] == [(1, won)] * 2
    assert won > 2


def test_a_raid_counts_for_nothing_but_its_spoils_pay_for_a_queue(club, contest, clock):
    ann, bo = ruler(club, "Ann", contest), ruler(club, "Bo", contest)
    empires.ally(ann, bo)
    ok(empires.call_raid(ann)), ok(empires.pledge(bo))
    saved = store.require(ann.player_id)
    saved.realm.goods = Goods()
    store.save((saved, []))
    assert ok(act(ann, idle(ann)[0], "queue"))["queue"]
    clock.advance(hours=3)
    assert scores(contest) == [("Ann", 1), ("Bo", 0)]


def test_a_victory_is_renown_but_no_adventure_and_a_new_reign_goes_on(club, contest, clock):
    by_renown = Contest(club, kind="empires.renown")
    ann = ruler(club, "Ann", contest, by_renown)
    empires.one_adventure_short_of_the_end_of("hard", ann)
    clock.advance(minutes=30)
    first_reign = realm_of(ann)["renown"]
    ok(ann.post("/api/empires/reign", json={}))
    send(ann)
    clock.advance(minutes=5)
    assert first_reign > 500
    assert (scores(contest), scores(by_renown)) == (
        [("Ann", 2)],
        [("Ann", first_reign + FIRST_TRY)],
    )


def test_entering_is_once_and_only_for_a_member_in_an_open_chase(club, contest, clock, new_client):
    ann = ruler(club, "Ann")
    assert [ok(reply)["placed"] for reply in at_once(contest.enter, [ann] * 4)] == [1] * 4
    send(ann)
    clock.advance(minutes=5)
    assert ok(contest.enter(ann))["me"]["score"] == 1
    problem(contest.enter(Club(new_client, "Rival").leader), 404, "unknown_club")
    problem(Contest(club).enter(ann), 409, "not_a_chase")
    later = Contest(club, kind="empires.renown", starts=local(hours=1))
    problem(later.enter(ann), 409, "contest_closed")
    problem(ask_for(club, kind="empires.renown", tries=3), 422, "invalid_field", "tries")
    kinds = ok(ann.get(f"{club.url}/contest-kinds"))["kinds"]
    assert {each["game"] for each in kinds if each["chase"]} == {"empires"}


def test_places_are_not_final_until_every_realm_is_counted(club, contest, clock, monkeypatch):
    def fail(*_):
        raise Problem(503, "database_unavailable", "Away.")

    for name, count in [("Ann", 1), ("Bo", 2)]:
        send(ruler(club, name, contest), count)
    clock.advance(hours=2)
    with monkeypatch.context() as outage:
        outage.setattr(Debts, "_record", fail)
        assert (contest.seen()["state"], contest.seen()["counting"]) == ("over", True)
        assert [*club.spreadsheet()[0]][-1].endswith(": won (still counting)")
    monkeypatch.setattr(chases, "SECONDS_PER_READ", -1)  # time for one realm a read
    assert [contest.seen()["counting"] for _ in range(2)] == [True, False]
    assert scores(contest) == [("Bo", 2), ("Ann", 1)]


def test_the_sweep_finishes_a_round_that_nobody_reads(club, contest, clock, monkeypatch):
    with_no_entries = rows_read(finish := sweep.JOBS["contest_chases"])
    ann, bo, cy = (ruler(club, name, contest) for name in ("Ann", "Bo", "Cy"))
    send(ann, 2), send(bo)
    assert finish() == 0
    clock.advance(hours=2)
    ok(cy.delete("/api/me"))
    monkeypatch.setattr(chases, "ENTRIES_PER_STEP", 2)
    assert [finish(), finish()] == [3, 0]
    ok(ann.delete("/api/me"))
    assert scores(contest) == [("Former member", 2), ("Bo", 1), ("Former member", 0)]
    assert rows_read(finish) <= with_no_entries


def test_final_places_ignore_even_a_gain_that_is_dated_in_time(club, contest, clock):
    ann = ruler(club, "Ann", contest)
    clock.advance(minutes=10)
    assert ok(club.leader.patch(contest.url, json={"stop": "now"}))["counting"] is False
    clock.advance(minutes=-9)  # as on an instance whose clock is behind
    send(ann)
    clock.advance(hours=1)
    assert (realm_of(ann)["renown"], scores(contest)) == (FIRST_TRY, [("Ann", 0)])


def test_gains_that_are_delivered_late_or_twice_count_once(club, contest, clock, monkeypatch):
    ann = ruler(club, "Ann", contest)
    with monkeypatch.context() as outage:
        outage.setattr(Debts, "try_delivery", lambda *_: None)
        debts = []
        for _ in range(3):
            send(ann)
            clock.advance(minutes=5)
            realm_of(ann)
            debts.append(store.require(ann.player_id).owed)
    for number in (0, 0, 2, 1, 2):
        settling.DEBTS.deliver(ann.player_id, debts[number])
    assert scores(contest) == [("Ann", 3)]


def test_each_week_is_entered_afresh(club, clock):
    contest = Contest(club, kind="empires.adventures", weekly=True)
    ann, bo = ruler(club, "Ann", contest), ruler(club, "Bo", contest)
    send(ann, 2)
    clock.advance(weeks=1)
    ok(contest.enter(ann))
    send(ann), send(bo)
    clock.advance(minutes=5)
    assert scores(contest) == [("Ann", 1)]
    assert scores(contest, round=1) == [("Ann", 2), ("Bo", 0)]


def test_places_follow_leaving_bans_and_deletion(club, contest, clock):
    ann, bo, cy = (ruler(club, name, contest) for name in ("Ann", "Bo", "Cy"))
    for count, api in enumerate((ann, bo, cy), start=1):
        send(api, count)
    ok(ann.delete(f"{club.url}/membership"))
    moderation.ban(bo.player_id, True)
    ok(cy.delete("/api/me"))
    clock.advance(minutes=5)
    assert scores(contest) == []
    club.join("Anne", ann)
    moderation.ban(bo.player_id, False)
    assert scores(contest) == [("Bo", 2), ("Anne", 1)]
    (exported,) = ok(ann.get("/api/me/export"))["records"]["contests"]
    assert (exported["score"], exported["entered_at"]) == (1, contest.made["starts_at"])
    clock.advance(hours=2)
    ok(bo.delete("/api/me"))
    assert (scores(contest), contest.seen()["counting"]) == (
        [("Former member", 2), ("Anne", 1)],
        False,
    )
    assert bo.player_id not in str(mysql.tuples("SELECT * FROM contest_entries"))


@pytest.mark.parametrize(
    ("entering", "won"),
    [(["guest"], 2), (["account"], 1), (["guest", "account"], 2), (["account", "guest"], 1)],
)
def test_a_merge_keeps_the_first_entry_and_counts_one_realm(
    club, contest, clock, api, entering, won
):
    sign_up(api)
    members = {"account": ruler(club, "Ada", api=api), "guest": ruler(club, "Ann")}
    for who in entering:
        ok(contest.enter(members[who]))
        clock.advance(seconds=1)
    send(members["account"], 1), send(guest := members["guest"], 2)
    slow = idle(guest)[-1]
    clock.advance(seconds=slow["time"] - 1)
    saved = store.require(guest.player_id)  # one more leaves, with the others still unsettled
    saved.realm.parties[slow["id"]] = parties.Party(0, now_ms() + 60_000, True, 1)
    store.save((saved, []))
    ok(log_in(guest))
    clock.advance(minutes=5)
    ok(guest.get("/api/empires/realms"))  # which settles the realm that was set aside
    assert scores(contest) == [("Ada", won)]
    send(api)
    clock.advance(minutes=5)
    assert scores(contest) == [("Ada", won + 1)]


def test_a_guests_realm_goes_on_counting_in_an_account_that_had_none(club, contest, clock, api):
    sign_up(api)
    send(guest := ruler(club, "Ann", contest), 2)
    clock.advance(seconds=1)
    ok(log_in(guest))
    clock.advance(hours=3)
    assert scores(contest) == [("Ann", 2)]


def test_realms_are_read_only_now_and_then_and_never_once_final(club, contest, clock, monkeypatch):
    send(ann := ruler(club, "Ann", contest))
    asked, find_busy = [], store.find_busy
    monkeypatch.setattr(store, "find_busy", lambda ids: asked.append(ids) or find_busy(ids))
    for seconds, reads in [(9, 0), (1, 1), (1, 1), (7200, 2), (7200, 2)]:
        clock.advance(seconds=seconds)
        contest.seen()
        assert asked == [[ann.player_id]] * reads


def test_a_gain_reads_no_more_for_earlier_rounds(club, clock):
    contest = Contest(club, kind="empires.renown", weekly=True)
    ann = ruler(club, "Ann", contest)

    def cost():
        send(ann)
        clock.advance(minutes=5)
        return rows_read(lambda: contest.seen(ann))

    cost()
    few = cost()
    for _ in range(25):
        clock.advance(weeks=1)
        ok(contest.enter(ann))
    assert cost() - few < 15
