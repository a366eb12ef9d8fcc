"""Every achievement, with when a player earned it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TypeAlias

from msgspec import Struct

from chalicelib.achievements import store
from chalicelib.achievements.earning import Achievement

ByGame: TypeAlias = Mapping[str, Sequence[Achievement]]


# These two keep the names that they have in the OpenAPI document.
class Badge(Struct):
    """An achievement. Its `id` is unique within its `game`."""

    id: str
    game: str
    title: str
    about: str
    earned_at: datetime | None


class Badges(Struct):
    achievements: list[Badge]


def for_player(player_id: str | None, achievements: ByGame) -> list[Badge]:
    earned = {(each.game, each.id): each.earned_at for each in store.earned(player_id or "")}
    return [
        Badge(
            id=each.id,
            game=game,
            title=each.title,
            about=each.about,
            earned_at=earned.get((game, each.id)),
        )
        for game, listed in achievements.items()
        for each in listed
    ]
