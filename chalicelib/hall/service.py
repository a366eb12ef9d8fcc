"""What the hall shows to everyone, and what it adds for one player."""

from collections.abc import Mapping, Sequence

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.arcade.models import as_seen
from chalicelib.boards import service as boards
from chalicelib.boards.board import Board
from chalicelib.boards.models import BoardQuery
from chalicelib.creations import featured
from chalicelib.dailies import standings, tries
from chalicelib.game import Game
from chalicelib.hall.models import Champion, Hall, OwnDay


def for_everyone(
    games: Sequence[Game], declared: Sequence[Board], dailies: Mapping[str, str]
) -> Hall:
    """Return the hall, without games that are off and boards that have not been made yet."""
    with in_force.renewed_alongside():
        known = boards.own_boards(declared, games=[game.id for game in games])
    settings = in_force.settings()
    games = [game for game in games if game.id not in settings.games_off]
    shown = [name for game in games for name in _boards_shown(game) if name in known]
    return Hall(
        boards={name: _top_three(known[name]) for name in shown},
        games={game.id: game.hall_post() for game in games if game.hall_post},
        daily=standings.of_day(None, None, dailies),
        featured=featured.shown([kind.id for game in games for kind in game.creations]),
        arcade=as_seen(settings),
    )


def own_day(player: Player, dailies: Mapping[str, str]) -> OwnDay:
    """Return the player's tries at today's challenges."""
    day = clock.now().date()
    spent = {id: game for id, game in dailies.items() if tries.try_of(player.id, day, id)}
    played = standings.of_day(day, player, spent).games if spent else []
    return OwnDay(day, {each.game: each.me for each in played if each.me})


def _boards_shown(game: Game) -> Sequence[str]:
    if game.hall_boards is None:
        return [board.id for board in game.scoring.boards[:1]]
    return game.hall_boards


def _top_three(board: Board) -> list[Champion]:
    return [
        Champion(entry.name, entry.score, entry.run if board.watchable else None)
        for entry in boards.page(board, BoardQuery(limit=3), None).entries
    ]
