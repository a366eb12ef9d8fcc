import pytest

from chalicelib.accounts import players
from chalicelib.operations import audit, dispatch, roles
from chalicelib.problems import Problem
from tests.support.accounts import everything, registered, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.staff import CONSOLE, as_moderator, as_owner

STAFF, LOG = f"{CONSOLE}/staff", f"{CONSOLE}/log"


def staff(api):
    return [(each["nickname"], each["role"]) for each in ok(api.get(STAFF))["staff"]]


def log(api):
    entries = ok(api.get(LOG))["entries"]
    return [(e["actor"], e["shell_login"], e["action"], e["player"]) for e in entries]


def test_an_owner_appoints_and_removes_a_moderator_and_the_log_says_who_did(api, new_client):
    sign_up(api, "Olive")
    sign_up(ada := new_client())
    grant = {"do": "Grant", "nickname": "olive", "role": "owner", "by": "pat"}
    assert dispatch.handle(grant) == dispatch.handle(grant) == {"result": "Olive"}
    ok(api.post(STAFF, json={"nickname": " ada "}))
    assert staff(api) == [("Olive", "owner"), ("Ada", "moderator")]
    assert ok(ada.get("/api/me"))["role"] == "moderator"
    ok(api.delete(f"{STAFF}/Ada"))
    assert ok(ada.get("/api/me"))["role"] is None
    assert log(api) == [
        ("Olive", None, "revoke_role", "Ada"),
        ("Olive", None, "make_moderator", "Ada"),
        (None, "pat", "make_owner", "Olive"),
    ]
    problem(api.post(STAFF, json={"nickname": "Nobody"}), 404, "unknown_player")


def test_the_last_owner_goes_only_by_force(api, new_client):
    as_owner(api)
    as_moderator(new_client())
    players.set_banned(ok(as_owner(new_client(), "Banned").get("/api/me"))["id"], True)
    problem(api.delete(f"{STAFF}/Olive"), 409, "last_owner")
    problem(api.post(STAFF, json={"nickname": "Olive"}), 409, "last_owner")
    problem(api.delete("/api/me"), 409, "last_owner")
    with pytest.raises(Problem, match="--force"):
        roles.revoke("Olive")
    assert ("Olive", "owner") in staff(api)
    roles.revoke("Olive", force=True)
    problem(api.get(STAFF), 403, "staff_only")


def test_two_owners_cannot_remove_each_other_at_once(new_client):
    owners = {"Otto": as_owner(new_client(), "Olive"), "Olive": as_owner(new_client(), "Otto")}
    replies = at_once(lambda other: owners[other].delete(f"{STAFF}/{other}"), owners)
    assert [reply.is_success for reply in replies].count(True) == 1
    assert len(roles.everyone()) == 1


def test_the_log_is_paged_without_gaps(api):
    as_owner(api)
    for n in range(2 * audit.PAGE_LENGTH - 1):
        audit.record(audit.COMMAND_LINE, "count", detail=str(n))
    first = ok(api.get(LOG))
    second = ok(api.get(LOG, params={"cursor": first["next"]}))
    details = [entry["detail"] for entry in first["entries"] + second["entries"]]
    assert (details, second["next"]) == ([*map(str, range(98, -1, -1)), None], None)


def test_the_log_is_exported_to_each_party_and_forgets_a_deleted_player(api, new_client):
    as_owner(api)
    moderator = ok((morris := as_moderator(new_client())).get("/api/me"))
    ada = sign_up(other := new_client())
    by = audit.Actor("moderator", player_id=moderator["id"])
    audit.record(by, "rename", player=ada["id"], target="her-run", detail="was Adelaide")
    audit.record(by, "ban", player=registered("Cyril"), detail="spam")

    def exported(client):
        records = ok(client.get("/api/me/export"))["records"]["audit_log"]
        return [(each["action"], each["detail"]) for each in records]

    assert exported(other) == [("rename", "was Adelaide")]
    assert exported(morris) == [("make_moderator", None), ("rename", None), ("ban", None)]
    ok(other.delete("/api/me"))
    ok(morris.delete("/api/me"))
    assert not [word for word in ("Adelaide", "her-run", "Morris") if word in everything()]
    assert log(api)[:2] == [(None, None, "ban", "Cyril"), (None, None, "rename", None)]
