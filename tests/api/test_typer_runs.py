import pytest

from chalicelib.jobs import sweep
from chalicelib.runs import results
from chalicelib.stores import mongo, mysql
from tests.support.checks import at_once, ok, problem
from tests.support.typer import API, ranking, send, start


def plain(api, name, score, max_combo=1, **options):
    body = {"player_name": name, "score": score, "max_combo": max_combo}
    return api.post(f"{API}/ranking", json=body, **options)


def test_a_finished_run_is_replayed_recorded_and_ranked(api, clock):
    game = start(api, level=2).shoot(21).type("oops\n").miss(10)
    record = ok(send(api, game, clock), 201)
    assert (record["score"], record["max_combo"], record["verified"]) == (game.score, 21, True)
    assert record["wpm"] == round(21 / (game.run.tick / 3600), 1)
    assert record["accuracy"] == round(21 / 22, 4)
    (row,) = ranking(api)
    assert (row["rank"], row["player_name"], row["score"]) == (1, "Ada", game.score)
    result = results.find(record["id"])
    assert (result.game, result.score, result.achieved_at) == ("cybertyper", game.score, clock.now)
    with mongo.database() as database:
        replay = database.replays.find_one({"_id": record["id"]})
    assert (replay["inputs"], replay["seed"]) == (game.log, game.ticket["seed"])


def test_a_raised_score_is_ignored_and_logged(api, clock, log_lines):
    game = start(api).shoot(2)
    record = ok(send(api, game, clock, score=99999, max_combo=500, player_name="Eve"), 201)
    assert (record["score"], record["max_combo"], record["player_name"]) == (game.score, 2, "Ada")
    assert log_lines[-1]["disagreement"] == {"claimed": 99999, "replayed": game.score}


def test_an_invented_word_earns_nothing(api, clock):
    game = start(api).shoot()
    honest = game.score
    game.type(f"xyzzyx\n{game.words[50][0]}\n")
    assert ok(send(api, game, clock, score=500), 201)["score"] == honest


def test_someone_elses_log_earns_next_to_nothing(api, clock):
    original, copy = start(api).shoot(30), start(api)
    original.ticket = copy.ticket
    assert ok(send(api, original, clock), 201)["score"] < original.score / 10


def test_a_ticket_counts_once(api, clock):
    game = start(api).shoot(2)
    first = ok(send(api, game, clock), 201)
    assert ok(send(api, game, clock), 201) == first
    problem(send(api, game.shoot(5), clock), 409, "ticket_used")
    assert [row["score"] for row in ranking(api)] == [first["score"]]


def test_of_rival_logs_sent_at_once_one_stands_with_its_own_replay(api, clock):
    game = start(api)
    logs = [{**game.shoot().log, "gaps": list(game.gaps)} for _ in range(8)]
    clock.advance(minutes=1)
    body = {"run": game.ticket["id"]}
    replies = at_once(lambda log: api.post(f"{API}/ranking", json=body | {"inputs": log}), logs)
    statuses = [reply.status_code for reply in replies]
    assert sorted(statuses) == [201] + [409] * 7
    with mongo.database() as database:
        assert database.replays.find_one()["inputs"] == logs[statuses.index(201)]
    assert len(ranking(api)) == 1


def test_more_play_than_elapsed_time_is_refused(api, clock):
    game = start(api).shoot(16)
    clock.advance(seconds=28)
    assert "30 s of play" in problem(send(api, game), 422, "log_too_long")
    assert ranking(api) == []
    clock.advance(seconds=2)
    ok(send(api, game), 201)


def test_a_ticket_allows_three_refused_logs(api, clock):
    game = start(api).shoot(16)
    for _ in range(3):
        problem(send(api, game), 422, "log_too_long")
    problem(send(api, game, clock), 409, "too_many_attempts")


def test_a_ticket_expires_after_a_week_and_is_swept_later(api, clock):
    in_time, late = start(api).shoot(), start(api).shoot()
    clock.advance(days=7, seconds=-1)
    ok(send(api, in_time), 201)
    clock.advance(seconds=1)
    problem(send(api, late), 410, "ticket_expired")
    clock.advance(days=8)
    sweep.run_jobs()
    assert mysql.column("SELECT id FROM tickets") == []
    assert len(ranking(api)) == 1


def test_only_its_player_can_finish_a_run(api, new_client, clock):
    game, other = start(api).shoot(), new_client()
    problem(send(other, game, clock), 401, "sign_in_required")
    ok(other.post("/api/auth/guest"))
    problem(send(other, game), 404, "unknown_run")
    ok(send(api, game), 201)


