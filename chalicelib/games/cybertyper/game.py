from pathlib import Path

from chalicelib.accounts.holdings import Holding
from chalicelib.game import Game
from chalicelib.games.cybertyper import (
    duels,
    previews,
    race_live,
    race_store,
    races,
    ranking,
    renaming,
    routes,
    service,
    store,
    typed_names,
)
from chalicelib.games.cybertyper.clubs import columns as club_columns
from chalicelib.games.cybertyper.clubs import contests
from chalicelib.games.cybertyper.lists import lookup as lists
from chalicelib.games.cybertyper.models import GAME, RankingQuery
from chalicelib.games.cybertyper.progress import service as progress

CYBERTYPER = Game(
    id=GAME,
    routes=routes.routes,
    schema=Path(__file__).parent / "schema",
    content_at=f"{__package__}.word_lists:WORD_LISTS",
    activity_at=f"{__package__}.activity:ACTIVITY",
    scoring=service.SCORING,
    has_daily=True,
    more_dailies=["siege"],
    rooms={"race": race_live.ROOM},
    holdings=[
        Holding(
            "races",
            race_store.export,
            erase_documents=race_store.erase,
            merge_documents=races.hand_over_seats,
            summarise=races.summarise,
            renamed=renaming.in_rows,
            rename_documents=renaming.in_documents,
        ),
        progress.HOLDING,
    ],
    jobs={"races": races.forget_idle},
    creations=[lists.KIND],
    unlist=store.remove_from_ranking,
    relist=store.relist,
    held_replay=service.held_replay,
    typed_names=typed_names.TYPED_NAMES,
    duel_terms=duels.terms_of,
    previews=previews.PREVIEWS,
    hall_boards=[],
    club_progress=club_columns.PROGRESS,
    contests=contests.KINDS,
    hall_post=lambda: ranking.top_five(RankingQuery()),
)
