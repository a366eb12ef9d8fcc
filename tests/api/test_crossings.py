"""Where features meet: something changes in one while a player is in the middle of another."""

import pytest

from chalicelib import catalog
from chalicelib.games.empires import service as empires_service
from chalicelib.games.empires.rules.content import Goods
from chalicelib.jobs import sweep
from chalicelib.runs import results
from tests.support import delving, duels, dungeon, empires, hopper, typer
from tests.support import hopper_sharing as sharing
from tests.support.accounts import everything, log_in, sign_up
from tests.support.checks import ok, problem
from tests.support.classroom import sprint
from tests.support.clubs import Club
from tests.support.contests import Contest
from tests.support.doodles import as_member
from tests.support.staff import CONSOLE, as_owner


@pytest.fixture
def club(new_client, clock):
    return Club(new_client)


@pytest.fixture
def owner(new_client, clock):
    return as_owner(new_client())


def switch_all(owner, *, on):
    ok(owner.patch(f"{CONSOLE}/arcade", json={"games": {game.id: on for game in catalog.GAMES}}))


@pytest.mark.parametrize("account_in_club", [False, True])
def test_a_guest_logs_in_with_a_draft_a_club_and_challenges_all_in_mid_run(
    api, club, clock, account_in_club
):
    ada = sign_up(api)["id"]
    if account_in_club:
        club.join("Ada L", api)
    guest, contest = club.join("Pip"), Contest(club, tries=2)
    draft = sharing.draft(guest)
    sent, theirs = (
        duels.typed(guest, clock, name="Pip"),
        duels.typed(club.leader, clock, name="Sir"),
    )
    contest.sprint(guest, clock, 3)
    proving, trying = sharing.start(guest, draft), contest.begin_sprint(guest, 9)
    answering = duels.start_typing(guest, theirs).shoot(4)

    ok(log_in(guest))
    clock.advance(seconds=31)
    best = ok(guest.post(f"{typer.API}/ranking", json=trying), 201)["score"]
    assert ok(sharing.send(guest, clock, draft, proving, sharing.to_the_end(proving)))["cleared"]
    ok(typer.send(guest, answering, clock), 201)
    duels.answer(club.leader, clock, sent, 1)

    name = "Ada L" if account_in_club else "Pip"
    assert sorted(club.names(api)) == [name, "Teacher"]
    assert [(each["name"], each["score"]) for each in contest.seen()["places"]] == [(name, best)]
    problem(contest.start(api), 409, "no_tries_left")
    stage = ok(api.post(f"{draft}/publish"))
    assert ok(api.get(f"/api/creations/{stage['id']}"))["author"] == "Ada"
    assert [each["name"] for each in duels.read(api, sent)["answers"]] == ["Teacher"]
    assert [each["name"] for each in duels.read(club.leader, theirs)["answers"]] == ["Ada"]
    clock.advance(minutes=2)
    sweep.run_jobs()
    assert (guest.player_id in everything(), ada in everything()) == (False, True)


class StageContest:
    """A contest on an outsider's stage. Early has a place, and Late is in mid-run."""

    def __init__(self, club, clock):
        self.author, self._clock = as_member(club.new_client(), "Quentin"), clock
        self.stage = sharing.publish(self.author, clock, title="Jabberwalk")
        settings = {"stage": self.stage["id"]}
        self.contest = Contest(club, kind="platformer.time", settings=settings, tries=3)
        self.early, self.late = club.join("Early"), club.join("Late")
        ok(self.finish(self.early, ok(self.start(self.early), 201)))
        self.ticket = ok(self.start(self.late), 201)

    def start(self, api):
        return self.contest.start(api, sharing.API)

    def finish(self, api, ticket):
        log = sharing.to_the_end(ticket)
        return sharing.send(api, self._clock, self.stage["address"], ticket, log)

    def shown(self):
        """Return all that the club reads about the contest and its stage."""
        club, stage = self.contest.club, self.stage
        pages = [club.url, f"{club.url}/contests", self.contest.url, f"{club.url}/results.csv"]
        pages += [f"{club.url}/bests", stage["address"], f"/api/creations/{stage['id']}"]
        replies = [club.leader.get(page) for page in pages]
        assert {reply.status_code for reply in replies} <= {200, 404}
        return "".join(reply.text for reply in replies)


