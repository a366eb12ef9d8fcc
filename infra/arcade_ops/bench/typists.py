"""Simulated typists, and how Sprint and Siege treat them."""

import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Generic

import msgspec

from arcade_ops import project
from arcade_ops.bench.measuring import Figure
from chalicelib.dice import Dice
from chalicelib.games.cybertyper.models import KeyLog, WordEntry
from chalicelib.games.cybertyper.rules import sprint
from chalicelib.games.cybertyper.rules.replay import AnyRun
from chalicelib.games.cybertyper.rules.siege import keys, waves
from chalicelib.games.cybertyper.rules.siege.state import Siege, target
from chalicelib.games.cybertyper.rules.siege.tuning import CHOICE_KEYS, DEPTH
from chalicelib.games.cybertyper.rules.tuning import (
    DECK_SIZE,
    TICKS_PER_SECOND,
    WPM_AT_A_KEY_A_TICK,
)
from chalicelib.games.cybertyper.rules.versions import VERSIONS

SPRINT_SPEEDS = (20, 40, 90, 150)
SIEGE_SPEEDS = (15, 40, 80, 130)
ACCURACIES = (0.88, 0.94, 0.99)
RUNS = 100
# A key comes up to this share of the usual gap early or late.
UNEVENNESS = 0.3
READING_TICKS = (15, 27)
CHOOSING_TICKS = 2 * TICKS_PER_SECOND
WRONG_KEY = "~"


@dataclass
class Hands(Generic[AnyRun]):
    """Plays a run, and keeps its log."""

    run: AnyRun
    advance: Callable[[AnyRun], object]
    press: Callable[[AnyRun, str], object]
    keys: str = ""
    gaps: list[int] = field(default_factory=list)
    last_key_at: int = 0

    def wait_until(self, tick: float) -> None:
        while self.run.tick < round(tick) and not self.run.over:
            self.advance(self.run)

    def type(self, key: str) -> None:
        if not self.run.over:
            self.keys += key
            self.gaps.append(self.run.tick - self.last_key_at)
            self.last_key_at = self.run.tick
            self.press(self.run, key)

    @property
    def log(self) -> KeyLog:
        return KeyLog(self.run.tick, self.keys, self.gaps)


def play_sprint(run: sprint.Sprint, wpm: float, chance: random.Random) -> KeyLog:
    """Type without a slip, unevenly, at this mean speed."""
    hands, gap = Hands(run, sprint.advance, sprint.press), WPM_AT_A_KEY_A_TICK / wpm
    while not run.over:
        hands.type((sprint.word_due(run) + " ")[len(run.typed)])
        hands.wait_until((run.keys + chance.uniform(-UNEVENNESS, UNEVENNESS)) * gap)
    return hands.log


def play_siege(
    run: Siege,
    wpm: float,
    accuracy: float,
    chance: random.Random,
    until: Callable[[Siege], bool] = lambda _: False,
) -> KeyLog:
    """Take on whatever lands soonest, reading each word first, and choose upgrades at random."""
    hands, gap = Hands(run, waves.advance, keys.press), WPM_AT_A_KEY_A_TICK / wpm
    due = 0.0
    while not run.over and not until(run):
        if run.offer:
            hands.wait_until(run.tick + CHOOSING_TICKS)
            hands.type(chance.choice(CHOICE_KEYS))
        elif not run.enemies:
            hands.wait_until(run.tick + 1)
        else:
            reading = 0 if run.locked else chance.uniform(*READING_TICKS)
            uneven = gap * chance.uniform(1 - UNEVENNESS, 1 + UNEVENNESS)
            hands.wait_until(due := max(due, run.tick - 0.5) + max(reading, uneven))
            if letter := _next_letter(run):
                hands.type(letter if chance.random() < accuracy else WRONG_KEY)
    return hands.log


def _next_letter(run: Siege) -> str | None:
    if enemy := target(run):
        return enemy.text[len(run.typed)]
    by_id = {enemy.id: enemy for enemy in run.enemies}
    soonest = min(run.enemies, key=lambda each: (DEPTH - each.depth) / each.speed, default=None)
    return by_id.get(soonest.warden, soonest).text[0] if soonest else None


@cache
def _shipped_words() -> list[WordEntry]:
    file = project.root() / "seed/words_data.json"
    return msgspec.json.decode(file.read_bytes(), type=list[WordEntry])


def sprint_wpm(wpm: float, seconds: int, seed: int) -> float:
    chance = random.Random(seed)
    deck = chance.sample([each.word for each in _shipped_words() if each.level == 1], DECK_SIZE)
    play_sprint(run := sprint.Sprint(deck, seconds * TICKS_PER_SECOND), wpm, chance)
    return sprint.wpm_tenths(run) / 10


def sieges(wpm: float, accuracy: float, count: int) -> list[Siege]:
    """Return this many finished runs on the shipped words."""
    runs = []
    for seed in range(count):
        chance = random.Random(seed)
        deck = chance.sample([each.word for each in _shipped_words()], DECK_SIZE)
        runs.append(waves.new_siege(deck, Dice(seed), VERSIONS[1], taunting=True))
        play_siege(runs[-1], wpm, accuracy, chance)
    return runs


def minutes(runs: Sequence[Siege]) -> list[float]:
    return [run.tick / TICKS_PER_SECOND / 60 for run in runs]


def figures() -> Iterator[Figure]:
    for wpm in SPRINT_SPEEDS:
        measured = [sprint_wpm(wpm, seconds, seed) for seconds in (30, 60) for seed in range(RUNS)]
        error = max(abs(each - wpm) for each in measured) * 100 / wpm
        yield Figure(f"Sprint at {wpm} WPM, largest error", error, "%", at_most=3)
    for wpm in SIEGE_SPEEDS:
        played = {accuracy: sieges(wpm, accuracy, RUNS) for accuracy in ACCURACIES}
        every = [run for runs in played.values() for run in runs]
        yield Figure(f"Siege at {wpm} WPM, shortest", min(minutes(every)), "min", at_least=2)
        yield Figure(f"Siege at {wpm} WPM, mean", statistics.mean(minutes(every)), "min")
        yield Figure(f"Siege at {wpm} WPM, longest", max(minutes(every)), "min", at_most=8)
        yield Figure(f"Siege at {wpm} WPM, waves", statistics.mean(r.wave for r in every), "waves")
        for accuracy, runs in played.items():
            score = statistics.mean(run.score for run in runs)
            yield Figure(f"Siege at {wpm} WPM and {accuracy:.0%}, mean score", score, "points")