@pytest.mark.parametrize(
    "inputs",
    [
        {"ticks": 10, "keys": "ab", "gaps": [1]},
        {"ticks": 10, "keys": "a", "gaps": [11]},
        {"ticks": 216_001, "keys": "", "gaps": []},
    ],
)
def test_an_impossible_log_is_refused(api, clock, inputs):
    game = start(api)
    clock.advance(hours=2)
    problem(send(api, game, inputs=inputs), 422, "bad_log", "inputs")


def test_a_page_with_other_rules_is_told_to_reload(api):
    body = {"player_name": "Ada", "level": 1, "rules_version": 0}
    assert "Reload" in problem(api.post(f"{API}/runs", json=body), 409, "rules_changed")


def test_the_top_five_is_highest_first_and_earlier_first_on_a_tie(api, clock):
    for name, score in zip("ABCDEFG", [10, 50, 24.5, 50, 5, 70, 24.5], strict=True):
        ok(plain(api, name, score), 201)
    rows = [(row["rank"], row["player_name"], row["score"]) for row in ranking(api)]
    assert rows == [(1, "F", 70), (2, "B", 50), (3, "D", 50), (4, "C", 24.5), (5, "G", 24.5)]


def test_classic_has_a_row_for_each_run_of_any_level_and_other_modes_stay_out(api, clock):
    for level, mode in [(1, "classic"), (3, "classic"), (2, "overdrive"), (2, "practice")]:
        ok(send(api, start(api, level=level, mode=mode).shoot(3), clock), 201)
    assert [row["level"] for row in ranking(api)] == [3, 1]
    assert [row["level"] for row in ranking(api, mode="overdrive")] == [2]


def test_a_plain_record_is_unverified_and_not_a_result(api, clock):
    ok(send(api, start(api).shoot(), clock), 201)
    assert ok(plain(api, "Curl", 9000, 12), 201)["verified"] is False
    assert [(row["max_combo"], row["verified"]) for row in ranking(api)] == [(12, False), (1, True)]
    assert [(row["rank"], row["player_name"]) for row in ranking(api, verified=True)] == [
        (1, "Ada")
    ]
    assert len(mysql.column("SELECT run_id FROM results")) == 1


def test_a_run_with_no_points_takes_no_rank_though_a_plain_record_does(api, clock):
    assert ok(send(api, start(api).miss(), clock), 201)["score"] == 0
    ok(plain(api, "Curl", 0), 201)
    assert [(row["rank"], row["player_name"]) for row in ranking(api)] == [(1, "Curl")]


def test_a_plain_record_repeated_with_its_key_is_stored_once(api):
    for key in ("one", "one", "two"):
        ok(plain(api, "Curl", 5, headers={"Idempotency-Key": key}), 201)
    assert len(ranking(api)) == 2


def test_with_open_ranking_off_only_runs_get_in(api, clock, configure):
    configure(ARCADE_OPEN_RANKING="off")
    assert "ARCADE_OPEN_RANKING" in problem(plain(api, "Curl", 5), 403, "open_ranking_off")
    ok(send(api, start(api).shoot(), clock), 201)


@pytest.mark.parametrize(
    ("field", "value"),
    [("score", v) for v in (-1, "9", None, 1.25, 1e30, True)]
    + [("max_combo", v) for v in (-1, 1.5, None)],
)
def test_a_bad_plain_record_names_its_field(api, field, value):
    body = {"player_name": "A", "score": 1, "max_combo": 1, field: value}
    problem(api.post(f"{API}/ranking", json=body), 422, "invalid_field", field)


@pytest.mark.parametrize(
    "name", ["星のカイ", "Zoë 🚀", "نگار\u200cها", "𝒳" * 20, "<b>'\"%s\\", "$where", "=1+1"]
)
def test_a_name_in_any_script_comes_back_as_typed(api, clock, name):
    ok(send(api, start(api, name=f" {name} ").shoot(), clock), 201)
    assert ranking(api)[0]["player_name"] == name


@pytest.mark.parametrize("name", ["", "   ", "x" * 21, "a\nb", "a\0", "\u202eabc", "\u3164", 7])
def test_a_bad_name_is_refused(api, name):
    reply = api.post(f"{API}/runs", json={"player_name": name, "level": 1})
    detail = problem(reply, 422, "invalid_field", "player_name")
    assert "player_name" not in detail or not isinstance(name, str)
    problem(plain(api, name, 1), 422, "invalid_field", "player_name")