@pytest.fixture
def playing(club, clock):
    return StageContest(club, clock)


def test_an_author_is_banned_while_their_stage_is_played_in_a_contest(playing, owner):
    ban = f"{CONSOLE}/players/{playing.author.player_id}/ban"
    ok(owner.post(ban, json={}))
    assert ok(playing.finish(playing.late, playing.ticket))["cleared"]
    assert playing.contest.places() == [(1, "Early"), (1, "Late")]
    problem(playing.start(playing.late), 409, "creation_gone")
    assert not [word for word in ("Quentin", "Jabberwalk") if word in playing.shown()]
    ok(owner.delete(ban))
    ok(playing.start(playing.late), 201)
    assert playing.contest.seen(playing.late)["me"]["tries_left"] == 1


def test_an_author_is_renamed_while_their_stage_is_played_in_a_contest(playing, owner):
    assert "Quentin" in playing.shown()
    renaming = f"{CONSOLE}/players/{playing.author.player_id}/rename"
    ok(owner.post(renaming, json={"nickname": "Kinder"}))
    assert ok(playing.finish(playing.late, playing.ticket))["cleared"]
    assert playing.contest.places() == [(1, "Early"), (1, "Late")]
    assert ("Quentin" in playing.shown(), "Kinder" in playing.shown()) == (False, True)
    ok(playing.start(playing.late), 201)


def test_an_author_is_deleted_while_their_stage_is_played_in_a_contest(playing, clock):
    ok(playing.author.delete("/api/me"))
    problem(playing.finish(playing.late, playing.ticket), 410, "stage_withdrawn")
    problem(playing.start(playing.late), 409, "creation_gone")
    clock.advance(hours=3)
    sweep.run_jobs()
    assert (playing.contest.places(), playing.contest.seen()["playable"]) == ([(1, "Early")], False)
    traces = ("Quentin", "Jabberwalk", playing.author.player_id)
    assert not [word for word in traces if word in everything() + playing.shown()]


def test_tries_and_challenges_under_way_count_when_their_games_go_off(club, owner, clock):
    pupil, typing = club.join("Pip"), Contest(club)
    hopping = Contest(club, kind="platformer.score", settings={"stage": "1-1"})
    duel = duels.typed(club.leader, clock)
    answering = duels.start_typing(pupil, duel).shoot(4)
    run, ticket = typing.begin_sprint(pupil, 5), ok(hopping.start(pupil, sharing.API), 201)
    delve, last_move = delving.one_move_before(pupil, lambda run: run.status == "escaped")

    switch_all(owner, on=False)
    clock.advance(seconds=31)
    ok(pupil.post(f"{typer.API}/ranking", json=run), 201)
    ok(typer.send(pupil, answering, clock), 201)
    ok(hopper.finish(pupil, clock, ticket, hopper.clearing_logs([("1-1", ticket["seed"], {})])[0]))
    assert ok(dungeon.send(pupil, delve, last_move))["choices"] == []
    assert typing.places() == hopping.places() == [(1, "Pip")]
    assert len(duels.read(club.leader, duel)["answers"]) == 1
    problem(pupil.post(f"{typer.API}/duels/{duel['id']}/runs", json={}), 409, "game_off")
    problem(typing.start(pupil), 409, "game_off")
    assert typing.seen(pupil)["me"]["tries"] == 1


