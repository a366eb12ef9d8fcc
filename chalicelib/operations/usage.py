"""How much the arcade is used."""

from datetime import timedelta

from chalicelib import clock
from chalicelib.stores import mysql, sizes

SLOW_STATEMENT_S = 300


def report() -> dict[str, float]:
    figures: dict[str, float] = {}
    with mysql.transaction(SLOW_STATEMENT_S):
        (counts,) = mysql.tuples("SELECT SUM(NOT guest), SUM(guest), SUM(banned) FROM players")
        for name, count in zip(("accounts", "guests", "banned"), counts, strict=True):
            figures[name] = int(count or 0)
        for days in (1, 30):
            recent = "FROM results WHERE achieved_at > %s"
            since = clock.now() - timedelta(days=days)
            (active,) = mysql.column(f"SELECT COUNT(DISTINCT player_id) {recent}", since)
            figures[f"players_in_{days}d"] = active
            for game, runs in mysql.tuples(f"SELECT game, COUNT(*) {recent} GROUP BY game", since):
                figures[f"{game}_runs_in_{days}d"] = runs
        figures["mysql_mb"] = round(sizes.of_mysql() / 1e6, 1)
    figures["mongodb_mb"] = round(sizes.of_mongodb() / 1e6, 1)
    return figures
