"""A deploy must not fail its smoke test because the owner has turned a game off."""

import asyncio

import pytest
from aiohttp import test_utils, web

from arcade_ops.deploy import smoke
from arcade_ops.failure import Failure
from tests.support.sockets import in_a_thread

STARTS = ["POST /module_c/api/runs", "POST /api/empires/realm"]


def requests_when_games_refuse(code):
    """Run the smoke test where every game refuses with this code, and return what it asked."""
    asked = []

    async def answer(request):
        asked.append(f"{request.method} {request.path}")
        if asked[-1] in STARTS:
            return web.json_response({"code": code, "detail": "No."}, status=409)
        return web.json_response({"finished": True})

    async def visit():
        application = web.Application()
        application.router.add_route("*", "/{path:.*}", answer)
        async with test_utils.TestServer(application, host="127.0.0.1") as server:
            await asyncio.to_thread(smoke.run, f"http://127.0.0.1:{server.port}")

    in_a_thread(asyncio.run, visit())
    return asked


def test_it_says_what_it_leaves_out_and_still_removes_its_guest(capsys):
    asked = requests_when_games_refuse("game_off")
    assert asked == ["POST /api/auth/guest", *STARTS, "DELETE /api/me"]
    said = capsys.readouterr().err
    assert "CyberTyper is turned off, so no run was played." in said
    assert "Game of Empires is turned off, so no socket was tried." in said


def test_any_other_refusal_fails_it():
    with pytest.raises(Failure, match="could not play a run"):
        requests_when_games_refuse("rules_changed")
