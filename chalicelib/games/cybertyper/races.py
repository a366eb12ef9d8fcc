"""Races: everyone gets the same words for the same time, and the verified runs give the places."""

import hashlib
from functools import partial

import msgspec
from msgspec.structs import replace

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.games.cybertyper import (
    names,
    race_changes,
    race_models,
    race_seats,
    race_settings,
    race_store,
)
from chalicelib.games.cybertyper.models import GAME
from chalicelib.games.cybertyper.race_models import RaceView
from chalicelib.games.cybertyper.race_rounds import Round, room_of
from chalicelib.games.cybertyper.race_store import MOST_RACERS, Host, Race, Racer
from chalicelib.games.cybertyper.rules.versions import VERSIONS
from chalicelib.live import rooms
from chalicelib.problems import Problem
from chalicelib.runs import rules_versions, tickets
from chalicelib.runs.starting import Start, new_secret
from chalicelib.stores import mongo, mysql

COUNTDOWN_MS = 4000
KEPT_MS = 24 * 3600 * 1000
# A hosted race's link is copied from a projector, so its id is short and has no look-alikes.
PLAIN_CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"
HOSTED_ID_LENGTH = 8


def open_race(player: Player, body: race_models.NewRace, key: str | None) -> RaceView:
    """Open a race, or return the one that this same request has opened already."""
    in_force.require_on(GAME)
    race = race_store.empty(_new_id(player, body, key))
    race_settings.choose(race, body, player)
    name = names.clean(body.player_name, player)
    if body.host:
        race.host = Host(player.id, name)
    else:
        race.racers = [race_seats.new_racer(player, name, body)]
    race_store.add(race)
    return Round.of(race_changes.existing(race.id)).view(player.id)


def invitation(race_id: str) -> race_models.RaceInvitation:
    race = race_changes.open_to_all(race_changes.existing(race_id))
    staying = [racer.name for racer in race.racers if not racer.left]
    return race_models.RaceInvitation(
        host=race.host.name if race.host else next(iter(staying), None),
        level=race.level,
        racers=len(staying),
        full=len(race_seats.holding_seats(Round.of(race))) >= MOST_RACERS,
        hosted=race.host is not None,
        mode=race.mode,
        seconds=race.seconds if race.mode == "sprint" else None,
        word_list=race.word_list,
        list_title=race_settings.list_title(race),
    )


def look(player: Player, race_id: str) -> RaceView:
    current = race_changes.read(lambda: race_changes.joined(race_store.find(race_id), player.id))
    return current.view(player.id)


def change_settings(player: Player, race_id: str, body: race_models.RaceSettings) -> RaceView:
    def choose(current: Round) -> None:
        _require_charge(current.race, player, "change its settings")
        _require_no_round(current)
        race_settings.choose(current.race, body, player)

    return race_changes.change(race_id, choose).view(player.id)


def start(player: Player, race_id: str, body: race_models.StartRound) -> RaceView:
    def begin(current: Round) -> str | None:
        _require_charge(current.race, player, "start a round")
        return _begin_round(current, player, body)

    return race_changes.change(race_id, begin).view(player.id)


def start_heat(leader: Player, race: Race) -> None:
    """Start a heat's next round for a leader of its club, who need not be its host."""
    own = race.seat_of(leader.id)
    body = race_models.StartRound(
        race.round + 1, rules_versions=list(own.rules_versions if own else ())
    )
    race_changes.change(race.id, lambda current: _begin_round(current, leader, body))


def hand_over_seats(guest_id: str, player_id: str) -> None:
    """Give a guest's seats to their account. Of two seats in one race, the one in play stays.

    If either of the two hosts the race, the account hosts it, and so has no seat.
    """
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
            if race.host and race.host.player_id in (guest_id, player_id):
                race.host.player_id = player_id
                race_seats.unseat(race, player_id)
            race_store.save(race)

    for race in race_store.of_player(guest_id):
        mongo.retry_on_conflict(partial(hand_over, race.id))
        rooms.member_changed(player_id, room_of(race.id))


def summarise(player_id: str) -> str | None:
    count = sum(
        race.hosted_by(player_id) or bool((seat := race.seat_of(player_id)) and not seat.left)
        for race in race_store.of_player(player_id)
    )
    if count > 1:
        return f"seats in {count} typing races"
    return "a seat in a typing race" if count else None


def forget_idle() -> int:
    return race_store.forget_idle(clock.now_ms() - KEPT_MS)


def _new_id(player: Player, body: race_models.NewRace, key: str | None) -> str:
    digest = hashlib.sha256(msgspec.json.encode([player.id, body, key or new_secret()]))
    if not body.host:
        return digest.hexdigest()[:16]
    picks = digest.digest()[:HOSTED_ID_LENGTH]
    return "".join(PLAIN_CHARACTERS[pick % len(PLAIN_CHARACTERS)] for pick in picks)


def _require_charge(race: Race, player: Player, what: str) -> None:
    """Refuse all but the host, or in a race without one, all but its racers."""
    if race_changes.joined(race, player.id).host and not race.hosted_by(player.id):
        raise race_changes.not_the_host(what)


def _require_no_round(current: Round) -> None:
    if current.under_way:
        raise Problem(409, "race_under_way", "This round has not finished.")


def _begin_round(current: Round, player: Player, body: race_models.StartRound) -> str | None:
    race = current.race
    if body.round != race.round + 1:  # someone else has just started it, and told everyone
        return player.id
    in_force.require_on(GAME)
    _require_no_round(current)
    lined_up = _line_up(current, player, body)
    race.last_round = [racer for racer in race.racers if racer.run]
    race.last_closed_at, race.closed_at = current.closes_at, None
    race.last_round_mode, race.round_mode = race.round_mode, race.mode
    race.racers = lined_up
    race.round, race.starts_at = body.round, clock.now_ms() + COUNTDOWN_MS
    return None


def _line_up(current: Round, starter: Player, body: race_models.StartRound) -> list[Racer]:
    """Return the racers of a new round, with a ticket for each who is online."""
    staying = [racer for racer in current.race.racers if not racer.left]
    present = [racer for racer in staying if racer.player_id in current.online | {starter.id}]
    if current.race.club and not present:
        raise Problem(409, "too_few_racers", "Nobody is waiting to race yet.")
    if len(present) < 2 and not current.race.club:  # one alone in a heat races the other heats
        raise Problem(409, "too_few_racers", "A race needs two. Share its link.")
    playable = [body.playable if r.player_id == starter.id else r.rules_versions for r in present]
    version = rules_versions.newest_shared(VERSIONS, *playable)
    options, content = race_settings.run_of(current.race, starter)
    secret = new_secret()

    @mysql.transactional
    def issue_tickets() -> dict[str, str]:
        return {
            racer.player_id: tickets.issue(
                racer.player_id,
                GAME,
                Start(content, secret),
                version,
                replace(options, player_name=racer.name),
            ).id
            for racer in present
        }

    runs = issue_tickets()
    return [
        Racer(
            racer.player_id,
            racer.name,
            racer.house,
            run=runs.get(racer.player_id),
            sat_out=racer.player_id not in runs,
            rules_versions=racer.rules_versions,
            look=racer.look,
        )
        for racer in staying
    ]
