"""The real `chalice` command, and the configuration that it needs for a stage."""

import hashlib
import json
import os
import re
import tempfile
from pathlib import Path
from typing import Any

from arcade_ops import bootstrap, installs, project
from arcade_ops.deploy import vendoring
from arcade_ops.deploy.options import Options
from arcade_ops.deploy.stage import OPERATE_TIMEOUT_S, Stage

API_STAGE = "live"
RECORD = "chalice.json"
FULL_CORE_MB = 1769
# Lambda keeps this many executions unreserved in every account.
UNRESERVED = 100
# What API Gateway lets through for each instance of the function, a second and at once.
REQUESTS_PER_INSTANCE, BURST_PER_INSTANCE = 20, 40
SOCKET_SHARES = {"websocket_message": 2, "websocket_connect": 8, "websocket_disconnect": 8}
"""Each gets the API's concurrency, divided by this."""


def command() -> Path:
    """Always the toolchain's, because the Python that runs it decides Lambda's."""
    return bootstrap.locked_python("play").with_name("chalice")


def run(stage: Stage, *arguments: str) -> None:
    env = {**os.environ, "AWS_DEFAULT_REGION": stage.region, "PYTHONPATH": ""}
    installs.run(
        [command(), *arguments, "--stage", stage.name],
        cwd=project.root(),
        env=env,
        otherwise=f"`chalice {arguments[0]}` failed; its message is above.",
    )


def package(stage: Stage) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        run(stage, "package", folder)
        return Path(folder, "deployment.zip").read_bytes()


def prepare(stage: Stage, options: Options) -> None:
    """All that a plain `chalice deploy` needs in this clone. None of it is secret."""
    vendoring.build()
    vendoring.fetch_rds_ca(stage.region)
    configure(stage, options)


def configure(stage: Stage, options: Options) -> None:
    file = project.root() / ".chalice/config.json"
    config = json.loads(file.read_text())
    config["stages"][stage.name] = _stage_config(stage, options)
    file.write_text(json.dumps(config, indent=2) + "\n")

    record = project.root() / f".chalice/deployed/{stage.name}.json"
    if not stage.recall(RECORD):
        _delete_unrecorded_sockets(stage)
    if not stage.recall(RECORD) and (orphan := _unrecorded_api(stage)):
        api = {"name": "rest_api", "resource_type": "rest_api", "rest_api_id": orphan}
        found = {"resources": [api], "schema_version": "2.0", "backend": "api"}
        stage.keep(RECORD, json.dumps(found).encode())
    if kept := stage.recall(RECORD):
        record.parent.mkdir(exist_ok=True)
        record.write_bytes(kept)
    else:
        record.unlink(missing_ok=True)


def _unrecorded_api(stage: Stage) -> str | None:
    """Chalice writes its record last, so a first deploy that fails can leave an API outside it."""
    functions = stage.client("lambda")
    try:
        callers = functions.get_policy(FunctionName=stage.prefix)["Policy"]
    except functions.exceptions.ResourceNotFoundException:
        return None
    found = re.search(r":execute-api:[\w-]+:\d+:(\w+)", callers)
    return found[1] if found else None


def _delete_unrecorded_sockets(stage: Stage) -> None:
    """One that a failed first deploy left may be half made, and nothing refers to it."""
    gateway = stage.client("apigatewayv2")
    for api in gateway.get_paginator("get_apis").paginate().search("Items"):
        if api["Name"] == f"{stage.prefix}-websocket-api":
            gateway.delete_api(ApiId=api["ApiId"])


def api_id(stage: Stage, kind: str = "rest_api") -> str | None:
    resources = json.loads(stage.recall(RECORD) or "{}").get("resources", [])
    return next((r[f"{kind}_id"] for r in resources if r["resource_type"] == kind), None)


def throttle(stage: Stage, options: Options) -> None:
    """Chalice has no setting for this, and its deploys leave it as it is."""
    limits = {"rateLimit": REQUESTS_PER_INSTANCE, "burstLimit": BURST_PER_INSTANCE}
    stage.client("apigateway").update_stage(
        restApiId=api_id(stage),
        stageName=API_STAGE,
        patchOperations=[
            {
                "op": "replace",
                "path": f"/*/*/throttling/{name}",
                "value": str(each * options.concurrency),
            }
            for name, each in limits.items()
        ],
    )
    stage.client("apigatewayv2").update_stage(
        ApiId=api_id(stage, "websocket_api"),
        StageName=API_STAGE,
        DefaultRouteSettings={
            "ThrottlingRateLimit": REQUESTS_PER_INSTANCE * options.concurrency,
            "ThrottlingBurstLimit": BURST_PER_INSTANCE * options.concurrency,
        },
    )


