"""Drawing words from a small list and from one ten times its size."""

import itertools
import statistics
import string
from collections.abc import Iterator

from arcade_ops.bench.measuring import Figure, medians_ms
from chalicelib.content import versions
from chalicelib.games.cybertyper import store, words
from chalicelib.games.cybertyper.models import WordEntry, WordQuery

SIZES = (3000, 30_000)


def figures() -> Iterator[Figure]:
    for size in SIZES:
        spellings = itertools.islice(itertools.product(string.ascii_lowercase, repeat=4), size)
        store.save_words(
            str(size), [WordEntry("".join(s), n % 3 + 1, 5) for n, s in enumerate(spellings)]
        )
    ms: dict[int, list[float]] = {size: [] for size in SIZES}
    for size in SIZES * 5:
        versions.make_current(words.CONTENT_KIND, str(size), False)
        ms[size] += medians_ms({"": lambda _: words.draw(WordQuery(1), None)}, 200).values()
    small, large = (statistics.median(ms[size]) for size in SIZES)
    yield Figure("Word draw, at ten times the data", large / small, "×", at_most=1.3)
