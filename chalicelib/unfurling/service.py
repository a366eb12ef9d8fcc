"""Choosing a link's card. Whatever a stranger may not see gets the same as what never was."""

from typing import TypeAlias

from chalicelib.accounts import former_names, players
from chalicelib.arcade import in_force
from chalicelib.arcade.models import DEFAULT_NAME
from chalicelib.duels import store as duels
from chalicelib.problems import Problem
from chalicelib.unfurling.cards import Card, Previews

Page: TypeAlias = tuple[Card, list[str]]


def own_card(path: list[str], game: Previews) -> Page | None:
    """Return the card and present address of the page with these parts, if it has its own card."""
    match path:
        case ["players", nickname]:
            return _of_player(nickname)
        case [section, "duel", id] if (duel := duels.find(id)) and duel.game == section:
            return _of_duel(duel, game.card.title), path
        case [_, page, id] if page in game.pages:
            try:
                return game.pages[page](id), path
            except Problem as problem:
                if problem.status != 404:
                    raise
    return None


def renamed(card: Card) -> Card:
    """Return a game's fixed card, with the arcade's own name in place of the usual one."""
    return Card(*(text.replace(DEFAULT_NAME, in_force.for_show().name) for text in card))


def _of_player(nickname: str) -> Page | None:
    account = former_names.account_known_as(nickname)
    player = players.find(account.player_id) if account else None
    if not player or player.banned:
        return None
    house = f" of House {player.house.title()}" if player.house else ""
    about = f"The best scores, replays and achievements of {player.nickname}{house}."
    card = Card(f"{player.nickname} at {in_force.for_show().name}", about)
    return card, ["players", str(player.nickname)]


def _of_duel(duel: duels.Stored, game: str) -> Card:
    title = f"{duel.sender or 'A friend'} challenges you: beat {duel.mark}"
    # The link was to a challenge, so it does not spread the title of something unlisted.
    listed = duel.listed and in_force.settings().listing
    about = f"{duel.about}, “{duel.title}”" if listed else duel.about
    ending = "Play in your browser, with no account." if duel.open else "This one has closed."
    return Card(title, f"{game}: {about}. {ending}")