def variables(stage: Stage, options: Options) -> dict[str, str]:
    outputs = stage.outputs
    proxy = outputs.get("ProxyAddress")
    origin_secret = stage.secret("OriginSecret") or ""
    chosen = {
        "ARCADE_STAGE": stage.name,
        "ARCADE_REGION": stage.region,
        "ARCADE_STATE_BUCKET": outputs["StateBucket"],
        "ARCADE_MYSQL_URL": f"mysql://{proxy or outputs['DatabaseAddress']}/arcade",
        "ARCADE_MYSQL_CA": "system" if proxy else f"{stage.region}-{vendoring.CA_FILE}",
        "ARCADE_MYSQL_SECRET": outputs["AppSecret"],
        "ARCADE_MONGO_SECRET": outputs["AtlasSecret"],
        # A hash is enough to recognise the secret, and is no use for forging it.
        "ARCADE_ORIGIN_DIGEST": hashlib.sha256(origin_secret.encode()).hexdigest(),
        "ARCADE_PUBLIC_ORIGIN": stage.edge.outputs().get("Origin", ""),
        "ARCADE_GOOGLE_CLIENT_ID": options.google_client_id,
        "ARCADE_MAIL_FROM": options.mail_from,
    }
    return {name: value for name, value in chosen.items() if value}


def _stage_config(stage: Stage, options: Options) -> dict[str, Any]:
    outputs = stage.outputs
    functions: dict[str, dict[str, Any]] = {
        "api_handler": {"lambda_timeout": 20},
        "sweep": {"lambda_timeout": 240},
        "operate": {
            "lambda_timeout": OPERATE_TIMEOUT_S,
            "iam_role_arn": outputs["OperateRole"],
            "environment_variables": {
                "ARCADE_MYSQL_URL": f"mysql://{outputs['DatabaseAddress']}/arcade",
                "ARCADE_MYSQL_CA": f"{stage.region}-{vendoring.CA_FILE}",
                "ARCADE_MYSQL_SECRET": outputs["AdminSecret"],
                "ARCADE_MYSQL_APP_SECRET": outputs["AppSecret"],
            },
        },
    }
    caps = {"api_handler": options.concurrency, "sweep": 1, "operate": 1}
    # These use only MongoDB, so they take none of MySQL's connections.
    for name, share in SOCKET_SHARES.items():
        functions[name], caps[name] = {"lambda_timeout": 10}, max(1, options.concurrency // share)
    if _quota_allows(stage, sum(caps.values())):
        for name, cap in caps.items():
            functions[name]["reserved_concurrency"] = cap
    else:
        installs.announce("This account's Lambda quota is too low to reserve from: no cap is set")
    return {
        "api_gateway_stage": API_STAGE,
        "api_gateway_endpoint_type": "REGIONAL",
        "minimum_compression_size": 2048,
        "manage_iam_role": False,
        "iam_role_arn": outputs["AppRole"],
        "subnet_ids": [outputs["SubnetA"], outputs["SubnetB"]],
        "security_group_ids": [outputs["FunctionGroup"]],
        "lambda_memory_size": FULL_CORE_MB,
        "environment_variables": variables(stage, options),
        "lambda_functions": functions,
    }


def _quota_allows(stage: Stage, wanted: int) -> bool:
    functions = stage.client("lambda")
    free = functions.get_account_settings()["AccountLimit"]["UnreservedConcurrentExecutions"]
    for suffix in ("", "-sweep", "-operate", *(f"-{name}" for name in SOCKET_SHARES)):
        if stage.has_function(suffix):  # what it holds now is its to use again
            cap = functions.get_function_concurrency(FunctionName=stage.prefix + suffix)
            free += cap.get("ReservedConcurrentExecutions") or 0
    return bool(free - wanted >= UNRESERVED)