def test_runs_that_wait_in_the_outbox_count_though_their_games_are_off(
    api, new_client, owner, clock
):
    shared = sharing.publish(as_member(new_client(), "Quentin"), clock)["address"]
    duel = duels.typed(friend := new_client(), clock)
    sign_up(api)
    typed, hopped, draft = typer.start(api).shoot(5), hopper.start(api), sharing.draft(api)
    answering = duels.start_typing(api, duel).shoot(4)
    outbox = [
        (f"{typer.API}/ranking", {"run": game.ticket["id"], "inputs": game.log})
        for game in (typed, answering)
    ] + [
        (f"{address}/runs/{ticket['id']}/finish", {"inputs": sharing.to_the_end(ticket)})
        for address, ticket in [
            (sharing.API, hopped),
            *((address, sharing.start(api, address)) for address in (draft, shared)),
        ]
    ]

    switch_all(owner, on=False)
    clock.advance(days=6)
    sweep.run_jobs()
    problem(api.post(f"{shared}/runs", json={}), 409, "game_off")
    # The outbox drops a run that is refused, and sends again one whose reply was lost.
    first, again = ([api.post(path, json=body) for path, body in outbox] for _ in range(2))
    assert [reply.text for reply in first + again if not reply.is_success] == []
    assert [reply.json()["id"] for reply in again] == [reply.json()["id"] for reply in first]

    switch_all(owner, on=True)
    _, _, on_the_map, _, on_the_shared = (reply.json() for reply in first)
    assert ok(api.get("/api/boards/cybertyper-classic"))["me"]["score"] == typed.score
    assert [each["name"] for each in duels.read(friend, duel)["answers"]] == ["Ada"]
    assert results.find(hopped["id"]).score == on_the_map["score"]
    assert ok(api.get(shared))["best_ticks"] == on_the_shared["ticks"]
    ok(api.post(f"{draft}/publish"))


def test_a_party_that_is_out_when_empires_goes_off_still_counts_in_its_contest(
    club, owner, clock, monkeypatch
):
    monkeypatch.setattr(empires_service, "new_dice", lambda: empires.Loaded(succeeds=True))
    pupil, contest = club.join("Pip"), Contest(club, kind="empires.renown")
    adventure = empires.found(pupil, house="foxglen")["actions"][0]
    ok(contest.enter(pupil))
    clock.advance(seconds=1)
    ok(empires.act(pupil, adventure))
    switch_all(owner, on=False)
    clock.advance(hours=3)
    sweep.run_jobs()
    assert contest.places() == [(1, "Pip")]
    switch_all(owner, on=True)
    empires.assert_ledger_adds_up(pupil)


def test_a_realm_takes_no_new_order_while_empires_is_off_and_its_stake_can_be_had_back(
    ruler, guest_ruler, owner, clock
):
    first, second, *_ = empires.realm_of(ruler)["actions"]
    empires.overwrite(ruler, goods=Goods(500, 50_000, 500))
    empires.ally(ruler, guest_ruler)
    once = {"headers": {"Idempotency-Key": "sent-before-the-switch"}}
    gift = {"json": {"stage": 1, "coins": 1}, "headers": {"Idempotency-Key": "given-before-it"}}
    ok(ruler.post(f"{empires.ALLIANCE}/wonder", **gift))
    before = ok(empires.act(ruler, first, **once))["resources"]
    ok(empires.call_raid(ruler))
    switch_all(owner, on=False)
    for reply in (
        empires.act(ruler, second),
        empires.act(ruler, second, "queue"),
        ruler.post("/api/empires/labours/coins/start"),
        empires.call_raid(ruler, number=2),
        empires.pledge(guest_ruler),
        ruler.post(f"{empires.ALLIANCE}/wonder", json={"stage": 1, "coins": 1}),
    ):
        problem(reply, 409, "game_off")
    ok(empires.act(ruler, first, **once))
    ok(ruler.post(f"{empires.ALLIANCE}/wonder", **gift))
    ok(ruler.post(f"{empires.ALLIANCE}/raid/call-off", json={"number": 1}))
    assert empires.realm_of(ruler)["resources"] == before
    switch_all(owner, on=True)
    ok(empires.act(ruler, second))


def test_a_race_under_way_is_finished_when_its_game_goes_off_and_has_no_next_round(
    classroom, owner, clock
):
    room = classroom(mode="sprint", seconds=30, level=1)
    quick, slow = room.admit("Quick", "Slow")
    room.start()
    switch_all(owner, on=False)
    clock.advance(seconds=40)
    for racer, words in ((quick, 9), (slow, 3)):
        run = sprint(racer, room.seen_by(racer)["ticket"], words)[0]
        ok(racer.post(f"{typer.API}/ranking", json=run), 201)
    scores = {each["name"]: each["score"] for each in room.seen_by(room.opener)["racers"]}
    assert scores["Quick"] > scores["Slow"] > 0
    problem(room.post(room.opener, "start", round=2), 409, "game_off")
