from chalicelib.notices import store as notices
from chalicelib.operations import moderation
from chalicelib.stores import mysql
from tests.support.accounts import PASSWORD, sign_up
from tests.support.checks import ok


def waiting(api):
    return ok(api.get("/api/auth/visit")).get("notices", [])


def texts(api):
    return [notice["text"] for notice in waiting(api)]


def test_a_notice_stays_until_its_own_player_dismisses_it_even_if_banned(api, new_client):
    ada = ok(api.post("/api/auth/guest"))["id"]
    notices.tell(ada, "First", reason="Rude")
    (first,) = waiting(api)
    assert (first["text"], first["reason"]) == ("First", "Rude")
    ok((bob := new_client()).post("/api/auth/guest"))
    ok(bob.delete("/api/notices", params={"through": first["id"]}))
    assert (texts(api), texts(bob)) == (["First"], [])

    moderation.ban(ada, True)
    seen = waiting(api)[0]["id"]
    notices.tell(ada, "Came since")
    ok(api.delete("/api/notices", params={"through": seen}))
    assert texts(api) == ["Came since"]


def test_later_news_of_a_thing_replaces_the_earlier_and_few_are_kept(api):
    ada = ok(api.post("/api/auth/guest"))["id"]
    notices.tell(ada, "Hidden", about="stage")
    notices.tell(ada, "Back", about="stage")
    assert texts(api) == ["Back"]
    for number in range(notices.MOST_KEPT):
        notices.tell(ada, str(number))
    assert texts(api) == [str(number) for number in reversed(range(notices.MOST_KEPT))]


def test_notices_follow_a_guest_and_are_exported_and_erased(api, new_client):
    sign_up(new_client())
    notices.tell(ok(api.post("/api/auth/guest"))["id"], "Renamed")
    ok(api.post("/api/auth/login", json={"email": "ada@example.com", "password": PASSWORD}))
    assert texts(api) == ["Renamed"]
    assert ok(api.get("/api/me/export"))["records"]["notices"] == waiting(api)
    ok(api.delete("/api/me"))
    assert not mysql.column("SELECT id FROM notices")
