"""What is kept up as results come and go equals what is worked out from them afresh."""

import random
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest

from chalicelib import catalog
from chalicelib.accounts import deletion, merging, players, store
from chalicelib.boards import registry
from chalicelib.boards.board import Board, periods, without_edition
from chalicelib.games.empires.settling import DEBTS
from chalicelib.operations import moderation
from chalicelib.runs import owed, play_days, results
from chalicelib.runs.scoring import Scoring
from chalicelib.stores import migrations, mysql
from tests.support.dailies import daily_score

SATURDAY = datetime(2026, 2, 28, 9, tzinfo=UTC)
VARIANTS = ("escape", "a", "a~2", "b")
MADE = [
    Board("sum", "Sum", "dungeon", ("a", "a~2", "b")),
    Board("least", "Least", "dungeon", ("a",), lowest_first=True),
    Board("times", "Times", "dungeon", ("a", "b"), lowest_first=True, ranked_by="ms"),
]
STEPS = ["finish"] * 12 + ["reign", "daily", "wait"] * 2
STEPS += ["remove", "remove", "release", "ban", "merge", "sign_up", "delete"]


class Mix:
    def __init__(self, seed, clock):
        self.chance, self.clock, self.ids = random.Random(seed), clock, []

    def step(self):
        while len(self.ids) < 5:
            self.ids.append(players.create_guest().id)
            if self.chance.random() < 0.6:
                self.sign_up(self.ids[-1])
        self.clock.advance(seconds=self.chance.choice([0, 1]))
        getattr(self, self.chance.choice(STEPS))(self.chance.choice(self.ids))

    def result(self, player, **changes):
        pick = self.chance.choice
        fields = {
            "run_id": f"{self.chance.getrandbits(128):032x}",
            "player_id": player,
            "game": "dungeon",
            "variant": pick(VARIANTS),
            "score": Decimal(self.chance.randrange(8)) / 2,
            "achieved_at": self.clock.now - timedelta(hours=pick([0, 0, 0, 30])),
            "status": pick(["ranked"] * 5 + ["held", "unranked"]),
            "summary": {"ms": pick([None, 0, 5, 6, 7.5])},
        }
        blank = {"rules_version": 1, "content_version": "", "log_digest": ""}
        return results.Result(**fields | blank | changes)

    @mysql.transactional
    def finish(self, player):
        results.record(result := self.result(player))
        catalog.SCORINGS["dungeon"].apply(result)

    def reign(self, player):
        """Deliver a result whose score grows, sometimes late or twice."""
        variant = ("reign", "edicts")[int(player, 16) % 2]
        summary = {"reign": 1, "level": "easy", "won": False}
        about = {"game": "empires", "variant": variant, "status": "ranked", "summary": summary}
        result = self.result(player, run_id=player, achieved_at=self.clock.now, **about)
        if variant == "edicts":
            summary |= {"edicts": ["walls"], "glory": int(result.score * 2)}
        DEBTS.try_delivery(player, [owed.as_document(result)])

    def daily(self, player):
        sql = "SELECT 1 FROM daily_tries WHERE player_id = %s AND day = %s"
        if players.find(player).ranked and not mysql.column(sql, player, self.clock.now.date()):
            daily_score(player, self.chance.randrange(4), "dungeon")

    def wait(self, _):
        self.clock.advance(hours=4)

    def among(self, status, player, change):
        sql = """SELECT run_id FROM results WHERE status = %s AND player_id = %s
                 ORDER BY score DESC, achieved_at LIMIT 3"""
        if runs := mysql.column(sql, status, player):
            change(self.chance.choice(runs))

    def remove(self, player):
        self.among("ranked", player, moderation.remove_score)

    def release(self, player):
        self.among("held", player, moderation.release)

    def ban(self, player):
        moderation.ban(player, not players.find(player).banned)

    @mysql.transactional
    def sign_up(self, player):
        if players.lock(player).guest:
            store.add(
                store.Account(player, player[:12], "", None, False, None, None, None, SATURDAY)
            )
            for holding in catalog.HOLDINGS:
                holding.standing_changed(player)

    @mysql.transactional
    def merge(self, player):
        guests = [id for id in self.ids if (p := players.find(id)).guest and not p.banned]
        if guests and not players.lock(player).guest:
            merging.merge_rows(guests[0], player, catalog.HOLDINGS)
            self.ids.remove(guests[0])

    def delete(self, player):
        deletion.delete(player, catalog.HOLDINGS)
        self.ids.remove(player)


