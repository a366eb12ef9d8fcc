"""Calling a club to a race. The call is kept here, and its heats by the game."""

import secrets
from datetime import datetime, timedelta

from msgspec import Struct

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.clubs import membership
from chalicelib.clubs.contests import places, terms
from chalicelib.clubs.contests.kinds import ContestKinds, Races, Terms, game_of
from chalicelib.clubs.contests.models import ClubRace, HeatView, NewCall, RaceCall, RacePlace
from chalicelib.problems import Problem
from chalicelib.stores import mysql

LASTS = timedelta(hours=1)
"""From the call, or from its latest start."""


class Called(Struct, frozen=True):
    id: str
    kind: str
    terms: Terms
    ends_at: datetime

    def races(self, kinds: ContestKinds) -> Races | None:
        """Return how its game races, unless the game has gone or no longer does."""
        return kinds[self.kind].races if self.kind in kinds else None


@mysql.transactional
def call(player: Player, club_id: str, form: NewCall, kinds: ContestKinds) -> None:
    """Replace any other call. The same one again, from another tab or leader, stands as it is."""
    leader = membership.lock_as_leader(club_id, player)
    raced = {id: kind.races for id, kind in kinds.items() if kind.races}
    kind_id = form.kind or next(iter(raced), "")
    kind = terms.find_kind(kind_id, {id: kinds[id] for id in raced})
    chosen = terms.settle(kind, form.settings)
    if (standing := _find(club_id)) and (standing.kind, standing.terms) == (kind_id, chosen):
        return
    call_id = secrets.token_hex(8)
    raced[kind_id].open(call_id, chosen, player, leader)
    _clear_heats(club_id, kinds)
    mysql.execute(
        "REPLACE INTO club_calls (club_id, id, kind, terms, ends_at) VALUES %s",
        (club_id, call_id, kind_id, mysql.as_json(chosen), clock.now() + LASTS),
    )


def start(player: Player, club_id: str, kinds: ContestKinds) -> None:
    membership.require_leader(club_id, player)
    called = _find(club_id)
    if not (called and (races := called.races(kinds))):
        raise _no_call()
    in_force.require_on(game_of(called.kind))
    races.start(called.id, player)
    sql = "UPDATE club_calls SET ends_at = %s WHERE club_id = %s AND id = %s"
    mysql.execute(sql, clock.now() + LASTS, club_id, called.id)


@mysql.transactional
def call_off(player: Player, club_id: str, kinds: ContestKinds) -> None:
    """End the call. Its row stays, so that `turn_away` can find a heat that was under way."""
    membership.lock_as_leader(club_id, player)
    _clear_heats(club_id, kinds)
    mysql.execute("UPDATE club_calls SET ends_at = %s WHERE club_id = %s", clock.EPOCH, club_id)


def turn_away(club_id: str, player_id: str, kinds: ContestKinds) -> None:
    """Take someone who is no longer a member out of the race, where members' names are shown."""
    if (called := _latest(club_id)) and (races := called.races(kinds)):
        races.unseat(called.id, player_id)


def answer(player: Player, club_id: str, game: str) -> tuple[str, str]:
    """Return the id of the call that a member may answer in this game, and their name."""
    member = membership.require_member(club_id, player)
    if not (called := _find(club_id)) or game_of(called.kind) != game:
        raise _no_call()
    in_force.require_on(game)
    return called.id, member.name


def look(player: Player, club_id: str, kinds: ContestKinds) -> ClubRace:
    viewer = membership.require_member(club_id, player)
    called = _find(club_id)
    if not (called and (kind := kinds.get(called.kind)) and kind.races):
        return ClubRace(None)
    heats = dict(enumerate(kind.races.heats(called.id), start=1))
    names = {member.player_id: member.name for member in membership.in_good_standing(club_id)}
    finished = [
        (id, number, score)
        for number, heat in heats.items()
        for id, score in heat.scores.items()
        if id in names
    ]
    rank = places.ranks(score for _, _, score in finished)
    placed = [
        RacePlace(place=rank[score], name=names[id], me=id == player.id, heat=number, score=score)
        for id, number, score in finished
    ]
    return ClubRace(
        RaceCall(
            id=called.id,
            game=game_of(called.kind),
            kind=called.kind,
            details=terms.in_words(called.terms)[0],
            unit=kind.measure.unit,
            ends_at=called.ends_at,
            heats=[
                HeatView(
                    number=number,
                    state=heat.state,
                    racers=len(heat.racers),
                    mine=player.id in heat.racers,
                    room=heat.room if viewer.leader else None,
                )
                for number, heat in heats.items()
            ],
            places=sorted(placed, key=lambda each: (each.place, each.name)),
        )
    )


def _clear_heats(club_id: str, kinds: ContestKinds) -> None:
    if (called := _latest(club_id)) and (races := called.races(kinds)):
        races.clear(called.id)


def _find(club_id: str) -> Called | None:
    called = _latest(club_id)
    return called if called and called.ends_at > clock.now() else None


def _latest(club_id: str) -> Called | None:
    """Return the club's last call, even if it has ended."""
    return mysql.row(Called, "SELECT * FROM club_calls WHERE club_id = %s", club_id)


def _no_call() -> Problem:
    return Problem(404, "no_race", "The club is not being called to a race just now.")
