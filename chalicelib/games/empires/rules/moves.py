"""What a ruler can do. Each move is made within `order`, and changes nothing if it is refused."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from chalicelib.dice import Dice
from chalicelib.games.empires.rules import income, odds, parties, powers, time_passing
from chalicelib.games.empires.rules.content import (
    NOTHING,
    SKILLS,
    TENTHS,
    Goods,
    Reward,
    Skill,
    World,
)
from chalicelib.games.empires.rules.edicts import EDICTS, EdictId
from chalicelib.games.empires.rules.state import Entry, Realm, enter, payment
from chalicelib.games.empires.rules.versions import VERSIONS
from chalicelib.problems import Problem, invalid


def order(
    realm: Realm, world: World, now: int, move: Callable[[], list[Entry] | None]
) -> list[Entry]:
    """Make a move in a settled realm: book its income first, and then let the queue set out."""
    entries = income.book(realm, world, now)
    entries += move() or []
    income.note_order(realm, now)
    return entries + time_passing.settle(realm, world, now)


def found(
    world: World,
    now: int,
    map_seed: int,
    after: Realm | None = None,
    edicts: Sequence[EdictId] = (),
) -> tuple[Realm, list[Entry]]:
    """Begin a first reign, or the one after a reign that was won."""
    realm = Realm(
        rules_version=max(VERSIONS),
        reign=1,
        began_at=now,
        map_seed=map_seed,
        skills=dict.fromkeys(SKILLS, 0),
        edicts=[id for id in EDICTS if id in edicts],
        booked_at=now,
        ordered_at=now,
    )
    for id in realm.edicts:
        powers.add(realm.powers, EDICTS[id].powers)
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
    return [parties.set_out(realm, parties.unfinished(realm, world, id), now, dice)]


def hasten(
    realm: Realm,
    world: World,
    id: str,
    now: int,
    attempt: int | None = None,
    max_price: Decimal | None = None,
) -> list[Entry]:
    adventure = parties.adventure_called(realm, world, id)
    if "patience" in realm.edicts:
        raise Problem(409, "forbidden_by_edict", f"By your edict: {EDICTS['patience'].rule}.")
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


def mark_read(realm: Realm, through: int) -> None:
    realm.unread = [entry for entry in realm.unread if entry.number > through]
    realm.gathered = realm.queue_paid = NOTHING
