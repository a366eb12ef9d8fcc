"""The name that was typed for a run in the top five, as the staff see and change it."""

from chalicelib.accounts import players
from chalicelib.games.cybertyper import names
from chalicelib.reports.typed_names import TypedNames
from chalicelib.stores import mongo, mysql


def _of_run(run_id: str) -> str | None:
    sql = "SELECT player_name FROM cybertyper_ranking WHERE run_id = %s"
    return next(iter(mysql.column(sql, run_id)), None)


def _change(run_id: str, given: str) -> str:
    """Change every copy. The replay's goes last, so that its failure undoes the others."""
    (player_id,) = mysql.column("SELECT player_id FROM results WHERE run_id = %s", run_id)
    name = names.clean(given, players.find(player_id))
    mysql.execute(
        """UPDATE results JOIN cybertyper_ranking USING (run_id)
           SET player_name = %s, summary = JSON_SET(summary, '$.player_name', %s)
           WHERE run_id = %s""",
        *(name, name, run_id),
    )
    with mongo.database() as database:
        database.replays.update_one({"_id": run_id}, {"$set": {"options.player_name": name}})
    return name


TYPED_NAMES = TypedNames(of_run=_of_run, change=_change)
