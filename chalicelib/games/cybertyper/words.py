"""Drawing words: at random, or from the sequence that a ticket fixes."""

import secrets
import unicodedata
from functools import lru_cache
from itertools import islice

from chalicelib.content import versions
from chalicelib.games.cybertyper import store
from chalicelib.games.cybertyper.models import RunOptions, WordEntry, WordQuery, options_of
from chalicelib.problems import Problem, invalid
from chalicelib.runs.tickets import Ticket

CONTENT_KIND = "words"
MAX_EXCLUDED = 500


class Lap:
    """A run's sequence: its level's words in the ticket's order, worked out as far as asked."""

    def __init__(self, content_version: str, seed: int, options: RunOptions) -> None:
        from chalicelib.games.cybertyper.rules import sequence

        self._words = _level(content_version, options.level)
        self.size = len(self._words)
        self._known: list[int] = []
        self._order = sequence.shuffled(self.size, seed)
        if options.focus:
            texts = [entry.word for entry in self._words]
            self._order = iter(sequence.favouring(texts, options.focus, seed))

    @classmethod
    def of(cls, ticket: Ticket) -> "Lap":
        return cls(ticket.content_version, ticket.seed, options_of(ticket))

    def __getitem__(self, index: int) -> WordEntry:
        index %= self.size
        self._known += islice(self._order, max(0, index + 1 - len(self._known)))
        return self._words[self._known[index]]


def plain(word: str) -> str:
    """Return the form in which words are stored and compared."""
    return unicodedata.normalize("NFC", word.strip().lower())


def draw(query: WordQuery, ticket: Ticket | None) -> list[WordEntry]:
    from chalicelib.games.cybertyper.rules.sequence import shuffled

    excluded = {plain(word) for word in query.exclude.split(",")} - {""}
    if len(excluded) > MAX_EXCLUDED:
        raise invalid("exclude", f"exclude takes at most {MAX_EXCLUDED} words.")
    wanted = query.count + len(excluded)
    if ticket:
        if query.level != (level := options_of(ticket).level):
            raise invalid("level", f"level must be {level}, as in the run.")
        lap = Lap.of(ticket)
        drawn = [lap[query.offset + step] for step in range(min(wanted, lap.size))]
    else:
        version = versions.current(CONTENT_KIND)
        order = shuffled(require_words(version, query.level), secrets.randbits(32))
        drawn = store.words_at(version, query.level, list(islice(order, wanted)))
    return [entry for entry in drawn if entry.word not in excluded][: query.count]


def require_words(version: str, level: int) -> int:
    if size := store.count_words(version, level):
        return size
    raise Problem(409, "level_empty", f"The word list has no level {level} words.", field="level")


@lru_cache(maxsize=6)
def _level(version: str, level: int) -> list[WordEntry]:
    """Return a level's words, which never change and so can be kept between requests."""
    return store.all_words(version, level)
