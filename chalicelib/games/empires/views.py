"""All that a player may see of a realm. The outcome of a running adventure is not part of it."""

from chalicelib import clock
from chalicelib.accounts.players import Player
from chalicelib.games.empires import alliance_models, models
from chalicelib.games.empires.rules import labours, lands, market, odds, raids
from chalicelib.games.empires.rules.content import TENTHS, Adventure, Goods, Reward, World
from chalicelib.games.empires.rules.state import Entry, Realm
from chalicelib.games.empires.rules.tuning import (
    BEST_CHANCE,
    CERTAIN,
    CHANCE_PER_WEIGHTED_POINT,
    TERMS,
)


def of_realm(
    realm: Realm, world: World, now: int, *, version: int, house: str | None
) -> models.RealmView:
    terms, land = TERMS[realm.level], lands.LANDS[realm.level]
    return models.RealmView(
        version=version,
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
    )


def of_entry(entry: Entry) -> models.ChronicleEntry:
    return models.ChronicleEntry(
        *(entry.number, entry.reign, clock.moment(entry.at), entry.kind),
        *(entry.title, entry.text, entry.subject, _gain(entry.change, entry.renown)),
    )


def name_of(player: Player) -> str:
    return player.nickname or f"Guest of {(player.house or 'no House').title()}"


def of_ally(
    player: Player, realm: Realm, world: World, *, me: bool, online: bool, raiding: bool
) -> alliance_models.Ally:
    parties = [
        alliance_models.AllyParty(
            each.title, site, clock.moment(party.left_at), clock.moment(party.returns_at)
        )
        for site, each in enumerate(world.levels[realm.level])
        if (party := realm.parties.get(each.id))
    ]
    return alliance_models.Ally(
        name_of(player), player.house, me, online, raiding, realm.level, realm.renown, parties
    )


def of_alliance(
    id: str, members: list[alliance_models.Ally], raid: raids.Raid | None, next_raid: int
) -> alliance_models.AllianceView:
    targets = [
        alliance_models.RaidTarget(
            *(id, each.title, _resources(each.stake), _resources(each.share), each.seconds),
            *(each.base_chance / CERTAIN, list(each.helped_by)),
        )
        for id, each in raids.TARGETS.items()
    ]
    shown = None
    if raid:
        odds_and_time = (raid.chance / CERTAIN, raid.party is None, clock.moment(raid.due_at))
        shown = alliance_models.RaidView(raid.number, raid.target, raid.size, *odds_and_time)
    return alliance_models.AllianceView(id, members, targets, shown, next_raid)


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
        reward=_gain(adventure.reward, odds.renown_for(realm.level, attempt)),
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
