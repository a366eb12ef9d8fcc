"""Rebuild seed/words_data.json from SCOWL: `python infra/word_list/derive.py SCOWL_FOLDER`."""

import re
import sys
from pathlib import Path

import msgspec

from chalicelib.games.cybertyper.loader.entries import level_by_length, points_by_difficulty
from chalicelib.games.cybertyper.models import WordEntry

HERE = Path(__file__).parent
LENGTHS = range(3, 12)
# An ending, and what may stand in its place in the plain form of the word.
INFLECTIONS = {
    "s": [""], "es": [""], "ies": ["y"], "ed": ["", "e"], "ied": ["y"], "ing": ["", "e"],
    "ly": [""], "ily": ["y"], "est": ["", "e"], "iest": ["y"], "ier": ["y"],
}  # fmt: skip


def size_class(folder: Path, size: int) -> set[str]:
    files = [folder / f"{spelling}-words.{size}" for spelling in ("english", "american")]
    words = [word for file in files for word in file.read_text("utf-8").split()]
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def inflected(word: str, known: set[str]) -> bool:
    for ending, replacements in INFLECTIONS.items():
        if word.endswith(ending) and not word.endswith("ss"):
            stem = word.removesuffix(ending)
            forms = [stem + replacement for replacement in replacements]
            if ending in ("ed", "ing", "est") and len(stem) > 3 and stem[-1] == stem[-2]:
                forms.append(stem[:-1])
            if any(len(form) > 2 and form in known for form in forms):
                return True
    return False


def derive(folder: Path) -> list[WordEntry]:
    common = size_class(folder, 10) | size_class(folder, 20)
    known = common | size_class(folder, 35)
    left_out = set(re.sub("#.*", "", (HERE / "left_out.txt").read_text()).split())
    words = [w for w in common - left_out if len(w) in LENGTHS and not inflected(w, known)]
    levels = sorted((level_by_length(word), word) for word in words)
    return [WordEntry(word, level, points_by_difficulty(word, level)) for level, word in levels]


if __name__ == "__main__":
    lines = [msgspec.json.encode(entry).decode() for entry in derive(Path(sys.argv[1]))]
    (HERE.parents[1] / "seed/words_data.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")
