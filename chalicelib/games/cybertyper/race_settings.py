"""What a race plays: its mode, its level or length, and its words."""

from msgspec.structs import replace

from chalicelib.accounts.players import Player
from chalicelib.games.cybertyper import choices, words
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.games.cybertyper.models import RACE_SECONDS, NewRun, RunOptions
from chalicelib.games.cybertyper.race_models import NewRace, RaceSettings
from chalicelib.games.cybertyper.race_store import Race
from chalicelib.problems import Problem


def choose(race: Race, wanted: NewRace | RaceSettings, player: Player) -> None:
    """Give the race these settings, or refuse if it could not be played on them."""
    request = NewRun(
        player_name="",
        level=wanted.level,
        mode=wanted.mode,
        seconds=wanted.seconds,
        word_list=wanted.word_list,
    )
    options = choices.settle(request, "")
    words.content_for(options, player)
    race.mode, race.level = wanted.mode, options.level
    race.seconds, race.word_list = options.seconds or RACE_SECONDS, options.word_list
    _require_list(race)


def run_of(race: Race, player: Player) -> tuple[RunOptions, str]:
    """Return the options of a round's runs, without a name, and the version of their words."""
    _require_list(race)
    options = RunOptions(
        player_name="",
        level=race.level,
        mode=race.mode,
        focus="",
        race=race.id,
        word_list=race.word_list,
    )
    if race.mode == "sprint":
        options = replace(options, seconds=race.seconds)
    return options, words.content_for(options, player)


def list_title(race: Race) -> str | None:
    """Return the list's title as a stranger sees it, so that its author cannot race it hidden."""
    return lists.title_of(race.word_list) if race.word_list else None


def _require_list(race: Race) -> None:
    if race.word_list and list_title(race) is None:
        detail = "This race's word list has been hidden or deleted. Choose other words."
        raise Problem(409, "list_gone", detail, field="list")
