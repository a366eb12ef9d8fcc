"""Chalice's record of what it has deployed, which is kept in the stage's own bucket."""

import json
import re

from arcade_ops.deploy.stage import Stage

KEY = "chalice.json"


def recover(stage: Stage) -> bytes | None:
    """Recover Chalice's record. It is written last, so a failed first deploy leaves APIs out."""
    if not stage.recall(KEY):
        _delete_unrecorded_sockets(stage)
        if orphan := _unrecorded_api(stage):
            api = {"name": "rest_api", "resource_type": "rest_api", "rest_api_id": orphan}
            found = {"resources": [api], "schema_version": "2.0", "backend": "api"}
            stage.keep(KEY, json.dumps(found).encode())
    return stage.recall(KEY)


def api_id(stage: Stage, kind: str = "rest_api") -> str | None:
    resources = json.loads(stage.recall(KEY) or "{}").get("resources", [])
    return next((r[f"{kind}_id"] for r in resources if r["resource_type"] == kind), None)


def _unrecorded_api(stage: Stage) -> str | None:
    functions = stage.client("lambda")
    try:
        callers = functions.get_policy(FunctionName=stage.prefix)["Policy"]
    except functions.exceptions.ResourceNotFoundException:
        return None
    found = re.search(r":execute-api:[\w-]+:\d+:(\w+)", callers)
    return found[1] if found else None


def _delete_unrecorded_sockets(stage: Stage) -> None:
    """Delete any socket API that a failed first deploy left, which may be half made."""
    gateway = stage.client("apigatewayv2")
    for api in gateway.get_paginator("get_apis").paginate().search("Items"):
        if api["Name"] == f"{stage.prefix}-websocket-api":
            gateway.delete_api(ApiId=api["ApiId"])
