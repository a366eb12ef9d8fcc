"""Setting a contest, stopping it, and seeing how it stands."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import datetime

import msgspec
from msgspec.structs import asdict

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.clubs import membership
from chalicelib.clubs.contests import chases, entries, models, places, schedule, store, terms
from chalicelib.clubs.contests.entries import Entry
from chalicelib.clubs.contests.kinds import ContestKinds, game_of
from chalicelib.clubs.contests.models import Contest, ContestQuery
from chalicelib.clubs.contests.store import Stored
from chalicelib.clubs.store import Member
from chalicelib.creations import titles
from chalicelib.problems import Problem, invalid
from chalicelib.runs import results, tickets
from chalicelib.runs.starting import new_secret
from chalicelib.stores import mysql

MOST_UNFINISHED = 12
PER_PAGE = 20
PODIUM = 3


@mysql.transactional
def create(
    player: Player, club_id: str, form: models.NewContest, key: str | None, kinds: ContestKinds
) -> str:
    """Return the id of a new contest, or of the one that this same request has made already."""
    membership.lock_as_leader(club_id, player)
    identity = msgspec.json.encode([player.id, club_id, form, key or new_secret()])
    contest_id, now = hashlib.sha256(identity).hexdigest()[:16], clock.now()
    if store.find(club_id, contest_id):
        return contest_id
    kind = terms.find_kind(form.kind, kinds)
    if kind.chase and form.tries:
        raise invalid("tries", f"{kind.title} has no tries: a member enters it once.")
    times = schedule.plan(
        starts=form.starts, ends=form.ends, zone=form.zone, weekly=form.weekly, now=now
    )
    if store.count_unfinished(club_id, now) >= MOST_UNFINISHED:
        detail = f"A club can have {MOST_UNFINISHED} contests open or to come. End one first."
        raise Problem(409, "too_many_contests", detail)
    settled = terms.settle(kind, form.settings)
    store.add(
        Stored(
            **asdict(times),
            id=contest_id,
            club_id=club_id,
            title=titles.checked(form.title) if form.title else terms.default_title(kind, settled),
            kind=form.kind,
            terms=settled,
            measure=kind.measure,
            secret=new_secret(),
            tries=form.tries,
        )
    )
    return contest_id


@mysql.transactional
def change(player: Player, club_id: str, contest_id: str, wanted: models.ContestChange) -> None:
    membership.lock_as_leader(club_id, player)
    contest, now = store.require(club_id, contest_id, lock="FOR UPDATE"), clock.now()
    if wanted.title is not None:
        store.set_title(contest.id, titles.checked(wanted.title))
    if wanted.stop == "now" and not contest.begun(now):
        raise Problem(409, "not_begun", "This contest has not begun. Delete it instead.")
    if wanted.stop:
        last = contest.current(now)
        store.stop(contest.id, last.number, now if wanted.stop == "now" else last.ends_at)


@mysql.transactional
def delete(player: Player, club_id: str, contest_id: str) -> None:
    membership.lock_as_leader(club_id, player)
    store.delete(store.require(club_id, contest_id).id)


def page(player: Player, club_id: str, before: str | None, kinds: ContestKinds) -> models.Contests:
    viewer = membership.require_member(club_id, player)
    later = store.require(club_id, before) if before else None
    found, now = store.latest(club_id, PER_PAGE + 1, before=later), clock.now()
    shown = [(contest, contest.current(now)) for contest in found[:PER_PAGE]]
    standings, names = chases.standing(shown, kinds, now), _names(club_id) if shown else {}
    views = [
        _view(contest, during, standing, names=names, viewer=viewer, now=now)
        for (contest, during), standing in zip(shown, standings, strict=True)
    ]
    for view in views:
        del view.places[PODIUM:]
    return models.Contests(views, next=views[-1].id if len(found) > PER_PAGE else None)


def look(
    player: Player, club_id: str, contest_id: str, query: ContestQuery, kinds: ContestKinds
) -> Contest:
    viewer = membership.require_member(club_id, player)
    contest, now = store.require(club_id, contest_id), clock.now()
    tried = entries.find_try(query.run) if query.run else None
    if query.run and not (tried and (tried.contest_id, tried.player_id) == (contest.id, player.id)):
        raise tickets.unknown_run()
    latest = contest.current(now).number
    if (number := tried.round if tried else query.round or latest) > latest:
        raise invalid("round", "That round has not begun.")
    during = contest.round(number)
    (standing,) = chases.standing([(contest, during)], kinds, now)
    view = _view(contest, during, standing, names=_names(club_id), viewer=viewer, now=now)
    if tried and query.run:
        view.outcome = "counted" if tried.merit is not None else _why_not(query.run, during)
    return view


def _why_not(run_id: str, during: schedule.Round) -> models.Outcome:
    if (result := results.find(run_id)) is None:
        return "unfinished"
    if result.achieved_at >= during.ends_at:
        return "late"
    return "held" if result.status == "held" else "no_score"


def _names(club_id: str) -> dict[str, str]:
    return {member.player_id: member.name for member in membership.in_good_standing(club_id)}


def _view(
    contest: Stored,
    during: schedule.Round,
    standing: Sequence[Entry],
    *,
    names: Mapping[str, str],
    viewer: Member,
    now: datetime,
) -> Contest:
    placed = [
        place for _, place in places.by_player(standing, contest.measure, names, viewer.player_id)
    ]
    own = next((place for place in placed if place.me), None)
    spent = sum(entry.tries for entry in standing if entry.player_id == viewer.player_id)
    details, playable = terms.in_words(contest.terms)
    return Contest(
        id=contest.id,
        club_id=contest.club_id,
        title=terms.shown_title(contest.title, contest.terms),
        game=game_of(contest.kind),
        kind=contest.kind,
        about=contest.terms.about,
        settings=contest.terms.settings,
        details=details,
        creation=contest.terms.creation,
        playable=playable,
        chase=contest.terms.chase,
        unit=contest.measure.unit,
        lowest_first=contest.measure.lowest_first,
        tries=contest.tries,
        weekly=contest.weekly,
        repeating=contest.over_at == schedule.NEVER,
        zone=contest.zone,
        round=during.number,
        rounds=contest.begun(now),
        state="upcoming" if now < during.starts_at else "open" if now < during.ends_at else "over",
        counting=chases.unfinished(during, standing, now),
        starts_at=during.starts_at,
        ends_at=during.ends_at,
        next_starts_at=contest.next_start(now),
        now=now,
        me=models.ContestPart(
            tries=spent,
            tries_left=contest.tries and contest.tries - spent,
            place=own.place if own else None,
            score=own.score if own else None,
        ),
        placed=len(placed),
        places=placed,
        unplaced=places.unplaced(standing, names) if viewer.leader else [],
    )
