"""Races: everyone gets the same words for the same time, and the verified runs give the places."""

import hashlib
from collections.abc import Callable, Mapping
from functools import partial

import msgspec
from msgspec.structs import replace

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.content import versions
from chalicelib.games.cybertyper import names, race_models, race_store, words
from chalicelib.games.cybertyper.models import GAME, RunOptions
from chalicelib.games.cybertyper.race_models import RaceView
from chalicelib.games.cybertyper.race_rounds import Round, room_of
from chalicelib.games.cybertyper.race_store import Race, Racer
from chalicelib.games.cybertyper.rules.versions import VERSIONS
from chalicelib.live import connections, rooms
from chalicelib.live.connections import Seat
from chalicelib.problems import Problem
from chalicelib.runs import rules_versions, tickets
from chalicelib.runs.starting import Start, new_secret
from chalicelib.stores import mongo

COUNTDOWN_MS = 4000
KEPT_MS = 24 * 3600 * 1000


def open_race(player: Player, body: race_models.NewRace, key: str | None) -> RaceView:
    """Open a race, or return the one that this same request has opened already."""
    words.require_words(versions.current(words.CONTENT_KIND), body.level)
    host = _racer(player, names.clean(body.player_name, player), body)
    identity = msgspec.json.encode([player.id, body, key or new_secret()])
    race_id = hashlib.sha256(identity).hexdigest()[:16]
    race_store.add(Race(race_id, body.level, [host], clock.now_ms(), version=1))
    return Round.of(_existing(race_id)).view(player.id)


def invitation(race_id: str) -> race_models.RaceInvitation:
    race = _existing(race_id)
    staying = [racer.name for racer in race.racers if not racer.left]
    return race_models.RaceInvitation(
        host=staying[0] if staying else None,
        level=race.level,
        racers=len(staying),
        full=len(_holding_seats(Round.of(race))) >= rooms.MOST_MEMBERS,
    )


def look(player: Player, race_id: str) -> RaceView:
    return _read(player, race_id).view(player.id)


def join(player: Player, race_id: str, body: race_models.JoinRace) -> RaceView:
    name = names.clean(body.player_name, player)

    def take_a_seat(current: Round) -> None:
        race = current.race
        # Those who left stay listed only while they have a run in the round.
        race.racers = [racer for racer in race.racers if racer.run or not racer.left]
        if own := race.seat_of(player.id):
            own.left, own.rules_versions = False, _playable(body)
            return
        if len(race.racers) >= rooms.MOST_MEMBERS:
            race.racers = _holding_seats(current)
        if len(race.racers) >= rooms.MOST_MEMBERS:
            raise rooms.full()
        own_name = names.distinct(name, (racer.name for racer in race.racers))
        race.racers.append(_racer(player, own_name, body))

    return _change(race_id, take_a_seat).view(player.id)


def leave(player: Player, race_id: str) -> race_models.Left:
    def go(current: Round) -> None:
        for racer in current.race.racers:
            racer.left |= racer.player_id == player.id

    _joined(race_store.find(race_id), player)
    _change(race_id, go)
    connections.expel(player.id, room_of(race_id))
    return race_models.Left()


def start(player: Player, race_id: str, body: race_models.StartRound) -> RaceView:
    def begin(current: Round) -> None:
        race = _joined(current.race, player)
        if body.round != race.round + 1:  # someone else has just started it
            return
        if current.under_way:
            raise Problem(409, "race_under_way", "This round has not finished.")
        staying = [racer for racer in race.racers if not racer.left]
        present = current.online | {player.id}
        if sum(racer.player_id in present for racer in staying) < 2:
            raise Problem(409, "too_few_racers", "A race needs two. Share its link.")
        others = [r.rules_versions for r in staying if r.player_id in present - {player.id}]
        version = rules_versions.newest_shared(VERSIONS, body.playable, *others)
        secret, content = new_secret(), versions.current(words.CONTENT_KIND)

        def lined_up(racer: Racer) -> Racer:
            fresh = Racer(
                racer.player_id, racer.name, racer.house, rules_versions=racer.rules_versions
            )
            if racer.player_id not in present:
                return replace(fresh, sat_out=True)
            options = RunOptions(racer.name, race.level, "overdrive", "", race=race_id)
            start = Start(content, secret)
            ticket = tickets.issue(racer.player_id, GAME, start, version, options)
            return replace(fresh, run=ticket.id)

        race.last_round = [racer for racer in race.racers if racer.run]
        race.last_closed_at, race.closed_at = current.closes_at, None
        race.racers = [lined_up(racer) for racer in staying]
        race.round, race.starts_at = body.round, clock.now_ms() + COUNTDOWN_MS

    return _change(race_id, begin).view(player.id)


