"""Doors, their hints, and where a flight leads."""

import copy
from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from chalicelib.games.dungeon.rules import moves
from tests.support.dungeon import dungeon
from tests.support.staged_dungeon import (
    LEAST_FILES,
    at_the_doors,
    begin,
    choices,
    fight,
    first_release,
    foe,
    loaded,
    play,
    view_of,
    world,
)

SEEDS = range(60)
DULL, BRIGHT, BRILLIANT, GENIUS = 10, 12, 14, 16
CONTENTS = pytest.mark.parametrize("content", [dungeon, first_release], ids=["seed", "released"])


@cache
def opened(intelligence):
    """Return every door of many runs as it was shown, with the run as it is behind that door."""
    found = []
    for seed in SEEDS:
        run = at_the_doors(seed, 2 + seed % 3, intelligence=intelligence)
        view = view_of(run)
        for number, door in enumerate(view.scene.doors):
            assert choices(run)[f"door:{number}"].detail == door.hint
            inside = copy.deepcopy(run)
            play(inside, f"door:{number}", 1)
            found.append((door, inside))
    return found


def behind(kind, intelligence=DULL):
    found = [(door, run) for door, run in opened(intelligence) if door.kind == kind]
    assert found
    return found


def names(room):
    return [monster.species.name for monster in room.monsters]


def test_a_room_has_two_or_three_doors_and_one_of_them_holds_a_fight():
    kinds = [[door.kind for door in view_of(at_the_doors(seed)).scene.doors] for seed in SEEDS]
    assert {len(each) for each in kinds} == {2, 3}
    assert all("monsters" in each for each in kinds)
    assert {each[0] for each in kinds} == {
        "monsters",
        "elite",
        "trap",
        "shrine",
        "treasure",
        "event",
    }


def test_the_last_doors_of_a_depth_hold_different_guardians_and_then_there_is_one_way():
    for seed in range(20):
        first, second = at_the_doors(seed, 4).doors
        assert (first.chamber.kind, second.chamber.kind) == ("guardian", "guardian")
        assert names(first)[0] != names(second)[0]
    assert [move for move in choices(at_the_doors(1, 5)) if move[0] in "do"] == ["onward", "drop:0"]


def test_onward_takes_the_first_door_without_being_listed():
    run = at_the_doors(1)
    first = run.doors[0].chamber
    assert "onward" not in choices(run)
    play(run, "onward")
    assert run.room.chamber == first


def test_doors_do_not_depend_on_the_dice_of_play():
    def doors(seed, *faces):
        run = begin(seed)
        run.hero.might = run.hero.hp = 500
        while run.phase != "cleared":
            play(run, next(iter(choices(run))), *faces)
        return run.doors

    assert all(doors(seed, 20, 1) == doors(seed, 15, 4, 2) for seed in range(10))
    assert doors(1) != doors(2)


def test_a_door_is_of_the_kind_that_it_says():
    for door, run in opened(DULL):
        fights = {"monsters": "common", "elite": "elite", "guardian": "guardian"}
        if door.kind in fights:
            assert names(run.room)[0].startswith(fights[door.kind])
        else:
            assert (run.room.chamber.kind, run.room.monsters) == (door.kind, [])


def test_danger_rises_with_what_is_to_be_fought():
    assert {(door.danger, len(run.room.monsters)) for door, run in behind("monsters")} == {
        (1, 1),
        (2, 2),
        (3, 3),
    }
    dangers = {kind: {door.danger for door, _ in behind(kind)} for kind in ("elite", "shrine")}
    assert dangers == {"elite": {3}, "shrine": {0}}


@pytest.mark.parametrize(("intelligence", "named"), [(DULL, 0), (BRIGHT, 1), (BRILLIANT, 3)])
def test_intelligence_names_more_of_the_monsters(intelligence, named):
    for door, run in behind("monsters", intelligence) + behind("elite", intelligence):
        said = Counter({each.name: door.hint.count(each.name) for each in world().monsters})
        said += Counter({each.name: door.hint.count(each.name) for each in world().elites})
        assert +said == Counter(names(run.room)[:named])
        if named == 1 and (others := len(run.room.monsters) - 1):
            assert f"and {others} more" in door.hint


