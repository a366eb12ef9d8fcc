"""The arcade's own stages as one player sees them: which are open, and their bests in each."""

from chalicelib.accounts.players import Player
from chalicelib.boards.board import without_edition
from chalicelib.games.platformer import campaign, medals, models, pictures, store, trials
from chalicelib.games.platformer.models import Stage
from chalicelib.games.platformer.stage_versions import versions_for
from chalicelib.games.platformer.store import STAGES, Progress
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql


def open_stages(player: Player | None) -> models.OpenStages:
    stages = STAGES.current()[1]
    return models.OpenStages(
        [
            models.OpenStage(
                stage=stages[info.id],
                rules_versions=versions_for(stages[info.id]),
                medals=info.trial.medals,
                picture=info.picture,
            )
            for info in standing(player, stages)
            if not info.locked
        ]
    )


def is_open(player: Player, stage_id: str) -> bool:
    listed = standing(player, STAGES.current()[1])
    return any(each.id == stage_id and not each.locked for each in listed)


def require_open(player: Player, stages: dict[str, Stage], wanted: str) -> models.StageInfo:
    """Return how the player stands with a stage, or refuse one that is unknown or locked."""
    ids = list(stages)
    if wanted not in ids:
        raise invalid("stage", f"stage must be one of: {', '.join(ids)}.")
    if (info := standing(player, stages)[place := ids.index(wanted)]).locked:
        detail = f"Clear stage {ids[place - 1]} to open {wanted}."
        raise Problem(403, "stage_locked", detail, field="stage")
    return info


def standing(player: Player | None, stages: dict[str, Stage]) -> list[models.StageInfo]:
    """Return the stages in order, each with its lock and the player's bests."""
    played, fastest = {}, {}
    if player:
        variants = campaign.variants_of(*stages.values())
        with mysql.together():
            best_times = trials.ask_best_times(player.id, variants)
            played = {each.stage: each for each in store.progress(player.id, variants=variants)}
        fastest = {without_edition(variant): best for variant, best in best_times().items()}
    listed, opened = [], True
    for id, stage in stages.items():
        progress = played.get(id, Progress(id))
        listed.append(
            models.StageInfo(
                id=id,
                title=stage.title,
                look=stage.look,
                hint=stage.hint,
                # A stage that is added before one that has been played does not lock that again.
                locked=not opened and id not in played,
                cleared=progress.cleared,
                secret_found=progress.secret_found,
                best=progress.best,
                best_run=progress.best_run,
                trial=_trial(stage, fastest.get(id)),
                picture=pictures.excerpt(stage.rows),
            )
        )
        opened = progress.cleared
    return listed


def _trial(stage: Stage, best: trials.BestTime | None) -> models.Trial:
    times = medals.for_stage(stage)
    return models.Trial(
        medals=list(times) if times else None,
        best=best.ticks if best else None,
        best_run=best.run_id if best else None,
    )
