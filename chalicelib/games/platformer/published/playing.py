"""Runs of a published stage, each with the seed and the rules under which its author cleared it."""

from typing import TYPE_CHECKING

import msgspec

from chalicelib.accounts.players import Player
from chalicelib.creations import service as creations
from chalicelib.games.platformer.models import HopperFinish, Stage
from chalicelib.games.platformer.published import finishing, reading, stages, store
from chalicelib.games.platformer.published.models import (
    NewPublishedRun,
    PublishedOptions,
    SharedResult,
    SharedTicket,
    shared_ticket,
)
from chalicelib.games.platformer.store import GAME
from chalicelib.problems import Problem
from chalicelib.runs import starting, tickets

if TYPE_CHECKING:
    from chalicelib.games.platformer.published.tracing import Traced


def start(
    player: Player,
    stage_id: str,
    body: NewPublishedRun,
    key: str | None,
    *,
    run_id: str | None = None,
) -> SharedTicket:
    creation, stage, terms = reading.open_link(stage_id, player)
    rules_version = body.require(terms.rules_version)
    options, item = PublishedOptions(stage_id, body.assist), stages.as_content(stage).item
    with starting.begin(player, GAME, item, options, key, as_daily=False) as begun:
        seeded = msgspec.structs.replace(begun.with_seed(terms.seed), id=run_id or begun.id)
        ticket = tickets.issue(player.id, GAME, seeded, rules_version, options)
    return shared_ticket(ticket, stages.titled(stage, creation.title), assist=body.assist)


def finish(player: Player, stage_id: str, run_id: str, body: HopperFinish) -> SharedResult:
    ticket = finishing.ticket_for(run_id, published=stage_id)

    def stage() -> Stage:
        if not creations.exists(stage_id):
            raise _withdrawn()
        return stages.decoded(creations.content_of(stage_id))

    def record(run: "Traced", cleared: bool) -> None:
        visitor = not store.is_author(stage_id, player.id)
        if visitor:
            creations.count_play(stage_id, run_id=run_id, player_id=player.id, cleared=cleared)
        if not store.lock(stage_id):
            raise _withdrawn()
        if run.fingerprint:
            store.claim(run.fingerprint, stage_id, player.id)
        for x, y in run.falls if visitor else []:
            store.count_fall(stage_id, x, y)

    variant = stages.variant_of(stage_id)
    return finishing.finish(
        player, ticket, body, stage=stage, variant=variant, ranks=True, record=record
    )


def _withdrawn() -> Problem:
    return Problem(410, "stage_withdrawn", "Its author has withdrawn this stage.")