def hand_over_seats(guest_id: str, player_id: str) -> None:
    """Give a guest's seats to their account. Of two seats in one race, the one in play stays."""
    if (account := players.find(player_id)) is None:
        return

    def merged(racers: list[Racer]) -> list[Racer]:
        theirs = [racer for racer in racers if racer.player_id in (guest_id, player_id)]
        kept = max(
            theirs, key=lambda r: (not r.left, bool(r.run), r.player_id == guest_id), default=None
        )
        return [
            replace(racer, player_id=player_id, house=account.house) if racer is kept else racer
            for racer in racers
            if racer is kept or racer not in theirs
        ]

    def hand_over(race_id: str) -> None:
        if race := race_store.find(race_id):
            race.racers, race.last_round = merged(race.racers), merged(race.last_round)
            race_store.save(race)

    for race in race_store.of_player(guest_id):
        mongo.retry_on_conflict(partial(hand_over, race.id))
        rooms.changed(room_of(race.id))


def summarise(player_id: str) -> str | None:
    seats = [race.seat_of(player_id) for race in race_store.of_player(player_id)]
    count = sum(not seat.left for seat in seats if seat)
    if count > 1:
        return f"seats in {count} typing races"
    return "a seat in a typing race" if count else None


def forget_idle() -> int:
    return race_store.forget_idle(clock.now_ms() - KEPT_MS)


def _admit(player: Player, race_id: str) -> Seat:
    race = _read(player, race_id).race
    name = next(racer.name for racer in race.racers if racer.player_id == player.id)
    return Seat(player.id, name, [room_of(race_id)])


def _report(player_id: str, race_id: str, figures: Mapping[str, float]) -> object:
    race = race_store.report(race_id, player_id, figures.get("score", 0), figures.get("hp", 0))
    if race is None:
        raise rooms.not_a_member()
    return [{"score": racer.score, "hp": racer.hp} for racer in race.racers]


ROOM = rooms.RoomKind(_admit, _report)


def _racer(player: Player, name: str, body: race_models.JoinRace) -> Racer:
    return Racer(player.id, name, player.house, rules_versions=_playable(body))


def _playable(body: race_models.JoinRace) -> tuple[int, ...]:
    """Return the versions that both the page and the server know, or refuse if there is none."""
    rules_versions.newest_shared(VERSIONS, body.playable)
    return tuple(version for version in VERSIONS if version in body.playable)


def _holding_seats(current: Round) -> list[Racer]:
    """Return the racers who keep their seats when a newcomer finds none free."""
    return [
        racer
        for racer in current.race.racers
        if (racer.run or not racer.left)
        and (not racer.sat_out or racer.player_id in current.online)
    ]


def _existing(race_id: str) -> Race:
    if (race := race_store.find(race_id)) is None:
        raise Problem(404, "unknown_race", "There is no such race. It may have expired.")
    return race


def _joined(race: Race | None, player: Player) -> Race:
    if not race or not (own := race.seat_of(player.id)) or own.left:
        raise rooms.not_a_member()
    return race


def _read(player: Player, race_id: str) -> Round:
    def attempt() -> Round:
        current = Round.of(_joined(race_store.find(race_id), player))
        if current.close_if_over():
            race_store.save(current.race)
        return current

    return mongo.retry_on_conflict(attempt)


def _change(race_id: str, change: Callable[[Round], None]) -> Round:
    def attempt() -> Round:
        current = Round.of(_existing(race_id))
        current.close_if_over()
        change(current)
        current.race.touched_at = clock.now_ms()
        race_store.save(current.race)
        return current

    current = mongo.retry_on_conflict(attempt)
    rooms.changed(room_of(race_id))
    return current
