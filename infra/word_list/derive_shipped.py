"""Rebuild the shipped lists that come from public data. It needs `pip install wordfreq==3.1.1`.

`PYTHONPATH=.:infra python -m word_list.derive_shipped SCOWL_FOLDER` writes the commonest words, and
every lesson but the first two, whose few keys need drills that are written out.
"""

import importlib
import re
import sys
from pathlib import Path

from chalicelib.games.cybertyper.lists.shipped import COURSE, FOLDER
from word_list.derive import HERE, inflected, size_class

LESSON_WORDS = 60
WRITTEN_OUT = ("lesson-1", "lesson-2")
# Model-labelled: unfit for children, or frequent only as slang, abbreviations and names.
ALSO_LEFT_OUT = """
    died dies dying shot fag fags queer hag gal gals lass ales dike shag slags gag gags gonna wanna
    china shah hash ha ah eh re ed em id ids oh non per pro sec sir yeah ad ads
"""


def suitable_words(scowl: Path) -> list[str]:
    """Return ordinary words that suit children, the commonest first."""
    ordinary = size_class(scowl, 10) | size_class(scowl, 20) | size_class(scowl, 35)
    left_out = {*re.sub("#.*", "", (HERE / "left_out.txt").read_text()).split()}
    left_out.update(ALSO_LEFT_OUT.split())
    ordinary -= left_out
    ranked = importlib.import_module("wordfreq").top_n_list("en", 30_000)
    return [
        word
        for word in ranked
        if word in ("a", "i")
        or (len(word) > 1 and word in ordinary and not inflected(word, left_out))
    ]


def lesson(words: list[str], known: str, new: str) -> list[str]:
    """Return short words of known keys, as many for each new key as for the others."""
    usable = [word for word in words if 2 <= len(word) <= 7 and set(word) <= set(known)]
    chosen: list[str] = []
    for key in new:
        fitting = [w for w in usable if key in w] if key.isalpha() else [w + key for w in usable]
        chosen += [word for word in fitting if word not in chosen][: LESSON_WORDS // len(new)]
    return chosen


if __name__ == "__main__":
    common = suitable_words(Path(sys.argv[1]))
    made = {f"english-{size}": common[:size] for size in (200, 1000)}
    keys = ""
    for id, each in COURSE.items():
        keys += each.keys
        if id not in WRITTEN_OUT:
            made[id] = lesson(common, keys, each.keys)
    for id, entries in made.items():
        (FOLDER / f"{id}.txt").write_text("\n".join(entries) + "\n")
