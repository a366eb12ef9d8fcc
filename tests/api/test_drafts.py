import pytest

from chalicelib.games.platformer import drafts
from chalicelib.stores import mysql
from tests.support.accounts import log_in, sign_up
from tests.support.checks import ok, problem

DRAFTS = "/api/platformer/drafts"
TEXT = "title: Hop\nlook: frost\nseconds: 60\n\n.@............F.\n################\n"


def make(api, text=TEXT):
    return f"{DRAFTS}/{ok(api.post(DRAFTS, json={'text': text}), 201)['id']}"


def titles(api):
    return [card["opening"]["title"] for card in ok(api.get(DRAFTS))["drafts"]]


def test_a_save_needs_the_latest_revision_and_can_be_repeated(api):
    assert titles(api) == []
    draft = make(api)
    unfinished = {"text": TEXT.replace("F", "["), "revision": 1}
    for _ in range(2):
        assert ok(api.patch(draft, json=unfinished))["revision"] == 2
    problem(api.patch(draft, json={"text": TEXT, "revision": 1}), 409, "stale_draft", "revision")
    kept = ok(api.get(draft))
    assert kept["text"] == unfinished["text"]
    assert kept["drawing"]["rows"][12:] == ["." * 16, ".@............[.", "#" * 16]

    for _ in range(2):
        ok(api.delete(draft))
    problem(api.patch(draft, json=unfinished), 404, "unknown_draft")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Dear diary", "Line 1"),
        (TEXT.replace("@", "é"), "Line 5: column 2"),
        (TEXT + "###", "Line 7"),
        (TEXT.replace("frost", "lunar"), "look must be one of"),
        (TEXT + ";" * 16_000, "16000"),
    ],
    ids=["prose", "tile", "row", "look", "size"],
)
def test_text_that_is_no_stage_file_is_refused_with_its_cause(api, text, said):
    reply = api.post(DRAFTS, json={"text": text})
    problem(reply, 422, "invalid_field", "text")
    assert said in reply.json()["detail"].replace(",000", "000")


def test_drafts_are_private_bounded_merged_exported_and_deleted(api, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DRAFTS", 1)
    sign_up(api)
    own = make(api, "stage: 4-1\r\n" + TEXT)
    problem(api.post(DRAFTS, json={"text": TEXT}), 409, "too_many_drafts")

    api.cookies.clear()
    make(api, TEXT.replace("Hop", "A guest’s"))
    problem(api.get(own), 404, "unknown_draft")
    problem(api.patch(own, json={"text": TEXT, "revision": 1}), 404, "unknown_draft")
    ok(api.delete(own))

    ok(log_in(api))
    assert sorted(titles(api)) == ["A guest’s", "Hop"]
    assert "A guest’s" in str(ok(api.get("/api/me/export"))).split("platformer_drafts")[1]
    ok(api.delete("/api/me"))
    assert mysql.column("SELECT id FROM platformer_drafts") == []
