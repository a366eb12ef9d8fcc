from pathlib import Path

from chalicelib.accounts.holdings import Holding
from chalicelib.clubs.columns import best_on
from chalicelib.game import Game
from chalicelib.games.dungeon import (
    bestiary_store,
    contests,
    duels,
    keeping,
    routes,
    service,
    store,
    tiers,
)
from chalicelib.unfurling.cards import Card, Previews

DUNGEON = Game(
    id=service.GAME,
    routes=routes.routes,
    schema=Path(__file__).parent / "schema",
    content_at=f"{__package__}.seed_files:DUNGEON_FILES",
    activity_at=f"{__package__}.activity:ACTIVITY",
    scoring=service.SCORING,
    has_daily=True,
    holdings=[
        Holding(
            "dungeon_runs",
            service.export,
            erase_documents=store.erase,
            merge_documents=store.hand_over,
            summarise=service.summarise,
            rename_documents=store.rename_hero,
        ),
        Holding(
            "dungeon_bestiary",
            bestiary_store.export,
            erase_documents=bestiary_store.erase,
            merge_documents=bestiary_store.hand_over,
        ),
    ],
    club_progress=best_on(
        tiers.BOARDS[0], title="Dungeon Escape best", told="best Dungeon Escape score"
    ),
    contests=contests.KINDS,
    duel_terms=duels.terms_of,
    previews=Previews(
        Card("Dungeon Escape", "A turn-based crawler at Lambda Arcade. Play in your browser."),
        "/cards/dungeon.jpg",
    ),
    jobs={
        "dungeon_results": service.DEBTS.sweep,
        "dungeon_replays": service.forget_unwanted_replays,
        "dungeon_abandoned": keeping.forget_abandoned,
    },
)
