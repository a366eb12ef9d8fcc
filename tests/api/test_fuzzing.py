import re
import subprocess
import sys
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from chalicelib.games.platformer.judging import judge
from chalicelib.games.platformer.models import HopperLog
from chalicelib.games.platformer.rules import replay, setup
from chalicelib.runs.finishing import BadLog
from tests.support import dungeon, empires, hopper, typer
from tests.support.accounts import sign_up
from tests.support.checks import ok, problem

CHECKS = "not_a_server_error,response_schema_conformance,content_type_conformance"
HOSTILE = ["<img src=x onerror=1>", "\"'; DROP --", '{"$where":1}', "=1+1", "%s ${x} \\"]


@pytest.mark.parametrize("signed_in", [False, True])
def test_no_generated_request_gets_a_5xx_or_a_reply_off_its_schema(
    arcade, api, mailbox, tmp_path, signed_in, full
):
    options = [
        "--max-examples",
        "50" if full else "4",
        "--phases",
        "coverage,fuzzing" if full else "fuzzing",
    ]
    if signed_in:
        sign_up(api)
        empires.found(api)
        options += ["--header", "Cookie: {}={}".format(*next(iter(api.cookies.items())))]
        for ends_the_login in ("post_api_auth_logout", "delete_api_me"):
            options += ["--exclude-operation-id", ends_the_login]
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{arcade}/api/openapi.json"]
    done = subprocess.run(
        [
            *command,
            "--checks",
            CHECKS,
            "--seed",
            "1",
            "--generation-database",
            "none",
            "--suppress-health-check",
            "all",
            *options,
        ],
        cwd=tmp_path,
        env={"NO_COLOR": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr
    assert int(re.search(r"Tested: (\d+)", done.stdout)[1]) >= 50
    if signed_in:  # or the rest of the requests were a stranger's
        assert ok(api.get("/api/me"))["nickname"] == "Ada"


@given(st.lists(st.tuples(st.integers(1, 200), st.integers(0, 15)), max_size=8))
def test_any_platformer_log_is_scored_if_and_only_if_it_stops_as_the_run_ends(opening):
    stage = replace(hopper.stages()["1-3"], seconds=3)
    endless = [*opening, (2000, 0)]
    world = setup.new_world(stage.rows, stage.seconds, 1, False)
    replay.play(world, endless)

    def judged(length):
        held = [buttons for ticks, buttons in endless for _ in range(ticks)][:length]
        inputs = [(len(list(same)), buttons) for buttons, same in groupby(held)]
        return judge(stage, HopperLog(inputs), seed=1, assist=False, rules=world.rules)

    verdict = judged(world.tick)
    assert (verdict.score, verdict.summary.ticks) == (world.score, world.tick)
    with pytest.raises(BadLog, match=f"stops at tick {world.tick - 1},"):
        judged(world.tick - 1)
    with pytest.raises(BadLog, match=f"ends at tick {world.tick},"):
        judged(world.tick + 1)


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_stays_text_everywhere(api, clock, log_lines, name):
    name = name[:20]
    ok(typer.send(api, typer.start(api, name).shoot(), clock), 201)
    race = ok(api.post("/module_c/api/races", json={"player_name": name, "level": 1}), 201)
    hero = dungeon.start(api, name)["hero"]
    assert typer.ranking(api)[0]["player_name"] == race["racers"][0]["name"] == hero["name"] == name
    exported = ok(api.get("/api/me/export"))["records"]
    assert exported["races"][0]["name"] == exported["dungeon_runs"][0]["summary"]["name"] == name
    assert len(log_lines) >= 5
    assert not any(name in str(value) for line in log_lines for value in line.values())


def test_a_line_break_in_a_name_never_survives(api):
    assert dungeon.start(api, "a\r\nb")["hero"]["name"] == "a b"
    reply = api.post("/module_c/api/races", json={"player_name": "a\r\nb", "level": 1})
    problem(reply, 422, "invalid_field", "player_name")


def test_a_line_break_or_a_huge_query_in_an_address_gets_a_problem(api):
    problem(api.get("/api/dungeon/replays/a%0Ab"), 404, "no_replay")
    problem(api.get("/api/auth/nickname", params={"nickname": "é" * 3000}), 422, "invalid_field")
