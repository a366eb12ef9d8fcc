"""The arcade's own stages, and the boards that follow from them.

Each stage is stored under its own hash, and each layout that it has had is an edition with a board
of its own. A new title, hint or look makes a new item, but no new edition.
"""

from chalicelib.boards import registry
from chalicelib.boards.board import EDITION_MARK, Board
from chalicelib.content import versions
from chalicelib.games.platformer import store, trials
from chalicelib.games.platformer.models import Stage
from chalicelib.games.platformer.store import GAME, STAGES
from chalicelib.stores import mysql


@mysql.transactional
def publish(version: str, stages: dict[str, Stage]) -> None:
    """Store a set of stages, and make their boards the ones that the arcade lists."""
    STAGES.store(version, stages)
    variants, listed, by_time = [], {GAME: GAME}, {}
    for stage in stages.values():
        STAGES.add(as_item(stage))
        edition = store.add_edition(stage.id, _layout(stage))
        variants.append(variant := _variant(stage.id, edition))
        name, board_id = f"{GAME}-{stage.id}", f"{GAME}-{variant}"
        registry.create(Board(board_id, f"Pipe Hopper: stage {stage.id}", GAME, (variant,)))
        registry.give_name(board_id, f"{name}{EDITION_MARK}{edition}")
        listed[name] = board_id
        by_time[trials.BOARD_PREFIX + stage.id] = create_time_board(stage.id, edition).id
    registry.create(Board(GAME, "Pipe Hopper: all stages", GAME, tuple(variants), watchable=False))
    registry.list_as_own(GAME, listed | by_time)


def create_time_board(stage_id: str, edition: int) -> Board:
    """Make the board of an edition's fastest clears, if it is not there, and return it."""
    variant, title = _variant(stage_id, edition), f"Pipe Hopper: stage {stage_id} by time"
    registry.create(board := trials.time_board(trials.BOARD_PREFIX + variant, title, variant))
    registry.give_name(board.id, f"{trials.BOARD_PREFIX}{stage_id}{EDITION_MARK}{edition}")
    return board


def as_item(stage: Stage) -> dict[str, Stage]:
    """Return the stage as a set of one. Older tickets name a whole set, and are read alike."""
    return {stage.id: stage}


def variants_of(*stages: Stage) -> list[str]:
    """Return the variant under which each stage's results are stored."""
    editions = store.editions([(stage.id, _layout(stage)) for stage in stages])
    # A layout that was replaced before editions were counted shares the first one's board.
    return [_variant(stage.id, editions.get(stage.id, 1)) for stage in stages]


def _variant(stage_id: str, edition: int) -> str:
    return stage_id if edition == 1 else f"{stage_id}{EDITION_MARK}{edition}"


def _layout(stage: Stage) -> str:
    return versions.hash_of([stage.seconds, stage.rows])
