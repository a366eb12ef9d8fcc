"""What sharing stages holds about a player. The stages themselves are among their creations."""

from chalicelib.accounts.holdings import Holding
from chalicelib.games.platformer.published import store

HOLDINGS = [
    Holding("platformer_proofs", store.export_proofs),  # they go wherever their drafts do
    Holding("platformer_published", store.export_stages),
    Holding(
        "platformer_fingerprints",
        store.export_fingerprints,
        guest_logged_in=store.hand_over_fingerprints,
    ),
]
