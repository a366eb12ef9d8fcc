"""The top five: verified runs and plain records, under the names that were typed for them."""

import hashlib
import secrets

import msgspec

from chalicelib import clock, settings
from chalicelib.games.cybertyper import names, store
from chalicelib.games.cybertyper.accuracy import share_right
from chalicelib.games.cybertyper.models import (
    MODES_WITH_LEVELS,
    Ranking,
    RankingPost,
    RankingQuery,
    RunSummary,
    StoredRecord,
)
from chalicelib.problems import Problem, invalid
from chalicelib.runs import finishing
from chalicelib.runs.results import Result

TOP = 5
MODES = ("classic", "overdrive")


def post_plain(post: RankingPost, idempotency_key: str | None) -> StoredRecord:
    if not settings.current().open_ranking:
        detail = (
            "This arcade only ranks runs that it can replay: start one with POST "
            "/module_c/api/runs and post its `run` and `inputs`. Its operator can let in plain "
            "records with ARCADE_OPEN_RANKING."
        )
        raise Problem(403, "open_ranking_off", detail)
    if post.player_name is None or post.score is None or post.max_combo is None:
        field = next(f for f in ("player_name", "score", "max_combo") if getattr(post, f) is None)
        raise invalid(field, f"{field} is required.")
    if round(post.score, 1) != post.score:
        raise invalid("score", "score can have one decimal place at most.")
    identity = msgspec.json.encode([idempotency_key or secrets.token_hex(), post])
    record = StoredRecord(
        id=hashlib.sha256(identity).hexdigest()[:32],
        player_name=names.clean(post.player_name, None),
        score=post.score,
        max_combo=post.max_combo,
        verified=False,
        mode="classic",
        level=None,
        wpm=None,
        accuracy=None,
    )
    store.add_to_ranking(record, clock.now())
    return record


def top_five(query: RankingQuery) -> Ranking:
    return Ranking(store.top(query.mode, TOP, verified_only=query.verified))


def enter(result: Result) -> None:
    if result.status != "unranked" and result.variant in MODES:  # held ones stay hidden
        store.add_to_ranking(record_of(result), result.achieved_at)


def record_of(result: Result) -> StoredRecord:
    summary = msgspec.convert(result.summary, RunSummary)
    minutes = summary.ticks / finishing.TICKS_PER_SECOND / 60
    words_a_minute = round(summary.words / minutes, 1) if minutes else 0
    falling = summary.mode in MODES_WITH_LEVELS
    return StoredRecord(
        id=result.run_id,
        player_name=summary.player_name,
        score=float(result.score),
        max_combo=summary.max_combo,
        verified=True,
        mode=summary.mode,
        level=summary.level if falling else None,
        wpm=words_a_minute if falling else summary.standard_wpm,
        accuracy=share_right(summary.words, summary.wrong_entries) if falling else summary.accuracy,
        held=result.status == "held",
        standard_wpm=summary.standard_wpm,
    )
