"""A stage's distribution, as its template describes it, with API Gateway behind it."""

import asyncio
import base64
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

from aiohttp import web
from chalice.local import LambdaEventConverter, RouteMatcher
from moto.s3.models import s3_backends

from arcade_ops.deploy import templates
from arcade_ops.rehearsal.account import ACCOUNT
from arcade_ops.rehearsal.cloud import Cloud
from arcade_ops.rehearsal.router import Router
from arcade_ops.rehearsal.sockets import Sockets
from chalicelib import catalog
from chalicelib.web.replies import IMAGE_TYPES

API = "lambda-arcade-prod"
VIEWER_ADDRESS = "203.0.113.7"
LAMBDA_PAYLOAD_BYTES = 6 * 1024 * 1024


@cache
def _events() -> LambdaEventConverter:
    paths = catalog.gateway_paths()
    return LambdaEventConverter(RouteMatcher(paths))


def gateway_event(method: str, path: str, headers: Mapping[str, str], body: str = "") -> Any:
    return _events().create_lambda_event(method, path, dict(headers), body)  # type: ignore[arg-type]


class Distribution:
    """It caches nothing."""

    def __init__(self, stage: str, cloud: Cloud, router: Router, sockets: Sockets) -> None:
        self._prefix = f"lambda-arcade-{stage}"
        self._cloud, self._router, self._sockets = cloud, router, sockets
        self._security_headers = templates.security_headers()
        self.application = web.Application(client_max_size=LAMBDA_PAYLOAD_BYTES)
        self.application.router.add_route("*", r"/{path:[\s\S]*}", self._respond)
        self.application.on_response_prepare.append(self._secure)

    async def _secure(self, _: web.Request, response: web.StreamResponse) -> None:
        for name, value in self._security_headers.items():
            response.headers.setdefault(name, value)

    async def _respond(self, request: web.Request) -> web.StreamResponse:
        if not (stack := self._cloud.stacks.get(f"{self._prefix}-edge")):
            raise web.HTTPServiceUnavailable(text="The deploy has not got as far as CloudFront.")
        config = stack["Distribution"]["Properties"]["DistributionConfig"]
        code, path = stack["Router"]["Properties"]["FunctionCode"], request.rel_url.raw_path
        uri, headers, chosen = self._router.route(
            code, request.raw_path, request.headers, VIEWER_ADDRESS
        )
        matching = (b for b in config["CacheBehaviors"] if fnmatchcase(path, b["PathPattern"]))
        target = chosen or next(matching, config["DefaultCacheBehavior"])["TargetOriginId"]
        if target == "site":
            return self._from_bucket(uri)
        (origin,) = [origin for origin in config["Origins"] if origin["Id"] == target]
        headers |= {h["HeaderName"]: h["HeaderValue"] for h in origin["OriginCustomHeaders"]}
        headers["host"] = origin["DomainName"]
        if target == "sockets":
            return await self._sockets.serve(self._prefix, request, headers)
        if chosen:
            request = request.clone(rel_url=uri)
        return await self._from_api(request, headers)

    async def _from_api(self, request: web.Request, headers: Mapping[str, str]) -> web.Response:
        body = (await request.read()).decode(errors="replace")
        try:
            event = gateway_event(request.method, request.raw_path, headers, body)
        except ValueError:
            return web.json_response({"message": "Missing Authentication Token"}, status=403)
        reply = await asyncio.to_thread(self._cloud.functions.invoke, self._prefix, event)
        if "statusCode" not in reply:
            return web.json_response({"message": "Internal server error"}, status=502)
        text = reply["body"] or ""
        # API Gateway looks only at the first type that is accepted.
        accepted = headers.get("accept", "").partition(",")[0]
        as_bytes = reply.get("isBase64Encoded") and accepted in IMAGE_TYPES
        response = web.Response(
            status=reply["statusCode"],
            body=base64.b64decode(text) if as_bytes else text.encode(),
            headers=reply["headers"],
        )
        for name, values in reply["multiValueHeaders"].items():
            for value in values:
                # Not every browser keeps a Secure cookie that came without TLS.
                sent = value if request.secure else value.removesuffix("; Secure")
                response.headers.add(name, sent)
        return response

    def _from_bucket(self, uri: str) -> web.Response:
        s3 = s3_backends[ACCOUNT]["aws"]
        for bucket in list(s3.buckets.values()):
            if bucket.name.startswith(f"{self._prefix}-edge") and (
                found := s3.get_object(bucket.name, uri[1:])
            ):
                kept = {name: found.metadata[name] for name in ("Cache-Control", "Content-Type")}
                return web.Response(body=found.value, headers=kept)
        raise web.HTTPNotFound
