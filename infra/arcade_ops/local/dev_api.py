"""The process that `arcade dev` restarts: the API, or else a server that says why it is broken."""

import asyncio
import json
import socket
import sys
import traceback
from pathlib import Path

from aiohttp import web

from arcade_ops.failure import Failure
from arcade_ops.toolchain import installs, website


def main(listener: socket.socket, public_port: int, data: Path) -> None:
    try:
        # Importing these runs the code that is being edited.
        from arcade_ops.local import backend, serving

        with backend.problems_as_failures():
            door = serving.prepare(
                {},
                data,
                site=website.folder() / "public",
                own_port=listener.getsockname()[1],
                public_port=public_port,
            )
    except Failure as failure:
        print(f"error: {failure}", file=sys.stderr)
        _refuse_everything(listener, str(failure))
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        _refuse_everything(listener, f"{type(error).__name__}: {error}")
    else:
        asyncio.run(serving.serve(door, listener, on_open=lambda: installs.announce("API ready")))


def _refuse_everything(listener: socket.socket, cause: str) -> None:
    problem = {"status": 503, "code": "not_loaded", "detail": f"The API did not load. {cause}"}
    body = json.dumps(problem).encode()

    async def refuse(_: web.Request) -> web.Response:
        return web.Response(body=body, status=503, content_type="application/problem+json")

    installs.announce("The API did not load. Save a file to try again.")
    application = web.Application()
    application.router.add_route("*", "/{path:.*}", refuse)
    web.run_app(application, sock=listener, print=None)


if __name__ == "__main__":
    main(socket.socket(fileno=int(sys.argv[1])), int(sys.argv[2]), Path(sys.argv[3]))
