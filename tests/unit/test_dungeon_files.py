import json
import re
from collections import Counter
from typing import get_args

import pytest

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.games.dungeon.rules import content, powers
from chalicelib.games.dungeon.rules.content import Ability, Boon, DiceFormula
from chalicelib.games.dungeon.rules.powers import Bonus, Change, Reaction
from tests.support.dungeon import dungeon
from tests.support.staged_dungeon import (
    FOE,
    LEAST_FILES,
    checked,
    first_release_files,
    loaded,
)

FIRST_RELEASE_VERSION = "8ae8b30f72d9db09"
MANUAL = (project.root() / "docs/operators/dungeon-content.md").read_text()

TOUGH = [{"to": "ac", "amount": 1}]
LEAVE = {"label": "Leave", "success": {"text": "You go."}}
TRY = {"label": "Try", "test": "strength", "difficulty": 10, "success": {"text": "Done."}}
SOUND = {
    "monsters": FOE | {"name": "Foe", "depth": 1},
    "items": LEAST_FILES["items"][0],
    "rooms": LEAST_FILES["rooms"][0],
    "perks": {"perk": "Knack", "bonuses": TOUGH},
    "relics": {"relic": "Ring", "bonuses": TOUGH},
    "tiers": {"tier": "Grim", "bonuses": TOUGH},
    "events": {"title": "Odd", "text": "Well?", "answers": [LEAVE, TRY]},
}


def with_mine(part, *changes):
    return checked(LEAST_FILES | {"mine": [SOUND[part] | change for change in changes]})


def doing(label="Do", **change):
    return {"label": label, "success": {"text": "So.", "changes": [change]}}


def saved(folder, files):
    for name, body in files.items():
        (folder / f"{name}.json").write_text(json.dumps(body), "utf-16")
    return seeding.check([folder / f"{name}.json" for name in files])[0]


def test_the_first_releases_four_files_load_as_they_did(tmp_path):
    result = saved(tmp_path, first_release_files())
    assert (result.version, result.findings.mistakes, result.findings.warnings) == (
        FIRST_RELEASE_VERSION,
        [],
        [],
    )


def test_one_named_file_replaces_its_own_list_and_keeps_the_others(tmp_path):
    world = saved(tmp_path, {"settings": [SOUND["relics"]]}).content
    assert [relic.name for relic in world.relics] == ["Ring"]
    assert (world.relic, world.events) == (dungeon().relic, dungeon().events)


def test_dice_traits_and_patterns_are_read_as_people_write_them():
    phases = [{"below": below, "text": "Now!", "pattern": "flurry"} for below in (30, "60")]
    change = {"damage": " D6 − 1", "gold": 3, "traits": "Winds up, poison", "phases": phases}
    change |= {"Rank": "Elite", "pattern": "Strike, strike, Wind up"}
    (foe,) = with_mine("monsters", change).content.elites
    assert (foe.damage, foe.gold) == (DiceFormula(1, 6, -1), DiceFormula(bonus=3))
    assert (foe.traits, foe.pattern) == (["winds_up", "poison"], ["strike", "strike", "wind_up"])
    assert [phase.below for phase in foe.phases] == [60, 30]


def test_a_boon_is_read_whole():
    change = {
        "class": "Mage",
        "bonuses": {"to": "Damage", "amount": "-2", "only": "wounded"},
        "reactions": [{"when": "kill", "do": "focus"}],
        "ability": {
            "focus": 2,
            "aim": "all",
            "by": "spell",
            "power": "2d6",
            "then": {"do": "heal"},
        },
    }
    assert with_mine("perks", change).content.perks == [
        Boon(
            name="Knack",
            icon="",
            bonuses=[Bonus("damage", -2, "wounded")],
            reactions=[Reaction("kill", "focus", 1)],
            hero_class="mage",
            ability=Ability(2, "all", "spell", DiceFormula(2, 6), [Change("heal", 1)]),
        )
    ]


