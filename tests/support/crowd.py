"""A large arcade, written straight into the databases.

    @pytest.mark.no_erasure_check
    def test_look(arcade, new_page):
        made = crowd.seed()  # 100,000 players and 220,000 results in 20 s; or crowd.seed(2_000)

Player n has the id `crowd.id_of(n)`. Every third is a guest. The others are called `Player<n>`, at
player<n>@example.com, and have no password. They came over the last 60 days, and some came back.
Player1 also has the first stage, word list, club and held run. Only Classic's board is filled.
"""

from dataclasses import dataclass

from arcade_ops.bench.history import NUMBERS, SLOW_STATEMENT_S, Veteran
from chalicelib import catalog, clock
from chalicelib.accounts import houses, nicknames, players
from chalicelib.boards import filling
from chalicelib.clubs import codes
from chalicelib.clubs import store as clubs
from chalicelib.clubs.service import CODE_LENGTH
from chalicelib.creations import service as creations
from chalicelib.creations import store as creation_store
from chalicelib.games.cybertyper.lists import service as list_service
from chalicelib.games.cybertyper.lists.models import NewList
from chalicelib.games.platformer import stage_files
from chalicelib.games.platformer.published import kind, stages
from chalicelib.runs import play_days
from chalicelib.stores import mongo, mysql

DAYS = 60
CLUB_SIZE = 25
WORDS = ("Lava", "Cloud", "Turnip", "Spring", "Castle", "Cave", "Dash")
HOUSES = [house.id for house in houses.HOUSES]
ID = "CONCAT('c0ffee', LPAD(n, 18, '0'))"
# The share of players who come back so many days after their first.
RETURNS = {0: 100, 1: 38, 2: 24, 3: 18, 5: 14, 7: 16, 10: 9, 14: 8, 21: 6, 30: 5}
# By game: its share of runs, and SQL for the variant and summary of one that got `far` (0 to 8).
RUNS = {
    "cybertyper": (
        40,
        "'classic'",
        """JSON_OBJECT('player_name', 'Typist', 'level', 1 + far DIV 3, 'max_combo', 4,
            'words', 5 + 9 * far, 'wrong_entries', 2, 'ticks', 2400 + 1500 * far,
            'slips', JSON_OBJECT(), 'letters', JSON_OBJECT(), 'mode', 'classic')""",
    ),
    "platformer": (
        32,
        "CONCAT(1 + far DIV 3, '-', 1 + far MOD 3)",
        """JSON_OBJECT('won', luck MOD 3 = 0, 'coins', 12, 'gems', 0, 'lives', 1,
            'ticks', 3000 + 400 * far, 'suspicion', NULL)""",
    ),
    "dungeon": (
        18,
        "'escape'",
        """JSON_OBJECT('escaped', far > 5, 'relic', far = 8, 'depth', 1 + far DIV 2 - far DIV 8,
            'calling', 'warrior', 'xp', 40, 'gold', 9, 'played_s', 200 + 90 * far)""",
    ),
    "empires": (
        10,
        "'reign'",
        """JSON_OBJECT('reign', 1, 'level', ELT(1 + far DIV 3, 'easy', 'medium', 'hard'),
            'won', far = 8, 'played_s', 240 + 180 * far)""",
    ),
}


@dataclass(frozen=True)
class Crowd:
    stages: list[str]
    word_lists: list[str]
    clubs: list[str]
    held_runs: list[str]


def id_of(number):
    return f"c0ffee{number:018}"


def seed(count=100_000, *, runs_a_day=1, each=40):
    """Add `count` players, and `each` of stages, word lists, clubs and held runs with replays."""
    with mysql.transaction(SLOW_STATEMENT_S):
        _add_players(count)
        _add_history(count, runs_a_day)
    filling.fill(next(board for board in catalog.BOARDS if board.id == "cybertyper-classic"))
    authors = [players.find(id_of(n)) for n in range(1, count, 3)[:each]]
    made = Crowd(
        stages=[_add_stage(author, n) for n, author in enumerate(authors)],
        word_lists=[_add_list(author, n) for n, author in enumerate(authors)],
        clubs=[_add_club(author, n, count) for n, author in enumerate(authors)],
        held_runs=_add_held_runs(authors),
    )
    with mysql.transaction(SLOW_STATEMENT_S):
        mysql.tuples("ANALYZE TABLE players, accounts, results, play_days, creations")
    return made


def disperse():
    """Delete every player, which would take the next test's fixture too long."""
    with mysql.transaction(SLOW_STATEMENT_S):
        mysql.execute("DELETE FROM players")


def _dice(*of):
    """SQL for a number that is always the same for these values."""
    return f"CONV(LEFT(MD5(CONCAT_WS('.', {', '.join(of)})), 6), 16, 10)"


def _add_players(count):
    # More come each day than on the one before.
    age_s = f"{DAYS * 86400} * (1 - POW((n + 1) / {count}, 0.7))"
    uneven = f"GREATEST(0, {age_s} + 40000 * SIN({age_s} / 96257))"
    house = f"ELT(1 + n MOD {len(HOUSES)}, {mysql.slots(HOUSES)})"
    mysql.execute(
        f"""INSERT INTO players (id, created_at, last_seen_at, guest, house)
            SELECT {ID}, %s - INTERVAL FLOOR({uneven}) SECOND, %s, n MOD 3 = 0, {house}
            FROM {NUMBERS}""",
        *(clock.now(), clock.now(), *HOUSES, mysql.as_json([*range(count)])),
    )
    mysql.execute(
        f"""INSERT INTO accounts (player_id, nickname, outline, email, email_verified, signed_up_at)
            SELECT id, CONCAT('Player', n), CONCAT(%s, REPLACE(REPLACE(n, '0', 'o'), '1', 'l')),
                   CONCAT('player', n, '@example.com'), TRUE, created_at
            FROM {NUMBERS} STRAIGHT_JOIN players ON id = {ID} COLLATE utf8mb4_0900_bin
            WHERE NOT guest""",
        *(nicknames.outline("Player"), mysql.as_json([*range(count)])),
    )


