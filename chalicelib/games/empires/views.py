"""All that a player may see of a realm. The outcome of a running adventure is not part of it."""

from chalicelib import clock
from chalicelib.games.empires import capital_models, capital_views, models, store
from chalicelib.games.empires.amounts import Skills, gain_of, resources_of
from chalicelib.games.empires.rules import (
    capital,
    income,
    labours,
    lands,
    market,
    odds,
    parties,
    powers,
    time_passing,
)
from chalicelib.games.empires.rules.content import NOTHING, TENTHS, Adventure, World
from chalicelib.games.empires.rules.state import Entry, Realm
from chalicelib.games.empires.rules.tuning import (
    BEST_CHANCE,
    CERTAIN,
    CHANCE_PER_WEIGHTED_POINT,
    TERMS,
)
from chalicelib.games.empires.store import Alliance, Saved


def of_realm(saved: Saved, now: int, house: str | None) -> models.RealmView:
    """Return the view of a settled realm. This books its income, so do not save it afterwards."""
    realm, world = saved.realm, saved.world
    income.book(realm, world, now)
    flowing, changes_at = (
        income.streams(realm, world),
        time_passing.next_change_at(realm, world, now),
    )
    terms, land = TERMS[realm.level], lands.LANDS[realm.level]
    return models.RealmView(
        version=saved.version,
        now=clock.moment(now),
        house=house,
        reign=realm.reign,
        began_at=clock.moment(realm.began_at),
        won_at=clock.moment(realm.won_at) if realm.won_at else None,
        level=realm.level,
        resources=resources_of(realm.goods),
        skills=Skills(**realm.skills),
        skill_points=realm.points,
        renown=realm.renown,
        base_chance=terms.base_chance / CERTAIN,
        best_chance=BEST_CHANCE / CERTAIN,
        price_per_second=terms.tenths_per_second / TENTHS,
        land=models.LandView(land.name, realm.map_seed, land.castle, land.coast),
        actions=[
            _action(realm, adventure, flowing, now) for adventure in world.levels[realm.level]
        ],
        labours=_labours(realm, world),
        market=models.Prices(
            market.price_of(realm, world, "peasants") / TENTHS,
            market.price_of(realm, world, "scrolls") / TENTHS,
        ),
        news=[of_entry(entry) for entry in realm.unread],
        set_aside=saved.set_aside,
        buildings=[
            capital_views.of_building(realm, world, each, flowing, now) for each in world.buildings
        ],
        plots=capital.plots(realm),
        gangs=labours.gangs(realm),
        income=capital_views.of_income(realm, flowing),
        queue=[capital_models.OrderView(o.id, o.retry, o.tries_left) for o in realm.queue],
        queue_size=parties.queue_size(realm),
        dilemmas=[
            capital_views.of_dilemma(realm, world, world.dilemmas[id]) for id in realm.dilemmas
        ],
        edicts=capital_views.of_edicts(realm),
        effects=powers.describe(realm.powers),
        changes_at=None if changes_at is None else clock.moment(changes_at),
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
        resources=resources_of(realm.goods),
        allied=alliance is not None,
        raiding=alliance is not None and saved.key in alliance.raiders,
    )


def of_entry(entry: Entry) -> models.ChronicleEntry:
    return models.ChronicleEntry(
        *(entry.number, entry.reign, clock.moment(entry.at), entry.kind),
        *(entry.title, entry.text, entry.subject, gain_of(entry.change, entry.renown)),
    )


def _action(
    realm: Realm, adventure: Adventure, flowing: list[income.Stream], now: int
) -> models.Action:
    site, party = realm.sites[adventure.id], realm.parties.get(adventure.id)
    attempt = site.attempts if party or site.complete else site.attempts + 1
    helped = odds.help_from(realm.skills, adventure)
    chance = party.chance if party else odds.chance_for(realm, adventure)
    missing = realm.goods.short_of(adventure.cost)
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
        cost=resources_of(adventure.cost),
        missing=resources_of(missing),
        reward=gain_of(adventure.reward, odds.renown_for(realm, attempt)),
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
        best_skill=adventure.best_skill,
        bonus=odds.bonus_for(realm, adventure, attempt) / CERTAIN,
        plunder=resources_of(odds.plunder(realm, adventure)),
        salvage=resources_of(odds.salvage(realm, adventure)),
        covered_at=capital_views.covered_at(flowing, NOTHING if site.complete else missing, now),
    )


def _labours(realm: Realm, world: World) -> list[models.LabourView]:
    shown = []
    for resource, work in labours.LABOURS.items():
        labour = labours.at_work(realm, resource)
        repeats = bool(labour and labour.repeats)
        yields = (
            labour.yields if labour and not repeats else labours.yield_for(realm, world, resource)
        )
        seconds = TERMS[realm.level].labour_seconds
        ends_at = clock.moment(labour.ends_at) if labour else None
        shown.append(
            models.LabourView(resource, work.title, resources_of(yields), seconds, ends_at, repeats)
        )
    return shown
