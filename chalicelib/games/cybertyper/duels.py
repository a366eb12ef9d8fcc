"""Challenging a friend: the same words, in the same order, against the sender's score."""

from msgspec.structs import replace

from chalicelib.accounts.players import Player
from chalicelib.duels.playing import open_for_play
from chalicelib.duels.terms import Measure, RealTimeSetup, Terms, not_sendable
from chalicelib.games.cybertyper import race_store
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.games.cybertyper.lists import shipped as shipped_lists
from chalicelib.games.cybertyper.models import (
    GAME,
    MODES_WITH_LEVELS,
    UNNAMED,
    RunOptions,
    TyperTicket,
    options_of,
    ticket_view,
)
from chalicelib.runs import rules_versions, starting, tickets
from chalicelib.runs.results import Result
from chalicelib.runs.rules_versions import CanPlay

Setup = RealTimeSetup[RunOptions]


def terms_of(result: Result) -> Terms:
    ticket = tickets.to_send(result)
    played = options_of(ticket)
    if played.word_list and lists.title_of(played.word_list) is None:
        raise not_sendable("This run's word list has been hidden or deleted.")
    if any(map(lists.is_slur, played.words or ())):  # unlike a list's, they cannot be reported
        raise not_sendable("One of this run's words is not allowed in a challenge.")
    shipped = played.word_list in shipped_lists.ALL
    options = replace(played, player_name="", day=None, race=None, timed=played.has_time_limit)
    return Terms(
        about=_about(options),
        measure=Measure("WPM" if options.mode == "sprint" else "points"),
        setup=Setup(ticket.seed, ticket.rules_version, ticket.content_version, options),
        creation_id=None if shipped else played.word_list,
        name=_public_name(played),
    )


def _public_name(played: RunOptions) -> str | None:
    """Return the run's name, unless it may be one that only a club is to see."""
    if played.race and ((race := race_store.find(played.race)) is None or race.club):
        return None
    return None if played.player_name == UNNAMED else played.player_name


def start(player: Player, duel_id: str, body: CanPlay, key: str | None) -> TyperTicket:
    duel, setup = open_for_play(duel_id, GAME, Setup)
    rules_version = rules_versions.newest_shared([setup.rules_version], body.playable)
    options = replace(setup.options, player_name=player.nickname or UNNAMED, duel=duel.id)
    with starting.begin(player, GAME, setup.content_version, options, key, as_daily=False) as begun:
        seeded = begun.with_seed(setup.seed)
        return ticket_view(tickets.issue(player.id, GAME, seeded, rules_version, options))


def _about(options: RunOptions) -> str:
    about = options.mode.title()
    if options.seconds:
        about = f"A {options.seconds}-second Sprint"
    elif options.mode in MODES_WITH_LEVELS:
        about += f", level {options.level}"
    if shipped := shipped_lists.ALL.get(options.word_list or ""):
        return f"{about}, on “{shipped.title}”"
    return about if options.on_arcade_words else f"{about}, on a word list"
