"""The built site and the API on one origin, as CloudFront and API Gateway join them."""

import asyncio
import base64
import uuid
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from aiohttp import web
from chalice.app import Chalice
from chalice.local import LambdaEventConverter, RouteMatcher

from arcade_ops.deploy import stage_config, templates
from arcade_ops.local.sockets import LocalSockets
from arcade_ops.toolchain import website
from chalicelib import logs
from chalicelib.problems import Problem
from chalicelib.web import parsing, replies

# Enough to overlap waits on the databases. More only take turns at the interpreter.
API_THREADS = 8
# Long enough that the API, and not the web server, gets to say what is wrong with a query.
LONGEST_ADDRESS = 64 * 1024


class FrontDoor:
    def __init__(self, app: Chalice, site: Path, stand_ins: Iterable[web.RouteDef] = ()) -> None:
        self._app = app
        self._events = LambdaEventConverter(RouteMatcher(list(app.routes)), app.api.binary_types)
        self._site = site.resolve()
        self.security_headers = templates.security_headers()
        self._crawler, self._unfurls = map(templates.router_pattern, ("CRAWLER", "UNFURLS"))
        self._chat, self._front = map(templates.router_pattern, ("CHAT", "FRONT"))
        self._image = templates.router_pattern("IMAGE")
        self._threads = ThreadPoolExecutor(API_THREADS, thread_name_prefix="api")
        sockets = LocalSockets(app, self._threads)
        self.application = web.Application(
            client_max_size=parsing.MAX_UPLOAD_BYTES + 1,
            handler_args={"max_line_size": LONGEST_ADDRESS},
        )
        self.application.on_startup.append(sockets.take_over)
        self.application.on_shutdown.append(sockets.close_all)
        self.application.on_response_prepare.append(self._secure)
        self.application.add_routes(
            [
                *stand_ins,
                web.get("/ws", sockets.serve),
                web.route("*", r"/{prefix:(module_c/)?api}{rest:(/[\s\S]*)?}", self._api),
                web.get("/{path:.*}", self._page),
            ]
        )

    async def _secure(self, _: web.Request, response: web.StreamResponse) -> None:
        for name, value in self.security_headers.items():
            response.headers.setdefault(name, value)

    async def _api(self, request: web.Request) -> web.Response:
        try:
            body = await request.read()
        except web.HTTPRequestEntityTooLarge:
            reply = _refusal(request, parsing.too_large(parsing.MAX_UPLOAD_BYTES))
        else:
            loop = asyncio.get_running_loop()
            reply = await loop.run_in_executor(self._threads, self._invoke, request, body)
        text = reply["body"] or ""
        response = web.Response(
            status=reply["statusCode"],
            body=base64.b64decode(text) if reply.get("isBase64Encoded") else text.encode(),
            headers=reply["headers"],
        )
        for name, values in reply["multiValueHeaders"].items():
            response.headers.extend((name, value) for value in values)
        if len(text) >= stage_config.COMPRESSED_FROM_BYTES:
            response.headers.add("Vary", "Accept-Encoding")
            if "gzip" in request.headers.get("Accept-Encoding", ""):
                response.enable_compression(web.ContentCoding.gzip)
        return response

    def _invoke(self, request: web.Request, body: bytes) -> Any:
        try:
            event = self._events.create_lambda_event(
                request.method, request.raw_path, dict(request.headers), body or None
            )
        except ValueError:
            detail = "There is no such route. They are listed at /api/openapi.json."
            return _refusal(request, Problem(404, "unknown_route", detail))
        if self._image.search(request.raw_path):
            event["headers"]["accept"] = "image/png"
        event["requestContext"]["identity"]["sourceIp"] = request.remote
        return self._app(event, SimpleNamespace(aws_request_id=str(uuid.uuid4())))

    async def _page(self, request: web.Request) -> web.StreamResponse:
        """Serve the file that a path names, or for any other path, the app's page."""
        agent, page = request.headers.get("User-Agent", ""), request.rel_url.raw_path
        crawling = bool(self._crawler.search(agent))
        if self._chat.search(agent) and self._front.search(page):
            crawling, page = True, f"/{page[1:] or '-'}/-"
        if crawling and self._unfurls.search(page) and "app" not in request.query:
            return await self._api(request.clone(method="GET", rel_url=f"/api/unfurl{page}"))
        path = request.match_info["path"]
        if "." not in path.rpartition("/")[2]:
            path = "index.html"
        try:
            file = (self._site / path).resolve()
            found = file.is_relative_to(self._site) and file.is_file()
        except (OSError, ValueError):
            found = False
        if not found:
            raise web.HTTPNotFound
        return web.FileResponse(file, headers={"Cache-Control": website.caching(path)})


def _refusal(request: web.Request, problem: Problem) -> dict[str, Any]:
    with logs.line(method=request.method, route=None, status=problem.status):
        return replies.refusal(problem).to_dict()
