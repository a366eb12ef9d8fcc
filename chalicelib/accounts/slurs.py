"""Spotting slurs and obscenities in names. The lists are model-labelled, and English only."""

import codecs
import re

# In ROT13, so that reading or searching this code does not put them in front of anyone.
ANYWHERE = """
    avttre avttn avttnu avtyrg snttbg sntbg genaal xvxr jrgonpx enturnq gbjryurnq ornare
    puvanzna qnexvr wvtnobb tbyyvjbt cbepuzbaxrl mvccreurnq furznyr zbatbybvq uvgyre fvrturvy
    juvgrcbjre xxx shpx ovgpu juber nffubyr
"""
# These also occur inside harmless words and names, so they only count standing alone.
ALONE = """
    snt qlxr pbba tbbx fcvp fcvpx puvax cnxv jbc qntb wnc arteb tlccb lvq fdhnj nob ubzb yrfob
    ergneq ergneqrq gneq fcnm anmv encvfg encr phag fuvg fyhg
"""
LEET = str.maketrans("01345789", "oieastbg")


def _pattern(words: str) -> str:
    """Each letter may be stretched by repeating it."""
    plain = codecs.decode(words, "rot13").split()
    return "|".join("".join(f"{letter}+" for letter in word) for word in plain)


def found_in(name: str) -> bool:
    whole = re.sub(r"[\W_]", "", name).lower()
    parts = [whole, *re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name), *re.split(r"[\W_]", name)]
    return bool(re.search(_pattern(ANYWHERE), whole.translate(LEET))) or any(
        re.fullmatch(f"({_pattern(ALONE)})s?", part.lower().translate(LEET)) for part in parts
    )
