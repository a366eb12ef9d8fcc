"""What a player sees of their capital, income, dilemmas and edicts."""

from datetime import datetime

from chalicelib import clock
from chalicelib.games.empires import capital_models as models
from chalicelib.games.empires.amounts import gain_of, resources_of
from chalicelib.games.empires.rules import capital, dilemmas, income, powers, tuning
from chalicelib.games.empires.rules.content import NOTHING, TENTHS, Building, Dilemma, Goods, World
from chalicelib.games.empires.rules.edicts import EDICTS
from chalicelib.games.empires.rules.state import Realm


def covered_at(flowing: list[income.Stream], missing: Goods, now: int) -> datetime | None:
    if missing == NOTHING:
        return None
    at = income.covered_at(flowing, missing, now, now + tuning.FORESEEN_MS)
    return None if at is None else clock.moment(at)


def of_building(
    realm: Realm, world: World, building: Building, flowing: list[income.Stream], now: int
) -> models.BuildingView:
    storey, refusal = capital.next_storey(realm, building), capital.lacking(realm, world, building)
    built, missing = (
        realm.buildings.get(building.id),
        realm.goods.short_of(storey.cost if storey else NOTHING),
    )
    return models.BuildingView(
        id=building.id,
        name=building.name,
        text=building.text,
        picture=building.picture,
        skill=building.skill,
        known=capital.is_known(realm, world, building),
        level=built.level if built else 0,
        plot=built.plot if built else None,
        cost=resources_of(storey.cost) if storey else None,
        missing=resources_of(missing),
        covered_at=None if refusal else covered_at(flowing, missing, now),
        barred=refusal.detail if refusal else None,
        levels=[
            models.StoreyView(resources_of(each.cost), powers.describe(each.powers))
            for each in building.levels
        ],
    )


def of_income(realm: Realm, flowing: list[income.Stream]) -> models.IncomeView:
    running = [stream for stream in flowing if stream.first_at <= stream.until]
    hourly = sum((each.yields * (income.HOUR_MS // each.every) for each in running), NOTHING)
    produces = income.production(realm) != NOTHING
    return models.IncomeView(
        per_minute=models.Rates(
            *(round(n / 60, 1) for n in (hourly.peasants, hourly.coins / TENTHS, hourly.scrolls))
        ),
        streams=[
            models.StreamView(
                yields=resources_of(stream.yields),
                next_at=clock.moment(stream.first_at),
                every=stream.every // 1000,
                until=None if stream.until == income.NEVER else clock.moment(stream.until),
            )
            for stream in running
        ],
        gathered=resources_of(realm.gathered),
        queue_paid=resources_of(realm.queue_paid),
        store_hours=income.store_hours(realm),
        stores_full_at=clock.moment(income.stores_full_at(realm)) if produces else None,
    )


def of_dilemma(realm: Realm, world: World, dilemma: Dilemma) -> models.DilemmaView:
    recalls = None
    if dilemma.follows:
        earlier, number = world.dilemmas[dilemma.follows[0]], dilemma.follows[1]
        recalls = f"{earlier.title}: {earlier.answers[number - 1].label}"
    answers = [
        models.AnswerView(
            number=number,
            label=answer.label,
            cost=resources_of(answer.cost),
            missing=resources_of(realm.goods.short_of(answer.cost)),
            gain=gain_of(answer.gain),
            effects=powers.describe(answer.powers),
            skill=answer.skill,
            barred=dilemmas.lacking(realm, answer),
        )
        for number, answer in enumerate(dilemma.answers, 1)
    ]
    return models.DilemmaView(
        dilemma.id, dilemma.title, dilemma.text, dilemma.icon, recalls, answers
    )


def of_edicts(realm: Realm) -> list[models.EdictView]:
    """Return those in force, or once the reign is won, all that the next could take on."""
    return [
        models.EdictView(id, each.title, each.text, each.glory_percent / 100, id in realm.edicts)
        for id, each in EDICTS.items()
        if id in realm.edicts or realm.won_at is not None
    ]