def test_a_bright_hero_knows_a_trapped_chest_and_still_does_inside():
    chests = behind("treasure", BRIGHT)
    assert {(door.hint, door.danger, run.room.rigged) for door, run in chests} == {
        ("Its lock is trapped", 1, True),
        ("It is safe", 0, False),
    }
    assert all(run.room.noticed for _, run in chests)
    assert len({(door.hint, door.danger) for door, _ in behind("treasure", DULL)}) == 1


def test_a_trap_that_a_door_told_of_never_springs_unseen_and_has_the_odds_given():
    for door, run in behind("trap"):
        assert choices(run)["disarm"].detail.split()[0] == door.hint.split()[0]


def test_intelligence_tells_what_an_event_tests_and_then_its_title():
    assert {door.hint for door, _ in behind("event", DULL)} == {"A choice to make"}
    assert {door.hint for door, _ in behind("event", BRIGHT)} == {"Tests Strength"}
    for door, run in behind("event", BRILLIANT):
        assert door.hint == f"{run.room.chamber.title}. Tests Strength"


def test_only_a_genius_knows_the_loot():
    assert not any("Stick" in door.hint for door, _ in opened(BRILLIANT))
    for door, run in opened(GENIUS):
        said = [word for word in door.hint.partition("Holds: ")[2].split(", ") if "Stick" in word]
        assert said == [item.name for item in run.room.items]
        assert ("relic" in door.hint) == bool(run.room.relic_count)


def test_an_elite_guards_a_relic_and_an_item_of_the_next_depth():
    for door, run in behind("elite"):
        assert ("Guards a relic" in door.hint, run.room.relic_count > 0) == (True, True)
        assert {item.depth for item in run.room.items} == {2}
    common = [run.room for _, run in behind("monsters")]
    assert {item.depth for room in common for item in room.items} == {1}
    assert not any(room.relic_count for room in common)


def fleeing(run, content):
    """Flee while there is something to flee, and give each room with the one that it led to."""
    for _ in range(6):
        if "flee" not in choices(run, content):
            return
        fled, run.hero.hp = run.room, 30
        moves.play(run, content, "flee")
        yield fled, run.room


@CONTENTS
def test_a_flight_gives_no_choice_does_not_count_and_repeats_no_room_just_seen(content):
    kinds = set()
    for seed in range(100):
        run = begin(seed, content=content())
        titles = [run.room.chamber.title]
        for _, room in fleeing(run, content()):
            assert room.chamber.title not in titles[-3:]
            titles.append(room.chamber.title)
            kinds.add(room.chamber.kind)
            # A trap that springs unseen clears the room that the flight led to.
            sprung = room.chamber.kind == "trap" and not room.noticed
            assert (run.cleared, bool(run.doors), run.hero.xp) == (sprung, sprung, 0)
    assert kinds >= {"monsters", "trap", "shrine", "treasure"}


@CONTENTS
@pytest.mark.parametrize("depth", [1, 4])
def test_a_flight_from_a_guardian_leads_neither_to_it_nor_past_it(content, depth):
    last = content().rooms_per_checkpoint - 1
    for seed in range(15):
        run = at_the_doors(seed, last, depth=depth, content=content())
        moves.play(run, content(), "door:0")
        for fled, room in fleeing(run, content()):
            assert (names(fled)[0] in names(room), fled.chamber == room.chamber) == (False, False)
            assert run.cleared == last
        assert run.flights


def test_a_flight_from_the_only_guardian_is_a_detour_that_earns_nothing():
    content = loaded(LEAST_FILES)
    run = at_the_doors(1, 2, content=content)
    for move in ("door:0", "flee", "disarm"):
        play(run, move, 20, 20, 20, content=content)
    assert (run.hero.xp, run.cleared) == (0, 2)
    assert [room.chamber.kind for room in run.doors] == ["guardian"] * 2


