"""An author's own clear of a draft, and publishing the content that it was a clear of."""

import re
import unicodedata
from typing import TYPE_CHECKING

import msgspec

from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.boards.board import CREATION_MARK
from chalicelib.creations import service as creations
from chalicelib.creations import titles
from chalicelib.games.platformer import drafts
from chalicelib.games.platformer.models import HopperFinish, Stage
from chalicelib.games.platformer.published import finishing, reading, stages, store
from chalicelib.games.platformer.published.kind import KIND, add_missing
from chalicelib.games.platformer.published.models import (
    DraftProof,
    NewProvingRun,
    Proof,
    ProvingOptions,
    PublishedStage,
    SharedResult,
    SharedTicket,
    shared_ticket,
)
from chalicelib.games.platformer.rules.versions import VERSIONS
from chalicelib.games.platformer.store import GAME
from chalicelib.problems import Problem, invalid
from chalicelib.runs import starting, tickets
from chalicelib.stores import mysql

if TYPE_CHECKING:
    from chalicelib.games.platformer.published.tracing import Traced

CONTACT_DETAILS = re.compile(
    r"://|\bwww\.\w|\w@\w+\.\w|\w\.(com|net|org|gg|io|tv|ly|xyz)\b|(\d[ ().-]{0,2}){9}",
    re.IGNORECASE,
)
VARIANT = f"draft{CREATION_MARK}proof"


def standing(player: Player, draft_id: str) -> DraftProof:
    stage = _fit_to_publish(player, draft_id)
    if not (proof := store.proof(draft_id, stages.as_content(stage).item)):
        return DraftProof(stage, ticks=None, published=None)
    still_there = proof.published_as and creations.exists(proof.published_as)
    return DraftProof(stage, proof.ticks, published=proof.published_as if still_there else None)


def start(player: Player, draft_id: str, body: NewProvingRun, key: str | None) -> SharedTicket:
    rules_version = body.require(max(VERSIONS))
    stage = _fit_to_publish(player, draft_id)
    item, options = stages.as_content(stage).item, ProvingOptions(draft_id)
    with starting.begin(player, GAME, item, options, key and key + item, as_daily=False) as begun:
        # Every try at one draft has the same creature timing, so its author can learn it.
        seeded = msgspec.structs.replace(begun, secret=draft_id)
        ticket = tickets.issue(player.id, GAME, seeded, rules_version, options)
    return shared_ticket(ticket, stage, assist=False)


def finish(player: Player, draft_id: str, run_id: str, body: HopperFinish) -> SharedResult:
    ticket = finishing.ticket_for(run_id, draft=draft_id)
    item = ticket.content_version

    def stage() -> Stage:
        now = _stage_in(player, draft_id, checked=False)
        if stages.as_content(now).item != item:
            detail = "The draft has been edited since this run began, so it needs a new clear."
            raise Problem(409, "draft_changed", detail)
        return now

    def record(run: "Traced", cleared: bool) -> None:
        earlier = store.proof(draft_id, item)
        if cleared and not (earlier and earlier.ticks <= run.summary.ticks):
            proof = Proof(
                draft_id=draft_id,
                item=item,
                seed=ticket.seed,
                rules_version=ticket.rules_version,
                ticks=run.summary.ticks,
                score=int(run.verdict.score),
                inputs=body.inputs,
                fingerprint=run.fingerprint,
                published_as=earlier.published_as if earlier else None,
            )
            store.keep_proof(proof)

    return finishing.finish(
        player, ticket, body, stage=stage, variant=VARIANT, ranks=False, record=record
    )


def publish(player: Player, draft_id: str) -> PublishedStage:
    if player.guest:
        raise Problem(403, "account_required", "Sign up or log in to publish a stage.")
    add_missing()  # so that the arcade's own never come before it among the newest
    return reading.read(_publish(player, draft_id), player)


@mysql.transactional
def _publish(author: Player, draft_id: str) -> str:
    players.lock(author.id)  # as every change of a draft does
    stage = _stage_in(author, draft_id, checked=False)
    content = stages.as_content(stage)
    if not (proof := store.proof(draft_id, content.item)):
        detail = "Clear this stage yourself, as it is now, before you publish it."
        raise Problem(409, "not_cleared", detail)
    _fit_to_publish(author, draft_id)
    details = stages.details_of(stage, proof)
    made = creations.create(KIND, author, title=stage.title, content=content, details=details)
    if not store.terms(made.id):
        stages.furnish(made.id, proof, author=author, fingerprint=proof.fingerprint)
    store.note_published(draft_id, made.id)
    return made.id


def _fit_to_publish(player: Player, draft_id: str) -> Stage:
    """Return a draft's stage. Its words are checked now, since changing them undoes a clear."""
    stage = _stage_in(player, draft_id, checked=True)
    titles.checked(stage.title)
    titles.check_text(stage.hint, field="hint")
    for field, text in (("title", stage.title), ("hint", stage.hint)):
        if CONTACT_DETAILS.search(unicodedata.normalize("NFKC", text)):
            raise invalid(field, f"A {field} cannot hold a link, an address or a phone number.")
    return stage


def _stage_in(player: Player, draft_id: str, *, checked: bool) -> Stage:
    from chalicelib.games.platformer import stage_files

    try:
        return stage_files.read_text(drafts.read(player, draft_id).text, checked=checked)
    except stage_files.StageMistake as mistake:
        raise invalid("text", f"{mistake}.") from None
