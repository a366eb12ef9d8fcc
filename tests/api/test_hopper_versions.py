from arcade_ops.admin import seeding
from chalicelib.content import kinds
from tests.support.checks import problem
from tests.support.hopper import start

WINGED = f"stage: 1-1\ntitle: Up\nlook: frost\nseconds: 60\n\n.@.W.*........F.\n{'#' * 16}\n"


def test_a_page_from_before_wings_cannot_start_a_stage_that_has_them(api, tmp_path):
    assert start(api, rules_versions=[1])["rules_version"] == 1
    (tmp_path / "up.txt").write_text(WINGED)
    kinds.load(seeding.check([tmp_path / "up.txt"]), from_seed_folder=False)
    refused = api.post("/api/platformer/runs", json={"stage": "1-1", "rules_versions": [1]})
    problem(refused, 409, "rules_changed")
    assert start(api, rules_versions=[1, 2])["rules_version"] == 2
