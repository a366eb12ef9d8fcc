"""Drawing words: at random, or from the sequence that a ticket fixes."""

import secrets
from functools import lru_cache
from itertools import islice
from math import ceil

from chalicelib.accounts.players import Player
from chalicelib.content import versions
from chalicelib.dice import MASK
from chalicelib.games.cybertyper import store
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.games.cybertyper.models import (
    MODES_WITH_LEVELS,
    RunOptions,
    WordEntry,
    WordQuery,
    options_of,
)
from chalicelib.games.cybertyper.rules.tuning import DECK_SIZE, LEVELS
from chalicelib.games.cybertyper.spelling import plain
from chalicelib.problems import Problem, invalid
from chalicelib.runs import results
from chalicelib.runs.tickets import Ticket

CONTENT_KIND = "words"
MAX_EXCLUDED = 500


class Lap:
    """A run's sequence: its words in the ticket's order, worked out as far as asked.

    Except on the arcade's levels, a few words are shuffled again and again, to fill a deck.
    """

    def __init__(self, content_version: str, seed: int, options: RunOptions) -> None:
        from chalicelib.games.cybertyper.rules import sequence

        self._words = _words_of(content_version, options)
        count = len(self._words)
        once = options.on_arcade_words and options.mode in MODES_WITH_LEVELS
        rounds = 1 if once else ceil(DECK_SIZE / count)
        self.size = count * rounds
        self._known: list[int] = []
        self._order = sequence.reshuffled(count, seed, rounds)
        if options.focus:
            texts = [entry.word for entry in self._words]
            seeds = ((seed + n * sequence.ROUND_STRIDE) & MASK for n in range(rounds))
            self._order = (
                at for each in seeds for at in sequence.favouring(texts, options.focus, each)
            )

    @classmethod
    def of(cls, ticket: Ticket) -> "Lap":
        return cls(ticket.content_version, ticket.seed, options_of(ticket))

    def __getitem__(self, index: int) -> WordEntry:
        index %= self.size
        self._known += islice(self._order, max(0, index + 1 - len(self._known)))
        return self._words[self._known[index]]


def content_for(options: RunOptions, player: Player) -> str:
    """Return the version of the words that a new run plays, or refuse if it has none."""
    if options.word_list:
        return lists.item_of(options.word_list, player)
    version = versions.current(CONTENT_KIND)
    if options.on_arcade_words and options.mode in MODES_WITH_LEVELS:
        require_words(version, options.level)
    return version


def draw(query: WordQuery, ticket: Ticket | None) -> list[WordEntry]:
    from chalicelib.games.cybertyper.rules.sequence import shuffled

    excluded = {plain(word) for word in query.exclude.split(",")} - {""}
    if len(excluded) > MAX_EXCLUDED:
        raise invalid("exclude", f"exclude takes at most {MAX_EXCLUDED} words.")
    wanted = query.count + len(excluded)
    if ticket:
        options = options_of(ticket)
        if options.mode in MODES_WITH_LEVELS and query.level not in (None, options.level):
            raise invalid("level", f"level must be {options.level}, as in the run.")
        if options.word_list and results.find_all([ticket.id]):
            lists.admit_watcher(options.word_list)  # a finished run's id is on a board
        lap = Lap.of(ticket)
        drawn = [lap[query.offset + step] for step in range(min(wanted, lap.size))]
    elif query.level is None:
        raise invalid("level", "level is required.")
    else:
        version = versions.current(CONTENT_KIND)
        order = shuffled(require_words(version, query.level), secrets.randbits(32))
        drawn = store.words_at(version, query.level, list(islice(order, wanted)))
    return [entry for entry in drawn if entry.word not in excluded][: query.count]


def require_words(version: str, level: int) -> int:
    if size := store.count_words(version, level):
        return size
    raise Problem(409, "level_empty", f"The word list has no level {level} words.", field="level")


def alphabet(version: str, options: RunOptions) -> frozenset[str]:
    """Return the characters that a run's words are drawn with."""
    if options.on_arcade_words:
        return arcade_alphabet(version)
    return frozenset("".join(entry.word for entry in _words_of(version, options)))


@lru_cache(maxsize=2)
def arcade_alphabet(version: str) -> frozenset[str]:
    return frozenset("".join(entry.word for level in LEVELS for entry in _level(version, level)))


def _words_of(version: str, options: RunOptions) -> list[WordEntry]:
    if options.words:
        return [WordEntry(word, level=1, points=len(word)) for word in options.words]
    if options.word_list:
        return lists.entries(options.word_list, version)
    if options.mode == "siege":
        return [entry for level in LEVELS for entry in _level(version, level)]
    if options.mode == "sprint":
        return next(filter(None, (_level(version, level) for level in LEVELS)))
    return _level(version, options.level)


@lru_cache(maxsize=6)
def _level(version: str, level: int) -> list[WordEntry]:
    """Return a level's words, which never change and so can be kept between requests."""
    return store.all_words(version, level)
