"""Runs of the arcade's own stages: starting one, judging its log, and showing it again."""

from dataclasses import replace
from itertools import pairwise

import msgspec

from chalicelib.accounts.players import Player
from chalicelib.boards.board import CREATION_MARK, without_edition
from chalicelib.games.platformer import campaign, models, stage_list, store
from chalicelib.games.platformer.achievements import ACHIEVEMENTS
from chalicelib.games.platformer.daily import choosing
from chalicelib.games.platformer.models import HopperOptions, HopperSummary
from chalicelib.games.platformer.published import reading as published
from chalicelib.games.platformer.published.finishing import is_shared
from chalicelib.games.platformer.rules.versions import VERSIONS
from chalicelib.games.platformer.stage_versions import versions_for
from chalicelib.games.platformer.store import GAME, STAGES
from chalicelib.runs import finishing, replays, rules_versions, starting, tickets, watching
from chalicelib.runs.finishing import Submission, Verdict
from chalicelib.runs.results import CONTEST_VARIANT, Result
from chalicelib.runs.scoring import Scoring

SCORING = Scoring(boards=[], achievements=ACHIEVEMENTS)  # its boards follow from `campaign`


def list_stages(player: Player | None) -> models.Stages:
    return models.Stages(stage_list.standing(player, STAGES.current()[1]))


def start(player: Player, body: models.NewHopperRun, key: str | None) -> models.HopperTicket:
    version, stages = STAGES.current()
    trial = None if body.daily else stage_list.require_open(player, stages, body.stage).trial
    is_new = body.stage == models.DAILY_STAGE_ID
    with starting.begin(
        *(player, GAME, version, body, key),
        as_daily=body.daily,
        which_daily=choosing.NEW_STAGE if is_new else None,
        daily_content=choosing.store_new_stage if is_new else None,
    ) as begun:
        options = HopperOptions(body.stage, body.assist)
        if begun.day:  # from the stages that there were at the day's first try
            stages = STAGES.at(begun.content_version)
            options = HopperOptions(choosing.one_of(stages, begun.seed), day=begun.day)
        versions = versions_for(stages[options.stage])
        rules_version = rules_versions.newest_shared(versions, body.playable)
        item = STAGES.add(campaign.as_item(stages[options.stage]))
        start = msgspec.structs.replace(begun, content_version=item)
        ticket = tickets.issue(player.id, GAME, start, rules_version, options)
    return models.HopperTicket(
        id=ticket.id,
        seed=ticket.seed,
        rules_version=ticket.rules_version,
        assist=options.assist,
        stage=STAGES.at(ticket.content_version)[options.stage],
        day=options.day,
        next_stage=None if options.day else dict(pairwise(stages)).get(options.stage),
        trial=trial,
    )


def replay_of(run_id: str) -> models.HopperReplay:
    if published.is_stage_id(run_id):
        return published.authors_ghost(run_id)
    about = watching.admit(run_id, GAME)
    if CREATION_MARK in about.variant:
        return published.replay_of(about)
    return _own_replay(about)


def held_replay(about: watching.Watched) -> models.HopperReplay:
    return published.held_replay(about) if CREATION_MARK in about.variant else _own_replay(about)


def _own_replay(about: watching.Watched) -> models.HopperReplay:
    replay = replays.find(about.run, replays.Replay[HopperOptions, models.HopperLog])
    stage = STAGES.at(replay.content_version)[replay.options.stage]
    return models.HopperReplay(
        inputs=replay.inputs.inputs, about=about, seed=replay.seed, stage=stage
    )


def finish(player: Player, run_id: str, body: models.HopperFinish) -> models.HopperResult:
    if is_shared(ticket := tickets.find(run_id, GAME)):  # those have routes of their own
        raise tickets.unknown_run()
    options = msgspec.convert(ticket.options, HopperOptions)
    stage, log = STAGES.at(ticket.content_version)[options.stage], models.HopperLog(body.inputs)

    def verdict() -> Verdict:
        from chalicelib.games.platformer.judging import judge

        (variant,) = campaign.variants_of(stage)
        rules = rules_versions.look_up(VERSIONS, ticket.rules_version)
        judged = judge(stage, log, seed=ticket.seed, assist=options.assist, rules=rules)
        return replace(judged, variant=CONTEST_VARIANT if options.lent else variant)

    result = finishing.finish(
        ticket,
        Submission(player.id, log, log.ticks, body.score),
        replay=verdict,
        scoring=SCORING,
        on_recorded=None if options.day or options.lent else _advance,
    )
    return models.HopperResult(
        **result.summary,
        id=result.run_id,
        stage=stage.id,
        score=int(result.score),
        ranked=result.status == "ranked" and player.ranked and not options.lent,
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
    run, stage = msgspec.convert(result.summary, HopperSummary), without_edition(result.variant)
    store.advance(result.player_id, stage, cleared=run.won, secret_found=run.gems > 0)
