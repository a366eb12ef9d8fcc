"""Creations, as part of what is held about a player."""

from chalicelib.accounts.holdings import Holding
from chalicelib.creations import deletion, favourites, plays, reports, store
from chalicelib.creations.kinds import CreationKinds


def holdings_of_creations(kinds: CreationKinds) -> list[Holding]:
    return [
        Holding(
            "creations",
            store.export,
            standing_changed=store.copy_ban,
            guest_logged_in=store.hand_over,
            summarise=store.summarise,
            before_deletion=lambda player_id: deletion.delete_all(player_id, kinds),
        ),
        *(
            Holding(
                name, part.export, guest_logged_in=part.hand_over, before_deletion=part.discount
            )
            for name, part in [
                ("creation_plays", plays),
                ("creation_favourites", favourites),
            ]
        ),
        reports.HOLDING,
    ]