def _add_history(count, runs_a_day):
    returns = " UNION ALL ".join(f"SELECT {d} AS later, {s} AS share" for d, s in RETURNS.items())
    own = "players.id BETWEEN %s AND %s", id_of(0), id_of(count - 1)
    mysql.execute(
        f"""INSERT INTO play_days (player_id, day, since)
            SELECT id, DATE(created_at) + INTERVAL later DAY, DATE(created_at) + INTERVAL later DAY
            FROM players STRAIGHT_JOIN ({returns}) AS returns
            WHERE {own[0]} AND {_dice("id", "later")} MOD 100 < share
                AND created_at + INTERVAL later DAY <= %s ORDER BY id, later""",
        *(*own[1:], clock.now()),
    )
    game = ", ".join(f"'{id}'" for id, (share, *_) in RUNS.items() for _ in range(share))

    def by_game(part):
        return f"CASE game {' '.join(f'WHEN {id!r} THEN {r[part]}' for id, r in RUNS.items())} END"

    mysql.execute(
        f"""INSERT INTO results (run_id, player_id, game, variant, score, achieved_at, status,
                rules_version, content_version, log_digest, summary, counted_as, tallied_as)
            SELECT run_id, id, game, {by_game(1)}, score, achieved_at, 'ranked', 1, '', '',
                   {by_game(2)}, CONCAT('ranked', score, '.0'), CONCAT('ranked', score, '.0')
            FROM (
                SELECT *, ELT(1 + luck MOD 100, {game}) AS game, 10 + luck MOD 2003 AS score,
                       FLOOR(9 * POW(luck MOD 997 / 997, 2)) AS far
                FROM (
                    SELECT CONCAT(RIGHT(id, 18), DATE_FORMAT(day, '%%Y%%m%%d'), LPAD(n, 6, '0'))
                               AS run_id,
                           id, TIMESTAMP(day, TIME(created_at)) AS achieved_at,
                           CAST({_dice("id", "day", "n")} AS UNSIGNED) AS luck
                    FROM players STRAIGHT_JOIN play_days ON player_id = id STRAIGHT_JOIN {NUMBERS}
                    WHERE {own[0]} LIMIT 100000000 -- so that `luck` is worked out once
                ) AS runs
            ) AS played""",
        *(mysql.as_json([*range(runs_a_day)]), *own[1:]),
    )


def _title(number):
    return f"{WORDS[number % len(WORDS)]} {WORDS[number // len(WORDS) % len(WORDS)]} {number}"


@mysql.transactional
def _add_stage(author, number):
    shipped = [*kind.shipped().values()]
    clear = shipped[number % len(shipped)]
    stage = stage_files.read_text((kind.FOLDER / clear.file).read_text(encoding="utf-8"))
    content, details = stages.as_content(stage), stages.details_of(stage, clear)
    made = creations.create(
        kind.KIND, author, title=_title(number), content=content, details=details
    )
    stages.furnish(made.id, clear, author=author, fingerprint=None)
    creation_store.set_listed(made.id, True)
    return made.id


def _add_list(author, number):
    words = NewList(title=f"{_title(number)} words", text="\n".join(WORDS).lower())
    made = list_service.create(author, words, catalog.GAMES)
    creation_store.set_listed(made.id, True)
    return made.id


@mysql.transactional
def _add_club(leader, number, count):
    club_id = f"{number:016}"
    mysql.execute(
        "INSERT INTO clubs (id, name, code, created_at) VALUES %s",
        (club_id, f"{_title(number)} club", codes.draw(CODE_LENGTH), clock.now()),
    )
    others = map(id_of, range(count)[number * CLUB_SIZE :][:CLUB_SIZE])
    for place, id in enumerate(dict.fromkeys([leader.id, *others])):
        clubs.add_member(club_id, id, name=f"Member {place}", leader=id == leader.id)
    return club_id


def _add_held_runs(owners):
    """Play one real run of Pipe Hopper, and give each of these players a held copy."""
    if not owners:
        return []
    played = Veteran(0).hopping()()["id"]
    copies = {f"{n:032}": owner.id for n, owner in enumerate(owners)}
    reason = "pauses or delays added 95 s to 21 s of play, and the limit is 32 s"
    for run_id, player_id in copies.items():
        mysql.execute(
            """INSERT INTO results (run_id, player_id, game, variant, score, achieved_at, status,
                   rules_version, content_version, log_digest, summary, counted_as, tallied_as,
                   held_because)
               SELECT %s, %s, game, variant, score, achieved_at, 'held', rules_version,
                   content_version, log_digest, summary, CONCAT('held', score),
                   CONCAT('held', score), %s FROM results WHERE run_id = %s""",
            *(run_id, player_id, reason, played),
        )
        play_days.note(player_id, clock.now().date())
    with mongo.database() as database:
        replay = database.replays.find_one({"_id": played})
        database.replays.insert_many(
            replay | {"_id": run_id, "player_id": id} for run_id, id in copies.items()
        )
    return [*copies]
