"""How a player's typing has gone, and which letters Practice should therefore drill."""

from collections import Counter
from collections.abc import Sequence, Set
from datetime import date

from msgspec.structs import asdict

from chalicelib.accounts.holdings import Holding
from chalicelib.accounts.players import Player
from chalicelib.content import versions
from chalicelib.games.cybertyper import words
from chalicelib.games.cybertyper.accuracy import share_right
from chalicelib.games.cybertyper.boards import BOARDS
from chalicelib.games.cybertyper.models import GAME
from chalicelib.games.cybertyper.progress import store
from chalicelib.games.cybertyper.progress.models import (
    Practised,
    PractisedDay,
    PractisedRun,
    TypingBest,
    TypingProgress,
)
from chalicelib.runs.finishing import TICKS_PER_SECOND
from chalicelib.stores import mysql

RUNS_SHOWN = 50
DAYS_SHOWN = 180
RUNS_THAT_SHAPE_PRACTICE = 10
# A board of all levels together stands for no one discipline.
DISCIPLINES = {
    board.id.removeprefix(f"{GAME}-"): board
    for board in BOARDS
    if board.only or not any(other.only and other.variants == board.variants for other in BOARDS)
}
HOLDING = Holding(
    "typing_tallies", store.export, guest_logged_in=store.hand_over, recount=store.recount
)


def of(player: Player | None) -> TypingProgress:
    """Return a player's progress, which is empty for someone who has never played."""
    if player is None:
        return TypingProgress(practised(store.Tally(store.ALL)), [], [], {}, {}, "", [])
    with mysql.together():
        tallies = store.ask_tallies(player.id, DAYS_SHOWN)
        latest = store.ask_latest(player.id, RUNS_SHOWN)
        bests = store.ask_bests(player.id, [board.variants[0] for board in DISCIPLINES.values()])
    total, *days = tallies() or [store.Tally(store.ALL)]
    runs = [run for run in latest() if run.counted and (run.letters or run.slips)]
    letters, slips = _counts(runs)
    return TypingProgress(
        total=practised(total),
        days=[
            PractisedDay(**asdict(practised(day)), day=date.fromisoformat(day.period))
            for day in reversed(days)
        ],
        runs=[_run(run) for run in reversed(runs)],
        letters=letters,
        slips=slips,
        focus=_weakest(latest(), words.arcade_alphabet(versions.current(words.CONTENT_KIND))),
        bests=[
            TypingBest(name, board.score_of(best.tenths), best.achieved_at, best.run_id)
            for name, board in DISCIPLINES.items()
            for best in bests()
            if (best.variant, best.measure) == (board.variants[0], board.measure)
        ],
    )


def weakest_letters(player: Player, alphabet: Set[str]) -> str:
    """Return those of these letters that the player has lately slipped on most."""
    return _weakest(store.ask_latest(player.id, RUNS_THAT_SHAPE_PRACTICE)(), alphabet)


def _weakest(latest: Sequence[store.Typed], alphabet: Set[str]) -> str:
    from chalicelib.games.cybertyper.rules import sequence

    letters, slips = _counts(latest[:RUNS_THAT_SHAPE_PRACTICE])
    drillable = {each: slips[each] for each in slips.keys() & alphabet if not each.isspace()}
    return sequence.weakest_letters(Counter(drillable), letters)


def _counts(runs: Sequence[store.Typed]) -> tuple[Counter[str], Counter[str]]:
    letters: Counter[str] = Counter()
    slips: Counter[str] = Counter()
    for run in runs:
        letters.update(run.letters)
        slips.update(run.slips)
    return letters, slips


def _run(run: store.Typed) -> PractisedRun:
    return PractisedRun(
        at=run.achieved_at,
        mode=run.mode or "classic",
        wpm=None if run.wpm is None else float(run.wpm),
        accuracy=share_right(run.right_keys, run.wrong_keys),
    )


def practised(tally: store.Tally) -> Practised:
    return Practised(
        runs=tally.runs,
        seconds=round(tally.ticks / TICKS_PER_SECOND),
        wpm=round(float(tally.wpm_sum) / tally.timed_runs, 1) if tally.timed_runs else None,
        accuracy=share_right(tally.letters, tally.slips),
    )
