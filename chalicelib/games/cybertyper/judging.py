"""The server's own verdict on a run."""

from decimal import Decimal

import msgspec

from chalicelib.dice import Dice
from chalicelib.games.cybertyper.models import KeyLog, RunOptions, RunSummary
from chalicelib.games.cybertyper.rules.replay import replay, tally_letters
from chalicelib.games.cybertyper.rules.state import Run
from chalicelib.games.cybertyper.rules.tuning import LEVELS, MAX_KEYS, MAX_TICKS
from chalicelib.games.cybertyper.words import Lap
from chalicelib.runs.finishing import BadLog, Verdict
from chalicelib.runs.tickets import Ticket


def judge(ticket: Ticket, log: KeyLog) -> Verdict:
    _check_shape(log)
    options = msgspec.convert(ticket.options, RunOptions)
    lap = Lap(ticket)

    def word_at(index: int) -> tuple[str, int]:
        entry = lap[index]
        return entry.word, entry.points

    run = Run(LEVELS[options.level], options.mode == "overdrive", Dice(ticket.seed))
    letters = tally_letters(replay(run, word_at, ticks=log.ticks, keys=log.keys, gaps=log.gaps))
    return Verdict(
        variant=options.mode,
        score=Decimal(run.score_halves) / 2,
        status="unranked" if options.mode == "practice" else "ranked",
        summary=RunSummary(
            player_name=options.player_name,
            level=options.level,
            max_combo=run.max_combo,
            words=run.hits,
            wrong_entries=run.wrong_entries,
            ticks=run.tick,
            slips=dict(letters.slips),
            letters=dict(letters.typed),
        ),
    )


def _check_shape(log: KeyLog) -> None:
    if log.ticks > MAX_TICKS or len(log.keys) > MAX_KEYS:
        raise BadLog(f"A run has at most {MAX_TICKS} ticks and {MAX_KEYS} keys.")
    if len(log.keys) != len(log.gaps):
        raise BadLog(f"inputs has {len(log.keys)} keys but {len(log.gaps)} gaps.")
    if sum(log.gaps) > log.ticks:
        raise BadLog(f"inputs has a key at tick {sum(log.gaps)}, after its end at {log.ticks}.")