def kept(now):
    current = {name: period.key for name, period in periods(now).items()}
    live = "(period IN %s OR board LIKE 'daily-%%')"
    bests = mysql.rows(dict, "SELECT * FROM bests")
    return {
        "entries": set(
            mysql.tuples(f"SELECT * FROM board_entries WHERE {live}", [*current.values()])
        ),
        "bands": set(
            mysql.tuples(f"SELECT * FROM board_bands WHERE entries AND {live}", [*current.values()])
        ),
        "bests": {
            tuple(b.values()) for b in bests if b["achieved_at"] >= periods(now)[b["period"]].starts
        },
    }


def by_plain_sorting(board, since):
    """Return each ranked player's score on the board, in a way that shares no code with it."""
    figures = {}
    for player, variant, score, summary in mysql.tuples(
        """SELECT player_id, variant, score, summary FROM results JOIN accounts USING (player_id)
           JOIN players ON players.id = player_id
           WHERE game = %s AND variant IN %s AND status = 'ranked' AND NOT banned
               AND achieved_at >= %s""",
        *(board.game, board.variants, since),
    ):
        if figure := summary[board.ranked_by] if board.ranked_by else score:
            figures.setdefault(player, {}).setdefault(without_edition(variant), []).append(figure)
    return {
        player: float(sum(map(min if board.lowest_first else max, parts.values())))
        for player, parts in figures.items()
        if not board.lowest_first or len(parts) == len(board.variants)
    }


@pytest.mark.no_erasure_check
@pytest.mark.parametrize("seed", range(4))
def test_after_a_mix_of_finishes_removals_bans_merges_and_deletions(
    clean_databases, clock, seed, monkeypatch, full
):
    monkeypatch.setitem(catalog.SCORINGS, "dungeon", Scoring(catalog.SCORINGS["dungeon"].boards))
    clock.now, mix = SATURDAY, Mix(seed, clock)
    for board in MADE:
        registry.create(board)
    compared = 0
    for _ in range(30 if full else 4):
        for _ in range(50):
            mix.step()
        for board in MADE + catalog.BOARDS:
            for period in periods(clock.now).values():
                sql = "SELECT player_id, tenths FROM board_entries WHERE board = %s AND period = %s"
                shown = {id: board.score_of(t) for id, t in mysql.tuples(sql, board.id, period.key)}
                assert shown == by_plain_sorting(board, period.starts)
                compared += len(shown)
        maintained = kept(clock.now)
        for table in ("bests", "board_entries", "board_bands"):
            mysql.execute(f"DELETE FROM {table}")
        moderation.rebuild_boards()
        assert kept(clock.now) == maintained
    assert compared > 30


def test_the_migration_finds_the_same_bests_and_streaks(clean_databases, clock):
    clock.now, mix = SATURDAY, Mix(9, clock)
    ids = [players.create_guest().id for _ in range(3)]
    for _ in range(60):
        clock.advance(hours=mix.chance.choice([0, 2, 9]))
        results.record(result := mix.result(mix.chance.choice(ids)))
        Scoring([]).apply(result)
    maintained = kept(clock.now)["bests"], [*map(play_days.streak, ids)]
    for table in ("bests", "play_days"):
        mysql.execute(f"DELETE FROM {table}")
    mysql.execute("DELETE FROM migrations WHERE name LIKE '%%bests_and_play_days.sql'")
    migrations.migrate(catalog.SCHEMAS)
    assert (kept(clock.now)["bests"], [*map(play_days.streak, ids)]) == maintained
    assert max(maintained[1]) > 2


def test_a_board_made_late_takes_in_a_players_earlier_results_with_their_next(
    clean_databases, clock
):
    mix, ada = Mix(0, clock), players.create_guest().id
    mix.sign_up(ada)
    for ms in (5, 9):
        result = mix.result(ada, variant="a", status="ranked", summary={"ms": ms})
        results.record(result)
        Scoring([]).apply(result)
        registry.create(Board("late", "Late", "dungeon", ("a",), lowest_first=True, ranked_by="ms"))
    (tenths,) = mysql.column("SELECT tenths FROM board_entries WHERE period = 'all'")
    assert registry.find("late").score_of(tenths) == 5
