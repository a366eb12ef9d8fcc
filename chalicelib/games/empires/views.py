"""All that a player may see of a realm. The outcome of a running adventure is not part of it."""

from collections import Counter
from collections.abc import Mapping

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.games.empires import alliance_models, models, store
from chalicelib.games.empires.rules import labours, lands, market, odds, raids
from chalicelib.games.empires.rules.content import TENTHS, Adventure, Goods, Reward, World
from chalicelib.games.empires.rules.state import Entry, Realm
from chalicelib.games.empires.rules.tuning import (
    BEST_CHANCE,
    CERTAIN,
    CHANCE_PER_WEIGHTED_POINT,
    TERMS,
)
from chalicelib.games.empires.store import WORLDS, Alliance, Saved

NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII", " VIII")


def of_realm(saved: Saved, now: int, house: str | None) -> models.RealmView:
    realm, world = saved.realm, WORLDS.at(saved.content_version)
    terms, land = TERMS[realm.level], lands.LANDS[realm.level]
    return models.RealmView(
        version=saved.version,
        now=clock.moment(now),
        house=house,
        reign=realm.reign,
        began_at=clock.moment(realm.began_at),
        won_at=clock.moment(realm.won_at) if realm.won_at else None,
        level=realm.level,
        resources=_resources(realm.goods),
        skills=models.Skills(**realm.skills),
        skill_points=realm.points,
        renown=realm.renown,
        base_chance=terms.base_chance / CERTAIN,
        best_chance=BEST_CHANCE / CERTAIN,
        price_per_second=terms.tenths_per_second / TENTHS,
        land=models.LandView(land.name, realm.map_seed, land.castle, land.coast),
        actions=[_action(realm, adventure, now) for adventure in world.levels[realm.level]],
        labours=_labours(realm, world),
        market=models.Prices(
            market.price_of(world, realm.level, "peasants") / TENTHS,
            market.price_of(world, realm.level, "scrolls") / TENTHS,
        ),
        news=[of_entry(entry) for entry in realm.unread],
        set_aside=saved.set_aside,
    )


def of_option(saved: Saved, alliance: Alliance | None) -> models.RealmOption:
    realm = saved.realm
    return models.RealmOption(
        id=saved.run_id,
        current=not store.is_set_aside(saved.key),
        reign=realm.reign,
        began_at=clock.moment(realm.began_at),
        level=realm.level,
        land=lands.LANDS[realm.level].name,
        complete=sum(site.complete for site in realm.sites.values()),
        adventures=len(realm.sites),
        renown=realm.renown,
        resources=_resources(realm.goods),
        allied=alliance is not None,
        raiding=alliance is not None and saved.key in alliance.raiders,
    )


def of_entry(entry: Entry) -> models.ChronicleEntry:
    return models.ChronicleEntry(
        *(entry.number, entry.reign, clock.moment(entry.at), entry.kind),
        *(entry.title, entry.text, entry.subject, _gain(entry.change, entry.renown)),
    )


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
        for site, each in enumerate(WORLDS.at(saved.content_version).levels[realm.level])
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
    )


def of_alliance(
    alliance: Alliance, members: list[alliance_models.Ally]
) -> alliance_models.AllianceView:
    return alliance_models.AllianceView(
        id=alliance.id,
        members=members,
        targets=[_target(id, target) for id, target in raids.TARGETS.items()],
        raid=_raid(alliance, alliance.raid) if alliance.raid else None,
        next_raid=alliance.raids_called + 1,
        last_raid=_outcome(alliance.last_raid) if alliance.last_raid else None,
    )


def _target(id: raids.TargetId, target: raids.Target) -> alliance_models.RaidTarget:
    return alliance_models.RaidTarget(
        id=id,
        title=target.title,
        stake=_resources(target.stake),
        share=_resources(target.share),
        time=target.seconds,
        base_chance=target.base_chance / CERTAIN,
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
        gain=_resources(outcome.goods),
    )


def _action(realm: Realm, adventure: Adventure, now: int) -> models.Action:
    site, party = realm.sites[adventure.id], realm.parties.get(adventure.id)
    attempt = site.attempts if party or site.complete else site.attempts + 1
    helped = odds.help_from(realm.skills, adventure)
    chance = party.chance if party else odds.chance_with(realm.level, helped)
    running = None
    if party:
        price = odds.price_to_finish(realm.level, party, now) / TENTHS
        times = clock.moment(party.left_at), clock.moment(party.returns_at)
        running = models.Running(attempt, *times, price)
    return models.Action(
        id=adventure.id,
        title=adventure.title,
        story=adventure.story,
        icon=adventure.icon,
        status="complete" if site.complete else "running" if party else "available",
        cost=_resources(adventure.cost),
        missing=_resources(realm.goods.short_of(adventure.cost)),
        reward=_gain(adventure.reward, odds.renown_for(realm, attempt)),
        time=adventure.seconds,
        chance=chance / CERTAIN,
        reasons=[
            models.SkillHelp(
                skill,
                weight / 100,
                helped[skill] / CERTAIN,
                weight * CHANCE_PER_WEIGHTED_POINT / CERTAIN,
            )
            for skill, weight in adventure.weights.items()
        ],
        attempts=site.attempts,
        running=running,
        x=site.x,
        y=site.y,
    )


def _labours(realm: Realm, world: World) -> list[models.LabourView]:
    shown = []
    for resource, work in labours.LABOURS.items():
        labour = realm.labour if realm.labour and realm.labour.resource == resource else None
        yields = labour.yields if labour else labours.yield_of(world, realm.level, resource)
        seconds = TERMS[realm.level].labour_seconds
        ends_at = clock.moment(labour.ends_at) if labour else None
        shown.append(models.LabourView(resource, work.title, _resources(yields), seconds, ends_at))
    return shown


def _gain(reward: Reward, renown: int) -> models.Gain:
    skills = models.Skills(**reward.skills)
    return models.Gain(_resources(reward.goods), skills, reward.points, renown)


def _resources(goods: Goods) -> models.Resources:
    return models.Resources(goods.peasants, goods.coins / TENTHS, goods.scrolls)
