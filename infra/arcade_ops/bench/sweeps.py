"""Whether the sweep's jobs keep up with a large arcade."""

import time
from collections.abc import Callable, Iterator

from arcade_ops.bench import history
from arcade_ops.bench.history import NUMBERS, SLOW_STATEMENT_S
from arcade_ops.bench.measuring import Figure
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.jobs import sweep
from chalicelib.stores import backlog, mysql

DAILY_PLAYERS = 100_000
SWEEPS_A_DAY = 24 * 60 // sweep.EVERY_MINUTES
ROWS, GUESTS = 20_000, 300
LONG_AGO = "'2020-01-01'"
# What one daily player leaves for a job each day. docs/operators/costs.md gives the reasons.
FOR_EACH_PLAYER = {
    "daily_totals": 21,
    "replays": 10,
    "tickets": 10,
    "past_periods": 50,
    "rate_limits": 50,
    "keyed_writes": 10,
    "duels": 1,
    "club_login_codes": 0.1,
    "renames": 0.04,
    "bans": 0.01,
    "creation_deletions": 0.1,
    "idle_guests": 1,
    "deletions": 1,
}


def figures() -> Iterator[Figure]:
    history.give_history(history.Veteran(0).player.id, ROWS)
    mysql.execute(f"UPDATE tickets SET expires_at = {LONG_AGO}")
    guest = "LPAD(n, 24, '0')"
    _insert(f"players (id, created_at, last_seen_at) SELECT {guest}, NOW(), {LONG_AGO}", GUESTS)
    _insert(f"rate_limits (bucket, ends_at, hits) SELECT MD5(n), {LONG_AGO}, 1", ROWS)
    _insert(f"keyed_writes (digest, started_at) SELECT SHA2(n, 256), {LONG_AGO}", ROWS)
    _insert(
        f"""board_entries (board, period, player_id, tenths, achieved_at, run_id)
            SELECT n DIV {GUESTS}, 'd2020-01-01', LPAD(n MOD {GUESTS}, 24, '0'), n, NOW(), n""",
        ROWS,
    )
    _leave_community_work()
    for job, each in FOR_EACH_PLAYER.items():
        mysql.execute(f"UPDATE deletions SET requested_at = {LONG_AGO}")
        rate = _per_second(sweep.JOBS[job])
        spare = rate * backlog.SECONDS_PER_JOB * SWEEPS_A_DAY / (each * DAILY_PLAYERS)
        yield Figure(f"Job {job}", rate, "a second")
        yield Figure(f"Job {job} ÷ what {DAILY_PLAYERS:,} players need", spare, "×", at_least=1)


def _leave_community_work() -> None:
    """Give members a ban that is over, a rename, a deleted list, challenges and login codes."""
    member = f"LPAD(n MOD {GUESTS}, 24, 'a')"
    _insert(
        f"""players (id, created_at, last_seen_at, guest, banned, banned_until)
            SELECT {member}, NOW(), NOW(), FALSE, TRUE, {LONG_AGO}""",
        GUESTS,
    )
    _insert(
        f"""accounts (player_id, nickname, outline, email_verified, signed_up_at)
            SELECT {member}, CONCAT('New', n), CONCAT('new', n), FALSE, NOW()""",
        GUESTS,
    )
    _insert(
        f"""former_nicknames (nickname, outline, player_id, given_up_at, taken_away)
            SELECT CONCAT('Old', n), CONCAT('old', n), {member}, {LONG_AGO}, FALSE""",
        GUESTS,
    )
    _insert(f"creation_deletions (id, kind, item) SELECT n, '{lists.KIND.id}', MD5(n)", GUESTS)
    _insert(
        f"""duels (id, player_id, game, run_id, about, measure, setup, merit, mark, created_at,
                   closes_at, seen_at)
            SELECT n, {member}, 'cybertyper', n, '', '{{}}', '{{}}', 1, '', NOW(), {LONG_AGO},
                   NOW()""",
        ROWS,
    )
    _insert(
        f"""duel_answers (duel_id, player_id, merit, mark, tries, answered_at)
            SELECT n, {member}, 1, '', 1, NOW()""",
        ROWS,
    )
    _insert("clubs (id, name, code, created_at) SELECT n, 'Class', n, NOW()", 1)
    _insert(
        f"""club_members (club_id, player_id, id, name, look, joined_at)
            SELECT 0, {member}, n, n, MD5(n), NOW()""",
        1,
    )
    _insert(
        f"""club_login_codes (code_hash, member_id, given_by, expires_at)
            SELECT SHA2(n, 256), 0, 0, {LONG_AGO}""",
        ROWS,
    )


def _insert(rows: str, count: int) -> None:
    with mysql.transaction(SLOW_STATEMENT_S):
        mysql.execute(f"INSERT INTO {rows} FROM {NUMBERS}", mysql.as_json([*range(count)]))


def _per_second(job: Callable[[], int]) -> float:
    started = time.perf_counter()
    return job() / (time.perf_counter() - started)
