"""What a club's contest can be. Everyone in a round has the same rooms, but their own dice."""

from collections.abc import Callable

from chalicelib.accounts.players import Player
from chalicelib.clubs.contests.kinds import ContestKind, Measure, Terms
from chalicelib.games.dungeon import store
from chalicelib.games.dungeon.models import GAME, ContestRef, NewHero
from chalicelib.games.dungeon.store import DUNGEONS
from chalicelib.problems import invalid
from chalicelib.runs import tickets
from chalicelib.runs.starting import Start


def _fix_dungeon(_: Terms) -> str:
    return DUNGEONS.current()[0]


KINDS = [
    ContestKind(
        "delve",
        "Richest delve",
        "The same rooms for everyone. The most experience and gold wins, alive or not.",
        measure=Measure(unranked_too=True),
        fix_content=_fix_dungeon,
    ),
    ContestKind(
        "escape",
        "Best escape",
        "The same rooms for everyone. Only a hero who gets out alive scores.",
        measure=Measure(only="escaped", unranked_too=True),
        fix_content=_fix_dungeon,
    ),
]


def spend_try(
    player: Player, hero: NewHero, contest: ContestRef, key: str | None, add: Callable[[Start], str]
) -> str:
    """Spend a try on the run that `add` stores, and return its id."""
    from chalicelib.clubs.contests import tries

    if hero.daily or hero.tier:
        raise invalid("contest", "A contest is the same for everyone: no daily, and no tier.")

    def start(tried: tries.Attempt) -> str:
        if tried.repeated and store.find(tried.run_id, frames=1) is None:
            raise tickets.unknown_run()  # it was dropped, and to begin it again would be a free try
        return add(Start(tried.terms.content_version, tried.secret, tried.run_id))

    return tries.spend(
        player, club_id=contest.club_id, contest_id=contest.id, game=GAME, key=key, start=start
    )
