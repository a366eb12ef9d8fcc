from pathlib import Path

from chalicelib.accounts.holdings import Holding
from chalicelib.game import Game
from chalicelib.games.empires import routes, service, store

EMPIRES = Game(
    id=service.GAME,
    routes=routes.routes,
    schema=Path(__file__).parent / "schema",
    content_at=f"{__package__}.seed_files:WORLD_FILES",
    boards=[service.BOARD],
    holdings=[
        Holding("empires_realm", service.export_realm, erase_documents=store.erase),
        Holding("empires_ledger", service.export_ledger),
    ],
    chores={"empires_results": service.DEBTS.sweep},
)
