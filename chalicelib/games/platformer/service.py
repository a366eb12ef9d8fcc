"""Listing stages, starting a run, and judging its log."""

from decimal import Decimal

import msgspec

from chalicelib.accounts.players import Player
from chalicelib.boards.board import Board
from chalicelib.games.platformer import models, store
from chalicelib.games.platformer.models import STAGE_IDS, HopperOptions, HopperSummary, Stage
from chalicelib.games.platformer.rules import RULES_VERSION
from chalicelib.games.platformer.store import GAME, STAGES, Progress
from chalicelib.problems import Problem
from chalicelib.runs import finishing, tickets
from chalicelib.runs.finishing import BadLog, Submission, Verdict
from chalicelib.runs.results import Result

BOARDS = [
    Board(GAME, "Pipe Hopper: all stages", GAME, STAGE_IDS),
    *(Board(f"{GAME}-{id}", f"Pipe Hopper: stage {id}", GAME, (id,)) for id in STAGE_IDS),
]


def list_stages(player: Player | None) -> models.Stages:
    return models.Stages(_standing(player, STAGES.current()[1]))


def start(player: Player, body: models.NewHopperRun) -> models.HopperTicket:
    tickets.require_same_rules(body.rules_version, RULES_VERSION)
    version, stages = STAGES.current()
    index = STAGE_IDS.index(body.stage)
    if _standing(player, stages)[index].locked:
        detail = f"Clear stage {STAGE_IDS[index - 1]} to open {body.stage}."
        raise Problem(403, "stage_locked", detail, field="stage")
    options = HopperOptions(body.stage, body.assist)
    ticket = tickets.issue(
        player.id, GAME, rules_version=RULES_VERSION, content_version=version, options=options
    )
    return models.HopperTicket(
        ticket.id, ticket.seed, RULES_VERSION, body.assist, stages[body.stage]
    )


def finish(player: Player, run_id: str, body: models.HopperFinish) -> models.HopperResult:
    ticket = tickets.find(run_id, GAME)
    options = msgspec.convert(ticket.options, HopperOptions)
    stage, log = STAGES.at(ticket.content_version)[options.stage], models.HopperLog(body.inputs)
    result = finishing.finish(
        ticket,
        Submission(player.id, log, sum(ticks for ticks, _ in log.inputs), body.score),
        replay=lambda: judge(stage, ticket.seed, options.assist, log),
        boards=BOARDS,
        on_recorded=_advance,
    )
    return models.HopperResult(
        **result.summary,
        id=result.run_id,
        stage=result.variant,
        score=int(result.score),
        ranked=result.status == "ranked" and player.ranked,
    )


def judge(stage: Stage, seed: int, assist: bool, log: models.HopperLog) -> Verdict:
    from chalicelib.games.platformer.rules import replay, setup, tuning

    ticks = sum(ticks for ticks, _ in log.inputs)
    if ticks > tuning.LONGEST_RUN:
        raise BadLog(f"A run ends after {tuning.LONGEST_RUN} ticks.", code="log_too_long")
    world = setup.new_world(stage.rows, stage.seconds, seed, assist)
    replay.play(world, log.inputs)
    if not world.outcome:
        raise BadLog(f"The log stops at tick {ticks}, before the run is won or lost.")
    if world.tick < ticks:
        raise BadLog(f"The run ends at tick {world.tick}, but the log goes on to {ticks}.")
    summary = HopperSummary(world.outcome == "won", world.coins, world.gems, world.lives, ticks)
    return Verdict(stage.id, Decimal(world.score), "unranked" if assist else "ranked", summary)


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
            models.StageInfo(*about, not opened, made.cleared, made.secret_found, made.best)
        )
        opened = made.cleared
    return listed
