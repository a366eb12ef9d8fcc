"""Putting declared routes on the Chalice app, with the handling that all of them share."""

import hashlib
import traceback
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeAlias
from urllib.parse import unquote

from chalice.app import Chalice, Request, Response

from chalicelib import logs, settings
from chalicelib.problems import Problem
from chalicelib.web import idempotency, parsing, replies
from chalicelib.web.call import Call
from chalicelib.web.on_demand import METHODS, OnDemand, WrongMethod
from chalicelib.web.routes import Route, Routes

Parameters: TypeAlias = dict[str, str]


def mount(app: Chalice, groups: Iterable[Routes], given: Mapping[str, object]) -> None:
    app.register_middleware(_logged, "http")
    app.api.binary_types = sorted({*app.api.binary_types, *replies.IMAGE_TYPES})
    for group in groups:
        for route in group.all:
            # Any content type: the body is decoded as JSON regardless, so `curl -d` works.
            declare = app.route(route.path, methods=[route.method], content_types=["*/*"])
            declare(_view(app, partial(_as_declared, route), given, name=route.handler.__name__))


def mount_on_demand(app: Chalice, routes: OnDemand, given: Mapping[str, object]) -> None:
    for path in routes.paths:
        declare = app.route(path, methods=METHODS, content_types=["*/*"])
        declare(_view(app, routes.find, given, name="on_demand"))


def _as_declared(route: Route, method: str, path: Parameters) -> tuple[Route, Parameters]:
    return route, path


def _logged(request: Request, respond: Callable[[Request], Response]) -> Response:
    request_id = getattr(request.lambda_context, "aws_request_id", None)
    with logs.line(request_id=request_id, method=request.method, route=request.path):
        response = respond(request)
        # Chalice makes its own 405, in another form, before any view runs.
        if response.status_code == 405 and not isinstance(response.body, str):
            allowed = str(response.headers["Allow"])
            response = _not_allowed(WrongMethod(request.path, request.method, allowed))
        logs.note(status=response.status_code)
        if request_id:
            response.headers["X-Request-Id"] = request_id
        return response


def _not_allowed(wrong: WrongMethod) -> Response:
    response = replies.refusal(wrong)
    response.headers["Allow"] = wrong.allowed
    return response


def _view(
    app: Chalice,
    find: Callable[[str, Parameters], tuple[Route, Parameters]],
    given: Mapping[str, object],
    name: str,
) -> Callable[..., Response]:
    def view(**path: str) -> Response:
        request = app.current_request
        assert request is not None
        address = request.context["identity"]["sourceIp"]
        call = Call(request.method, request.headers, address, given=given)
        try:
            trust_only_cloudfront(call)
            route, path = find(request.method, path)
            logs.note(route=route.path)
            staff = {n: each.provide(call) for n, each in route.providers.items() if each.role}
            sent = _parsed(route, request, call, path)
            response = replies.success(_answer(route, call, sent, {**given, **staff}), route.status)
            if route.may_cache(call, sent.get("query")):
                response.headers["Cache-Control"] = replies.public_for(route.cache_seconds)
        except WrongMethod as wrong:
            response = _not_allowed(wrong)
        except Problem as problem:
            response = replies.refusal(problem)
        except Exception:
            logs.note(trace=traceback.format_exc())
            detail = "Something went wrong on the server, and has been logged."
            response = replies.refusal(Problem(500, "internal_error", detail))
        if call.new_cookies:
            response.headers["Set-Cookie"] = list(call.new_cookies.values())
            if call.new_cookies.keys() - call.cookies_ended:
                # A page cannot see the cookie, and checks that the browser has kept it.
                response.headers["X-Arcade-Cookie"] = "set"
        logs.note(player=call.player_id)
        return response

    view.__name__ = name
    return view


def _parsed(route: Route, request: Request, call: Call, path: dict[str, str]) -> dict[str, object]:
    """Return the arguments that the caller sent, after every check that needs no database."""
    if request.method != "GET":
        _refuse_foreign_origin(call)
    raw = request.raw_body
    most_bytes = parsing.MAX_UPLOAD_BYTES if route.takes_a_file else parsing.MAX_BODY_BYTES
    if len(raw) > most_bytes:
        raise parsing.too_large(most_bytes)
    arguments: dict[str, object] = {name: unquote(value) for name, value in path.items()}
    if model := route.types.get("query"):
        arguments["query"] = parsing.query(request.query_params or {}, model)
    if model := route.types.get("body"):
        arguments["body"] = parsing.body(raw if isinstance(raw, bytes) else raw.encode(), model)
    return arguments


def _answer(
    route: Route, call: Call, sent: dict[str, object], given: Mapping[str, object]
) -> object:
    """Identify the caller, and run the handler unless this is a repeat, which spends no limit."""
    deletes_caller = route.on_repeat == "replay_after_deletion"
    available = {**given, "call": call}
    arguments = sent | {name: available[name] for name in available.keys() & route.types.keys()}

    def identify() -> None:
        arguments.update({n: p.provide(call) for n, p in route.providers.items() if not p.role})

    def handle() -> object:
        if deletes_caller:
            identify()
        if route.limit:
            route.limit.enforce(call)
        return route.handler(**arguments)

    if not deletes_caller:
        identify()
    if route.sees_to_repeats or not call.idempotency_key:
        return handle()
    read_again = None
    if callable(reader := route.on_repeat):
        wanted = reader.__annotations__.keys() - {"return"}
        read_again = partial(reader, **{name: arguments[name] for name in wanted})
    return idempotency.once(call, [route.method, route.path, sent], handle, read_again)


def trust_only_cloudfront(call: Call) -> None:
    """Refuse a deployed call without CloudFront's secret, and take the viewer's address from it."""
    if not (expected := settings.current().origin_digest):
        return
    sent = call.headers.get("x-arcade-origin", "").encode(errors="replace")
    if hashlib.sha256(sent).hexdigest() != expected:
        raise Problem(403, "direct_access", "Use the arcade's public address.")
    call.address = call.headers.get("x-arcade-viewer", call.address)


def _refuse_foreign_origin(call: Call) -> None:
    origin = call.headers.get("origin", "").lower()
    host = call.headers.get("host", "").lower()
    ours = ("", f"http://{host}", f"https://{host}", settings.current().public_origin)
    if origin not in ours:
        detail = "The Origin header names another site, and only the arcade's own pages may write."
        raise Problem(403, "foreign_origin", detail)
