"""The real `chalice` command, and getting a clone ready to run it."""

import json
import os
import shlex
import tempfile
from pathlib import Path

from arcade_ops import project, settings
from arcade_ops.deploy import chalice_record, concurrency, stage_config, vendoring
from arcade_ops.deploy.options import Options
from arcade_ops.deploy.stage import Stage
from arcade_ops.deploy.stage_config import API_STAGE
from arcade_ops.toolchain import bootstrap, installs

BURST_S = 2
"""API Gateway lets this many seconds' worth of requests through at once."""


def command() -> Path:
    """Return the toolchain's `chalice`, because the Python that runs it decides Lambda's."""
    return bootstrap.locked_python("play").with_name("chalice")


def line_to_paste(stage: Stage) -> str:
    """Return a shell's line for `chalice deploy`. A rehearsal's must not lead to the real AWS."""
    variables = {"AWS_ENDPOINT_URL": settings.aws_endpoint(), "AWS_DEFAULT_REGION": stage.region}
    assigned = [f"{name}={shlex.quote(value)}" for name, value in variables.items() if value]
    return " ".join([*assigned, shlex.join([str(command()), "deploy", "--stage", stage.name])])


def run(stage: Stage, *arguments: str) -> None:
    env = {**os.environ, "AWS_DEFAULT_REGION": stage.region, "PYTHONPATH": ""}
    installs.run(
        [command(), *arguments, "--stage", stage.name],
        cwd=project.root(),
        env=env,
        otherwise=f"`chalice {arguments[0]}` failed; its message is above.",
        echo=True,
    )


def package(stage: Stage) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        run(stage, "package", folder)
        return Path(folder, "deployment.zip").read_bytes()


def prepare(stage: Stage, options: Options) -> None:
    """Write all that a plain `chalice deploy` needs in this clone. None of it is secret."""
    vendoring.build()
    vendoring.fetch_rds_ca(stage.region)
    configure(stage, options)


def configure(stage: Stage, options: Options) -> None:
    file = project.root() / ".chalice/config.json"
    config = json.loads(file.read_text())
    config["stages"][stage.name] = stage_config.of(stage, options)
    file.write_text(json.dumps(config, indent=2) + "\n")
    chalice_record.restore(stage)


def throttle(stage: Stage, options: Options) -> None:
    """Throttle the API. Chalice has no setting for this, and its deploys leave it as it is."""
    gateway, allowance = stage.client("apigateway"), concurrency.allowance(stage, options)
    account = gateway.get_account()["throttleSettings"]  # which no stage may exceed

    def limits(function: str) -> tuple[int, int]:
        rate = allowance.requests_a_second(function)
        return min(rate, int(account["rateLimit"])), min(rate * BURST_S, account["burstLimit"])

    gateway.update_stage(
        restApiId=chalice_record.api_id(stage),
        stageName=API_STAGE,
        patchOperations=[
            {"op": "replace", "path": f"/*/*/throttling/{name}", "value": str(limit)}
            for name, limit in zip(("rateLimit", "burstLimit"), limits("api_handler"), strict=True)
        ],
    )
    rate, burst = limits("websocket_message")
    stage.client("apigatewayv2").update_stage(
        ApiId=chalice_record.api_id(stage, "websocket_api"),
        StageName=API_STAGE,
        DefaultRouteSettings={"ThrottlingRateLimit": rate, "ThrottlingBurstLimit": burst},
    )
