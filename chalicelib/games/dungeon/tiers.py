"""The harder tiers: their boards, and which of them a player has opened.

A tier is opened by the achievement for beating the one before. Achievements derive from results,
so wins from before there were tiers count, and a guest's tiers follow them into an account.
"""

from chalicelib.accounts.players import Player
from chalicelib.achievements import store as achievements
from chalicelib.boards.board import Board
from chalicelib.games.dungeon.achievements import WINS
from chalicelib.games.dungeon.models import GAME, MOST_TIERS, Tiers, TierView
from chalicelib.games.dungeon.rules.content import Boon, Dungeon
from chalicelib.games.dungeon.store import DUNGEONS
from chalicelib.problems import Problem, invalid

BOARDS = [
    Board(GAME, "Dungeon Escape", GAME, ("escape",)),
    *(
        Board(f"{GAME}-tier-{tier}", f"Dungeon Escape: tier {tier}", GAME, (f"tier-{tier}",))
        for tier in range(1, MOST_TIERS + 1)
    ),
]
"""By tier. The plain dungeon is tier 0."""


def of(player: Player | None) -> Tiers:
    """Return the current content's tiers, with those that the player has opened."""
    from chalicelib.games.dungeon import views

    _, dungeon = DUNGEONS.current()
    openers = _openers(player.id) if player else {}
    return Tiers(
        [
            TierView(
                tier=tier,
                handicap=views.of_boon(handicap),
                board=BOARDS[tier].id,
                open=tier <= max(openers, default=0),
                opened_by=openers.get(tier),
            )
            for tier, handicap in enumerate(dungeon.tiers, start=1)
        ]
    )


def handicaps_for(player: Player, dungeon: Dungeon, tier: int, *, daily: bool) -> list[Boon]:
    """Return the handicaps of a new run on this tier, or refuse the run."""
    if not tier:
        return []
    if daily:
        raise invalid("tier", "A daily challenge is the same for everyone, so it has no tier.")
    if tier > len(dungeon.tiers):
        raise invalid("tier", f"This arcade's dungeon has no tier {tier}.")
    if tier > max(_openers(player.id), default=0):
        before = f"on tier {tier - 1}" if tier > 1 else "in the plain dungeon"
        detail = f"Tier {tier} opens when you beat the last boss {before}."
        raise Problem(403, "tier_locked", detail, field="tier")
    return dungeon.tiers[:tier]


def _openers(player_id: str) -> dict[int, str]:
    """Return the player's first win on each tier, by the tier that it opened."""
    runs = achievements.earning_runs(player_id, GAME, WINS)
    return {beaten + 1: runs[id] for beaten, id in enumerate(WINS) if id in runs}
