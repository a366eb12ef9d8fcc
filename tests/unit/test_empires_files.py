import json

import pytest

from arcade_ops.admin import seeding
from chalicelib.games.empires.rules.content import Goods, Reward
from tests.support.empires import world

ENTRY = {
    "action": "Chart the salt marsh",
    "cost": {"peasants": 3, "coins": 18, "scrolls": 1},
    "rewards": {"coins": 25, "skill_points": {"Wisdom": 1}},
    "success_rate": {"Fear": 0.3, "Magic": 0.4, "Trading": 0.5, "Wisdom": 0.8},
    "time": 45,
}


@pytest.fixture
def check(tmp_path):
    def checked(content, name="easy_actions.json", encoding="utf-8"):
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        (tmp_path / name).write_text(text, encoding)
        (only,) = seeding.check([tmp_path / name])
        return only

    return checked


def test_the_shipped_files_have_no_mistake_or_warning():
    shipped = seeding.check([])
    assert len(shipped) >= 4  # a kind of content for each game
    for checked in shipped:
        assert checked.findings.mistakes + checked.findings.warnings == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_existing_level_file_loads_as_it_is(check, encoding):
    checked = check([ENTRY], encoding=encoding)
    (marsh,) = checked.content.levels["easy"]
    assert (marsh.id, marsh.cost, marsh.seconds) == ("chart-the-salt-marsh", Goods(3, 180, 1), 45)
    assert marsh.reward == Reward(Goods(coins=250), {"wisdom": 1})
    assert marsh.weights == {"fear": 30, "magic": 40, "trading": 50, "wisdom": 80}
    assert checked.content.levels["hard"] == world().levels["hard"]


@pytest.mark.parametrize(
    ("name", "level"),
    [("Medium.JSON", "medium"), ("level_3.json", "hard"), ("hard-2.json", "hard")],
)
def test_the_files_name_gives_its_level(check, name, level):
    assert len(check([ENTRY], name).content.levels[level]) == 1


def test_a_name_without_a_level_and_an_unknown_field_are_warnings(check):
    warnings = check([ENTRY | {"colour": "red"}], "mine.json").findings.warnings
    assert "mine.json: its name has no easy, medium or hard" in warnings[0]
    assert "entry 1: 'colour' is not a known field" in warnings[1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"time": 0}, "time must be a whole number from 1"),
        ({"time": None}, "time is missing"),
        ({"action": 7}, "action must be text"),
        ({"action": "a\ud800"}, "action holds a control character"),
        ({"cost": {"coin": 5}}, "cost.'coin' is not one of peasants, coins, scrolls"),
        ({"cost": {"coins": 0.25}}, "cost.coins must be from 0 to 1000000 in steps of 0.1"),
        ({"cost": {"peasants": -1}}, "cost.peasants must be a whole number"),
        ({"cost": [1]}, "cost must be an object, not a list"),
        ({"success_rate": {"Fear": 30}}, "success_rate.Fear must be from 0 to 1"),
        ({"rewards": {"skill_points": {"Luck": 1}}}, "rewards.skill_points.'Luck' is not one of"),
        ({"id": "chart-the-salt-marsh"}, "id 'chart-the-salt-marsh' belongs to an earlier"),
    ],
)
def test_a_mistake_names_its_file_entry_and_field(check, change, cause):
    text = f"[{json.dumps(ENTRY)},\n{json.dumps(ENTRY | change)}]"
    (mistake,) = check(text).findings.mistakes
    assert f"easy_actions.json, line 2, entry 2: {cause}" in mistake


def test_repeated_and_non_latin_titles_get_ids_of_their_own(check):
    entries = [ENTRY, ENTRY, ENTRY | {"action": "龍"}, ENTRY | {"action": "虎"}]
    ids = [each.id for each in check(entries).content.levels["easy"]]
    assert ids == ["chart-the-salt-marsh", "chart-the-salt-marsh-2", "adventure", "adventure-2"]


def test_a_level_that_costs_more_than_it_supplies_is_a_warning(check):
    findings = check([ENTRY] * 20).findings
    assert findings.mistakes == []
    assert "easy costs more than it can supply, by 40 peasants, 10 scrolls" in findings.warnings[0]


def test_starting_files_are_known_by_what_they_hold(check):
    assert check({"Peasants": "5", "coins": 2.5}, "a.json").content.start.goods == Goods(5, 25, 0)
    start = check({"Trading": 2, "skill_points": 4}, "b.json").content.start
    assert (start.skills, start.points) == ({"trading": 2}, 4)


def test_what_a_starting_file_holds_outweighs_its_name(check):
    start = check({"magic": 1, "unspent": 7}, "hard_resources.json").content.start
    assert (start.goods, start.skills, start.points) == (world().start.goods, {"magic": 1}, 7)
    assert check({"coins": 3}, "skills.json").content.start.goods == Goods(coins=30)
