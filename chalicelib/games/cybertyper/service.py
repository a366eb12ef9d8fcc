"""CyberTyper's use cases. The rules are imported by the ones that need them."""

from collections.abc import Callable

from msgspec.structs import replace

from chalicelib.accounts.callers import sign_in_required
from chalicelib.accounts.players import Player
from chalicelib.games.cybertyper import choices, names, race_live, ranking, words
from chalicelib.games.cybertyper.achievements import ACHIEVEMENTS
from chalicelib.games.cybertyper.boards import BOARDS
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.games.cybertyper.models import (
    GAME,
    MODES_WITH_LEVELS,
    KeyLog,
    NewRun,
    RankingPost,
    RunOptions,
    StoredRecord,
    TyperReplay,
    TyperTicket,
    WordQuery,
    Words,
    options_of,
    ticket_view,
)
from chalicelib.games.cybertyper.progress import service as progress
from chalicelib.games.cybertyper.progress import store as progress_store
from chalicelib.games.cybertyper.rules.tuning import DECK_SIZE
from chalicelib.games.cybertyper.rules.versions import VERSIONS
from chalicelib.problems import invalid
from chalicelib.runs import (
    finishing,
    replays,
    results,
    rules_versions,
    starting,
    tickets,
    watching,
)
from chalicelib.runs.scoring import Scoring

SCORING = Scoring(BOARDS, ACHIEVEMENTS)
# Faster than any level, so that a replay carries more than enough words.
FASTEST_SPAWN_TICKS = 5
# A spawn passes over words that are still on screen.
SPARE_WORDS = 100


def start(player: Player, request: NewRun, key: str | None) -> TyperTicket:
    rules_version = rules_versions.newest_shared(VERSIONS, request.playable)
    options = choices.settle(request, names.clean(request.player_name, player))
    version = words.content_for(options, player)
    if options.mode == "practice":
        options.focus = progress.weakest_letters(player, words.alphabet(version, options))
    which = "siege" if options.mode == "siege" else None
    with starting.begin(
        player, GAME, version, request, key, as_daily=request.daily, which_daily=which
    ) as begun:
        options = replace(options, day=begun.day)
        ticket = tickets.issue(player.id, GAME, begun, rules_version, options)
    if options.word_list:
        lists.note_start(ticket)
    return ticket_view(ticket)


def draw_words(query: WordQuery, caller: Callable[[], Player | None]) -> Words:
    ticket = tickets.find(query.run, GAME) if query.run else None
    # A daily run's id is on its board, and its words are a secret.
    if ticket and ticket.day and getattr(caller(), "id", None) != ticket.player_id:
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
        on_recorded=_on_recorded,
    )
    if race_id := options_of(ticket).race:
        race_live.note_finish(race_id, ticket, result)
    return ranking.record_of(result)


def replay_of(run_id: str) -> TyperReplay:
    return _replay(watching.admit(run_id, GAME), admit_to_list=lists.admit_watcher)


def held_replay(about: watching.Watched) -> TyperReplay:
    return _replay(about, admit_to_list=lambda list_id: None)


def _replay(about: watching.Watched, admit_to_list: Callable[[str], None]) -> TyperReplay:
    replay = replays.find(about.run, replays.Replay[RunOptions, KeyLog])
    options, log = replay.options, replay.inputs
    if options.word_list:
        admit_to_list(options.word_list)
    lap = words.Lap(replay.content_version, replay.seed, options)
    falling = options.mode in MODES_WITH_LEVELS
    needed = log.ticks // FASTEST_SPAWN_TICKS + SPARE_WORDS if falling else DECK_SIZE
    sequence = [lap[index] for index in range(min(lap.size, needed))]
    return TyperReplay(
        about=about,
        seed=replay.seed,
        level=options.level,
        mode=options.mode,
        words=sequence,
        inputs=log,
        player_name=options.player_name,
        seconds=options.seconds,
        word_list=options.word_list,
    )


def _on_recorded(result: results.Result) -> None:
    ranking.enter(result)
    progress_store.add(result)
