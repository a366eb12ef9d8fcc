"""The server's own verdict on a run."""

from chalicelib.games.cybertyper import outcomes, pace
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.games.cybertyper.models import (
    RACE_SECONDS,
    KeyLog,
    RunOptions,
    RunSummary,
    options_of,
)
from chalicelib.games.cybertyper.rules.tuning import KEYS_PER_TICK, MAX_KEYS, MAX_TICKS, SPARE_KEYS
from chalicelib.runs.finishing import TICKS_PER_SECOND, BadLog, Verdict
from chalicelib.runs.tickets import Ticket

# More than any alphabet has, but a word list may use thousands of characters.
LETTERS_KEPT = 100


def judge(ticket: Ticket, log: KeyLog) -> Verdict:
    options = options_of(ticket)
    _check_shape(log, RACE_SECONDS * TICKS_PER_SECOND if options.has_time_limit else MAX_TICKS)
    outcome = outcomes.of(ticket, log)
    _check_keys(log, outcome.ticks)  # the log's own length may go on after the game is over
    suspicion = pace.suspicion(outcome.hits)
    slips, typed = outcome.letters.slips, outcome.letters.typed
    kept = sorted(slips | typed, key=lambda each: (-slips[each], -typed[each]))[:LETTERS_KEPT]
    return Verdict(
        variant=_variant(options, ticket.content_version),
        score=outcome.score,
        ranks=_ranks(options),
        suspicion=suspicion,
        ticks=outcome.ticks,
        summary=RunSummary(
            player_name=options.player_name,
            level=options.level,
            max_combo=outcome.max_combo,
            words=len(outcome.hits),
            wrong_entries=outcome.wrong_entries,
            ticks=outcome.ticks,
            slips={each: slips[each] for each in kept if each in slips},
            letters={each: typed[each] for each in kept if each in typed},
            mode=options.mode,
            suspicion=suspicion,
            standard_wpm=outcome.wpm_tenths / 10,
            accuracy=outcome.accuracy,
            seconds=options.seconds,
            wave=outcome.wave,
            word_list=options.word_list,
            drill=options.words is not None,
            right_keys=outcome.right_keys,
            wrong_keys=outcome.wrong_keys,
        ),
    )


def _ranks(options: RunOptions) -> bool:
    return options.mode != "practice" and not options.race and not options.words


def _variant(options: RunOptions, content_version: str) -> str:
    if not _ranks(options):
        return "race" if options.race else "practice"
    if options.word_list:
        return lists.variant_of(options, content_version)
    return options.discipline if options.mode == "sprint" else options.mode


def _check_keys(log: KeyLog, ticks: int) -> None:
    if len(log.keys) > (most := SPARE_KEYS + KEYS_PER_TICK * ticks):
        limit = f"a run that ends at tick {ticks} has at most {most}"
        raise BadLog(f"inputs has {len(log.keys)} keys, but {limit}.")


def _check_shape(log: KeyLog, most_ticks: int) -> None:
    if log.ticks > most_ticks or len(log.keys) > MAX_KEYS:
        raise BadLog(f"A run has at most {most_ticks} ticks and {MAX_KEYS} keys.")
    _check_keys(log, log.ticks)
    if len(log.keys) != len(log.gaps):
        raise BadLog(f"inputs has {len(log.keys)} keys but {len(log.gaps)} gaps.")
    if sum(log.gaps) > log.ticks:
        raise BadLog(f"inputs has a key at tick {sum(log.gaps)}, after its end at {log.ticks}.")
