"""A stage's entry in Chalice's configuration: its functions, their roles and their variables."""

import hashlib
from typing import Any

from arcade_ops.deploy import atlas, concurrency, vendoring
from arcade_ops.deploy.options import Options
from arcade_ops.deploy.stage import OPERATE_TIMEOUT_S, Stage
from arcade_ops.toolchain import installs

API_STAGE = "live"
FULL_CORE_MB = 1769
COMPRESSED_FROM_BYTES = 400
"""Below this, gzip saves little more than its own headers cost."""
ADMINISTRATORS = ("operate", "backup")
"""The functions that have the operate role, and use MySQL as its administrator."""
TIMEOUTS_S = {
    "api_handler": 20,
    "sweep": 280,
    **dict.fromkeys(ADMINISTRATORS, OPERATE_TIMEOUT_S),
    **dict.fromkeys(concurrency.SOCKET_SHARES, 10),
}


def variables(stage: Stage, options: Options) -> dict[str, str]:
    """Return what every function is given. infra/chalice_hook.py adds the code's version."""
    return {name: value for name, value in managed_variables(stage, options).items() if value}


def managed_variables(stage: Stage, options: Options) -> dict[str, str]:
    """Return those too, and an empty value for each that the stage must be without."""
    outputs = stage.outputs
    proxy = outputs.get("ProxyAddress") if options.rds_proxy else None
    origin_secret = stage.secret("OriginSecret") or ""
    origin = stage.edge.outputs().get("Origin", "")
    return {
        "ARCADE_STAGE": stage.name,
        "ARCADE_REGION": stage.region,
        "ARCADE_STATE_BUCKET": outputs["StateBucket"],
        "ARCADE_MYSQL_URL": f"mysql://{proxy or outputs['DatabaseAddress']}/arcade",
        "ARCADE_MYSQL_CA": "system" if proxy else f"{stage.region}-{vendoring.CA_FILE}",
        "ARCADE_MYSQL_SECRET": outputs["AppSecret"],
        "ARCADE_MONGO_SECRET": outputs["AtlasSecret"],
        "ARCADE_MONGO_DATABASE": atlas.database_name(stage),
        # A hash is enough to recognise the secret, and is no use for forging it.
        "ARCADE_ORIGIN_DIGEST": hashlib.sha256(origin_secret.encode()).hexdigest(),
        "ARCADE_PUBLIC_ORIGIN": origin,
        "ARCADE_GOOGLE_CLIENT_ID": options.google_client_id,
        # Mail without an origin is an error at start, and a first deploy learns its origin late.
        "ARCADE_MAIL_FROM": options.mail_from if origin else "",
        "ARCADE_MAIL_CONFIGURATION_SET": outputs.get("MailConfiguration", ""),
        "ARCADE_BACKUP_BUCKET": outputs.get("BackupBucket", ""),
        "ARCADE_OPERATOR_NAME": options.operator_name,
        "ARCADE_OPERATOR_CONTACT": options.operator_contact,
    }


def own_variables(stage: Stage, function: str) -> dict[str, str]:
    """Return what one function, by Chalice's name for it, is given beyond or instead of those."""
    if function not in ADMINISTRATORS:
        return {}
    return {
        "ARCADE_MYSQL_URL": f"mysql://{stage.outputs['DatabaseAddress']}/arcade",
        "ARCADE_MYSQL_CA": f"{stage.region}-{vendoring.CA_FILE}",
        "ARCADE_MYSQL_SECRET": stage.outputs["AdminSecret"],
        "ARCADE_MYSQL_APP_SECRET": stage.outputs["AppSecret"],
    }


def of(stage: Stage, options: Options) -> dict[str, Any]:
    outputs = stage.outputs
    functions: dict[str, dict[str, Any]] = {
        name: {"lambda_timeout": seconds} for name, seconds in TIMEOUTS_S.items()
    }
    for name in ADMINISTRATORS:
        functions[name]["iam_role_arn"] = outputs["OperateRole"]
        functions[name]["environment_variables"] = own_variables(stage, name)
    allowance = concurrency.allowance(stage, options)
    if allowance.can_reserve:
        for name, cap in allowance.caps.items():
            functions[name]["reserved_concurrency"] = cap
    else:
        installs.announce("This account's Lambda quota is too low to reserve from: no cap is set")
    return {
        "api_gateway_stage": API_STAGE,
        "api_gateway_endpoint_type": "REGIONAL",
        "minimum_compression_size": COMPRESSED_FROM_BYTES,
        "manage_iam_role": False,
        "iam_role_arn": outputs["AppRole"],
        "subnet_ids": [outputs["SubnetA"], outputs["SubnetB"]],
        "security_group_ids": [outputs["FunctionGroup"]],
        "lambda_memory_size": FULL_CORE_MB,
        "environment_variables": variables(stage, options),
        "lambda_functions": functions,
    }
