"""Bringing the boards and the games' own rankings into line with what an owner has decided."""

import msgspec

from chalicelib import catalog
from chalicelib.accounts import players
from chalicelib.runs import results


def relist(player_id: str) -> None:
    for game in catalog.GAMES:
        if game.relist:
            game.relist(player_id)


def set_status(result: results.Result, status: results.Status) -> None:
    players.lock(result.player_id)
    results.set_status(result.run_id, status)
    catalog.SCORINGS[result.game].apply(msgspec.structs.replace(result, status=status))
