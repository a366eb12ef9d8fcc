"""Clubs, as part of what is held about a player."""

from itertools import chain, count

from chalicelib.accounts import store as accounts
from chalicelib.accounts.holdings import Holding, Renaming
from chalicelib.clubs import names, origins, store


def _follow_sign_up(player_id: str) -> None:
    """An account that was opened with an address is its owner's, even if it loses that address."""
    if (account := accounts.find("player_id", player_id)) and account.email:
        origins.forget(player_id)


def _summarise(player_id: str) -> str | None:
    places = [f"{each.name}'s place in {each.club}" for each in store.memberships(player_id)]
    return ", ".join(places) or None


def _close_leaderless(player_id: str) -> None:
    """Close each club that the player alone leads."""
    for club_id in sorted(each.club_id for each in store.memberships(player_id)):
        store.lock(club_id)
        members = store.members(club_id)
        if not any(each.leader for each in members if each.player_id != player_id):
            store.delete(club_id)


def _follow_rename(renaming: Renaming) -> None:
    """Rename the player in each club that knows them by their nickname, numbered if it must be."""
    places = store.memberships(renaming.player_id)
    for club_id in sorted(each.club_id for each in places if renaming.is_copy(each.name)):
        store.lock(club_id)
        members = {each.player_id: each for each in store.members(club_id)}
        if own := members.pop(renaming.player_id, None):
            taken = {names.look_of(each.name) for each in members.values()}
            wanted = chain([renaming.new], (f"{renaming.new} ({n})" for n in count(2)))
            store.rename_member(own.id, next(n for n in wanted if names.look_of(n) not in taken))


HOLDING = Holding(
    "clubs",
    store.memberships,
    guest_logged_in=store.hand_over,
    summarise=_summarise,
    before_deletion=_close_leaderless,
    renamed=_follow_rename,
)
ORIGIN = Holding("club_origin", origins.export, standing_changed=_follow_sign_up)
