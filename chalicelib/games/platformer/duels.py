"""Challenging a friend: the same stage, seed and rules, against the sender's ghost."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from chalicelib.accounts.players import Player
from chalicelib.creations import service as creations
from chalicelib.duels.playing import open_for_play
from chalicelib.duels.terms import Measure, RealTimeSetup, Terms, not_sendable
from chalicelib.games.platformer import models
from chalicelib.games.platformer.models import HopperLog, Stage
from chalicelib.games.platformer.published import finishing as shared
from chalicelib.games.platformer.published import kind, stages
from chalicelib.games.platformer.published.models import SharedTicket, shared_ticket
from chalicelib.games.platformer.rules.versions import VERSIONS
from chalicelib.games.platformer.store import GAME, STAGES
from chalicelib.problems import Problem
from chalicelib.runs import finishing, replays, rules_versions, starting, tickets
from chalicelib.runs.results import Result
from chalicelib.runs.rules_versions import CanPlay

# As on a published stage's own board. The arcade's stages go by score, as their ghost races do.
BY_TIME = Measure(goal="won", short_of_goal="without reaching the flag", by_time=True)


class Options(Struct, omit_defaults=True):
    """`course` is the id of one of the arcade's stages, and `creation` that of a published one.

    They are not named as in other tickets, so that no other route or release finishes this one.
    """

    course: str | None = None
    creation: str | None = None
    assist: bool = False
    duel: str | None = None


Setup = RealTimeSetup[Options]


class DuelGhost(Struct):
    """`inputs` is null once the sender's replay has expired."""

    inputs: list[models.Held] | None


def terms_of(result: Result) -> Terms:
    ticket = tickets.to_send(result)
    played = ticket.options
    if "draft" in played:
        raise not_sendable("A draft is private. Publish it, and send a run of that.")
    options = Options(
        course=played.get("stage") or played.get("course"),
        creation=played.get("published") or played.get("creation"),
        assist=played.get("assist", False),
    )
    if options.creation and not creations.is_visible(kind.KIND, options.creation, None):
        raise not_sendable("This run's stage has been hidden or withdrawn.")
    setup = Setup(ticket.seed, ticket.rules_version, ticket.content_version, options)
    helped = ", with Assist" if options.assist else ""
    if options.creation:
        return Terms(f"A shared stage{helped}", BY_TIME, setup, creation_id=options.creation)
    stage = _stage(options, ticket.content_version)
    number = "" if stage.id == models.DAILY_STAGE_ID else f"Stage {stage.id}, "
    return Terms(f"{number}{stage.title}{helped}", setup=setup)


def start(player: Player, duel_id: str, body: CanPlay, key: str | None) -> SharedTicket:
    duel, setup = open_for_play(duel_id, GAME, Setup)
    rules_version = rules_versions.newest_shared([setup.rules_version], body.playable)
    options, item = replace(setup.options, duel=duel.id), setup.content_version
    with starting.begin(player, GAME, item, options, key, as_daily=False) as begun:
        seeded = begun.with_seed(setup.seed)
        ticket = tickets.issue(player.id, GAME, seeded, rules_version, options)
    return shared_ticket(ticket, _stage(options, item), assist=options.assist)


def ghost(duel_id: str) -> DuelGhost:
    duel, _ = open_for_play(duel_id, GAME, Setup)
    try:
        replay = replays.find(duel.run_id, replays.Replay[Options, HopperLog])
    except Problem as problem:
        if problem.code != "no_replay":
            raise
        return DuelGhost(None)
    return DuelGhost(replay.inputs.inputs)


def finish(
    player: Player, duel_id: str, run_id: str, body: models.HopperFinish
) -> models.HopperResult:
    ticket = shared.ticket_for(run_id, duel=duel_id)
    options, log = msgspec.convert(ticket.options, Options), HopperLog(body.inputs)

    def verdict() -> finishing.Verdict:
        from chalicelib.games.platformer.judging import judge

        stage = _stage(options, ticket.content_version)
        rules = rules_versions.look_up(VERSIONS, ticket.rules_version)
        return judge(stage, log, seed=ticket.seed, assist=options.assist, rules=rules)

    result = finishing.finish(
        ticket,
        finishing.Submission(player.id, log, log.ticks, body.score),
        replay=verdict,
        scoring=shared.NO_ACHIEVEMENTS,
    )
    return models.HopperResult(
        **result.summary,
        id=result.run_id,
        stage=options.course or options.creation or "",
        score=int(result.score),
        ranked=False,
        held=False,
    )


def _stage(options: Options, item: str) -> Stage:
    if options.creation:
        return stages.even_if_hidden(options.creation)
    return STAGES.at(item)[options.course or ""]
