"""API Gateway's events, and players to send them."""

import json
from typing import Any

from chalice.local import LambdaEventConverter, RouteMatcher

from chalicelib import catalog, clock
from chalicelib.accounts import players, sessions, store
from chalicelib.web.call import Call

_paths = catalog.gateway_paths()


def event(method: str, path: str, body: object = None, cookie: str = "") -> dict[str, Any]:
    headers = {"cookie": cookie, "content-type": "application/json"}
    converter = LambdaEventConverter(RouteMatcher(_paths))
    return converter.create_lambda_event(method, path, headers) | {"body": json.dumps(body or {})}


def new_member(number: int) -> tuple[players.Player, str]:
    """Return a registered player and their cookie, made without the cost of a password."""
    id, call = players.create_guest().id, Call("POST", {}, "")
    store.add(store.Account(id, f"Player{number}", "", None, False, None, None, None, clock.now()))
    sessions.begin(call, id)
    (cookie,) = call.new_cookies.values()
    return players.find_all([id])[0], cookie.partition(";")[0]
