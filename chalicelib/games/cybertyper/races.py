"""Races: everyone gets the same words for the same time, and the verified runs give the places."""

import secrets
from collections.abc import Callable, Mapping

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.content import versions
from chalicelib.games.cybertyper import models, names, race_models, race_store, words
from chalicelib.games.cybertyper.models import GAME, RACE_SECONDS, RunOptions
from chalicelib.games.cybertyper.race_models import RaceView
from chalicelib.games.cybertyper.race_store import Race, Racer
from chalicelib.live import connections, rooms
from chalicelib.live.connections import Seat
from chalicelib.problems import Problem
from chalicelib.runs import results, tickets
from chalicelib.runs.starting import Start, new_secret
from chalicelib.stores import mongo

COUNTDOWN_MS = 4000
# After the race's own length, how long the rest wait for a run that has not arrived.
STRAGGLERS_MS = 15_000
KEPT_MS = 24 * 3600 * 1000


def room_of(race_id: str) -> str:
    return f"race:{race_id}"


def open_race(player: Player, body: race_models.NewRace) -> RaceView:
    words.require_words(versions.current(words.CONTENT_KIND), body.level)
    host = Racer(player.id, names.clean(body.player_name, player), player.house)
    race_store.save(race := Race(secrets.token_hex(8), body.level, [host], clock.now_ms()))
    return _view(race, player)


def look(player: Player, race_id: str) -> RaceView:
    return _view(_joined(race_store.find(race_id), player), player)


def join(player: Player, race_id: str, body: race_models.JoinRace) -> RaceView:
    name = names.clean(body.player_name, player)

    def take_a_place(race: Race) -> None:
        # Those who left stay listed only while they have a run in the round.
        race.racers = [racer for racer in race.racers if racer.run or not racer.left]
        if own := next((racer for racer in race.racers if racer.player_id == player.id), None):
            own.left = False
        elif len(race.racers) >= rooms.MOST_MEMBERS:
            raise rooms.full()
        else:
            race.racers.append(Racer(player.id, name, player.house))

    return _view(_change(race_id, take_a_place), player)


def leave(player: Player, race_id: str) -> race_models.Left:
    def go(race: Race) -> None:
        for racer in race.racers:
            racer.left |= racer.player_id == player.id

    _joined(race_store.find(race_id), player)
    _change(race_id, go)
    connections.expel(player.id, room_of(race_id))
    return race_models.Left()


def start(player: Player, race_id: str, body: race_models.StartRound) -> RaceView:
    from chalicelib.games.cybertyper.rules.tuning import RULES_VERSION

    tickets.require_same_rules(body.rules_version, RULES_VERSION)

    def begin(race: Race) -> None:
        if body.round != _joined(race, player).round + 1:  # someone else has just started it
            return
        if _view(race, player).status == "racing":
            raise Problem(409, "race_under_way", "This round has not finished.")
        present = rooms.online(room_of(race_id)) | {player.id}
        race.racers = [r for r in race.racers if r.player_id in present and not r.left]
        if len(race.racers) < 2:
            raise Problem(409, "too_few_racers", "A race needs two. Share its link.")
        secret, content = new_secret(), versions.current(words.CONTENT_KIND)
        for racer in race.racers:
            options = RunOptions(racer.name, race.level, "overdrive", "", race=race_id)
            start = Start(content, secret)
            ticket = tickets.issue(racer.player_id, GAME, start, RULES_VERSION, options)
            racer.run, racer.score, racer.hp = ticket.id, 0, None
        race.round, race.starts_at = body.round, clock.now_ms() + COUNTDOWN_MS

    return _view(_change(race_id, begin), player)


def forget_idle() -> int:
    return race_store.forget_idle(clock.now_ms() - KEPT_MS)


def _admit(player: Player, race_id: str) -> Seat:
    race = _joined(race_store.find(race_id), player)
    name = next(racer.name for racer in race.racers if racer.player_id == player.id)
    return Seat(player.id, name, [room_of(race_id)])


def _report(player_id: str, race_id: str, figures: Mapping[str, float]) -> object:
    race = race_store.report(race_id, player_id, figures.get("score", 0), figures.get("hp", 0))
    if race is None:
        raise rooms.not_a_member()
    return [{"score": racer.score, "hp": racer.hp} for racer in race.racers]


ROOM = rooms.RoomKind(_admit, _report)


def _joined(race: Race | None, player: Player) -> Race:
    if not race or not any(r.player_id == player.id and not r.left for r in race.racers):
        raise rooms.not_a_member()
    return race


def _change(race_id: str, change: Callable[[Race], None]) -> Race:
    def attempt() -> Race:
        if (race := race_store.find(race_id)) is None:
            raise Problem(404, "unknown_race", "There is no such race. It may have expired.")
        change(race)
        race.touched_at = clock.now_ms()
        race_store.save(race)
        return race

    race = mongo.until_unopposed(attempt)
    rooms.changed(room_of(race_id))
    return race


def _view(race: Race, player: Player) -> RaceView:
    closes_at = clock.moment(race.starts_at + RACE_SECONDS * 1000 + STRAGGLERS_MS)
    sent = {each.run_id: each for each in results.find_all([r.run for r in race.racers if r.run])}
    scores = {
        run: float(result.score)
        for run, result in sent.items()
        if result.achieved_at <= closes_at and result.status in ("ranked", "unranked")
    }
    awaited = any(racer.run and racer.run not in sent and not racer.left for racer in race.racers)
    racing, present = awaited and clock.now() < closes_at, rooms.online(room_of(race.id))
    own = next(racer for racer in race.racers if racer.player_id == player.id)

    def shown(racer: Racer) -> race_models.RacerView:
        final = scores.get(racer.run or "")
        beaten_by = sum(other > (final or 0) for other in scores.values())
        return race_models.RacerView(
            name=racer.name,
            house=racer.house,
            me=racer is own,
            online=racer.player_id in present,
            left=racer.left,
            racing=racer.run is not None,
            finished=final is not None,
            score=racer.score if final is None else final,
            hp=racer.hp,
            place=None if racing or final is None else beaten_by + 1,
        )

    to_play = tickets.find(own.run, GAME) if racing and own.run and own.run not in sent else None
    return RaceView(
        id=race.id,
        level=race.level,
        round=race.round,
        status="racing" if racing else "over" if race.round else "waiting",
        now=clock.now(),
        starts_at=clock.moment(race.starts_at),
        closes_at=closes_at,
        seconds=RACE_SECONDS,
        racers=[shown(racer) for racer in race.racers],
        ticket=models.ticket_view(to_play) if to_play else None,
    )
