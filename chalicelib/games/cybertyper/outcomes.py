"""What a log comes to, by the rules of its mode."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from msgspec.structs import asdict

from chalicelib.dice import Dice
from chalicelib.games.cybertyper.accuracy import share_right
from chalicelib.games.cybertyper.models import KeyLog, options_of
from chalicelib.games.cybertyper.pace import Hit
from chalicelib.games.cybertyper.rules import meter, replay, sprint
from chalicelib.games.cybertyper.rules.siege import keys as siege_keys
from chalicelib.games.cybertyper.rules.siege import waves
from chalicelib.games.cybertyper.rules.state import Run
from chalicelib.games.cybertyper.rules.tuning import DECK_SIZE, LEVELS, TICKS_PER_SECOND
from chalicelib.games.cybertyper.rules.versions import VERSIONS, Rules
from chalicelib.games.cybertyper.words import Lap
from chalicelib.runs import rules_versions
from chalicelib.runs.tickets import Ticket


@dataclass(frozen=True)
class Outcome:
    score: Decimal
    ticks: int
    max_combo: int
    wrong_entries: int
    wpm_tenths: int
    accuracy: float | None
    hits: list[Hit]
    letters: replay.Letters
    wave: int | None = None
    right_keys: int | None = None
    wrong_keys: int | None = None


def of(ticket: Ticket, log: KeyLog) -> Outcome:
    rules = rules_versions.look_up(VERSIONS, ticket.rules_version)
    options = options_of(ticket)
    if options.seconds:
        return _sprint(deck_of(ticket), options.seconds, log)
    if options.mode == "siege":
        return _siege(ticket, rules, log)
    return _falling(ticket, rules, log)


def deck_of(ticket: Ticket) -> list[str]:
    lap = Lap.of(ticket)
    return [lap[index].word for index in range(DECK_SIZE)]


def _falling(ticket: Ticket, rules: Rules, log: KeyLog) -> Outcome:
    options, lap = options_of(ticket), Lap.of(ticket)
    run = Run(LEVELS[options.level], options.mode == "overdrive", Dice(ticket.seed), rules)

    def word_at(index: int) -> tuple[str, int]:
        entry = lap[index]
        return entry.word, entry.points

    events, hits, shown_at = [], [], {}
    for event in replay.replay(run, word_at, **asdict(log)):
        events.append(event)
        if event.word and event.kind == "spawn":
            shown_at[event.word.text] = run.tick
        elif event.word and event.kind == "hit":
            hits.append(Hit(event.word.text, shown_at[event.word.text], run.tick))
    return Outcome(
        score=Decimal(run.score_halves) / 2,
        ticks=run.tick,
        max_combo=run.max_combo,
        wrong_entries=run.wrong_entries,
        wpm_tenths=meter.wpm_tenths(run.meter, run.tick),
        accuracy=share_right(run.hits, run.wrong_entries),
        hits=hits,
        letters=replay.tally_letters(events),
    )


def _sprint(deck: list[str], seconds: int, log: KeyLog) -> Outcome:
    run = sprint.Sprint(deck, seconds * TICKS_PER_SECOND)
    hits, letters = [], replay.Letters(Counter(), Counter())
    for kind, text in replay.play(run, sprint.advance, sprint.press, **asdict(log)):
        if kind == "hit":
            hits.append(Hit(text, shown_at=0, shot_at=run.tick))
        elif kind == "key":
            letters.typed[text] += 1
        elif kind == "slip":
            letters.slips[text] += 1
    right_keys = run.strokes - run.wrong_strokes
    return Outcome(
        score=Decimal(sprint.wpm_tenths(run)) / 10,
        ticks=run.tick,
        max_combo=run.max_combo,
        wrong_entries=run.wrong_entries,
        wpm_tenths=sprint.wpm_so_far_tenths(run),
        accuracy=share_right(right_keys, run.wrong_strokes),
        hits=hits,
        letters=letters,
        right_keys=right_keys,
        wrong_keys=run.wrong_strokes,
    )


def _siege(ticket: Ticket, rules: Rules, log: KeyLog) -> Outcome:
    taunting = options_of(ticket).on_arcade_words
    run = waves.new_siege(deck_of(ticket), Dice(ticket.seed), rules, taunting=taunting)
    hits, letters = [], replay.Letters(Counter(), Counter())
    shown_at: dict[int, int] = {}
    for kind, enemy, text, _ in replay.play(run, waves.advance, siege_keys.press, **asdict(log)):
        if enemy and kind in ("kill", "crack"):
            hits.append(Hit(text, shown_at[enemy.id], run.tick, entered=False))
        if enemy and kind in ("spawn", "crack"):
            shown_at[enemy.id] = run.tick
        elif text and kind in ("shot", "slip"):
            (letters.typed if kind == "shot" else letters.slips)[text] += 1
    return Outcome(
        score=Decimal(run.score),
        ticks=run.tick,
        max_combo=run.max_combo,
        wrong_entries=run.slips,
        wpm_tenths=meter.wpm_tenths(run.meter, run.tick),
        accuracy=share_right(run.shots, run.slips),
        hits=hits,
        letters=letters,
        wave=run.wave,
        right_keys=run.shots,
        wrong_keys=run.slips,
    )
