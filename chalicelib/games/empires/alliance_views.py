"""What allies see of each other, of their raids and of their wonder."""

from collections import Counter
from collections.abc import Mapping

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.games.empires import alliance_models, store
from chalicelib.games.empires.amounts import resources_of
from chalicelib.games.empires.rules import raids, wonder
from chalicelib.games.empires.rules.tuning import CERTAIN
from chalicelib.games.empires.store import Alliance, Saved

NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII")


def name_of(player: Player) -> str:
    return player.nickname or f"Guest of {(player.house or 'no House').title()}"


def distinct_names(rulers: Mapping[str, Player]) -> dict[str, str]:
    """Name each member, numbering those who would share a name in the order that they joined."""
    earlier: Counter[str] = Counter()
    names = {}
    for key, player in rulers.items():
        name = name_of(player)
        names[key] = name + NUMERALS[earlier[name]]
        earlier[name] += 1
    return names


def of_ally(
    alliance: Alliance, saved: Saved, *, name: str, house: str | None, me: bool, online: bool
) -> alliance_models.Ally:
    realm = saved.realm
    parties = [
        alliance_models.AllyParty(
            each.title, site, clock.moment(party.left_at), clock.moment(party.returns_at)
        )
        for site, each in enumerate(saved.world.levels[realm.level])
        if (party := realm.parties.get(each.id))
    ]
    return alliance_models.Ally(
        id=alliance.member_id(saved.key),
        name=name,
        house=house,
        me=me,
        online=online,
        founder=saved.key == alliance.founder,
        set_aside=store.is_set_aside(saved.key),
        raiding=saved.key in alliance.raiders,
        level=realm.level,
        renown=realm.renown,
        parties=parties,
        given=resources_of(saved.given_to(alliance)),
    )


def of_alliance(
    alliance: Alliance, members: list[alliance_models.Ally]
) -> alliance_models.AllianceView:
    return alliance_models.AllianceView(
        id=alliance.id,
        members=members,
        targets=[
            _target(id, target, alliance.wonder.raid_bonus) for id, target in raids.TARGETS.items()
        ],
        raid=_raid(alliance, alliance.raid) if alliance.raid else None,
        next_raid=alliance.raids_called + 1,
        last_raid=_outcome(alliance.last_raid) if alliance.last_raid else None,
        wonder=alliance_models.WonderView(
            name=wonder.NAME,
            stages=[
                alliance_models.WonderStage(stage.title, resources_of(stage.cost))
                for stage in wonder.STAGES
            ],
            complete=alliance.wonder.stages,
            needs=resources_of(alliance.wonder.needs),
            raid_chance_per_stage=wonder.RAID_CHANCE_PER_STAGE / CERTAIN,
        ),
    )


def _target(id: raids.TargetId, target: raids.Target, bonus: int) -> alliance_models.RaidTarget:
    return alliance_models.RaidTarget(
        id=id,
        title=target.title,
        stake=resources_of(target.stake),
        share=resources_of(target.share),
        time=target.seconds,
        base_chance=(target.base_chance + bonus) / CERTAIN,
        helped_by=list(target.helped_by),
    )


def _raid(alliance: Alliance, raid: raids.Raid) -> alliance_models.RaidView:
    return alliance_models.RaidView(
        number=raid.number,
        target=raid.target,
        size=raid.size,
        chance=raid.chance / CERTAIN,
        mustering=raid.party is None,
        due_at=clock.moment(raid.due_at),
        caller=alliance.member_id(alliance.caller) if alliance.caller else None,
    )


def _outcome(outcome: raids.Outcome) -> alliance_models.RaidOutcome:
    return alliance_models.RaidOutcome(
        number=outcome.number,
        title=raids.TARGETS[outcome.target].title,
        at=clock.moment(outcome.at),
        kind=outcome.kind,
        text=outcome.text,
        gain=resources_of(outcome.goods),
    )
