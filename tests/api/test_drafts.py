from base64 import b64encode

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


def send_file(api, data):
    return api.post(DRAFTS, json={"file": b64encode(data).decode()})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_is_read_however_notepad_saved_it(api, encoding):
    for title in ("Déjà vu", "Pip’s piñata"):
        text = TEXT.replace("Hop", title)
        made = ok(send_file(api, text.replace("\n", "\r\n").encode(encoding)), 201)
        kept = ok(api.get(f"{DRAFTS}/{made['id']}"))
        assert (kept["text"], kept["drawing"]["title"]) == (text, title)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "Line 1: a stage file begins"),
        (b"{\\rtf1 title: Hop}", "Line 1: this is a workbook, a document or an archive"),
        (TEXT.encode("utf-16") + b"#", "Line 7: the text is damaged"),
        (TEXT.encode() + b"###", "Line 7"),
        (TEXT.encode() + b";" * 16_000, "at most 16,000 characters"),
    ],
    ids=["empty", "wordpad", "cut", "row", "size"],
)
def test_a_file_that_is_no_stage_is_refused_with_its_cause(api, data, said):
    problem(reply := send_file(api, data), 422, "invalid_field", "file")
    assert said in reply.json()["detail"]


@pytest.mark.parametrize("body", [{}, {"text": TEXT, "file": ""}])
def test_a_draft_is_made_of_either_text_or_a_file(api, body):
    problem(api.post(DRAFTS, json=body), 422, "invalid_field", "text")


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
