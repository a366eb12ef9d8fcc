from pathlib import Path

from chalicelib.accounts.holdings import Holding
from chalicelib.clubs.columns import best_on
from chalicelib.duels.terms import Measure, Terms
from chalicelib.game import Game
from chalicelib.games.empires import alliances, contests, merging, records, routes, settling, store
from chalicelib.unfurling.cards import Card, Previews

EMPIRES = Game(
    id=settling.GAME,
    routes=routes.routes,
    schema=Path(__file__).parent / "schema",
    content_at=f"{__package__}.seed_files:WORLD_FILES",
    activity_at=f"{__package__}.activity:ACTIVITY",
    scoring=settling.SCORING,
    rooms={"realm": alliances.ROOM},
    holdings=[
        Holding(
            "empires_realm",
            records.export_realm,
            erase_documents=alliances.erase,
            merge_documents=merging.merge_guest,
            summarise=merging.summarise,
        ),
        Holding("empires_ledger", records.export_ledger),
        Holding("empires_alliance", records.export_alliance),
        Holding("empires_set_aside", records.export_set_aside),
    ],
    jobs={"empires_results": settling.DEBTS.sweep, "alliances": store.forget_empty_alliances},
    club_progress=best_on(
        settling.BOARD, title="Game of Empires renown", told="Game of Empires renown"
    ),
    contests=contests.KINDS,
    duel_terms=lambda reign: Terms("A week to earn more", Measure("renown", chase=True)),
    previews=Previews(
        Card("Game of Empires", "A timed strategy game at Lambda Arcade. Play in your browser."),
        "/cards/empires.jpg",
    ),
    hall_post=records.house_standings,
)