MISTAKES = [
    ("monsters", {"damage": "2d0"}, "damage must be dice such as 2d6+1"),
    ("monsters", {"traits": ["flies"]}, "traits may hold poison, thief"),
    ("monsters", {"hp": 0}, "hp must be a whole number from 1"),
    ("monsters", {"pattern": ["strike", "smash"]}, "pattern[2] must be one of strike, flurry"),
    ("monsters", {"pattern": 3}, "pattern must be a list of steps, not 3"),
    ("monsters", {"pattern": ["guard"] * 13}, "pattern may have up to 12 steps, not 13"),
    ("monsters", {"pattern": ["summon"]}, "summons is missing"),
    ("monsters", {"phases": [{"below": 9, "text": "!", "pattern": "summon"}]}, "summons is"),
    ("monsters", {"summons": "guardian 1"}, "summons must name a common monster, not 'guardian 1'"),
    ("monsters", {"phases": [{"below": 9, "text": "!", "pattern": []}]}, "phases[1].pattern must"),
    ("monsters", {"phases": [{"below": 100, "text": "!", "pattern": "run"}]}, "phases[1].below"),
    ("monsters", {"phases": [{"below": 9, "text": "!", "pattern": "run"}] * 2}, "phases must each"),
    ("items", {"kind": "potion"}, "effect is missing"),
    ("items", {"kind": "armour"}, "power must be a plain number for armour"),
    ("items", {"power": "1d4-9"}, "power must be a plain number for armour, and never below 0"),
    ("rooms", {"kind": "attic"}, "kind must be one of monsters, guardian"),
    ("perks", {"class": "bard"}, "class must be one of warrior, rogue, mage, not 'bard'"),
    ("perks", {"bonuses": []}, "perk 'Knack' does nothing"),
    ("perks", {"bonuses": "ac"}, "bonuses must be a list of objects, not 'ac'"),
    ("perks", {"bonuses": ["ac"]}, "bonuses[1] must be an object, not 'ac'"),
    ("perks", {"bonuses": TOUGH * 7}, "bonuses may hold up to 6, not 7"),
    ("perks", {"ability": {"focus": 1}}, "ability.aim, ability.by are missing"),
    ("perks", {"ability": {"focus": 1, "aim": "one", "by": "nothing"}}, "ability.by is nothing"),
    ("relics", {"bonuses": [TOUGH[0] | {"only": "duel"}]}, "bonuses[1].only can limit a bonus to"),
    ("relics", {"bonuses": [TOUGH[0] | {"amount": 1.5}]}, "bonuses[1].amount must be a whole"),
    ("relics", {"bonuses": [TOUGH[0] | {"onyl": "duel"}]}, "bonuses[1].'onyl' is not one of"),
    ("relics", {"reactions": [{"when": "dawn", "do": "heal"}]}, "reactions[1].when must be one of"),
    ("relics", {"reactions": [{"when": "hit", "do": "burn", "amount": -1}]}, "reactions[1].amount"),
    ("tiers", {"class": "mage"}, "tier 'Grim' is for every hero"),
    ("events", {"answers": [LEAVE]}, "answers must offer at least 2, not 1"),
    ("events", {"answers": [LEAVE] * 5}, "answers may hold up to 4, not 5"),
    ("events", {"answers": [LEAVE] * 2}, "answers must each have a different label"),
    ("events", {"answers": [doing(a, do="gold", amount=-1) for a in "AB"]}, "answers all cost"),
    ("events", {"answers": [LEAVE, TRY | {"difficulty": None}]}, "answers[2].difficulty is"),
    ("events", {"answers": [LEAVE, TRY | {"test": None}]}, "answers[2].difficulty needs a test"),
    ("events", {"answers": [doing(do="burn"), TRY]}, "answers[1].success.changes[1].do cannot be"),
    ("events", {"answers": [doing(do="item", amount=99), TRY]}, "answers[1].success.changes[1].am"),
]  # fmt: skip


