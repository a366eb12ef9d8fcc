"""`GET /module_c/api/progress`, and the sums that are kept for it."""

import pytest

from arcade_ops.bench import counting
from chalicelib import catalog
from chalicelib.games.cybertyper.progress import service as progress
from chalicelib.jobs import sweep
from chalicelib.operations import moderation
from chalicelib.stores import migrations, mysql
from tests.support import typer
from tests.support.accounts import log_in, sign_up
from tests.support.checks import ok
from tests.support.typer_history import typed


def read(api):
    return ok(api.get(f"{typer.API}/progress"))


def test_a_stranger_has_none_and_is_not_made_a_guest(api):
    empty = read(api)
    assert empty.pop("total") == {"runs": 0, "seconds": 0, "wpm": None, "accuracy": None}
    assert not any(empty.values())
    assert not api.cookies


def test_a_guests_run_is_counted_once_and_names_what_practice_drills(api, clock):
    game = typer.start(api, level=2).shoot(3)
    while not game.run.falling:
        game.wait()
    word = game.run.falling[0].text
    game.type(word[:2] + "9\b" + word[2:] + "\n")
    record = ok(typer.send(api, game, clock), 201)
    ok(typer.send(api, game), 201)
    shown = read(api)
    letters = sum(len(event.word.text) for event in game.events if event.kind == "hit")
    assert shown["total"] == {
        "runs": 1,
        "seconds": round(game.run.tick / 60),
        "wpm": shown["runs"][0]["wpm"],
        "accuracy": round(letters / (letters + 1), 4),
    }
    assert shown["runs"][0]["wpm"] == record["standard_wpm"] != record["wpm"]
    assert shown["slips"] == {word[2]: 1}
    assert shown["focus"] == word[2] == typer.start(api, mode="practice").ticket["focus"]
    (best,) = shown["bests"]
    assert (best["discipline"], best["score"]) == ("classic-2", record["score"])
    ok(api.get(f"{typer.API}/replays/{best['run']}"))


def test_practice_passes_over_slips_that_its_words_could_not_drill(api):
    typed(sign_up(api)["id"], slips={"ж": 9, " ": 8, "7": 7, "q": 1})
    assert read(api)["focus"] == "q" == typer.start(api, mode="practice").ticket["focus"]


@pytest.mark.parametrize(
    "unmeasured",
    [
        {"standard_wpm": None},
        {"standard_wpm": 200, "words": 2},
        {"standard_wpm": 5, "seconds": 60, "ticks": 3599},
        {"standard_wpm": 400, "suspicion": "too fast", "status": "unranked"},
    ],
)
def test_a_run_without_a_sound_speed_counts_for_all_but_wpm(api, unmeasured):
    ada = sign_up(api)["id"]
    typed(ada, 2, **unmeasured)
    typed(ada, 1, standard_wpm=40, seconds=60)
    shown = read(api)
    assert shown["total"] == {"runs": 2, "seconds": 120, "wpm": 40, "accuracy": 0.9}
    assert (
        [run["wpm"] for run in shown["runs"]] == [day["wpm"] for day in shown["days"]] == [None, 40]
    )


def test_the_sums_follow_a_merge_and_a_removal_and_equal_the_migrations(api, new_client):
    ada, guest = sign_up(new_client())["id"], ok(api.post("/api/auth/guest"))["id"]
    typed(ada, 1, standard_wpm=30)
    typed(guest, 1, standard_wpm=41, slips={})
    typed(guest, 0, standard_wpm=50)
    typed(ada, 0, standard_wpm=350, status="held")
    typed(ada, 0, letters={}, slips={})
    removed = typed(ada, 3, standard_wpm=290)
    ok(log_in(api))
    assert read(api)["total"]["runs"] == 4
    moderation.remove_score(removed)
    sweep.run_jobs()
    shown = read(api)
    assert shown["days"] == [
        {"day": "2026-03-03", "runs": 2, "seconds": 120, "wpm": 35.5, "accuracy": 0.9474},
        {"day": "2026-03-04", "runs": 1, "seconds": 60, "wpm": 50, "accuracy": 0.9},
    ]
    assert (shown["total"]["runs"], len(shown["runs"]), shown["slips"]) == (3, 3, {"e": 20})
    assert len(ok(api.get("/api/me/export"))["records"]["typing_tallies"]) == 3
    for _ in range(2):
        mysql.execute("UPDATE cybertyper_tallies SET runs = 99")
        mysql.execute("DELETE FROM migrations WHERE name LIKE '%%first_tallies.py'")
        migrations.migrate(catalog.SCHEMAS)
        assert read(api) == shown


def test_the_rows_read_do_not_grow_and_the_total_still_covers_everything(api, monkeypatch):
    monkeypatch.setattr(progress, "DAYS_SHOWN", 10)
    monkeypatch.setattr(progress, "RUNS_SHOWN", 10)
    ada, rows = sign_up(api)["id"], []
    for days in (range(15), range(15, 90)):
        with mysql.transaction():
            for days_ago in days:
                typed(ada, days_ago, standard_wpm=60)
        shown = read(api)
        assert (shown["total"]["runs"], len(shown["days"])) == (days.stop, 10)
        rows.append(counting.rows_read(lambda: read(api)))
    assert 20 < rows[1] <= 1.3 * rows[0]
