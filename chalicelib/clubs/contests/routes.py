"""The routes for contests and races. Each imports its own service, to spare a cold start."""

from chalicelib.accounts.callers import Caller
from chalicelib.accounts.models import Done
from chalicelib.clubs import membership
from chalicelib.clubs.contests import models
from chalicelib.clubs.contests.kinds import ContestKinds
from chalicelib.clubs.contests.models import ClubRace, Contest, ContestQuery
from chalicelib.web.call import IdempotencyKey
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/api/clubs", tag="Clubs")

READS = Limit("looks at contests", times=240, seconds=60)
CHANGES = Limit("changes to contests", times=60, seconds=60)


@routes.get("/{club_id}/contest-kinds", limit=READS)
def list_contest_kinds(
    player: Caller, club_id: str, contest_kinds: ContestKinds
) -> models.ContestKindList:
    """What a contest or a race can be, with all that is needed to draw a form."""
    from chalicelib.clubs.contests import terms

    membership.require_member(club_id, player)
    return terms.offered(contest_kinds)


@routes.get("/{club_id}/contests", limit=READS)
def list_contests(
    player: Caller, club_id: str, query: models.ContestsQuery, contest_kinds: ContestKinds
) -> models.Contests:
    """The club's contests. The first page has all that are open or to come."""
    from chalicelib.clubs.contests import service

    return service.page(player, club_id, query.before, contest_kinds)


@routes.post("/{club_id}/contests", status=201, limit=CHANGES)
def set_contest(
    player: Caller,
    club_id: str,
    body: models.NewContest,
    key: IdempotencyKey,
    contest_kinds: ContestKinds,
) -> Contest:
    """Set a contest. For leaders."""
    from chalicelib.clubs.contests import service

    contest_id = service.create(player, club_id, body, key, contest_kinds)
    return _as_it_stands(player, club_id, contest_id, contest_kinds)


@routes.get("/{club_id}/contests/{contest_id}", limit=READS)
def read_contest(
    player: Caller, club_id: str, contest_id: str, query: ContestQuery, contest_kinds: ContestKinds
) -> Contest:
    """One round of a contest, with all its places."""
    from chalicelib.clubs.contests import service

    return service.look(player, club_id, contest_id, query, contest_kinds)


def _as_it_stands(
    player: Caller, club_id: str, contest_id: str, contest_kinds: ContestKinds
) -> Contest:
    from chalicelib.clubs.contests import service

    return service.look(player, club_id, contest_id, ContestQuery(), contest_kinds)


@routes.post("/{club_id}/contests/{contest_id}/entry", limit=CHANGES, on_repeat=_as_it_stands)
def enter_contest(
    player: Caller, club_id: str, contest_id: str, contest_kinds: ContestKinds
) -> Contest:
    """Enter the open round of a chase. What the caller earns in its game counts from now on."""
    from chalicelib.clubs.contests import chases

    chases.enter(player, club_id, contest_id)
    return _as_it_stands(player, club_id, contest_id, contest_kinds)


@routes.patch("/{club_id}/contests/{contest_id}", limit=CHANGES, on_repeat=_as_it_stands)
def change_contest(
    player: Caller,
    club_id: str,
    contest_id: str,
    body: models.ContestChange,
    contest_kinds: ContestKinds,
) -> Contest:
    """Rename a contest or stop it. For leaders."""
    from chalicelib.clubs.contests import service

    service.change(player, club_id, contest_id, body)
    return _as_it_stands(player, club_id, contest_id, contest_kinds)


@routes.delete("/{club_id}/contests/{contest_id}", limit=CHANGES)
def delete_contest(player: Caller, club_id: str, contest_id: str) -> Done:
    """Delete a contest, with the places of all its rounds. For leaders."""
    from chalicelib.clubs.contests import service

    service.delete(player, club_id, contest_id)
    return Done()


@routes.get("/{club_id}/race", limit=READS)
def read_club_race(player: Caller, club_id: str, contest_kinds: ContestKinds) -> ClubRace:
    """The race that the club is being called to, if any. Its game has the route to join it."""
    from chalicelib.clubs.contests import calls

    return calls.look(player, club_id, contest_kinds)


@routes.post("/{club_id}/race", limit=CHANGES, on_repeat=read_club_race)
def call_club_race(
    player: Caller, club_id: str, body: models.NewCall, contest_kinds: ContestKinds
) -> ClubRace:
    """Call the club to a race, for an hour. For leaders."""
    from chalicelib.clubs.contests import calls

    calls.call(player, club_id, body, contest_kinds)
    return calls.look(player, club_id, contest_kinds)


@routes.post("/{club_id}/race/start", limit=CHANGES, on_repeat=read_club_race)
def start_club_race(player: Caller, club_id: str, contest_kinds: ContestKinds) -> ClubRace:
    """Start every heat that has someone waiting in it. For leaders."""
    from chalicelib.clubs.contests import calls

    calls.start(player, club_id, contest_kinds)
    return calls.look(player, club_id, contest_kinds)


@routes.delete("/{club_id}/race", limit=CHANGES)
def call_off_club_race(player: Caller, club_id: str, contest_kinds: ContestKinds) -> Done:
    """End the call. A heat that is under way goes on. For leaders."""
    from chalicelib.clubs.contests import calls

    calls.call_off(player, club_id, contest_kinds)
    return Done()