@pytest.mark.parametrize(("part", "change", "cause"), MISTAKES)
def test_a_mistake_names_its_file_entry_and_field(part, change, cause):
    (mistake,) = with_mine(part, change).findings.mistakes
    assert mistake.startswith(f"mine.json, line 1, entry 1: {cause}")


@pytest.mark.parametrize("part", ["perks", "relics", "tiers", "events"])
def test_a_name_is_used_once(part):
    (mistake,) = with_mine(part, {}, {}).findings.mistakes
    assert re.fullmatch(r"mine.json, .* entry 2: .* already used at mine.json, .* entry 1", mistake)


def test_a_relic_cannot_have_a_perks_name():
    files = {"a": [SOUND["perks"]], "b": [SOUND["relics"] | {"relic": "KNACK"}]}
    assert checked(LEAST_FILES | files).findings.mistakes == [
        "b.json, line 1, entry 1: relic 'KNACK' is already used at a.json, line 1, entry 1"
    ]


def test_two_monsters_of_one_name_still_load_with_a_warning():
    findings = with_mine("monsters", {}, {"depth": 2}).findings
    assert (findings.mistakes, len(findings.warnings)) == ([], 1)
    assert "entry 2: 'Foe' is also at mine.json" in findings.warnings[0]


def test_a_sixth_tier_is_refused():
    findings = with_mine("tiers", *({"tier": name} for name in "ABCDEF")).findings
    assert findings.mistakes == ["mine.json: there may be up to 5 tiers, not 6"]


def test_another_games_monsters_are_refused_with_every_missing_field(tmp_path):
    ogre = {"name": "Ogre", "hit_points": 59, "wisdom": 7, "languages": ["Giant"], "xp": 450}
    (mistake,) = saved(tmp_path, {"bestiary": [ogre | {"armor_class": 11}]}).findings.mistakes
    assert mistake.endswith("line 1, entry 1: depth, hp, ac, accuracy, damage, gold are missing")


def test_a_depth_that_could_not_be_played_is_refused():
    mistakes = checked(LEAST_FILES | {"monsters": LEAST_FILES["monsters"][:-1]}).findings.mistakes
    assert mistakes == ["The dungeon's files have no guardian for depth 4"]


def test_the_manuals_examples_load():
    settings, *lists = map(json.loads, re.findall(r"```json\n(.*?)```", MANUAL, re.S))
    files = LEAST_FILES | {"settings": settings} | dict(enumerate(lists))
    world = loaded(files)
    assert checked(files).findings.warnings == []
    assert all([world.elites, world.events, world.perks, world.relics, world.tiers])


def test_the_manuals_entries_can_be_added_to_the_shipped_lists():
    _, *lists, _tiers = map(json.loads, re.findall(r"```json\n(.*?)```", MANUAL, re.S))
    paths = (project.root() / "seed/dungeon").glob("*.json")
    shipped = {path.stem: json.loads(path.read_bytes()) for path in paths}
    findings = checked(shipped | dict(enumerate(lists))).findings
    assert (findings.mistakes, findings.warnings) == ([], [])


def test_the_manual_has_the_whole_vocabulary():
    kinds = [powers.Passive, powers.Trigger, powers.Outcome, powers.Condition]
    words = {word for kind in [*kinds, content.Step, content.Effect] for word in get_args(kind)}
    assert words - set(re.findall(r"`(\w+)`", MANUAL)) == set()


def test_the_seeds_events_try_every_score_about_as_often():
    events = dungeon().events
    assert len(events) >= 20
    assert all(any(answer.test for answer in event.answers) for event in events)
    tried = Counter(answer.test for event in events for answer in event.answers if answer.test)
    assert len(tried) == 4
    assert max(tried.values()) <= 1.5 * min(tried.values())
