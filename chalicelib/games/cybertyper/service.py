"""CyberTyper's use cases. The rules are imported by the ones that need them."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Callable

import msgspec

from chalicelib import clock, settings
from chalicelib.accounts.callers import sign_in_required
from chalicelib.accounts.players import Player
from chalicelib.boards.board import Board
from chalicelib.content import versions
from chalicelib.games.cybertyper import names, races, store, words
from chalicelib.games.cybertyper.achievements import ACHIEVEMENTS
from chalicelib.games.cybertyper.models import (
    GAME,
    KeyLog,
    NewRun,
    Ranking,
    RankingPost,
    RankingQuery,
    RunOptions,
    RunSummary,
    StoredRecord,
    TyperReplay,
    TyperTicket,
    WordQuery,
    Words,
    ticket_view,
)
from chalicelib.live import rooms
from chalicelib.problems import Problem, invalid
from chalicelib.runs import daily, finishing, replays, results, tickets, watching
from chalicelib.runs.results import Result
from chalicelib.runs.scoring import Scoring

BOARDS = [
    Board("cybertyper-classic", "CyberTyper: Classic", GAME, ("classic",)),
    Board("cybertyper-overdrive", "CyberTyper: Overdrive", GAME, ("overdrive",)),
]
SCORING = Scoring(BOARDS, ACHIEVEMENTS)
DAILY_LEVEL = 2
# Faster than any level, so that a replay carries more than enough words.
FASTEST_SPAWN_TICKS = 5
TOP = 5
RUNS_THAT_SHAPE_PRACTICE = 10


def start(player: Player, request: NewRun, key: str | None) -> TyperTicket:
    from chalicelib.games.cybertyper.rules.tuning import RULES_VERSION

    tickets.require_same_rules(request.rules_version, RULES_VERSION)
    name = names.clean(request.player_name, player)
    version = versions.current(words.CONTENT_KIND)
    focus = _weakest_letters(player) if request.mode == "practice" else ""
    options, seed, id = RunOptions(name, request.level, request.mode, focus), None, None
    words.require_words(version, DAILY_LEVEL if request.daily else request.level)
    if request.daily:
        challenge, id = daily.spend_try(player, GAME, version, key)
        options = RunOptions(name, DAILY_LEVEL, "overdrive", "", day=challenge.day)
        seed, version = challenge.seed, challenge.content_version
    return ticket_view(
        tickets.issue(
            player.id,
            GAME,
            rules_version=RULES_VERSION,
            content_version=version,
            options=options,
            seed=seed,
            id=id,
        )
    )


def draw_words(query: WordQuery, caller: Callable[[], Player | None]) -> Words:
    ticket = tickets.find(query.run, GAME) if query.run else None
    # A daily run's id is on its board, and its words are a secret.
    if ticket and ticket.options.get("day") and getattr(caller(), "id", None) != ticket.player_id:
        raise tickets.unknown_run()
    return Words(words.draw(query, ticket))


def finish(player: Player | None, post: RankingPost) -> StoredRecord:
    from chalicelib.games.cybertyper.judging import judge

    log = post.inputs
    if post.run is None or log is None:
        field = "run" if post.run is None else "inputs"
        raise invalid(field, f"{field} is required for a finished run.")
    if player is None:
        raise sign_in_required()
    ticket = tickets.find(post.run, GAME)
    result = finishing.finish(
        ticket,
        finishing.Submission(player.id, log, log.ticks, claimed_score=post.score),
        replay=lambda: judge(ticket, log),
        scoring=SCORING,
        on_recorded=_rank,
    )
    if race_id := ticket.options.get("race"):
        rooms.changed(races.room_of(race_id))
    return _record_of(result)


def replay_of(run_id: str) -> TyperReplay:
    about, replay = watching.admit(run_id, GAME), replays.find(run_id)
    options, log = (
        msgspec.convert(replay.options, RunOptions),
        msgspec.convert(replay.inputs, KeyLog),
    )
    lap = words.Lap(replay)
    sequence = [
        lap[index] for index in range(min(lap.size, log.ticks // FASTEST_SPAWN_TICKS + 100))
    ]
    return TyperReplay(about, replay.seed, options.level, options.mode, sequence, log)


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


def _rank(result: Result) -> None:
    if result.status != "unranked" and result.variant != daily.VARIANT:  # held ones stay hidden
        store.add_to_ranking(_record_of(result), result.achieved_at)


def _record_of(result: Result) -> StoredRecord:
    summary = msgspec.convert(result.summary, RunSummary)
    entries = summary.words + summary.wrong_entries
    minutes = summary.ticks / finishing.TICKS_PER_SECOND / 60
    return StoredRecord(
        id=result.run_id,
        player_name=summary.player_name,
        score=float(result.score),
        max_combo=summary.max_combo,
        verified=True,
        mode=summary.mode,
        level=summary.level,
        wpm=round(summary.words / minutes, 1) if minutes else 0,
        accuracy=round(summary.words / entries, 4) if entries else None,
        held=result.status == "held",
    )


def _weakest_letters(player: Player) -> str:
    from chalicelib.games.cybertyper.rules.sequence import weakest_letters

    slips: Counter[str] = Counter()
    typed: Counter[str] = Counter()
    for result in results.latest(player.id, GAME, RUNS_THAT_SHAPE_PRACTICE):
        summary = msgspec.convert(result.summary, RunSummary)
        slips.update(summary.slips)
        typed.update(summary.letters)
    return weakest_letters(slips, typed)
