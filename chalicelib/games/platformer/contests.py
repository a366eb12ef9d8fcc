"""What a club's contest can be, and starting a try at one. It is an ordinary run of its stage."""

from msgspec import Struct
from msgspec.structs import asdict

from chalicelib.accounts.players import Player
from chalicelib.boards.board import TICKS
from chalicelib.clubs.contests.kinds import (
    ContestKind,
    ContestSetting,
    Measure,
    SettingChoice,
    Terms,
)
from chalicelib.games.platformer import campaign, stage_list
from chalicelib.games.platformer.models import HopperOptions, Stage
from chalicelib.games.platformer.published import kind, playing
from chalicelib.games.platformer.published.models import NewPublishedRun
from chalicelib.games.platformer.stage_versions import versions_for
from chalicelib.games.platformer.store import GAME, STAGES
from chalicelib.runs import rules_versions, tickets
from chalicelib.runs.rules_versions import CanPlay
from chalicelib.runs.starting import Start


class HopperTry(Struct):
    """If its stage is a `published` one, the run is finished at that stage's own route."""

    id: str
    seed: int
    rules_version: int
    stage: Stage
    published: str | None


def _settings() -> list[ContestSetting]:
    stages = [
        SettingChoice(id, f"Stage {id}: {each.title}") for id, each in STAGES.current()[1].items()
    ]
    return [ContestSetting("stage", "Stage", stages, creation_kind=kind.KIND.id)]


def _fix_stage(terms: Terms) -> str:
    if terms.creation:
        return ""
    return STAGES.add(campaign.as_item(STAGES.current()[1][terms.settings["stage"]]))


KINDS = [
    ContestKind(
        "time",
        "Time trial",
        "The fastest clear of one stage wins.",
        settings=_settings,
        measure=Measure(unit=TICKS, lowest_first=True, figure="ticks", only="won"),
        fix_content=_fix_stage,
    ),
    ContestKind(
        "score",
        "High score",
        "The most points on one stage wins. A stage that a player made must be cleared.",
        settings=_settings,
        fix_content=_fix_stage,
    ),
]


def start(
    player: Player, body: CanPlay, key: str | None, *, club_id: str, contest_id: str
) -> HopperTry:
    from chalicelib.clubs.contests import tries

    def issue(attempt: tries.Attempt) -> HopperTry:
        if published := attempt.terms.creation:
            wanted = NewPublishedRun(**asdict(body))
            shared = playing.start(player, published, wanted, key, run_id=attempt.run_id)
            return HopperTry(
                id=shared.id,
                seed=shared.seed,
                rules_version=shared.rules_version,
                stage=shared.stage,
                published=published,
            )
        begun = Start(attempt.terms.content_version, id=attempt.run_id)
        (stage,) = STAGES.at(begun.content_version).values()
        version = rules_versions.newest_shared(versions_for(stage), body.playable)
        options = HopperOptions(stage.id, lent=not stage_list.is_open(player, stage.id))
        ticket = tickets.issue(player.id, GAME, begun, version, options)
        return HopperTry(
            id=ticket.id,
            seed=ticket.seed,
            rules_version=ticket.rules_version,
            stage=stage,
            published=None,
        )

    return tries.spend(
        player, club_id=club_id, contest_id=contest_id, game=GAME, key=key, start=issue
    )
