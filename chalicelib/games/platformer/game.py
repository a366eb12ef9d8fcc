from pathlib import Path

from chalicelib.accounts.holdings import Holding
from chalicelib.game import Game
from chalicelib.games.platformer import (
    club_columns,
    contests,
    drafts,
    duels,
    previews,
    routes,
    service,
    store,
)
from chalicelib.games.platformer.daily import choosing
from chalicelib.games.platformer.published import holdings, kind

PLATFORMER = Game(
    id=store.GAME,
    routes=routes.routes,
    schema=Path(__file__).parent / "schema",
    content_at=f"{__package__}.stage_files:STAGE_FILES",
    activity_at=f"{__package__}.activity:ACTIVITY",
    scoring=service.SCORING,
    has_daily=True,
    more_dailies=[choosing.NEW_STAGE],
    holdings=[
        Holding(
            "platformer_progress",
            store.progress,
            guest_logged_in=store.merge,
            summarise=service.summarise,
        ),
        drafts.HOLDING,
        *holdings.HOLDINGS,
    ],
    creations=[kind.KIND],
    club_progress=club_columns.PROGRESS,
    contests=contests.KINDS,
    held_replay=service.held_replay,
    duel_terms=duels.terms_of,
    previews=previews.PREVIEWS,
    hall_boards=[store.GAME],
)
