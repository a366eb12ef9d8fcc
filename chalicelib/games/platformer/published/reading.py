"""Opening a published stage, its replays and its falls."""

from chalicelib.accounts.players import Player
from chalicelib.creations import service as creations
from chalicelib.creations.models import Creation
from chalicelib.games.platformer import trials
from chalicelib.games.platformer.models import HopperLog, HopperReplay, Stage
from chalicelib.games.platformer.published import kind, stages, store
from chalicelib.games.platformer.published.models import (
    Falls,
    FoundStage,
    PublishedOptions,
    PublishedStage,
    Terms,
)
from chalicelib.problems import Problem
from chalicelib.runs import replays, watching


def open_link(stage_id: str, viewer: Player | None) -> tuple[Creation, Stage, Terms]:
    """Return a stage that the viewer may see, or raise a 404."""
    if stage_id in kind.shipped():
        kind.add_missing()
    creation, content = creations.open_link(kind.KIND, stage_id, viewer)
    if terms := store.terms(stage_id):
        return creation, stages.decoded(content), terms
    raise Problem(404, "unknown_creation", "Its author has just withdrawn this stage.")


def read(stage_id: str, viewer: Player | None) -> PublishedStage:
    creation, stage, terms = open_link(stage_id, viewer)
    variant = stages.variant_of(stage_id)
    best = trials.ask_best_times(viewer.id, [variant])().get(variant) if viewer else None
    return PublishedStage(
        id=stage_id,
        code=stages.shown_code(terms.code),
        board=stages.board_of(stage_id),
        stage=stages.titled(stage, creation.title),
        author_ticks=terms.ticks,
        best_ticks=best.ticks if best else None,
        creation=creation,
    )


def find(code: str, viewer: Player | None) -> FoundStage:
    """Return the stage that has a code. A hidden one is refused like one that never was."""
    stage_id = store.with_code(stages.stored_code(code))
    if stage_id and creations.is_visible(kind.KIND, stage_id, viewer):
        return FoundStage(stage_id)
    raise Problem(404, "unknown_code", "No stage has that code. Check it for a slip.")


def falls(stage_id: str, viewer: Player) -> Falls:
    creations.item_at_link(kind.KIND, stage_id, viewer)
    if not store.is_author(stage_id, viewer.id):
        raise Problem(403, "not_the_author", "Only its author sees where players fell.")
    return Falls(store.falls(stage_id))


def is_stage_id(id: str) -> bool:
    """Tell a stage's id from a run's, which is longer."""
    return len(id) == creations.ID_LENGTH


def authors_ghost(stage_id: str) -> HopperReplay:
    creation, stage = _watchable(stage_id)
    if not (ghost := store.ghost(stage_id)):
        raise watching.no_replay()
    about = watching.Watched(
        run=stage_id,
        name=creation.author,
        house=None,
        variant=stages.variant_of(stage_id),
        score=ghost.score,
        achieved_at=creation.created_at,
        rules_version=ghost.rules_version,
        content_version=stages.as_content(stage).item,
    )
    return HopperReplay(ghost.inputs, about, ghost.seed, stages.titled(stage, creation.title))


def replay_of(about: watching.Watched) -> HopperReplay:
    creation, stage = _watchable(about.variant.removeprefix(stages.VARIANT_PREFIX))
    return _replay(about, stages.titled(stage, creation.title))


def held_replay(about: watching.Watched) -> HopperReplay:
    return _replay(about, stages.even_if_hidden(about.variant.removeprefix(stages.VARIANT_PREFIX)))


def _replay(about: watching.Watched, stage: Stage) -> HopperReplay:
    replay = replays.find(about.run, replays.Replay[PublishedOptions, HopperLog])
    return HopperReplay(replay.inputs.inputs, about, replay.seed, stage)


def _watchable(stage_id: str) -> tuple[Creation, Stage]:
    """Return a stage that a stranger may see, since a replay shows all of it."""
    try:
        return open_link(stage_id, None)[:2]
    except Problem as problem:
        raise watching.no_replay() if problem.status == 404 else problem from None
