"""Spotting slurs and obscenities in names. The lists are model-labelled, and English only."""

import codecs
import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

# In ROT13, so that reading or searching this code does not put them in front of anyone.
ANYWHERE = """
    avttre avttn avttnu avtyrg snttbg sntbg genaal jrgonpx enturnq gbjryurnq ornare
    puvanzna qnexvr wvtnobb tbyyvjbt cbepuzbaxrl mvccreurnq furznyr zbatbybvq uvgyre fvrturvy
    juvgrcbjre xxx shpx ovgpu juber nffubyr
"""
# This lies across the join of names written as one word, so it only counts at an end of a word.
AT_AN_END = "xvxr"
# These also occur inside harmless words and names, so they only count standing alone.
ALONE = """
    snt qlxr pbba tbbx fcvp fcvpx puvax cnxv jbc qntb wnc arteb tlccb lvq fdhnj nob ubzb yrfob
    ergneq ergneqrq gneq fcnm anmv encvfg encr phag fuvg fyhg
"""
# Real names that hold one of the above.
REAL_NAMES = r"van (de[rn]? )?dykes?\b|jaap\b|abbos\b|fagott[io]\b|kikelomo|darkiewicz"
LEET = str.maketrans("01345789", "oieastbg")


def words_of(name: str) -> list[str]:
    """Split a name at spaces and marks, at a change of case, and around numbers."""
    return re.findall(r"[A-Z]+(?![^\W\dA-Z_])|[A-Z]?[^\W\dA-Z_]+|\d+", name)


def found_in(name: str) -> bool:
    """Say whether the name holds a listed word, however it is spaced, stretched or cased."""
    spaced = "".join(f"{word.lower()} " for word in words_of(name)).replace("xx", " xx ")
    words = re.sub(rf"\b(?:{REAL_NAMES})", " - ", spaced).split()
    written, edges = "".join(words), {0, *accumulate(map(len, words))}

    def counts(start: int, end: int, ends_needed: int) -> bool:
        found = written[start:end]
        ends = (start in edges) + (end in edges)
        joins = sum(start < edge < end for edge in edges)
        # Two words can spell one by chance, as "Koenig Garcia" does, so a join needs more proof.
        if found.isalpha() and 0 < joins < 3:
            ends_needed = min(ends_needed + 1, 2)
        return ends >= ends_needed and not found.isdigit()

    return any(
        counts(start, end, ends_needed)
        for ends_needed, listed in enumerate((ANYWHERE, AT_AN_END, ALONE))
        for start, end in _spans(listed, written.translate(LEET))
    )


def _spans(listed: str, letters: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end of every stretch of the letters that spells a listed word."""
    pattern = _pattern(listed)
    for start in range(len(letters) if pattern.search(letters) else 0):
        if pattern.match(letters, start):
            ends = range(start + 1, len(letters) + 1)
            yield from ((start, end) for end in ends if pattern.fullmatch(letters, start, end))


@cache
def _pattern(listed: str) -> re.Pattern[str]:
    """Match any of the words, in the plural or with letters stretched by repeating them."""
    plain = codecs.decode(listed, "rot13").split()
    stretched = "|".join("".join(f"{letter}+" for letter in word) for word in plain)
    return re.compile(f"(?:{stretched})s?")
