"""Raising and pulling down buildings."""

from chalicelib.games.empires.rules import labours, powers, tuning
from chalicelib.games.empires.rules.content import Building, Storey, World
from chalicelib.games.empires.rules.state import Built, Entry, Realm, enter, payment
from chalicelib.problems import Problem


def plots(realm: Realm) -> int:
    return min(tuning.MOST_PLOTS, max(1, tuning.TERMS[realm.level].plots + realm.power("plots")))


def level_of(realm: Realm, building: Building) -> int:
    return built.level if (built := realm.buildings.get(building.id)) else 0


def next_storey(realm: Realm, building: Building) -> Storey | None:
    level = level_of(realm, building)
    return building.levels[level] if level < len(building.levels) else None


def is_known(realm: Realm, world: World, building: Building) -> bool:
    """Return whether the ruler has heard of it, which takes half of any skill that it needs."""
    first = building.levels[0]
    skilled = not building.skill or realm.skills[building.skill] * 2 >= first.points
    return skilled and realm.completed(world) >= first.after


def lacking(realm: Realm, world: World, building: Building) -> Problem | None:
    """Return why its next level cannot be raised, whatever the realm could pay."""
    if (storey := next_storey(realm, building)) is None:
        return Problem(409, "fully_built", "It is at its highest level.")
    if building.skill and realm.skills[building.skill] < storey.points:
        return Problem(409, "not_open", f"It needs {storey.points} in {building.skill.title()}.")
    if (more := storey.after - realm.completed(world)) > 0:
        return Problem(409, "not_open", f"It needs {more} more adventure{'s' * (more > 1)}.")
    if building.id not in realm.buildings and len(realm.buildings) >= plots(realm):
        return Problem(409, "no_plot", "No plot is free.")
    return None


def build(realm: Realm, world: World, id: str, now: int, level: int | None = None) -> list[Entry]:
    """Raise the next level, or if `level` is given, only that one."""
    building = _building(world, id)
    if level not in (None, level_of(realm, building) + 1):
        detail = f"{building.name} is at level {level_of(realm, building)}. Nothing was charged."
        raise Problem(409, "other_building_level", detail, field="level")
    if refusal := lacking(realm, world, building):
        raise refusal
    storey = building.levels[level_of(realm, building)]
    paid = payment(realm, storey.cost)
    taken = {built.plot for built in realm.buildings.values()}
    built = realm.buildings.setdefault(id, Built(min(set(range(len(taken) + 1)) - taken)))
    _set_level(realm, building, built.level + 1)
    text = f"Level {built.level}: {', '.join(powers.describe(storey.powers))}."
    return [enter(realm, now, "built", building.name, text, change=paid, subject=id)]


def pull_down(realm: Realm, world: World, id: str, now: int) -> list[Entry]:
    building = _building(world, id)
    if id not in realm.buildings:
        raise Problem(409, "not_built", f"You have no {building.name}.")
    _set_level(realm, building, 0)
    del realm.buildings[id]
    return [enter(realm, now, "razed", building.name, "Its plot is free.", subject=id)]


def _set_level(realm: Realm, building: Building, level: int) -> None:
    built = realm.buildings[building.id]
    if built.level:
        powers.add(realm.powers, building.levels[built.level - 1].powers, times=-1)
    if level:
        powers.add(realm.powers, building.levels[level - 1].powers)
    built.level = level
    labours.dismiss_spare_gangs(realm)


def _building(world: World, id: str) -> Building:
    if building := next((each for each in world.buildings if each.id == id), None):
        return building
    raise Problem(404, "unknown_building", "There is no such building. The realm lists them.")
