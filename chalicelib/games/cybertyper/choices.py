"""From what a request asks for to the options of its run."""

from chalicelib.games.cybertyper.models import MODES_WITH_LEVELS, NewRun, RunOptions
from chalicelib.games.cybertyper.spelling import plain
from chalicelib.problems import invalid

DAILY_LEVEL = 2
USUAL_SPRINT_SECONDS = 30


def settle(request: NewRun, name: str) -> RunOptions:
    """Return the options, with nothing in them that the mode does not use."""
    if request.daily:
        return _daily(request, name)
    if request.word_list is not None and request.words:
        raise invalid("words", "A run takes a list or words to practise, but not both.")
    options = RunOptions(
        name, level=1, mode=request.mode, focus="", word_list=request.word_list or None
    )
    if request.words:
        options.words = _to_practise(request.words)
    if request.mode == "sprint":
        options.seconds = request.seconds or USUAL_SPRINT_SECONDS
    elif request.mode in MODES_WITH_LEVELS:
        if request.level is None:
            raise invalid("level", "level is required.")
        options.level = request.level
    return options


def _daily(request: NewRun, name: str) -> RunOptions:
    if request.word_list or request.words:
        raise invalid("daily", "The daily challenge is played on the arcade's own words.")
    if request.mode == "siege":
        return RunOptions(name, level=1, mode="siege", focus="")
    return RunOptions(name, level=DAILY_LEVEL, mode="overdrive", focus="")


def _to_practise(written: list[str]) -> list[str]:
    words = list(dict.fromkeys(map(plain, written)))
    if not all(words) or any(letter < " " for word in words for letter in word):
        raise invalid("words", "A word to practise is empty, or holds a control character.")
    return words
