"""`arcade destroy`. Like a deploy, it can be run again after a failure."""

import json
import time
from contextlib import suppress

from botocore.exceptions import ClientError

from arcade_ops import project
from arcade_ops.deploy import chalice_app, chalice_record, concurrency, data_stack
from arcade_ops.deploy.stage import EDGE_REGION, Stage
from arcade_ops.failure import Failure
from arcade_ops.toolchain import installs

POLL_S = 15
INTERFACE_MINUTES = 45
"""Lambda takes up to 20 minutes, by its own account, to free a function's network interfaces."""


def destroy(stage: Stage, *, delete_backups: bool = False) -> list[str]:
    """Delete the stage, and return a sentence for each thing that was kept."""
    outputs = stage.data.outputs()
    installs.announce("Deleting the site and CloudFront")
    _empty(stage, stage.edge.outputs().get("SiteBucket"), EDGE_REGION)
    stage.edge.delete()

    installs.announce("Deleting the alarms, and any budget or NAT instance")
    for template in data_stack.SMALL_STACKS:
        data_stack.small_stack(stage, template).delete()
    _delete_functions(stage)
    if "FunctionGroup" in outputs:
        _wait_for_interfaces(stage, outputs["FunctionGroup"])

    installs.announce("Deleting the data stack, which takes a final snapshot of MySQL")
    backups = outputs.get("BackupBucket")
    if delete_backups:
        _empty(stage, backups, stage.region)
    kept = ["MySQL's final snapshot is under Snapshots in RDS."] if outputs else []
    if backups and not _delete_if_empty(stage, backups):
        kept.append(
            f"The backups are in the S3 bucket {backups}, until they are 14 days old. "
            "Copy any that you want, and then delete the bucket."
        )
    data_stack.unprotect_database(stage)
    _empty(stage, outputs.get("StateBucket"), stage.region)
    stage.data.delete()
    _forget(stage)
    return [*kept, "Atlas still has its data."]


def _delete_functions(stage: Stage) -> None:
    s3, functions = stage.client("s3"), stage.client("lambda")
    with suppress(s3.exceptions.NoSuchBucket):
        if stage.data.outputs() and chalice_record.recover(stage) and chalice_record.api_id(stage):
            installs.announce("Running chalice delete")
            chalice_app.configure(stage, stage.options())
            chalice_app.run(stage, "delete")
    # Chalice writes its record last, so a deploy that failed may have left functions outside it.
    for suffix in concurrency.FUNCTION_SUFFIXES:
        with suppress(functions.exceptions.ResourceNotFoundException):
            functions.delete_function(FunctionName=stage.prefix + suffix)


def _wait_for_interfaces(stage: Stage, group: str) -> None:
    """Wait until the subnets can go. Lambda frees them with the roles, which are in the stack."""
    ec2 = stage.client("ec2")
    deadline = time.monotonic() + INTERFACE_MINUTES * 60
    announced = False
    while True:
        found = ec2.describe_network_interfaces(Filters=[{"Name": "group-id", "Values": [group]}])
        in_use = []
        for interface in found["NetworkInterfaces"]:
            if interface["Status"] == "available":  # Lambda lets go of it even without the role
                _delete_interface(stage, interface["NetworkInterfaceId"])
            else:
                in_use.append(interface["NetworkInterfaceId"])
        if not in_use:
            return
        if time.monotonic() >= deadline:
            raise Failure(
                f"These network interfaces are still in use: {', '.join(in_use)}. Delete whatever "
                f"else is in the security group {group}, and run the command again."
            )
        if not announced:
            installs.announce(
                "Waiting for Lambda to free its network interfaces (about 20 minutes)"
            )
            announced = True
        time.sleep(POLL_S)


def _delete_interface(stage: Stage, interface: str) -> None:
    try:
        stage.client("ec2").delete_network_interface(NetworkInterfaceId=interface)
    except ClientError as error:
        if "NotFound" not in error.response["Error"]["Code"]:  # Lambda may have been quicker
            raise


def _delete_if_empty(stage: Stage, bucket: str) -> bool:
    """Delete a bucket that the stack would leave behind, and say whether it has gone."""
    s3 = stage.client("s3")
    with suppress(s3.exceptions.NoSuchBucket):
        if s3.list_objects_v2(Bucket=bucket, MaxKeys=1)["KeyCount"]:
            return False
        s3.delete_bucket(Bucket=bucket)
    return True


def _forget(stage: Stage) -> None:
    file = project.root() / ".chalice/config.json"
    config = json.loads(file.read_text())
    if config["stages"].pop(stage.name, None):
        file.write_text(json.dumps(config, indent=2) + "\n")


def _empty(stage: Stage, bucket: str | None, region: str) -> None:
    s3 = stage.client("s3", region)
    with suppress(s3.exceptions.NoSuchBucket):
        while bucket and (found := s3.list_objects_v2(Bucket=bucket).get("Contents")):
            keys = [{"Key": item["Key"]} for item in found]
            s3.delete_objects(Bucket=bucket, Delete={"Objects": keys})
