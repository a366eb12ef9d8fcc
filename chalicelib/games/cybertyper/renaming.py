"""Following a change of nickname, wherever the player typed the old one as their name."""

from functools import partial

from msgspec import Struct

from chalicelib.accounts.holdings import Renaming
from chalicelib.games.cybertyper import names, race_store, ranking
from chalicelib.games.cybertyper.models import GAME
from chalicelib.games.cybertyper.race_rounds import room_of
from chalicelib.live import rooms
from chalicelib.stores import mongo, mysql

# Far more than can reach the top five, or be under way, before the sweep has done the rest.
BEST_RUNS, LATEST_TICKETS = 50, 50


class _Run(Struct):
    run_id: str


def in_rows(renaming: Renaming) -> None:
    """Rename the player in the top five, in their results, and in runs that are under way."""
    player_id, new, old = renaming.player_id, renaming.new, renaming.pattern
    some, chosen = ("", ()) if renaming.whole_history else ("AND run_id IN %s", [_best(player_id)])
    theirs = f"WHERE player_id = %s AND game = %s AND summary ->> '$.player_name' REGEXP %s {some}"
    for change in (
        "STRAIGHT_JOIN cybertyper_ranking USING (run_id) SET player_name = %s",
        "SET summary = JSON_SET(summary, '$.player_name', %s)",
    ):
        mysql.defer(f"UPDATE results {change} {theirs}", new, player_id, GAME, old, *chosen)
    some, chosen = ("", ()) if renaming.whole_history else ("AND id IN %s", [_latest(player_id)])
    mysql.defer(
        f"""UPDATE tickets SET options = JSON_SET(options, '$.player_name', %s)
            WHERE player_id = %s AND game = %s AND options ->> '$.player_name' REGEXP %s {some}""",
        *(new, player_id, GAME, old, *chosen),
    )


def in_documents(renaming: Renaming) -> None:
    """Rename the player in their replays, whose number has a limit, and in their races."""
    copies = {"game": GAME, "options.player_name": {"$regex": renaming.pattern}}
    with mongo.database() as database:
        database.replays.update_many(
            {"player_id": renaming.player_id, **copies},
            {"$set": {"options.player_name": renaming.new}},
        )
    for race in race_store.of_player(renaming.player_id):
        mongo.retry_on_conflict(partial(_in_race, race.id, renaming))


def _in_race(race_id: str, renaming: Renaming) -> None:
    if (race := race_store.find(race_id)) is None:
        return
    own = [each for each in race.racers + race.last_round if each.player_id == renaming.player_id]
    racers = [each for each in own if renaming.is_copy(each.name)]
    host = race.host if race.hosted_by(renaming.player_id) else None
    hosts = [host] if host and renaming.is_copy(host.name) else []
    if not (racers or hosts):
        return
    name = names.distinct(renaming.new, (each.name for each in race.racers if each not in own))
    for racer in racers:
        racer.name, racer.look = name, names.look_of(name)
    for host in hosts:
        host.name = renaming.new
    race_store.save(race)
    rooms.member_changed(renaming.player_id, room_of(race_id))


def _best(player_id: str) -> list[str]:
    sql = """SELECT run_id FROM results FORCE INDEX (by_score)
             WHERE player_id = %s AND game = %s AND variant = %s AND status = %s
             ORDER BY score DESC, achieved_at LIMIT %s"""
    asked = [
        mysql.ask(_Run, sql, player_id, GAME, mode, status, BEST_RUNS)
        for mode in ranking.MODES
        for status in ("ranked", "held")
    ]
    return [run.run_id for found in asked for run in found()] or [""]


def _latest(player_id: str) -> list[str]:
    sql = """SELECT id FROM tickets FORCE INDEX (by_time) WHERE player_id = %s
             ORDER BY issued_at DESC LIMIT %s"""
    return mysql.column(sql, player_id, LATEST_TICKETS) or [""]
