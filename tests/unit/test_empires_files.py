import json
import re

import pytest
from msgspec.structs import replace

from arcade_ops import project
from arcade_ops.admin import seeding
from chalicelib.content.files import Findings, SeedFile
from chalicelib.games.empires.rules.content import Answer, Building, Goods, Reward, Storey
from chalicelib.games.empires.rules.powers import PHRASES
from chalicelib.games.empires.seed_files import WORLD_FILES
from tests.support.empires import Reign, world

ENTRY = {
    "action": "Chart the salt marsh",
    "cost": {"peasants": 3, "coins": 18, "scrolls": 1},
    "rewards": {"coins": 25, "skill_points": {"Wisdom": 1}},
    "success_rate": {"Fear": 0.3, "Magic": 0.4, "Trading": 0.5, "Wisdom": 0.8},
    "time": 45,
}

STOREY = {"cost": {"coins": 30}, "effects": {"peasants_a_minute": 1}}
FARM = {"building": "Home farms", "levels": [STOREY]}
FREE = {"label": "Sell it"}
EGG = {"dilemma": "Egg", "text": "It is warm.", "answers": [FREE]}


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


@pytest.mark.parametrize(
    ("given", "key"),
    [({"peasants": None, "coins": 5}, "peasants"), ({"Magic": 1, "Fear": " "}, "Fear")],
)
def test_a_starting_file_with_a_blank_loads_with_a_warning(check, given, key):
    findings = check(given, "a.json").findings
    assert not [each for each in findings.mistakes if key in each]
    assert [each for each in findings.warnings if f"{key} has no value" in each]


def test_a_blank_at_any_depth_of_an_entry_loads_with_a_warning(check):
    entry = ENTRY | {"cost": {"coins": None}, "story": "", "mine": None}
    findings = check([entry]).findings
    assert findings.mistakes == []
    assert [each.split("entry 1: ")[1] for each in findings.warnings if "no value" in each] == [
        "story has no value, and is read as left out",
        "cost.coins has no value, and is read as left out",
    ]
    farm = FARM | {"levels": [STOREY | {"after": None}]}
    assert "levels[1].after has no value" in check([farm], "a.json").findings.warnings[0]


def test_a_choice_may_be_typed_in_full_width_letters(check):
    usual, wide = (check([EGG | {"level": level}], "a.json") for level in ("hard", "Ｈａｒｄ"))
    assert (wide.findings.mistakes, wide.version) == ([], usual.version)


def test_what_a_starting_file_holds_outweighs_its_name(check):
    start = check({"magic": 1, "unspent": 7}, "hard_resources.json").content.start
    assert (start.goods, start.skills, start.points) == (world().start.goods, {"magic": 1}, 7)
    assert check({"coins": 3}, "skills.json").content.start.goods == Goods(coins=30)


def test_level_files_with_no_newer_field_play_to_the_end(tmp_path):
    files = [tmp_path / f"level_{number}.json" for number in (1, 2, 3)]
    for file in files:
        file.write_text(json.dumps([ENTRY] * 2))
    (checked,) = seeding.check(files)
    reign = Reign(content=checked.content)
    reign.win()
    assert sum(entry.kind == "success" for entry in reign.ledger) == 6


def test_a_building_is_known_by_what_it_holds_and_replaces_only_the_buildings(check):
    higher = {"after": 3, "points": "8", "cost": {"Coins": 2.5}, "effects": {"Chance": -2}}
    checked = check([FARM | {"skill": "Fear", "levels": [STOREY, higher]}], "hard.json")
    storeys = [
        Storey(Goods(coins=300), {"peasants_a_minute": 1}, after=0, points=0),
        Storey(Goods(coins=25), {"chance": -2}, after=3, points=8),
    ]
    farm = Building("home-farms", "Home farms", "", "home-farms", "fear", storeys)
    assert checked.content == replace(world(), buildings=[farm])
    assert checked.findings.warnings == []


