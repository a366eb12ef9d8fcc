"""A player's own account, as they see and change it."""

from chalicelib.accounts import (
    bans,
    callers,
    credentials,
    houses,
    players,
    renaming,
    sessions,
    store,
)
from chalicelib.accounts.export import part
from chalicelib.accounts.holdings import Holdings
from chalicelib.accounts.models import Change, Export, Me
from chalicelib.accounts.players import Player
from chalicelib.web.call import Call


def view(player_id: str) -> Me:
    player, account = players.find(player_id), store.find("player_id", player_id)
    if player is None:
        raise callers.sign_in_required()
    ban = bans.of(player_id) if player.banned else None
    if account is None:
        return Me(player.id, "Guest", player.house, guest=True, ban=ban)
    return Me(
        id=player.id,
        nickname=account.nickname,
        house=player.house,
        guest=False,
        email=account.email,
        email_verified=account.email_verified,
        has_password=account.password_hash is not None,
        has_google=account.google_sub is not None,
        signed_up_at=account.signed_up_at,
        mail_failed=account.mail_failed and account.address_to_verify is not None,
        pending_email=account.pending_email,
        role=None if player.banned else account.role,
        ban=ban,
        next_rename_at=renaming.next_allowed(account),
    )


def change(call: Call, player: Player | None, wanted: Change, holdings: Holdings) -> Me:
    house = None if wanted.house is None else houses.checked(wanted.house)
    if wanted.password is not None and (done := credentials.already_changed(call, wanted.password)):
        player_id = done.player_id
        sessions.renew(call, player_id)
    elif player is None:
        raise callers.sign_in_required()
    else:
        player_id = player.id
        if wanted.password is not None or wanted.email is not None:
            if wanted.nickname is not None:  # so that a refusal leaves everything as it was
                renaming.check_own(player_id, wanted.nickname)
            credentials.change(call, player_id, wanted)
    if wanted.nickname is not None:
        renaming.change_own(player_id, wanted.nickname, holdings)
    if house:
        players.set_house(player_id, house)
    return view(player_id)


def repeat_change(call: Call, player: Player | None, body: Change, holdings: Holdings) -> Me:
    """Answer a change that has been made. A new password ended the login, so it is renewed."""
    if player and body.password is None:
        return view(player.id)
    return change(call, player, body, holdings)


def export(player: Player, holdings: Holdings, cursor: str | None) -> Export:
    account = store.find("player_id", player.id)
    records, cursor = part(player.id, holdings, cursor)
    google_id = account.google_sub if account else None
    return Export(view(player.id), google_id, player.last_seen_at, records, cursor)
