"""A club's race: as many hosted races as it takes to seat everyone, filled one after another."""

import hashlib
from collections.abc import Iterator
from functools import partial
from itertools import count

import msgspec
from msgspec.structs import replace

from chalicelib.accounts.players import Player
from chalicelib.clubs.contests.kinds import Heat, Member, Races, Terms
from chalicelib.games.cybertyper import race_changes, race_seats, race_settings, race_store, races
from chalicelib.games.cybertyper.models import GAME
from chalicelib.games.cybertyper.race_models import RaceMode, RaceSettings, RaceView
from chalicelib.games.cybertyper.race_rounds import Round
from chalicelib.games.cybertyper.race_store import Host, Race
from chalicelib.problems import Problem
from chalicelib.runs.rules_versions import CanPlay


def races_at(mode: RaceMode) -> Races:
    return Races(
        open=partial(_open, mode), heats=_standings, start=_start_all, unseat=_unseat, clear=_clear
    )


def join(player: Player, club_id: str, body: CanPlay) -> RaceView:
    """Seat a member by their name in the club: where they were, or in the first heat with room."""
    from chalicelib.clubs.contests import calls

    call_id, name = calls.answer(player, club_id, GAME)
    if not (heats := list(_of_call(call_id))):
        raise race_changes.unknown_race()
    earlier = [heat.id for heat in heats if heat.seat_of(player.id)]
    for race_id in [*earlier, *(heat.id for heat in heats)]:
        if seated := _try_seat(player, race_id, name, body):
            return seated
    number = len(heats)
    while True:
        number += 1
        empty = race_store.empty(_id_of(call_id, number), level=heats[0].level)
        shared = ("mode", "seconds", "word_list", "host", "club")
        race_store.add(replace(empty, **{field: getattr(heats[0], field) for field in shared}))
        if seated := _try_seat(player, empty.id, name, body):
            return seated


def own(player: Player, club_id: str) -> RaceView:
    from chalicelib.clubs.contests import calls

    call_id, _ = calls.answer(player, club_id, GAME)
    seated_in = next((heat.id for heat in _of_call(call_id) if heat.seat_of(player.id)), "")
    return races.look(player, seated_in)


def _try_seat(player: Player, race_id: str, name: str, body: CanPlay) -> RaceView | None:
    try:
        return race_seats.seat_member(player, race_id, name, body)
    except Problem as problem:
        if problem.code != "room_full":
            raise
        return None


def _open(mode: RaceMode, call_id: str, terms: Terms, leader: Player, member: Member) -> None:
    race = race_store.empty(_id_of(call_id, 1))
    wanted = msgspec.convert({**terms.settings, "mode": mode}, RaceSettings, strict=False)
    race_settings.choose(race, wanted, leader)
    race_store.add(replace(race, host=Host(leader.id, member.name), club=member.club_id))


def _standings(call_id: str) -> list[Heat]:
    def heat_of(race: Race) -> Heat:
        standings = Round.of(race).standings("")
        shown = zip(race.racers, standings.racers, strict=True)
        return Heat(
            room=race.id,
            state=standings.status,
            racers=[racer.player_id for racer in race.racers if not racer.left],
            scores={racer.player_id: view.score for racer, view in shown if view.place},
        )

    return [heat_of(race) for race in _of_call(call_id)]


def _start_all(call_id: str, leader: Player) -> None:
    refusals = []
    for race in (heats := list(_of_call(call_id))):
        try:
            races.start_heat(leader, race)
        except Problem as problem:
            if problem.code not in ("too_few_racers", "race_under_way"):
                raise
            refusals.append(problem)
    if refusals and len(refusals) == len(heats):
        raise refusals[0]


def _unseat(call_id: str, player_id: str) -> None:
    for race in _of_call(call_id):
        if race.hosted_by(player_id) or race.seat_of(player_id):
            race_seats.see_out(player_id, race.id)


def _clear(call_id: str) -> None:
    for race in _of_call(call_id):
        race_seats.clear_unless_under_way(race.id)


def _of_call(call_id: str) -> Iterator[Race]:
    for number in count(1):
        if (race := race_store.find(_id_of(call_id, number))) is None:
            return
        yield race


def _id_of(call_id: str, number: int) -> str:
    return hashlib.sha256(f"{call_id} {number}".encode()).hexdigest()[:16]
