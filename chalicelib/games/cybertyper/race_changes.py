"""Reading and changing a stored race, and telling its room."""

from collections.abc import Callable

from chalicelib import clock
from chalicelib.games.cybertyper import race_store
from chalicelib.games.cybertyper.race_rounds import Round, room_of
from chalicelib.games.cybertyper.race_store import Race
from chalicelib.live import rooms
from chalicelib.problems import Problem
from chalicelib.stores import mongo


def existing(race_id: str) -> Race:
    if (race := race_store.find(race_id)) is None:
        raise unknown_race()
    return race


def unknown_race() -> Problem:
    return Problem(404, "unknown_race", "There is no such race. It may have expired.")


def open_to_all(race: Race) -> Race:
    if race.club:
        raise Problem(404, "club_race", "This race is a club's. Join it from the club's page.")
    return race


def joined(race: Race | None, player_id: str) -> Race:
    """Return the race if the player has a seat in it or hosts it."""
    if race and (race.hosted_by(player_id) or ((own := race.seat_of(player_id)) and not own.left)):
        return race
    raise rooms.not_a_member()


def not_the_host(what: str) -> Problem:
    return Problem(403, "not_the_host", f"Only the race's host can {what}.")


def read(find: Callable[[], Race]) -> Round:
    """Return the round. Whoever first sees that it is over closes it, and tells everyone."""

    def attempt() -> Round:
        current = Round.of(find())
        if current.close_if_over():
            race_store.save(current.race)
            rooms.changed(room_of(current.race.id))
        elif current.corrected and not current.under_way:
            race_store.save(current.race)
        return current

    return mongo.retry_on_conflict(attempt)


def change(race_id: str, edit: Callable[[Round], str | None]) -> Round:
    """Edit the race and tell its room. An edit about one player alone returns their id."""

    def attempt() -> Round:
        current = Round.of(existing(race_id))
        closed = current.close_if_over()
        about = edit(current)
        closed |= current.close_if_over()
        current.race.touched_at = clock.now_ms()
        race_store.save(current.race)
        if about and not closed:
            rooms.member_changed(about, room_of(race_id))
        else:
            rooms.changed(room_of(race_id))
        return current

    return mongo.retry_on_conflict(attempt)