@CONTENTS
def test_the_first_depth_holds_only_its_own_monsters(content):
    met = []
    for seed in range(50):
        run = begin(seed, content=content())
        rooms = [run.room, *(room for _, room in fleeing(run, content()))]
        for cleared in range(1, content().rooms_per_checkpoint):
            rooms += at_the_doors(seed, cleared, content=content()).doors
        met += [monster.species for room in rooms for monster in room.monsters]
    called = {species.summons for species in met}
    met += [species for species in content().monsters if species.name in called]
    assert {species.depth for species in met} == {1}


def disguised(room, intelligence):
    """Return the room with everything changed that its door's hint does not promise."""
    other = copy.deepcopy(room)
    other.gold, other.seed = room.gold + 99, room.seed + 1
    if room.chamber.kind != "event" or intelligence < BRILLIANT:
        other.chamber = replace(room.chamber, title="Elsewhere")
    other.chamber = replace(other.chamber, text="Other.", icon="other")
    other.answers = [replace(each, label="Other", difficulty=2) for each in room.answers]
    if intelligence < GENIUS:
        other.items = [*room.items, first_release().items[0]]
        other.relic_count = room.relic_count if room.monsters else 1 - room.relic_count
    if intelligence < BRIGHT:
        other.rigged, other.answers = not room.rigged, other.answers[:1]
    known = (
        3
        if intelligence >= BRILLIANT
        else intelligence >= BRIGHT or room.chamber.kind == "guardian"
    )
    for place, monster in enumerate(other.monsters):
        monster.hp += 1
        monster.species = replace(monster.species, hp=monster.hp, ac=1, pattern=["guard"], icon="x")
        if place >= known:
            monster.name, monster.species = "Other", replace(monster.species, name="Other")
    return other


@pytest.mark.parametrize("intelligence", [DULL, BRIGHT, BRILLIANT, GENIUS])
def test_a_reply_is_the_same_whatever_else_is_behind_the_doors(intelligence):
    for seed in SEEDS:
        run = at_the_doors(seed, 2 + seed % 3, intelligence=intelligence)
        twin = copy.deepcopy(run)
        twin.doors = [disguised(room, intelligence) for room in run.doors]
        twin.rooms_key, twin.dice.key, twin.dice.rolled = "other", "other", 99
        assert view_of(twin) == view_of(run)


def test_a_reply_in_a_room_shows_no_loot_unseen_trap_or_step_after_the_next():
    for _, run in opened(DULL):
        twin = copy.deepcopy(run)
        room = twin.room
        room.items, room.gold, room.relic_count = [first_release().items[0]], 999, 4
        room.rigged = room.rigged == room.noticed
        for monster in room.monsters:
            monster.species, monster.step = replace(monster.species, pattern=["run"]), 7
        room.answers = [
            replace(each, success=replace(each.success, text="Other.")) for each in room.answers
        ]
        assert view_of(twin) == view_of(run)


def test_the_log_of_a_win_tells_nothing_of_the_rooms_ahead():
    runs = [fight(foe(hp=1)) for _ in range(10)]
    for number, run in enumerate(runs):
        run.rooms_key = str(number)
    assert len({tuple(play(run, "attack:0")) for run in runs}) == 1
    assert len({run.doors[0].chamber for run in runs}) > 1


def test_the_log_of_an_entrance_tells_of_no_loot_or_unseen_trap():
    for seed in SEEDS:
        run = at_the_doors(seed, 2 + seed % 3)
        twin = copy.deepcopy(run)
        for room in twin.doors:
            room.items, room.gold, room.rigged = [first_release().items[0]], 999, not room.rigged
        move = f"door:{seed % len(run.doors)}"
        assert play(twin, move, 1) == play(run, move, 1)
