import pytest
from openapi_spec_validator import validate

from arcade_ops import api_types
from chalicelib import catalog
from chalicelib.games.cybertyper import ranking
from chalicelib.stores import mysql
from tests.support.checks import at_once, ok, problem
from tests.support.typer import API

RUN = {"player_name": "Ada", "level": 1}


def test_health(api):
    assert ok(api.get("/api/health"))["status"] == "ok"


def test_the_openapi_document_is_valid_and_lists_every_route(api):
    document = ok(api.get("/api/openapi.json"))
    validate(document)
    listed = {(m.upper(), path) for path, methods in document["paths"].items() for m in methods}
    assert listed == {(r.method, r.path) for group in catalog.every_route() for r in group.all}


def test_the_sites_types_match_the_api():
    assert api_types.file().read_text() == api_types.generate(), "python -m arcade_ops.api_types"


@pytest.mark.parametrize("content_type", [None, "application/x-www-form-urlencoded", "image/png"])
def test_a_body_is_json_whatever_its_content_type(api, content_type):
    headers = {"Content-Type": content_type} if content_type else {}
    ok(api.post(f"{API}/runs", content='{"player_name":"A","level":1}', headers=headers), 201)


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b'{"level":', 400, "malformed_json"),
        (b'{"level": NaN}', 400, "malformed_json"),
        (b'{"player_name": "\xff"}', 400, "malformed_json"),
        (b'{"player_name": "\\ud800", "level": 1}', 400, "malformed_json"),
        (b"[]", 422, "invalid_field"),
        (b"", 422, "invalid_field"),
        (b'{"x":' + b"[" * 20 + b"]" * 20 + b"}", 400, "body_too_deep"),
        (b"[" * 500_000, 400, "body_too_deep"),
        (b" " * (512 * 1024 + 1), 413, "body_too_large"),
        (b" " * 3_000_000, 413, "body_too_large"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_body_is_a_problem(api, body, status, code):
    problem(api.post(f"{API}/runs", content=body), status, code)


def test_a_body_at_the_limits_is_accepted(api):
    body = '{"player_name":"[[[[{{{{","level":1,"x":' + "[" * 19 + "]" * 19 + "}"
    ok(api.post(f"{API}/runs", content=body.ljust(512 * 1024)), 201)


def test_unknown_routes_and_methods_are_problems(api):
    for path in ("/api/x", "/api", f"{API}/x/y"):
        problem(api.get(path), 404, "unknown_route")
    reply = api.put(f"{API}/ranking")
    problem(reply, 405, "method_not_allowed")
    assert set(reply.headers["allow"].split(", ")) == {"GET", "POST"}


def test_pages_are_the_app_and_missing_files_are_not(api):
    for path in ("/", "/cybertyper", "/module_c/", "/dungeon/x"):
        page = api.get(path)
        assert (page.headers["cache-control"], 'id="root"' in page.text) == ("no-cache", True)
    for path in ("/assets/gone.js", "/..%2fpackage.json", "/%00.js"):
        assert api.get(path).status_code == 404


def test_a_crash_is_logged_but_not_shown(api, monkeypatch, log_lines):
    monkeypatch.setattr(ranking, "top_five", lambda query: {}["private"])
    assert "private" not in problem(api.get(f"{API}/ranking"), 500, "internal_error")
    assert "KeyError: 'private'" in log_lines[-1]["trace"]


def test_each_request_is_one_log_line(api, log_lines):
    player = ok(api.post("/api/auth/guest"))["id"]
    api.get(f"{API}/words")
    api.put("/api/health")
    api.get("/api/nowhere")
    assert [(line["method"], line["route"], line["status"]) for line in log_lines] == [
        ("POST", "/api/auth/guest", 200),
        ("GET", f"{API}/words", 422),
        ("PUT", "/api/health", 405),
        ("GET", None, 404),
    ]
    assert log_lines[0]["player"] == player
    assert api.cookies["arcade_session"] not in str(log_lines)


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_write_from_a_foreign_origin_is_refused(api, arcade, origin):
    problem(api.post(f"{API}/runs", json=RUN, headers={"Origin": origin}), 403, "foreign_origin")
    ok(api.post(f"{API}/runs", json=RUN, headers={"Origin": arcade}), 201)


def test_simultaneous_callers_each_get_their_own_reply(new_client):
    def names(number):
        client, body = new_client(), RUN | {"player_name": f"P{number}"}
        return {ok(client.post(f"{API}/runs", json=body), 201)["player_name"] for _ in range(5)}

    assert at_once(names, range(20)) == [{f"P{number}"} for number in range(20)]


def test_a_rate_limit_holds_one_player_back_until_its_window_ends(api, new_client, clock):
    for _ in range(60):
        ok(api.post(f"{API}/runs", json=RUN), 201)
    refused = api.post(f"{API}/runs", json=RUN)
    problem(refused, 429, "rate_limited")
    ok(new_client().post(f"{API}/runs", json=RUN), 201)
    clock.advance(seconds=int(refused.headers["retry-after"]))
    ok(api.post(f"{API}/runs", json=RUN), 201)


def test_a_guest_is_known_by_a_cookie_that_is_stored_only_as_a_hash(api):
    problem(api.get("/api/me"), 401, "sign_in_required")
    reply = api.post("/api/auth/guest")
    assert {"HttpOnly", "SameSite=Lax"} <= set(reply.headers["set-cookie"].split("; "))
    assert ok(reply)["guest"] is True
    assert ok(api.post("/api/auth/guest")) == ok(api.get("/api/me")) == ok(reply)
    token = api.cookies["arcade_session"]
    assert token not in str(mysql.rows(dict, "SELECT * FROM sessions"))
    beside_junk = {"Cookie": f'other={{"a b"; arcade_session={token}'}
    ok(api.get("/api/me", headers=beside_junk))
    ok(api.post("/api/auth/logout"))
    problem(api.get("/api/me", headers=beside_junk), 401, "sign_in_required")


def test_a_long_reply_is_compressed_for_callers_who_ask(api):
    packed = api.get("/api/achievements")
    plain = api.get("/api/achievements", headers={"Accept-Encoding": "identity"})
    assert packed.json() == plain.json()
    assert packed.num_bytes_downloaded * 3 < plain.num_bytes_downloaded == len(plain.content)