def test_a_dilemma_is_known_by_what_it_holds_and_may_follow_another(check):
    keep = {"label": "Keep it", "outcome": "It hatches.", "skill": "Magic", "points": 5}
    keep |= {"cost": {"scrolls": 1}, "rewards": {"skill_points": 2}, "effects": {"plots": 1}}
    sequel = EGG | {"dilemma": "Drake", "level": "Medium", "follows": {"id": "egg", "answer": 2}}
    egg, drake = check([EGG | {"answers": [FREE, keep]}, sequel]).content.dilemmas.values()
    terms = Goods(scrolls=1), Reward(points=2), {"plots": 1}, "magic", 5
    assert egg.answers[1] == Answer("Keep it", "It hatches.", *terms)
    assert (egg.level, drake.level, drake.follows) == ("easy", "medium", ("egg", 2))


@pytest.mark.parametrize(
    ("sound", "change", "cause"),
    [
        (FARM, {"levels": []}, "levels must hold from 1 to 3"),
        (FARM, {"levels": [STOREY] * 4}, "levels may hold up to 3, not 4"),
        (FARM, {"levels": [STOREY] * 2}, "levels repeat an effect"),
        (FARM, {"levels": [STOREY | {"cost": {}}]}, "levels[1].cost must hold something"),
        (FARM, {"levels": [STOREY | {"effects": {}}]}, "levels[1].effects must hold something"),
        (FARM, {"levels": [STOREY | {"effects": {"luck": 1}}]}, "levels[1].effects.'luck' is not"),
        (FARM, {"levels": [STOREY | {"effects": {"plots": 0.5}}]}, "levels[1].effects.plots must"),
        (FARM, {"levels": [STOREY | {"points": 1}]}, "skill is missing"),
        (FARM, {"skill": "Luck"}, "skill must be"),
        (FARM, {"id": "home-farms"}, "id 'home-farms' belongs to an earlier building"),
        (EGG, {"answers": [FREE | {"cost": {"coins": 1}}]}, "answers must hold one that costs no"),
        (EGG, {"answers": [FREE | {"skill": "Fear", "points": 1}]}, "answers must hold one that"),
        (EGG, {"answers": [FREE, FREE | {"points": 1}]}, "answers[2].skill is missing"),
        (EGG, {"answers": [FREE] * 6}, "answers may hold up to 5"),
        (EGG, {"follows": {"id": "egg-2", "answer": 1}}, "follows.id 'egg-2' is not that of a"),
        (EGG, {"follows": {"id": "egg", "answer": 2}}, "follows.answer must be"),
        (EGG, {"level": "expert"}, "level must be"),
    ],
)
def test_a_mistake_in_a_building_or_dilemma_names_its_place(check, sound, change, cause):
    text = f"[{json.dumps(sound)},\n{json.dumps(sound | change)}]"
    (mistake,) = check(text, "mine.json").findings.mistakes
    assert f"mine.json, line 2, entry 2: {cause}" in mistake


@pytest.mark.parametrize(("entry", "most"), [(FARM, 24), (EGG, 200)])
def test_there_may_be_only_so_many(check, entry, most):
    (mistake,) = check([entry] * (most + 1)).findings.mistakes
    assert f"there may be up to {most}" in mistake


def test_the_docs_examples_load_and_their_table_has_every_effect(check):
    page = (project.root() / "docs/operators/empires-content.md").read_text()
    examples = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    assert [check(each).findings.mistakes for each in examples] == [[]] * 3
    assert set(re.findall(r"`(\w+)`", page.partition("## Effects")[2])) == set(PHRASES)


def test_buildings_and_dilemmas_may_be_left_out():
    paths = (project.root() / "seed/empires").glob("*.json")
    files = [SeedFile(path.name, path.read_bytes()) for path in paths]
    needed = [file for file in files if file.stem not in ("buildings", "dilemmas")]
    parsed = WORLD_FILES.parse(needed, findings := Findings())
    assert (parsed, findings.mistakes) == (replace(world(), buildings=[], dilemmas={}), [])
