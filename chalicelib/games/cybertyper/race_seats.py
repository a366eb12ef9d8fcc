"""Taking a seat in a race, and losing it."""

import hashlib
from collections.abc import Callable

from chalicelib.accounts.players import Player
from chalicelib.games.cybertyper import names, race_changes, race_store
from chalicelib.games.cybertyper.race_models import JoinRace, Left, RaceView
from chalicelib.games.cybertyper.race_rounds import Round, room_of
from chalicelib.games.cybertyper.race_store import MOST_RACERS, Race, Racer
from chalicelib.games.cybertyper.rules.versions import VERSIONS
from chalicelib.live import connections, rooms
from chalicelib.problems import invalid
from chalicelib.runs import rules_versions
from chalicelib.runs.rules_versions import CanPlay
from chalicelib.stores import mongo

MOST_BARRED = 200


def new_racer(player: Player, name: str, body: CanPlay) -> Racer:
    look = names.look_of(name)
    return Racer(player.id, name, player.house, rules_versions=_playable(body), look=look)


def join(player: Player, race_id: str, body: JoinRace) -> RaceView:
    name = names.clean(body.player_name, player)
    return _seat(player, race_id, name, body, admitting=race_changes.open_to_all)


def seat_member(player: Player, race_id: str, name: str, body: CanPlay) -> RaceView:
    """Seat a club's member in a heat. Its host gives up hosting it, so as to race."""

    def step_down(current: Round) -> None:
        if len(holding_seats(current)) >= MOST_RACERS:
            raise rooms.full(MOST_RACERS)
        current.race.host = None

    if race_changes.existing(race_id).hosted_by(player.id):
        race_changes.change(race_id, step_down)
    return _seat(player, race_id, name, body, admitting=lambda race: race)


def _seat(
    player: Player, race_id: str, name: str, body: CanPlay, *, admitting: Callable[[Race], Race]
) -> RaceView:
    def newcomer(race: Race) -> Racer:
        numbered = names.distinct(name, (racer.name for racer in race.racers))
        if {_digest(name), _digest(numbered)} & {*race.barred}:
            raise invalid("player_name", "The host has removed that name. Choose another.")
        return new_racer(player, numbered, body)

    def take_a_free_seat() -> Race | None:
        race = admitting(race_changes.existing(race_id))
        if race.hosted_by(player.id):
            return race
        if race.seat_of(player.id) or len(race.racers) >= MOST_RACERS:
            return None
        if (seated := race_store.seat(race_id, newcomer(race))) is None:
            raise mongo.Conflict
        rooms.member_changed(player.id, room_of(race_id))
        return seated

    def come_back_or_make_room(current: Round) -> str:
        race = current.race
        if own := race.seat_of(player.id):
            own.left, own.rules_versions = False, _playable(body)
            return player.id
        if len(race.racers) >= MOST_RACERS:
            race.racers = holding_seats(current)
        if len(race.racers) >= MOST_RACERS:
            raise rooms.full(MOST_RACERS)
        race.racers.append(newcomer(race))
        return player.id

    if race := mongo.retry_on_conflict(take_a_free_seat):
        return Round.of(race).view(player.id)
    return race_changes.change(race_id, come_back_or_make_room).view(player.id)


def leave(player: Player, race_id: str) -> Left:
    race_changes.joined(race_store.find(race_id), player.id)
    see_out(player.id, race_id)
    return Left()


def see_out(player_id: str, race_id: str) -> None:
    def go(current: Round) -> str | None:
        race = current.race
        if race.hosted_by(player_id):
            race.host = None
            return None
        unseat(race, player_id)
        return player_id

    race_changes.change(race_id, go)
    connections.expel(player_id, room_of(race_id))


def clear_unless_under_way(race_id: str) -> None:
    cleared: set[str] = set()

    def clear(current: Round) -> None:
        race = current.race
        cleared.clear()
        if not current.under_way:
            cleared.update(each.player_id for each in (race.host, *race.racers) if each)
            race.host, race.racers, race.last_round = None, [], []

    race_changes.change(race_id, clear)
    for player_id in cleared:
        connections.expel(player_id, room_of(race_id))


def unseat(race: Race, player_id: str) -> None:
    """Those who leave stay listed only while they have a run in the round."""
    for racer in race.racers:
        racer.left |= racer.player_id == player_id
    race.racers = [racer for racer in race.racers if racer.run or not racer.left]


def remove(host: Player, race_id: str, name: str) -> RaceView:
    removed: set[str] = set()

    def take_out(current: Round) -> str:
        race = race_changes.joined(current.race, host.id)
        if not race.hosted_by(host.id):
            raise race_changes.not_the_host("remove a racer")
        removed.clear()
        removed.update(racer.player_id for racer in race.racers if racer.name == name)
        race.racers = [racer for racer in race.racers if racer.name != name]
        race.last_round = [racer for racer in race.last_round if racer.name != name]
        if removed:
            race.barred = [*race.barred, _digest(name)][-MOST_BARRED:]
        return next(iter(removed), host.id)

    current = race_changes.change(race_id, take_out)
    for player_id in removed:
        connections.expel(player_id, room_of(race_id))
    return current.view(host.id)


def holding_seats(current: Round) -> list[Racer]:
    """Return the racers who keep their seats when a newcomer finds none free."""
    return [
        racer
        for racer in current.race.racers
        if (racer.run or not racer.left)
        and (not racer.sat_out or racer.player_id in current.online)
    ]


def _playable(body: CanPlay) -> tuple[int, ...]:
    """Return the versions that both the page and the server know, or refuse if there is none."""
    rules_versions.newest_shared(VERSIONS, body.playable)
    return tuple(version for version in VERSIONS if version in body.playable)


def _digest(name: str) -> str:
    return hashlib.sha256(names.look_of(name).encode()).hexdigest()[:16]
