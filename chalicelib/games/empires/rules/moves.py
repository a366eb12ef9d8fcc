"""What a ruler can do. Each move expects a settled realm, and changes nothing if it is refused."""

from decimal import Decimal

from chalicelib.dice import Dice
from chalicelib.games.empires.rules import labours, odds, time_passing, tuning
from chalicelib.games.empires.rules.content import (
    NOTHING,
    SKILLS,
    TENTHS,
    Adventure,
    Goods,
    Resource,
    Reward,
    Skill,
    World,
)
from chalicelib.games.empires.rules.state import Entry, Labour, Party, Realm, enter
from chalicelib.games.empires.rules.versions import VERSIONS
from chalicelib.problems import Problem, invalid


def found(
    world: World, now: int, map_seed: int, after: Realm | None = None
) -> tuple[Realm, list[Entry]]:
    """Begin a first reign, or the one after a reign that was won."""
    realm = Realm(
        rules_version=max(VERSIONS),
        reign=1,
        began_at=now,
        map_seed=map_seed,
        skills=dict.fromkeys(SKILLS, 0),
    )
    entries = []
    if after:
        if after.won_at is None:
            raise Problem(409, "reign_not_won", "A new reign can begin once Hard is complete.")
        unlearnt = {skill: -points for skill, points in after.skills.items()}
        left = Reward(-after.goods, unlearnt, -after.points)
        entries.append(enter(after, now, "abdicated", "The crown passes on", change=left))
        realm.reign, realm.entries = after.reign + 1, after.entries
    time_passing.open_level(realm, world, "easy")
    entries.append(enter(realm, now, "founded", f"Reign {realm.reign} begins", change=world.start))
    return realm, entries


def train(realm: Realm, added: dict[Skill, int], now: int) -> list[Entry]:
    if not (spent := sum(added.values())):
        raise invalid("body", f"Add at least one point to {', '.join(SKILLS)}.")
    if spent > realm.points:
        detail = f"You have too few skill points: that takes {spent}, and you have {realm.points}."
        raise Problem(409, "not_enough_points", detail)
    change = Reward(skills={skill: gain for skill, gain in added.items() if gain}, points=-spent)
    return [enter(realm, now, "skills", "The court studies", change=change)]


def start(realm: Realm, world: World, id: str, now: int, dice: Dice) -> list[Entry]:
    adventure = _adventure(realm, world, id)
    if realm.sites[id].complete:
        raise Problem(409, "already_complete", f"“{adventure.title}” is complete.")
    if id in realm.parties:
        raise Problem(409, "already_running", f"“{adventure.title}” is under way.")
    paid = payment(realm, adventure.cost)
    chance = odds.chance(realm.level, realm.skills, adventure)
    succeeds = dice.below(tuning.CERTAIN) < chance
    realm.parties[id] = Party(now, now + adventure.seconds * 1000, succeeds, chance)
    realm.sites[id].attempts += 1
    return [enter(realm, now, "started", adventure.title, change=paid, subject=id)]


def hasten(
    realm: Realm,
    world: World,
    id: str,
    now: int,
    attempt: int | None = None,
    max_price: Decimal | None = None,
) -> list[Entry]:
    adventure = _adventure(realm, world, id)
    party = realm.parties.get(id)
    if party is None or attempt not in (None, realm.sites[id].attempts):
        detail = f"That attempt at “{adventure.title}” is not under way. Nothing was charged."
        raise Problem(409, "not_running", detail)
    price = Goods(coins=odds.price_to_finish(realm.level, party, now))
    if max_price is not None and price.coins > max_price * TENTHS:
        detail = f"Finishing now costs {price}, which is over your limit. Nothing was charged."
        raise Problem(409, "price_too_high", detail, field="max_price")
    paid = enter(realm, now, "hastened", adventure.title, change=payment(realm, price), subject=id)
    return [paid, *time_passing.bring_home(realm, world, id, now)]


def begin_labour(realm: Realm, world: World, resource: Resource, now: int) -> list[Entry]:
    if realm.labour:
        title = labours.LABOURS[realm.labour.resource].title
        raise Problem(409, "already_running", f"One labour at a time: “{title}” is under way.")
    ends_at = now + tuning.TERMS[realm.level].labour_seconds * 1000
    realm.labour = Labour(resource, now, ends_at, labours.yield_of(world, realm.level, resource))
    return []


def mark_read(realm: Realm, through: int) -> list[Entry]:
    realm.unread = [entry for entry in realm.unread if entry.number > through]
    return []


def payment(realm: Realm, cost: Goods) -> Reward:
    if (missing := realm.goods.short_of(cost)) != NOTHING:
        raise Problem(409, "cannot_afford", f"You are short of {missing}.")
    return Reward(-cost)


def _adventure(realm: Realm, world: World, id: str) -> Adventure:
    for level, adventures in world.levels.items():
        for adventure in (each for each in adventures if each.id == id):
            if level == realm.level:
                return adventure
            detail = f"“{adventure.title}” is on {level}, and your realm is on {realm.level}."
            raise Problem(409, "other_level", detail)
    raise Problem(404, "unknown_action", "There is no such adventure. The realm lists them.")
