"""`arcade dev`, on a copy of the checkout that the test edits."""

import asyncio
import json
import signal

import aiohttp
import httpx
import psutil
import pytest

from arcade_ops.local import backend
from chalicelib.stores import mysql
from tests.support.accounts import bearer, sign_up
from tests.support.checks import eventually, ok, problem
from tests.support.commands import alive, playing, working_copy
from tests.support.sockets import in_a_thread, ticket_for
from tests.support.typer import API, words

ADDED_ROUTE = """

@routes.get("/fresh")
def fresh() -> int:
    return {}
"""


async def hears_a_pong(address, ticket):
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{address}/ws?ticket={ticket}", origin=address) as socket,
    ):
        await socket.send_json({"say": "ping"})
        while await socket.receive_json(timeout=10) != {"is": "pong"}:
            pass
        return True


@pytest.mark.full_only
def test_saves_are_picked_up_and_a_mistake_is_shown_until_the_next(tmp_path, servers):
    copy = working_copy(tmp_path / "copy")
    routes, page = copy / "chalicelib/web/system.py", copy / "static_site/src/kit/format.ts"
    code = routes.read_text()
    in_the_copy = {"PYTHONPATH": f"{copy}:{copy}/infra", "verb": "dev"}
    with (
        backend.scratch_databases(servers) as urls,
        playing(tmp_path, "--data", tmp_path / "data", **urls, **in_the_copy) as dev,
        httpx.Client(base_url=dev.address, timeout=60, trust_env=False) as api,
    ):
        sign_up(api, "Ada")
        assert f"{dev.address}/account/verify#" in dev.output
        google = bearer(api.get("/local/google/token").text)
        choices = {"nickname": "Bob", "house": "owlmoor"}
        ok(
            httpx.post(
                f"{dev.address}/api/auth/signup", json=choices, headers=google, trust_env=False
            ),
            201,
        )

        assert "/@vite/client" in api.get("/dungeon").text
        assert "justSaved" not in api.get("/src/kit/format.ts").text
        page.write_text(page.read_text() + "export const justSaved = 1;\n")
        eventually(lambda: "justSaved" in api.get("/src/kit/format.ts").text)

        routes.write_text(code + ADDED_ROUTE.format("= 7"))
        eventually(lambda: "Save a file to try again" in dev.output)
        assert "SyntaxError" in problem(api.get("/api/me"), 503, "not_loaded")
        assert f'File "{routes}", line' in dev.output

        (copy / "chalicelib/stores/schema/9999_new.sql").write_text("CREATE TABLE fresh (id INT);")
        seed = copy / "seed/words_data.json"
        seed.write_text(json.dumps([{"word": "justsaved", "level": 3}]))
        routes.write_text(code + ADDED_ROUTE.format("7"))
        eventually(lambda: api.get("/api/fresh").text == "7")
        assert "fresh" in mysql.column("SHOW TABLES")
        assert [each["word"] for each in words(api, level=3)] == ["justsaved"]

        assert ok(api.get("/api/me"))["nickname"] == "Ada"
        assert ok(api.get("/api/me", headers=google))["nickname"] == "Bob"
        race = ok(api.post(f"{API}/races", json={"player_name": "Ada", "level": 3}), 201)
        assert in_a_thread(
            asyncio.run, hears_a_pong(dev.address, ticket_for(api, f"race:{race['id']}"))
        )

        started = psutil.Process(dev.process.pid).children(recursive=True)
        assert dev.stop(signal.SIGINT) == 0
        assert (len(started) >= 2, any(map(alive, started))) == (True, False)
