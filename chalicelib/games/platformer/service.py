"""Listing stages, starting a run, and judging its log."""

import msgspec

from chalicelib.accounts.players import Player
from chalicelib.boards.board import Board
from chalicelib.games.platformer import models, store
from chalicelib.games.platformer.achievements import ACHIEVEMENTS
from chalicelib.games.platformer.models import STAGE_IDS, HopperOptions, HopperSummary, Stage
from chalicelib.games.platformer.rules import RULES_VERSION
from chalicelib.games.platformer.store import GAME, STAGES, Progress
from chalicelib.problems import Problem
from chalicelib.runs import finishing, replays, starting, tickets, watching
from chalicelib.runs.finishing import Submission, Verdict
from chalicelib.runs.results import Result
from chalicelib.runs.scoring import Scoring

BOARDS = [
    Board(GAME, "Pipe Hopper: all stages", GAME, STAGE_IDS, watchable=False),
    *(Board(f"{GAME}-{id}", f"Pipe Hopper: stage {id}", GAME, (id,)) for id in STAGE_IDS),
]
SCORING = Scoring(BOARDS, ACHIEVEMENTS)


def list_stages(player: Player | None) -> models.Stages:
    return models.Stages(_standing(player, STAGES.current()[1]))


def start(player: Player, body: models.NewHopperRun, key: str | None) -> models.HopperTicket:
    tickets.require_same_rules(body.rules_version, RULES_VERSION)
    version, stages = STAGES.current()
    index = STAGE_IDS.index(body.stage)
    if not body.daily and _standing(player, stages)[index].locked:
        detail = f"Clear stage {STAGE_IDS[index - 1]} to open {body.stage}."
        raise Problem(403, "stage_locked", detail, field="stage")
    with starting.begin(player, GAME, version, body, key, as_daily=body.daily) as begun:
        options = HopperOptions(body.stage, body.assist)
        if begun.day:
            options = HopperOptions(STAGE_IDS[begun.seed % len(STAGE_IDS)], day=begun.day)
        ticket = tickets.issue(player.id, GAME, begun, RULES_VERSION, options)
    stage = STAGES.at(ticket.content_version)[options.stage]
    return models.HopperTicket(
        ticket.id, ticket.seed, RULES_VERSION, options.assist, stage, options.day
    )


def replay_of(run_id: str) -> models.HopperReplay:
    about = watching.admit(run_id, GAME)
    replay = replays.find(run_id, replays.Replay[HopperOptions, models.HopperLog])
    stage = STAGES.at(replay.content_version)[replay.options.stage]
    return models.HopperReplay(replay.inputs.inputs, about, replay.seed, stage)


def finish(player: Player, run_id: str, body: models.HopperFinish) -> models.HopperResult:
    ticket = tickets.find(run_id, GAME)
    options = msgspec.convert(ticket.options, HopperOptions)
    stage, log = STAGES.at(ticket.content_version)[options.stage], models.HopperLog(body.inputs)

    def verdict() -> Verdict:
        from chalicelib.games.platformer.judging import judge

        return judge(stage, ticket.seed, options.assist, log)

    result = finishing.finish(
        ticket,
        Submission(player.id, log, sum(ticks for ticks, _ in log.inputs), body.score),
        replay=verdict,
        scoring=SCORING,
        on_recorded=None if options.day else _advance,
    )
    return models.HopperResult(
        **result.summary,
        id=result.run_id,
        stage=stage.id,
        score=int(result.score),
        ranked=result.status == "ranked" and player.ranked,
        held=result.status == "held",
    )


def summarise(player_id: str) -> str | None:
    """Say how far the player has come, or None if they have neither a stage nor a secret."""
    made = store.progress(player_id)
    counts = {
        "cleared stage": sum(each.cleared for each in made),
        "secret": sum(each.secret_found for each in made),
    }
    parts = [f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count]
    return f"{' and '.join(parts)} in Pipe Hopper" if parts else None


def _advance(result: Result) -> None:
    summary = msgspec.convert(result.summary, HopperSummary)
    store.advance(
        result.player_id, result.variant, cleared=summary.won, secret_found=summary.gems > 0
    )


def _standing(player: Player | None, stages: dict[str, Stage]) -> list[models.StageInfo]:
    known = {each.stage: each for each in store.progress(player.id)} if player else {}
    listed, opened = [], True
    for id in STAGE_IDS:
        stage, made = stages[id], known.get(id, Progress(id))
        about = (id, stage.title, stage.look, stage.hint)
        listed.append(
            models.StageInfo(
                *about, not opened, made.cleared, made.secret_found, made.best, made.best_run
            )
        )
        opened = made.cleared
    return listed
