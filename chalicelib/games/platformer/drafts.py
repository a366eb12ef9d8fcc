"""Keeping the stages that players are still drawing. Only its maker can see a draft."""

import secrets

from msgspec import structs

from chalicelib.accounts import players
from chalicelib.accounts.callers import sign_in_required
from chalicelib.accounts.holdings import Holding
from chalicelib.accounts.players import Player
from chalicelib.games.platformer import draft_store
from chalicelib.games.platformer.draft_models import (
    Draft,
    DraftCard,
    DraftChange,
    Drafts,
    Drawing,
    NewDraft,
    SavedDraft,
)
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql

MOST_DRAFTS = 50
MOST_LISTED = 2 * MOST_DRAFTS  # a guest's drafts join an account even past its limit
OPENING_COLUMNS = 40


def create(player: Player, new: NewDraft) -> SavedDraft:
    from chalicelib.games.platformer import draft_files

    if new.text is not None and new.file is None:
        return _add(player, new.text, draft_files.read(new.text))
    if new.file is not None and new.text is None:
        text = draft_files.text_of(new.file)
        return _add(player, text, draft_files.read(text, field="file"))
    raise invalid("text", "Give one of text and file.")


def read(player: Player, draft_id: str) -> Draft:
    """Return one of the player's drafts, or raise a 404."""
    if draft := draft_store.find(player.id, draft_id):
        return draft
    detail = "This draft is deleted, or someone else's. A stage must be published to be shared."
    raise Problem(404, "unknown_draft", detail)


def list_own(player: Player | None) -> Drafts:
    found = draft_store.latest(player.id, MOST_LISTED) if player else []
    return Drafts([*map(_card, found)], MOST_DRAFTS)


def save(player: Player, draft_id: str, change: DraftChange) -> SavedDraft:
    from chalicelib.games.platformer import draft_files

    return _revise(player, draft_id, change, draft_files.read(change.text))


@mysql.transactional
def delete(player: Player, draft_id: str) -> None:
    players.lock(player.id)
    draft_store.delete(player.id, draft_id)


@mysql.transactional
def _add(player: Player, text: str, drawing: Drawing) -> SavedDraft:
    if not players.lock(player.id):
        raise sign_in_required()
    if draft_store.count(player.id) >= MOST_DRAFTS:
        detail = f"You can keep {MOST_DRAFTS} drafts. Delete one to make room."
        raise Problem(409, "too_many_drafts", detail)
    draft_id = secrets.token_hex(8)
    draft_store.add(player.id, draft_id, text=text, drawing=drawing)
    return SavedDraft(draft_id, revision=1)


@mysql.transactional
def _revise(player: Player, draft_id: str, change: DraftChange, drawing: Drawing) -> SavedDraft:
    players.lock(player.id)
    draft = read(player, draft_id)
    if draft.text == change.text:
        return SavedDraft(draft.id, draft.revision)
    if draft.revision != change.revision:
        detail = f"This draft has been changed elsewhere, and is now at revision {draft.revision}."
        raise Problem(409, "stale_draft", detail, field="revision")
    draft_store.revise(draft.id, text=change.text, drawing=drawing)
    return SavedDraft(draft.id, draft.revision + 1)


def _card(draft: Draft) -> DraftCard:
    rows = draft.drawing.rows
    return DraftCard(
        id=draft.id,
        revision=draft.revision,
        opening=structs.replace(draft.drawing, rows=[row[:OPENING_COLUMNS] for row in rows]),
        width=len(rows[0]),
        saved_at=draft.saved_at,
    )


def _summarise(player_id: str) -> str | None:
    count = draft_store.count(player_id)
    return {0: None, 1: "a draft of a stage"}.get(count, f"{count} drafts of stages")


HOLDING = Holding(
    "platformer_drafts",
    draft_store.export,
    guest_logged_in=draft_store.hand_over,
    summarise=_summarise,
)
