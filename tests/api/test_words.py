import pytest

from arcade_ops.admin import seeding
from chalicelib.content import kinds
from chalicelib.content.kinds import Checked, ContentKind
from tests.support.checks import ok, problem
from tests.support.typer import API, load_words, send, start, words

FIVE = "word,level,points\n" + "".join(f"{w},1,7\n" for w in ["cat", "dog", "owl", "elk", "yak"])


def texts(api, **query):
    return [entry["word"] for entry in words(api, **query)]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_words_are_drawn_at_random_from_their_level_with_their_own_points(api, level):
    listed = {(e.word, e.level, e.points) for e in seeding.check([])[0].content if e.level == level}
    drawn = words(api, level=level, count=200)
    assert len({entry["word"] for entry in drawn}) == 200
    assert {tuple(entry.values()) for entry in drawn} <= listed
    assert drawn != words(api, level=level, count=200)


def test_excluded_words_are_never_drawn(api, tmp_path):
    load_words(tmp_path, FIVE)
    assert sorted(texts(api, level=1, exclude="CAT, dog,,nothing")) == ["elk", "owl", "yak"]
    assert texts(api, level=1, count=1, exclude="cat,dog,owl,elk") == ["yak"]
    assert texts(api, level=1, exclude="cat,dog,owl,elk,yak") == []


@pytest.mark.parametrize("query", ["", "level=", "level=0", "level=4", "level=two", "level=1.5"])
def test_a_bad_or_missing_level_is_named(api, query):
    assert "level" in problem(api.get(f"{API}/words?{query}"), 422, "invalid_field", "level")


@pytest.mark.parametrize("field", ["count=0", "count=201", "offset=-1"])
def test_other_bad_parameters_are_named(api, field):
    problem(api.get(f"{API}/words?level=1&{field}"), 422, "invalid_field", field.split("=")[0])


def test_a_runs_sequence_cannot_be_rerolled(api):
    run = {"level": 1, "run": start(api).ticket["id"]}
    first = texts(api, **run, count=60)
    assert texts(api, **run, count=60) == first
    assert texts(api, **run, count=20, offset=30) == first[30:50]
    assert texts(api, **run, count=3, exclude=first[1]) == [first[0], first[2], first[3]]
    assert texts(api, level=1, run=start(api).ticket["id"], count=60) != first
    problem(api.get(f"{API}/words", params=run | {"level": 2}), 422, "invalid_field", "level")
    problem(api.get(f"{API}/words?level=1&run=é'"), 404, "unknown_run")


def test_a_short_list_goes_round_again(api, tmp_path):
    load_words(tmp_path, FIVE)
    run = {"level": 1, "run": start(api).ticket["id"]}
    lap = texts(api, **run)
    assert texts(api, **run, offset=8) == lap[3:] + lap[:3]


def test_an_empty_level_says_so(api, tmp_path):
    load_words(tmp_path, FIVE)
    problem(api.post(f"{API}/runs", json={"player_name": "A", "level": 2}), 409, "level_empty")


def test_new_content_leaves_a_run_in_progress_alone(api, clock, tmp_path):
    game = start(api).shoot(5)
    load_words(tmp_path, FIVE)
    assert texts(api, level=1, run=game.ticket["id"], count=1) == [game.words[0][0]]
    assert ok(send(api, game, clock), 201)["score"] == game.score
    assert len(start(api).words) == 5


def test_a_load_that_fails_part_way_changes_nothing(api, tmp_path):
    (tmp_path / "w.csv").write_text(FIVE)
    (good,) = seeding.check([tmp_path / "w.csv"])
    broken = ContentKind("other", "", bool, print, str, store=lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        kinds.load([good, Checked(broken, [], "0" * 16, good.findings)], from_seed_folder=False)
    assert len(words(api, level=1, count=50)) == 50


def test_practice_favours_the_letters_that_this_player_misses(api, new_client, clock):
    game = start(api)
    while game.count("slip") < 3:
        word = game.wait(120).run.falling[0].text
        if "b" in word[1:] or "w" in word[1:] or "k" in word[1:]:
            due = next(i for i in range(1, len(word)) if word[i] in "bwk")
            game.type(word[:due] + "?\n")
        game.shoot()
    slipped = {event.word.text[event.amount] for event in game.events if event.kind == "slip"}
    ok(send(api, game, clock), 201)

    def share(game):
        return sum(bool(slipped & set(text)) for text, _ in game.words) / len(game.words)

    practice, strangers = start(api, mode="practice"), start(new_client(), mode="practice")
    assert (set(practice.ticket["focus"]), strangers.ticket["focus"]) == (slipped, "")
    assert share(practice) > 1.5 * share(strangers)
    assert ok(send(api, practice.shoot(10), clock), 201)["score"] == practice.score
