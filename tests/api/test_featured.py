"""Featuring creations in the hall."""

import pytest

from arcade_ops.local import backend
from chalicelib.arcade import in_force
from chalicelib.arcade.models import Settings
from chalicelib.operations import audit, creations, moderation
from tests.support import typer
from tests.support.checks import at_once, ok, problem
from tests.support.commands import in_process
from tests.support.doodles import as_member
from tests.support.staff import CONSOLE, as_owner

FEATURED = f"{CONSOLE}/featured"


@pytest.fixture
def olive(api):
    return as_owner(api)


@pytest.fixture
def ada(new_client):
    return as_member(new_client(), "Ada")


def set_listed(author, id, listed):
    ok(author.patch(f"/api/creations/{id}", json={"listed": listed}))


def listed_words(author, title="Farm animals"):
    id = ok(author.post(f"{typer.API}/lists", json={"title": title, "text": "cow"}), 201)["id"]
    set_listed(author, id, True)
    return id


def feature(api, link):
    return api.post(FEATURED, json={"link": link})


def in_hall(api):
    return [each["title"] for each in ok(api.get("/api/hall"))["featured"]]


def found(api, text):
    candidates = ok(api.get(f"{FEATURED}/candidates", params={"text": text}))["candidates"]
    return [each["creation"]["title"] for each in candidates if not each["obstacle"]]


def logged():
    entries = reversed(audit.page(None).entries)
    return [(e.action, e.actor, e.player, e.detail) for e in entries if "feature" in e.action]


def test_it_is_found_by_title_or_link_featured_once_and_taken_out(olive, ada, new_client):
    id = listed_words(ada)
    link = f"https://arcade.example/cybertyper/list/{id}?from=chat"
    assert found(olive, " ANIM") == found(olive, link) == ["Farm animals"]
    assert found(olive, "spring") == ["Spring Fling"]
    assert "Farm animals" in found(olive, "")
    assert found(olive, "https://arcade.example/" + "x" * 300) == []
    problem(feature(olive, "Farm animals"), 404, "unknown_creation")
    for _ in range(2):
        ok(feature(olive, link))
    assert in_hall(ada) == ["Farm animals"]
    assert ada.get("/api/hall").text == new_client().get("/api/hall").text
    for _ in range(2):
        ok(olive.delete(f"{FEATURED}/{id}"))
    assert in_hall(ada) == []
    assert logged() == [(act, "Olive", "Ada", "Farm animals") for act in ("feature", "unfeature")]


def test_what_strangers_may_not_find_is_neither_shown_nor_featured(olive, ada):
    id = listed_words(ada)
    ok(feature(olive, id))
    obstacles = {
        "private": lambda on: set_listed(ada, id, not on),
        "hidden": lambda on: creations.hide(id, "Rude") if on else creations.unhide(id),
        "banned": lambda on: moderation.ban("Ada", on),
        "turned off": lambda on: in_force.keep(Settings(games_off=("cybertyper",) * on)),
        "does not list": lambda on: in_force.keep(Settings(listing=not on)),
    }
    for cause, switch in obstacles.items():
        switch(True)
        assert in_hall(olive) == [], cause
        assert "Farm animals" not in found(olive, "farm") + found(olive, id)
        assert cause in ok(olive.get(FEATURED))["featured"][0]["obstacle"]
        assert cause in problem(feature(olive, id), 409, "cannot_feature")
        switch(False)
        assert in_hall(olive) == ["Farm animals"], cause


def test_the_arcades_own_can_be_featured_when_players_cannot_list(olive):
    in_force.keep(Settings(listing=False))
    (only,) = ok(olive.get(f"{FEATURED}/candidates?text=spring"))["candidates"]
    ok(feature(olive, only["creation"]["id"]))
    assert in_hall(olive) == ["Spring Fling"]


def test_deleting_it_or_its_author_frees_its_place(olive, ada):
    first, second = listed_words(ada), listed_words(ada, "Zoo")
    for id in (first, second):
        ok(feature(olive, id))
    assert in_hall(olive) == ["Zoo", "Farm animals"]
    ok(ada.delete(f"/api/creations/{first}"))
    assert in_hall(olive) == ["Zoo"]
    ok(ada.delete("/api/me"))
    assert in_hall(olive) == ok(olive.get(FEATURED))["featured"] == []
    assert logged() == [("feature", "Olive", None, None)] * 2


def test_presses_at_once_do_not_overfill_the_hall(olive, ada):
    ids = [listed_words(ada, f"Week {n}") for n in range(6)]
    replies = at_once(lambda id: feature(olive, id), ids)
    assert [each.json()["code"] for each in replies if each.is_error] == ["hall_full"] * 2
    assert len(in_hall(olive)) == len(logged()) == 4


def test_the_command_line_does_the_same(ada, database_urls, tmp_path):
    def admin(*words):
        with backend.configured(database_urls):
            return in_process("admin", *words, "--data", tmp_path).stdout

    id = listed_words(ada)
    admin("feature", id)
    assert in_hall(ada) == ["Farm animals"]
    assert admin("featured") == f"{id}  word-list  Farm animals  Ada  Shown.\n"
    admin("unfeature", id)
    assert (in_hall(ada), len(logged())) == ([], 2)
