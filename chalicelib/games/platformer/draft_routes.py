from chalicelib.accounts.callers import Caller, CallerIfKnown, CallerOrNewGuest
from chalicelib.games.platformer import drafts
from chalicelib.games.platformer.draft_models import (
    Draft,
    DraftChange,
    Drafts,
    NewDraft,
    SavedDraft,
)
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/api/platformer/drafts", tag="Pipe Hopper")

NEW_DRAFTS = Limit("new drafts", times=60, seconds=600)
CHANGES = Limit("changes to drafts", times=120, seconds=60)
READS = Limit("looks at drafts", times=120, seconds=60)


@routes.post("", status=201, limit=NEW_DRAFTS)
def make_draft(player: CallerOrNewGuest, body: NewDraft) -> SavedDraft:
    """Keep a stage that is being drawn. Text that is no stage file gets a 422 naming its line."""
    return drafts.create(player, body)


@routes.get("", limit=READS)
def list_drafts(player: CallerIfKnown) -> Drafts:
    """The caller's drafts."""
    return drafts.list_own(player)


@routes.get("/{draft_id}", limit=READS)
def read_draft(player: Caller, draft_id: str) -> Draft:
    """One of the caller's drafts."""
    return drafts.read(player, draft_id)


@routes.patch("/{draft_id}", limit=CHANGES, on_repeat="run")
def save_draft(player: Caller, draft_id: str, body: DraftChange) -> SavedDraft:
    """Replace a draft's text; 409 `stale_draft` if it has changed since `revision`.

    Sending the text that it already has is harmless, with any revision.
    """
    return drafts.save(player, draft_id, body)


@routes.delete("/{draft_id}", limit=CHANGES, on_repeat="run")
def delete_draft(player: Caller, draft_id: str) -> None:
    """Delete a draft, if it is still there. A stage that was published from it stays."""
    drafts.delete(player, draft_id)
