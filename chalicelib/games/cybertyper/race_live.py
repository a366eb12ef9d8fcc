"""A race's room: what its sockets are told, and what they may ask."""

from collections.abc import Mapping

from chalicelib.accounts.players import Player
from chalicelib.games.cybertyper import race_changes, race_store
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.games.cybertyper.race_models import Standings
from chalicelib.games.cybertyper.race_rounds import Round, finish_of, room_of
from chalicelib.games.cybertyper.race_store import Race
from chalicelib.live import rooms
from chalicelib.live.connections import Seat
from chalicelib.runs.results import Result
from chalicelib.runs.tickets import Ticket


def note_finish(race_id: str, ticket: Ticket, result: Result) -> None:
    """Show a verified run in its race. The last to arrive closes the round."""
    lists.note_start(ticket)  # here, so that a start does not wait for thirty such counts
    if (race := race_store.note_finish(race_id, ticket.id, finish_of(result))) is None:
        return
    room = room_of(race_id)
    if Round(race, rooms.online(room)).close_if_over():
        race_changes.read(lambda: race_changes.existing(race_id))
    else:
        rooms.member_changed(ticket.player_id, room)


def _admit(player: Player, race_id: str) -> Seat:
    race = race_changes.read(lambda: _of_member(race_id, player.id)).race
    if race.host and race.hosted_by(player.id):
        return Seat(player.id, race.host.name, [room_of(race_id)])
    name = next(racer.name for racer in race.racers if racer.player_id == player.id)
    return Seat(player.id, name, [room_of(race_id)], polls=True)


def _report(player_id: str, race_id: str, figures: Mapping[str, float]) -> object:
    race = race_store.report(race_id, player_id, figures) or _of_member(race_id, player_id)
    return [{"score": racer.score, "hp": racer.hp} for racer in race.racers]


def _poll(
    player_id: str, race_id: str, figures: Mapping[str, float], online: set[str]
) -> Standings:
    reported = race_store.report(race_id, player_id, figures) if figures else None
    return Round(reported or _of_member(race_id, player_id), online).standings(player_id)


def _of_member(race_id: str, player_id: str) -> Race:
    return race_changes.joined(race_store.find(race_id), player_id)


ROOM = rooms.RoomKind(_admit, _report, _poll)
